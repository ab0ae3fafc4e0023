// damips gradescope: make an autograder, or do its job for one submission.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/autograder.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/submissions/listing.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

// What cannot be read is the submission's problem, so that there are results all the same.
grading::Submission read_one(const std::string& folder) {
    try {
        const grading::Listing listing = grading::list_class(folder, {.single = true});
        if (!listing.submissions.empty()) return grading::read_submission(listing, 0);
        return {.identity = {.name = "submission"}, .problem = "no file was handed in"};
    } catch (const grading::ListingError& error) {
        if (system::kind_of(folder) == system::FileKind::Missing) throw Unreadable(folder, error.what());
        return {.identity = {.name = "submission"},
                .problem = fmt::format("the submission cannot be read: {}", error.what())};
    }
}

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
        const grading::Assignment assignment = load_assignment(files);
        if (submission_.empty()) {
            pack(files, assignment.scheme);
        } else {
            const grading::Marks marks = grading::mark(assignment, read_one(submission_));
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
        write_file(output_, autograder_zip(files, binary_));
        if (is_stream(output_)) return;
        print_result(
            fmt::format("Wrote {}\nIn Gradescope, make a programming assignment of {} points, and upload this file "
                        "under Configure Autograder.\nIt holds the hidden tests, so keep it from students.\n",
                        printable(output_), grading::score_text(scheme.max_score)));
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
                 {.name = "--submission",
                  .value = "DIR",
                  .help = "Mark this folder and write results.json, as the autograder does",
                  .bind = bind_text(submission_)}}};
    }

    std::string location_;
    std::string output_;
    std::string binary_;
    std::string submission_;
};

}  // namespace

constinit const CommandInfo gradescope_command{"gradescope", "Make a Gradescope autograder from an assignment",
                                               make_command<Gradescope>};

}  // namespace damips::cli
