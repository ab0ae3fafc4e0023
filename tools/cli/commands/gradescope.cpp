// damips gradescope: make an autograder, or do its job for one submission.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/autograder.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::cli {
namespace {

class Gradescope : public Command {
public:
    Usage usage() override {
        return {.details =
                    "The zip holds the assignment, this program and Gradescope's two scripts, and needs nothing "
                    "installed. Gradescope runs x86-64 Linux, so on any other system give --binary.",
                .positionals = {{.name = "ASSIGNMENT",
                                 .help = "An assignment's folder, or dama",
                                 .bind = bind_text(location_)}},
                .groups = {own_options()},
                .examples = {{"gradescope homework1 -o autograder.zip", "Make the file to upload"},
                             {"gradescope homework1 --submission work -o -", "See the results for one folder"}}};
    }

    int run() override {
        refuse_replacing_source(output_);
        const AssignmentFiles files = read_assignment(location_);
        grading::Assignment assignment = load_assignment(files);
        assignment.scheme.hidden_released = release_hidden_;
        if (submission_.empty()) {
            pack(files, assignment.scheme);
        } else {
            const grading::Marks marks = grading::mark(assignment, read_folder_of_work(submission_));
            write_file(output_, grading::gradescope_results(assignment.scheme, marks));
        }
        return exit_status::success;
    }

private:
    void pack(const AssignmentFiles& files, const grading::Scheme& scheme) const {
        if (!output_.ends_with(".zip") && !is_stream(output_)) {
            throw Failure(exit_status::usage, fmt::format("Gradescope takes a .zip file, not `{}`", output_),
                          "give -o autograder.zip");
        }
        write_file(output_, autograder_zip(files, binary_, release_hidden_));
        if (is_stream(output_)) return;
        double manual = 0;
        for (const grading::Item& item : scheme.items) manual += item.manual && !item.bonus ? item.points : 0;
        print_result(
            fmt::format("Wrote {}\nIn Gradescope, make a programming assignment of {} points, and upload this file "
                        "under Configure Autograder.\nIt holds the hidden tests, so keep it from students.\n",
                        printable(output_), grading::score_text(scheme.max_score - manual)));
        if (manual == 0) return;
        print_result(
            fmt::format("Enable manual grading there for the manual items' {} points.\n", grading::score_text(manual)));
    }

    OptionGroup own_options() {
        return {"Options",
                {{.name = "--output",
                  .short_name = "-o",
                  .value = "FILE",
                  .help = "The file to write",
                  .required = true,
                  .bind = bind_text(output_)},
                 {.name = "--binary",
                  .value = "FILE",
                  .help = "A damips for x86-64 Linux, to pack in place of this one",
                  .bind = bind_text(binary_)},
                 {.name = "--release-hidden",
                  .help = "Show students the hidden tests' details after the due date",
                  .bind = bind_flag(release_hidden_)},
                 {.name = "--submission",
                  .value = "DIR",
                  .help = "Mark this folder and write results.json, as the autograder does",
                  .bind = bind_text(submission_)}}};
    }

    std::string location_;
    std::string output_;
    std::string binary_;
    std::string submission_;
    bool release_hidden_ = false;
};

}  // namespace

constinit const CommandInfo gradescope_command{"gradescope", "Make a Gradescope autograder from an assignment",
                                               make_command<Gradescope>};

}  // namespace damips::cli
