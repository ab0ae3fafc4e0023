// damips grade: everything that can be wrong with the command is found before the first submission is marked.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/results_folder.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/submissions/batch.hpp"
#include "tools/grader/submissions/dialect_split.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

using namespace grading;

constexpr std::string_view worksheet_name = "worksheet.csv";
constexpr std::size_t largest_worksheet = 256U << 20;
constexpr std::uint64_t most_jobs = 1024;
constexpr std::uint64_t most_things = INT32_MAX;

// One line on the terminal, which is gone afterwards.
class Progress {
public:
    explicit Progress(std::size_t total) : total_(total) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() {
        if (width_ > 0) print_message('\r' + std::string(width_, ' ') + '\r');
    }

    void show(std::size_t done) {
        const auto now = std::chrono::steady_clock::now();
        if (!at_terminal_ || (now < next_ && done < total_)) return;
        next_ = now + std::chrono::milliseconds(100);
        const std::string line = fmt::format("Marked {} of {}", done, total_);
        width_ = line.size();
        print_message('\r' + line);
    }

private:
    std::size_t total_;
    bool at_terminal_ = system::is_terminal(Stream::Error);
    std::chrono::steady_clock::time_point next_;
    std::size_t width_ = 0;
};

Marker marker_for(const Assignment& assignment) {
    return {assignment.scheme, assignment.given_code,
            [&assignment](const Submission& submission) { return mark(assignment, submission); },
            [&assignment](const Submission& submission) { return source_files(assignment, submission); }};
}

std::string scores_summary(const ClassResults& results) {
    std::vector<double> scores;
    double total = 0;
    for (const Marks& marks : results.submissions) total += scores.emplace_back(marks.score);
    std::sort(scores.begin(), scores.end());
    const std::size_t count = scores.size();
    const auto late = std::count_if(results.submissions.begin(), results.submissions.end(),
                                    [](const Marks& marks) { return marks.identity.late(); });
    return fmt::format("Graded {}{} out of {}: lowest {}, median {}, mean {:.1f}, highest {}\n",
                       counted(count, "submission"), late == 0 ? "" : fmt::format(" ({} late)", late),
                       score_text(results.scheme.max_score), score_text(scores.front()),
                       score_text((scores[(count - 1) / 2] + scores[count / 2]) / 2),
                       total / static_cast<double>(count), score_text(scores.back()));
}

std::string problems_summary(const ClassResults& results) {
    constexpr std::size_t most_shown = 10;
    std::size_t count = 0;
    std::string lines;
    for (const Marks& marks : results.submissions) {
        if (marks.problem.empty() || ++count > most_shown) continue;
        lines += printable(fmt::format("  {}: {}", marks.identity.name, marks.problem)) + '\n';
    }
    if (count > most_shown) lines += fmt::format("  and {} more, which grades.csv lists\n", count - most_shown);
    return count == 0 ? "" : fmt::format("{} could not be run:\n{}", count, lines);
}

std::string choices_summary(const ClassResults& results) {
    std::size_t count = 0;
    std::string lines;
    for (const Marks& marks : results.submissions) {
        if (marks.choice.empty()) continue;
        ++count;
        lines += printable(fmt::format("  {}: {}", marks.identity.name, marks.choice)) + '\n';
    }
    return count == 0 ? "" : fmt::format("{} handed in more than one version:\n{}", count, lines);
}

class Grade : public Command {
public:
    Usage usage() override {
        return {
            .details =
                "SUBMISSIONS is one file, a folder of files, a folder with a folder for each student, or a zip "
                "as Moodle, Canvas or Blackboard makes it. Everyone gets a row, with the reason if there was "
                "nothing to run. Earlier results in DIR stay whole until the new ones are complete.",
            .positionals = {{.name = "ASSIGNMENT",
                             .help = "An assignment's folder, or dama for the bundled one",
                             .bind = bind_text(assignment_)},
                            {.name = "SUBMISSIONS", .help = "A zip, a folder or a file", .bind = bind_text(class_)}},
            .groups = {own_options(), submission_limit_options()},
            .examples = {{"grade dama submissions.zip --out results", "Grade a class"},
                         {"grade lab1 submissions.zip --out results --worksheet grades.csv",
                          "Also fill in the sheet that Moodle or Canvas exported"},
                         {"grade lab1 ann --single --out results-ann", "Grade one student's folder"}}};
    }

    int run() override {
        check_usage();
        Assignment assignment = load_assignment(assignment_);
        assignment.scheme.hidden_released = release_hidden_;
        const std::string sheet = read_worksheet(assignment.scheme);
        const Listing listing = list(assignment);
        system::catch_interruptions();
        ResultsFolder folder(out_);
        warn_of_removals(listing);
        ClassResults results = mark_all(assignment, listing);
        if (!worksheet_.empty()) read_lateness(sheet, results, column_);

        std::string summary;
        if (!listing.wrapper.empty()) summary += fmt::format("The class is in {}\n", quoted_name(listing.wrapper));
        summary += scores_summary(results) + problems_summary(results) + choices_summary(results);

        if (!worksheet_.empty()) {
            const FilledWorksheet filled = fill_worksheet(sheet, results, column_);
            folder.write(std::string(worksheet_name), filled.bytes);
            add_absent(results, filled.rows_without_submission, filled.submissions_without_row.empty());
            summary += summary_of(filled);
        }
        write_reports(results, folder);
        print_result(summary + files_summary());
        return exit_status::success;
    }

private:
    OptionGroup own_options() {
        const Binding bind_jobs = [this](const std::string& value) {
            batch_.jobs = parse_count(value, most_jobs);
            if (batch_.jobs == 0) throw BadValue{"at least 1"};
        };
        return {"Options",
                {{.name = "--out",
                  .short_name = "-o",
                  .value = "DIR",
                  .help = "The folder for the results",
                  .required = true,
                  .bind = bind_text(out_)},
                 {.name = "--worksheet",
                  .value = "FILE",
                  .help = "A Moodle grading worksheet or Canvas gradebook, of which a copy is filled in",
                  .bind = bind_text(worksheet_)},
                 {.name = "--column",
                  .value = "HEADER",
                  .help = "The worksheet's column for the marks, where that is not plain",
                  .bind = bind_text(column_)},
                 {.name = "--release-hidden",
                  .help = "Give students the hidden tests' details, as after the deadline",
                  .bind = bind_flag(release_hidden_)},
                 {.name = "--single", .help = "SUBMISSIONS is all one student's work", .bind = bind_flag(single_)},
                 {.name = "--jobs",
                  .short_name = "-j",
                  .value = "N",
                  .help = "Submissions to mark at once (default: one on each core)",
                  .bind = bind_jobs},
                 count_option("--pairs", "Similar pairs and rings to show", batch_.pairs, most_things)}};
    }

    OptionGroup submission_limit_options() {
        SubmissionLimits& limits = batch_.limits;
        return {"Limits",
                {size_option("--max-size", "Bytes in a submission, packed and unpacked", limits.bytes, UINT32_MAX),
                 count_option("--max-files", "Files and folders in a submission", limits.files, most_things),
                 count_option("--max-zip-depth", "Zips within zips in a submission", limits.zip_depth, 100),
                 count_option("--max-entries", "Files and folders in the whole class", limits.entries, most_things)}};
    }

    void check_usage() const {
        if (out_.empty()) throw Failure(exit_status::usage, "--out needs the name of a folder");
        if (!column_.empty() && worksheet_.empty()) throw Failure(exit_status::usage, "--column needs --worksheet");
        if (system::same_file(out_, class_)) {
            throw Failure(exit_status::usage, "the results would be mixed with the submissions",
                          "give --out a folder of its own");
        }
    }

    [[nodiscard]] std::string read_worksheet(const Scheme& scheme) const {
        if (worksheet_.empty()) return {};
        std::string bytes = read_file(worksheet_, largest_worksheet);
        try {
            check_worksheet(bytes, scheme, column_);
        } catch (const WorksheetError& error) {
            throw Unreadable(worksheet_, error.what());
        }
        return bytes;
    }

    [[nodiscard]] Listing list(const Assignment& assignment) const {
        ListingOptions options{.limits = batch_.limits, .single = single_, .ignored = {out_, worksheet_}};
        if (system::kind_of(assignment.location + '/' + std::string(assignment_file)) == system::FileKind::Ordinary) {
            options.ignored.push_back(assignment.location);
        }
        try {
            Listing listing = list_class(class_, options);
            if (listing.submissions.empty()) throw Unreadable(class_, "it holds no submissions");
            return listing;
        } catch (const ListingError& error) {
            throw Unreadable(class_, error.what());
        }
    }

    [[nodiscard]] ClassResults mark_all(const Assignment& assignment, const Listing& listing) const {
        Progress progress(listing.submissions.size());
        BatchOptions options = batch_;
        options.progress = [&progress](std::size_t done) { progress.show(done); };
        options.checkpoint = stop_if_interrupted;
        ClassResults results = grade_class(marker_for(assignment), listing, options);
        if (const auto warning = check_dialect_split(assignment, listing, results, options))
            print_diagnostics({&*warning, 1});
        return results;
    }

    // Said before the marking, so that Ctrl-C can still keep them.
    void warn_of_removals(const Listing& listing) const {
        std::set<std::string> others = results_in(out_);
        std::erase_if(others, [](const std::string& path) { return !path.starts_with("feedback/"); });
        for (const ListedSubmission& each : listing.submissions) {
            others.erase("feedback/" + reports::portable_name(each.identity.name) + ".txt");
        }
        if (others.empty()) return;
        const Diagnostic warning{
            .severity = Severity::Warning,
            .message = {"results-removed",
                        "`{}` holds the results of {} that this run leaves out, such as {}; they will be removed", out_,
                        counted(others.size(), "submission"), Quoted{stem_of(*others.begin())}},
            .help = "to mark one submission again and keep the others, give --only NAME"};
        print_diagnostics({&warning, 1});
    }

    static void write_reports(const ClassResults& results, ResultsFolder& folder) {
        const WriteFile write = [&folder](const std::string& path, std::string_view bytes) {
            folder.write(path, bytes);
        };
        for (const ReportFormat& format : report_formats()) format.write(results, write);
        for (const std::string& name : folder.commit()) {
            const Diagnostic warning{
                .severity = Severity::Warning,
                .message = {"file-set-aside", "a file of yours was in the way, and is now `{}`", name}};
            print_diagnostics({&warning, 1});
        }
    }

    [[nodiscard]] std::string files_summary() const {
        std::string text = fmt::format("In {}:\n", printable(out_));
        const auto add = [&](std::string_view path, std::string_view summary) {
            text += fmt::format("  {:<17} {}\n", path, summary);
        };
        for (const ReportFormat& format : report_formats()) add(format.path, format.summary);
        if (!worksheet_.empty()) add(worksheet_name, "your worksheet with the marks, to upload");
        return text;
    }

    std::string assignment_;
    std::string class_;
    std::string out_;
    std::string worksheet_;
    std::string column_;
    bool single_ = false;
    bool release_hidden_ = false;
    BatchOptions batch_;
};

}  // namespace

const CommandInfo grade_command{"grade", "Grade a class's submissions", make_command<Grade>};

}  // namespace damips::cli
