#include "tools/cli/files/autograder.hpp"

#include <fmt/core.h>

#include "tools/cli/files/package.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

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
echo '{{"score": 0, "output": "The autograder could not mark this submission. Please tell your teacher.",
"output_format": "text", "stdout_visibility": "hidden"}}' >"$results"

# The one folder there has the name that the feedback gives to students in its commands.
cd "$root/source/assignment" && ../damips gradescope {}-o "$results" --submission "$root/submission" -- *
exit 0
)sh";

std::string name_of_file(const std::string& path) { return path.substr(system::folder_of(path).size()); }

std::string name_in_zip(const AssignmentFiles& assignment) {
    if (assignment.bundled) return assignment.location;
    const std::string name = name_of_file(system::real_path(assignment.location).value_or(""));
    return name.empty() || name[0] == '.' ? "assignment" + name : name;
}

}  // namespace

std::string autograder_zip(const AssignmentFiles& assignment, const std::string& binary, bool release_hidden) {
    const std::string script = fmt::format(run_autograder, release_hidden ? "--release-hidden " : "");
    Package package;
    package.add("setup.sh", setup, true);
    package.add("run_autograder", script, true);
    package.add_damips("", binary, "Gradescope");
    const std::string folder = "assignment/" + name_in_zip(assignment) + '/';
    for (const NamedFile& file : assignment.files) package.add(folder + file.path, file.bytes);
    return grading::write_zip(package.files());
}

}  // namespace damips::cli
