// damips new: copy a bundled assignment into a folder, for a teacher to change.

#include <fmt/core.h>

#include <algorithm>

#include "asm/bundled.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

constexpr std::string_view solution_file = "solution.s";

std::vector<std::string_view> bundled_names() {
    constexpr std::string_view root = "tools/grader/assignments/";
    std::vector<std::string_view> names;
    for (const BundledFile& file : bundled_files(root)) {
        const std::string_view inner = file.path.substr(root.size());
        const std::size_t slash = inner.find('/');
        if (inner.substr(slash + 1) == assignment_file) names.push_back(inner.substr(0, slash));
    }
    return names;
}

class New : public Command {
public:
    Usage usage() override {
        return {.details =
                    "The folder gets a working assignment with comments, and a solution that earns full marks. If "
                    "one of its files is there already, nothing is written.",
                .positionals = {{.name = "DIR", .help = "The folder to make or fill", .bind = bind_text(folder_)}},
                .groups = {{"Options",
                            {{.name = "--from",
                              .value = "NAME",
                              .choices = bundled_names(),
                              .help = "The bundled assignment to copy (default: starter)",
                              .bind = bind_text(from_)}}}},
                .examples = {{"new homework1", "Start from a small example"},
                             {"new checkers --from dama", "Start from the Dama assignment"}}};
    }

    int run() override {
        if (folder_.empty()) throw Failure(exit_status::usage, "DIR is empty", "give . for the working folder");
        if (!folder_.ends_with('/')) folder_ += '/';
        const Folder files = files_to_copy();
        std::vector<OutputFile> outputs;
        for (const NamedFile& file : files) outputs.push_back({folder_ + file.path, file.bytes});
        for (const OutputFile& output : outputs) require_absent(output.path);
        for (const OutputFile& output : outputs) create_folders(system::folder_of(output.path));
        write_files(outputs);
        print_result(next_steps(outputs.size()));
        return exit_status::success;
    }

private:
    // Dama's solution is the bundled game.
    [[nodiscard]] Folder files_to_copy() const {
        Folder files = bundled_assignment(from_).files;
        if (from_ == "dama") files.push_back({solution(), std::string(bundled_file("asm/" + solution()).value_or(""))});
        return files;
    }

    [[nodiscard]] std::string solution() const {
        if (from_ == "dama") return "ARCHxx.s";
        const Folder files = bundled_assignment(from_).files;
        const auto is_solution = [](const NamedFile& file) { return file.path == solution_file; };
        return std::string(std::any_of(files.begin(), files.end(), is_solution) ? solution_file : "solution");
    }

    static void require_absent(const std::string& path) {
        if (system::kind_of(path) == system::FileKind::Missing && !system::is_link(path)) return;
        throw Failure(exit_status::cannot_write, fmt::format("`{}` is there already, so nothing was written", path),
                      "name a new folder");
    }

    [[nodiscard]] std::string next_steps(std::size_t files) const {
        return fmt::format(
            "Wrote {0} files in {1}\n\n"
            "Next, in that folder:\n"
            "  1. Edit {2}, the transcripts and {3} to fit your exercise.\n"
            "  2. Fill in the expected output:  damips record {3} .\n"
            "  3. Check for full marks:         damips test {3} . --hidden\n"
            "  4. Grade a class:                damips grade . ../submissions.zip --out ../results\n"
            "     or set up Gradescope:         damips gradescope . -o autograder.zip\n",
            files, printable(folder_), assignment_file, solution());
    }

    std::string folder_;
    std::string from_ = "starter";
};

}  // namespace

constinit const CommandInfo new_command{"new", "Start an assignment", make_command<New>};

}  // namespace damips::cli
