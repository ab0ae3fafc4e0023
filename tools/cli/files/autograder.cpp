#include "tools/cli/files/autograder.hpp"

#include <fmt/core.h>

#include <list>

#include "tools/cli/files/files.hpp"
#include "tools/grader/submissions/zip.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/own_program.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t largest_binary = 1U << 30;

// A program needs a C library as new as the one it was built with, and the image's may be older.
constexpr std::string_view launcher = R"sh(#!/bin/bash
# Starts damips on the C library that was packed with it, if there is one, and not on the image's.
here=$(dirname "$0")
if [ -f "$here/lib/loader" ]; then
    exec "$here/lib/loader" --library-path "$here/lib" "$here/bin/damips" "$@"
fi
exec "$here/bin/damips" "$@"
)sh";

constexpr std::string_view setup = R"sh(#!/bin/bash
# Nothing is installed. If damips cannot run on this image, the build fails, and not a student's submission.
cd "$(dirname "$0")" || exit 1
if [ -d source ]; then cd source || exit 1; fi
chmod +x damips bin/damips
[ -f lib/loader ] && chmod +x lib/loader
./damips --version && exit 0
echo "damips does not run on this image. Make the zip again with damips on x86-64 Linux, without --binary." >&2
exit 1
)sh";

constexpr std::string_view run_autograder = R"sh(#!/bin/bash
# Marks one submission. Gradescope runs a copy of this file from /autograder, beside source/ and submission/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
results=$root/results/results.json

# This stands unless damips replaces it, which it does in one step.
mkdir -p "$root/results"
echo '{"score": 0, "output": "The autograder could not mark this submission. Please tell your teacher.",
"output_format": "text", "stdout_visibility": "hidden"}' >"$results"

# The one folder there has the name that the feedback gives to students in its commands.
cd "$root/source/assignment" && ../damips gradescope -o "$results" --submission "$root/submission" -- *
exit 0
)sh";

bool is_for_x86_64_linux(std::string_view bytes) {
    constexpr std::size_t machine_offset = 18;
    constexpr char x86_64 = 62;
    return bytes.starts_with("\177ELF\2\1") && bytes.size() > machine_offset && bytes[machine_offset] == x86_64;
}

std::string name_of_file(const std::string& path) { return path.substr(system::folder_of(path).size()); }

std::string name_in_zip(const AssignmentFiles& assignment) {
    if (assignment.bundled) return assignment.location;
    const std::string name = name_of_file(system::real_path(assignment.location).value_or(""));
    return name.empty() || name[0] == '.' ? "assignment" + name : name;
}

class Archive {
public:
    void add(std::string path, std::string_view bytes, bool executable = false) {
        files_.push_back({std::move(path), bytes, executable});
    }

    std::string_view add_program(std::string path, const std::string& from) {
        add(std::move(path), held_.emplace_back(read_file(from, largest_binary)), true);
        return held_.back();
    }

    [[nodiscard]] std::string bytes() const { return grading::write_zip(files_); }

private:
    std::list<std::string> held_;
    std::vector<grading::ZipFile> files_;
};

void add_own_program(Archive& archive) {
    const auto own = system::own_linux_program();
    if (!own || !is_for_x86_64_linux(archive.add_program("bin/damips", own->executable))) {
        throw Failure(exit_status::usage, "Gradescope runs x86-64 Linux, and this damips is for another system",
                      "give --binary FILE, where FILE is damips for x86-64 Linux; or run this command there, as in "
                      "WSL or a container");
    }
    if (own->loader.empty()) return;
    archive.add_program("lib/loader", own->loader);
    for (const std::string& library : own->libraries) archive.add_program("lib/" + name_of_file(library), library);
}

}  // namespace

std::string autograder_zip(const AssignmentFiles& assignment, const std::string& binary) {
    Archive archive;
    archive.add("setup.sh", setup, true);
    archive.add("run_autograder", run_autograder, true);
    archive.add("damips", launcher, true);
    if (binary.empty()) {
        add_own_program(archive);
    } else if (!is_for_x86_64_linux(archive.add_program("bin/damips", binary))) {
        throw Failure(exit_status::usage,
                      fmt::format("`{}` is not a program for x86-64 Linux, which Gradescope runs", binary));
    }
    const std::string folder = "assignment/" + name_in_zip(assignment) + '/';
    for (const NamedFile& file : assignment.files) archive.add(folder + file.path, file.bytes);
    return archive.bytes();
}

}  // namespace damips::cli
