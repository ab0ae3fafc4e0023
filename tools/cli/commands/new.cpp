// damips new: start an assignment in a folder, from a bundled one or from a teacher's own files.

#include <fmt/core.h>

#include <algorithm>

#include "asm/bundled.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/testing/drafting.hpp"
#include "tools/cli/testing/refreshing.hpp"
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

// Dama's solution is the bundled game.
Draft copy_of_bundled(const std::string& name) {
    Draft draft{.files = bundled_assignment(name).files, .solution = "solution"};
    if (name == "dama") {
        draft.solution = "ARCHxx.s";
        draft.files.push_back({draft.solution, std::string(bundled_file("asm/" + draft.solution).value_or(""))});
    }
    for (const NamedFile& file : draft.files) {
        if (file.path == solution_file) draft.solution = solution_file;
    }
    return draft;
}

class New : public Command {
public:
    Usage usage() override {
        return {.details =
                    "The folder gets a working assignment with comments, and a solution that earns full marks. With "
                    "inputs of your own, it gets a test for each. An input's expected output is the .out file beside "
                    "it, or else what --solution prints. If one of the files is there already, nothing is written.",
                .positionals = {{.name = "DIR", .help = "The folder to make or fill", .bind = bind_text(folder_)},
                                {.name = "INPUT",
                                 .help = "Input files, or folders of them",
                                 .required = false,
                                 .repeated = true,
                                 .bind = bind_list(inputs_)}},
                .groups = {{"Options",
                            {{.name = "--from",
                              .value = "NAME",
                              .choices = bundled_names(),
                              .help = "The bundled assignment to copy (default: starter)",
                              .bind = bind_text(from_)},
                             {.name = "--solution",
                              .value = "FILE",
                              .help = "Your solution, or a folder of its files, which also settles the dialect",
                              .bind = bind_list(solution_)}}}},
                .examples = {{"new homework1", "Start from a small example"},
                             {"new checkers --from dama", "Start from the Dama assignment"},
                             {"new lab2 cases", "Start from a folder of .in and .out files"},
                             {"new lab3 --solution sum.s 1.txt 2.txt", "Start from a solution and some inputs"}}};
    }

    int run() override {
        if (folder_.empty()) throw Failure(exit_status::usage, "DIR is empty", "give . for the working folder");
        if (!folder_.ends_with('/')) folder_ += '/';
        const bool is_own = !inputs_.empty() || !solution_.empty();
        if (is_own && !from_.empty()) {
            throw Failure(exit_status::usage, "--from copies an example, so it takes no inputs and no --solution");
        }
        const Draft draft =
            is_own ? draft_assignment(inputs_, solution_) : copy_of_bundled(from_.empty() ? "starter" : from_);
        std::vector<OutputFile> outputs;
        for (const NamedFile& file : draft.files) outputs.push_back({folder_ + file.path, file.bytes});
        if (is_own) std::erase_if(outputs, is_in_place);
        for (const OutputFile& output : outputs) require_absent(output.path);
        for (const OutputFile& output : outputs) create_folders(system::folder_of(output.path));
        write_files(outputs);
        const int status = record_outputs(draft);
        const std::size_t written = outputs.size() + (status == exit_status::success ? draft.unrecorded.size() : 0);
        print_result(next_steps(written, draft.solution.empty() ? std::string(solution_file) : draft.solution));
        return status;
    }

private:
    // A teacher's own files may already lie where they belong.
    static bool is_in_place(const OutputFile& file) {
        return system::kind_of(file.path) == system::FileKind::Ordinary &&
               system::size_of(file.path) == file.content.size() &&
               read_file(file.path, file.content.size()) == file.content;
    }

    [[nodiscard]] int record_outputs(const Draft& draft) const {
        if (draft.unrecorded.empty()) return exit_status::success;
        std::vector<std::string> targets;
        targets.reserve(draft.unrecorded.size());
        for (const std::string& input : draft.unrecorded) targets.push_back(folder_ + input);
        return refresh_in_assignment(folder_, std::vector{folder_ + draft.solution}, targets, false);
    }

    static void require_absent(const std::string& path) {
        if (system::kind_of(path) == system::FileKind::Missing && !system::is_link(path)) return;
        throw Failure(exit_status::cannot_write, fmt::format("`{}` is there already, so nothing was written", path),
                      "name a new folder");
    }

    [[nodiscard]] std::string next_steps(std::size_t files, const std::string& solution) const {
        return fmt::format(
            "Wrote {0} files in {1}\n\n"
            "Next, in that folder:\n"
            "  1. Edit {2}, the tests and {3} to fit your exercise.\n"
            "  2. Fill in the expected output:  damips record {3} .\n"
            "  3. Check for full marks:         damips test {3} . --hidden\n"
            "  4. Grade a class:                damips grade . ../submissions.zip --out ../results\n"
            "     or set up Gradescope:         damips gradescope . -o autograder.zip\n",
            files, printable(folder_), assignment_file, solution);
    }

    std::string folder_;
    std::string from_;
    std::vector<std::string> inputs_;
    std::vector<std::string> solution_;
};

}  // namespace

constinit const CommandInfo new_command{"new", "Start an assignment", make_command<New>};

}  // namespace damips::cli
