// damips handout: the students' copy of an assignment.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/package.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/assignment/handout.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

constexpr std::string_view classroom_workflow =
    R"yml(# Runs the visible tests at each push, and gives GitHub Classroom the score.
name: Autograding Tests
on: [push, repository_dispatch]
permissions:
  checks: write
  actions: read
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v4
      - id: damips
        run: |
          chmod -R +x .github/damips
          .github/damips/damips test . . --classroom "$RUNNER_TEMP/results.json" || test -s "$RUNNER_TEMP/results.json"
          echo "result=$(base64 -w0 "$RUNNER_TEMP/results.json")" >>"$GITHUB_OUTPUT"
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          DAMIPS_RESULTS: ${{ steps.damips.outputs.result }}
        with:
          runners: damips
)yml";

std::string list_some(const std::vector<std::string>& paths) {
    constexpr std::size_t most_shown = 20;
    std::string text;
    for (std::size_t i = 0; i < std::min(paths.size(), most_shown); ++i) text += "  " + printable(paths[i]) + '\n';
    return paths.size() > most_shown ? text + fmt::format("  and {} more\n", paths.size() - most_shown) : text;
}

class Handout : public Command {
public:
    Usage usage() override {
        return {.details =
                    "The copy has the visible tests, the files that they use, any starter, and documents such as a "
                    "README or a PDF. It has no solution, nothing of the hidden tests, and none of the comments in "
                    "assignment.toml.",
                .positionals = {{.name = "ASSIGNMENT",
                                 .help = "An assignment's folder, or dama",
                                 .bind = bind_text(location_)}},
                .groups = {own_options()},
                .examples = {{"handout lab1 -o lab1.zip", "Make the file to give to students"},
                             {"handout lab1 -o template --classroom", "Make a repository for GitHub Classroom"}}};
    }

    int run() override {
        if (!binary_.empty() && !classroom_) throw Failure(exit_status::usage, "--binary needs --classroom");
        const AssignmentFiles files = read_assignment(location_);
        load_assignment(files);
        const grading::Handout handout = grading::make_handout(files.files);
        if (!handout.problem.empty()) {
            throw Failure(exit_status::does_not_assemble, "the visible tests cannot stand alone: " + handout.problem,
                          "they must not need the solution or a hidden test");
        }

        Package package;
        for (const NamedFile& file : handout.files) package.add(file.path, file.bytes);
        if (classroom_) {
            package.add(".github/workflows/classroom.yml", classroom_workflow);
            package.add_damips(".github/damips/", binary_, "GitHub Classroom");
        }
        if (lower_case(output_).ends_with(".zip")) {
            write_file(output_, grading::write_zip(package.files()));
        } else {
            write_folder(package);
        }
        print_result(summary(handout));
        return exit_status::success;
    }

private:
    // What is there already could be a solution, or a test that has since been hidden.
    void write_folder(const Package& package) const {
        const system::FileKind kind = system::kind_of(output_);
        if (kind != system::FileKind::Missing && (kind != system::FileKind::Folder || !names_in(output_).empty())) {
            throw Unwritable(output_, "it is there already, and students would get all that it holds",
                             "remove it, or give -o a new folder or a .zip file");
        }
        std::vector<OutputFile> outputs;
        for (const grading::ZipFile& file : package.files()) outputs.push_back({output_ + '/' + file.path, file.bytes});
        create_folders(output_);
        for (const OutputFile& file : outputs) create_folders(system::folder_of(file.path));
        write_files(outputs);
    }

    [[nodiscard]] std::string summary(const grading::Handout& handout) const {
        std::vector<std::string> given;
        for (const NamedFile& file : handout.files) given.push_back(file.path);
        std::string text =
            fmt::format("Wrote {}, with {}:\n{}", printable(output_), counted(given.size(), "file"), list_some(given));
        if (classroom_) text += "  and .github, with the workflow and damips\n";
        if (!handout.withheld.empty()) text += "Kept from students:\n" + list_some(handout.withheld);
        if (handout.hidden_tables > 0)
            text += fmt::format("Left out of assignment.toml: {}\n", counted(handout.hidden_tables, "hidden table"));
        return text;
    }

    OptionGroup own_options() {
        return {"Options",
                {{.name = "--output",
                  .short_name = "-o",
                  .value = "OUT",
                  .help = "A new folder, or a .zip file",
                  .required = true,
                  .bind = bind_text(output_)},
                 {.name = "--classroom",
                  .help = "Add a GitHub Classroom workflow, and a damips for it to run",
                  .bind = bind_flag(classroom_)},
                 {.name = "--binary",
                  .value = "FILE",
                  .help = "A damips for x86-64 Linux, to add in place of this one",
                  .bind = bind_text(binary_)}}};
    }

    std::string location_;
    std::string output_;
    std::string binary_;
    bool classroom_ = false;
};

}  // namespace

constinit const CommandInfo handout_command{"handout", "Make the students' copy of an assignment",
                                            make_command<Handout>};

}  // namespace damips::cli
