// damips grade: everything that can be wrong with the command is found before the first submission is marked.

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/assignment_files.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/results_folder.hpp"
#include "tools/cli/grading/adjusting.hpp"
#include "tools/cli/grading/one_student.hpp"
#include "tools/cli/grading/regrading.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/reports/roster.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/submissions/batch.hpp"
#include "tools/grader/submissions/dialect_split.hpp"
#include "tools/grader/submissions/publish.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

using namespace grading;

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

// What one run will do, once all that it was given has been checked.
struct Plan {
    KeptResults kept;
    Listing listing;  // To be marked.
    Absentees absentees{};
    HandMarks hand_marks{};
    std::string remarks{};  // For the summary.
};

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
                         {"grade lab1 submissions.zip --out results --adjust marks.csv", "Add marks given by hand"},
                         {"grade lab1 fixed.s --out results --only ann", "Mark one student again, and keep the rest"},
                         {"grade lab1 ann --single --out results-ann", "Grade one student's folder"}}};
    }

    int run() override {
        check_usage();
        Assignment assignment = load_assignment(assignment_);
        assignment.scheme.hidden_released = release_hidden_;
        system::catch_interruptions();
        // Earlier results are read under the folder's lock, but a mistake in the command makes no folder.
        std::optional<ResultsFolder> folder;
        if (system::kind_of(out_) != system::FileKind::Missing) folder.emplace(out_);
        Plan plan = only_.empty() ? plan_class(assignment) : plan_one(assignment);
        if (!folder) folder.emplace(out_);

        ClassResults marked = mark_all(assignment, plan.listing);
        if (only_.empty()) {
            plan.kept.results = std::move(marked);
        } else {
            replace_student(plan.kept, std::move(marked), assignment.given_code);
        }
        print_result(write_results(assignment, plan, *folder));
        return exit_status::success;
    }

private:
    OptionGroup own_options() {
        const Binding bind_jobs = [this](const std::string& value) {
            batch_.jobs = parse_count(value, most_jobs);
            if (batch_.jobs == 0) throw BadValue{"at least 1"};
        };
        const Binding bind_only = [this](const std::string& value) {
            if (value.empty()) throw BadValue{"a submission's name"};
            if (!only_.empty()) throw BadValue{"given only once"};
            only_ = value;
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
                 {.name = "--adjust",
                  .value = "FILE",
                  .help = "Hand marks, in columns submission,item,points,comment. Later runs into DIR keep them",
                  .bind = bind_text(adjust_)},
                 {.name = "--only",
                  .value = "NAME",
                  .help = "Mark this submission again, and keep the others' results in DIR",
                  .bind = bind_only},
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
        if (!column_.empty() && worksheet_.empty() && only_.empty())
            throw Failure(exit_status::usage, "--column needs --worksheet");
        if (system::same_file(out_, class_)) {
            throw Failure(exit_status::usage, "the results would be mixed with the submissions",
                          "give --out a folder of its own");
        }
    }

    // Without --worksheet, the one that is kept stays.
    void read_worksheet(KeptResults& kept, const Scheme& scheme) const {
        if (!worksheet_.empty()) kept.sheet = read_file(worksheet_, largest_worksheet);
        if (!column_.empty()) kept.column = column_;
        if (worksheet_.empty() && kept.sheet.empty()) return;
        try {
            check_worksheet(kept.sheet, scheme, kept.column);
        } catch (const WorksheetError& error) {
            throw Unreadable(worksheet_.empty() ? out_ + '/' + std::string(worksheet_file) : worksheet_, error.what());
        }
    }

    [[nodiscard]] ListingOptions listing_options(const Assignment& assignment) const {
        ListingOptions options{.limits = batch_.limits, .single = single_, .ignored = {out_, worksheet_, adjust_}};
        if (system::kind_of(assignment.location + '/' + std::string(assignment_file)) == system::FileKind::Ordinary) {
            options.ignored.push_back(assignment.location);
        }
        return options;
    }

    static Absentees absentees(const KeptResults& kept, std::span<const Identity> handed_in, const Scheme& scheme) {
        return kept.sheet.empty() ? Absentees() : absentees_of(kept.sheet, handed_in, scheme, kept.column);
    }

    void plan_hand_marks(Plan& plan, std::vector<Identity> students, const Scheme& scheme,
                         const Adjusting& adjusting) const {
        plan.absentees = absentees(plan.kept, students, scheme);
        students.insert(students.end(), plan.absentees.students.begin(), plan.absentees.students.end());
        plan.hand_marks = load_hand_marks(adjusting, scheme, students);
        if (plan.hand_marks.sources.empty()) return;
        const auto count = std::count_if(students.begin(), students.end(), [&](const Identity& who) {
            return plan.hand_marks.by_submission.contains(who.name);
        });
        plan.remarks += fmt::format("Hand marks for {}, {}\n", counted(static_cast<std::uint64_t>(count), "submission"),
                                    adjust_.empty() ? "kept from an earlier --adjust" : "from " + printable(adjust_));
    }

    [[nodiscard]] Plan plan_class(const Assignment& assignment) const {
        Plan plan{.kept = {.results = {}, .most_pairs = batch_.pairs}, .listing = {}};
        read_worksheet(plan.kept, assignment.scheme);
        plan.listing = list_submissions(class_, listing_options(assignment));
        if (const std::string& wrapper = plan.listing.wrapper; !wrapper.empty()) {
            plan.remarks = fmt::format("The class is in {}\n", quoted_name(wrapper));
        }
        std::optional<KeptResults> earlier;
        try {
            earlier = read_kept_results(out_);
        } catch (const Unreadable&) {
            // Damaged results are only replaced.
        }
        plan_hand_marks(plan, identities_of(plan.listing.submissions), assignment.scheme,
                        {adjust_, out_, earlier ? &earlier->results.scheme : nullptr});
        if (earlier) warn_of_removals(earlier->results, plan.listing);
        return plan;
    }

    [[nodiscard]] Plan plan_one(const Assignment& assignment) const {
        std::optional<KeptResults> earlier = read_kept_results(out_);
        if (!earlier) {
            throw Failure(exit_status::usage, fmt::format("--only keeps earlier results, and `{}` holds none", out_),
                          "grade the whole class into it first");
        }
        Plan plan{.kept = std::move(*earlier), .listing = {}};
        KeptResults& kept = plan.kept;
        Scheme scheme = assignment.scheme;
        scheme.hidden_released |= kept.results.scheme.hidden_released;
        adopt_scheme(kept.results, scheme);
        read_worksheet(kept, scheme);
        if (batch_.pairs != BatchOptions().pairs) kept.most_pairs = batch_.pairs;

        std::vector<Identity> known = identities_of(kept.results.submissions);
        for (Identity& who : absentees(kept, known, scheme).students) known.push_back(std::move(who));
        OneStudent one = find_one_student(only_, class_, listing_options(assignment), known);
        complete_from(kept, one.others, marker_for(assignment), batch_.limits);
        plan.listing = std::move(one.work);
        const Identity& student = plan.listing.submissions[0].identity;

        std::vector<Identity> students = identities_of(kept.results.submissions);
        std::erase_if(students, [&](const Identity& who) { return who.name == student.name; });
        plan.remarks = fmt::format("Marked {} from {}, and kept the results of {}\n", quoted_name(student.name),
                                   one.taken_from, counted(students.size(), "other"));
        students.push_back(student);
        plan_hand_marks(plan, std::move(students), scheme, {.given = adjust_, .folder = out_, .only = &student});
        return plan;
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
    void warn_of_removals(const ClassResults& earlier, const Listing& listing) const {
        StudentSet listed;
        for (const ListedSubmission& each : listing.submissions) listed.insert(each.identity);
        std::vector<Identity> others = identities_of(earlier.submissions);
        std::erase_if(others, [&](const Identity& who) { return listed.contains(who); });
        if (others.empty()) return;
        const Diagnostic warning{
            .severity = Severity::Warning,
            .message = {"results-removed",
                        "`{}` holds the results of {} that this run leaves out, such as {}; they will be removed", out_,
                        counted(others.size(), "submission"), Quoted{others[0].name}},
            .help = "to mark one submission again and keep the others, give --only NAME"};
        print_diagnostics({&warning, 1});
    }

    // Returns the summary.
    [[nodiscard]] std::string write_results(const Assignment& assignment, Plan& plan, ResultsFolder& folder) const {
        const Published published =
            publish(assignment, plan.kept, plan.absentees, plan.hand_marks,
                    [&](const std::string& path, std::string_view bytes) { folder.write(path, bytes); });
        commit(folder);
        std::string summary = plan.remarks + published.summary + fmt::format("In {}:\n", printable(out_));
        for (const Published::File& file : published.files)
            summary += fmt::format("  {:<20} {}\n", file.path, file.summary);
        return summary;
    }

    static void commit(ResultsFolder& folder) {
        for (const std::string& name : folder.commit()) {
            const Diagnostic warning{
                .severity = Severity::Warning,
                .message = {"file-set-aside", "a file of yours was in the way, and is now `{}`", name}};
            print_diagnostics({&warning, 1});
        }
    }

    std::string assignment_;
    std::string class_;
    std::string out_;
    std::string worksheet_;
    std::string column_;
    std::string adjust_;
    std::string only_;
    bool single_ = false;
    bool release_hidden_ = false;
    BatchOptions batch_;
};

}  // namespace

const CommandInfo grade_command{"grade", "Grade a class's submissions", make_command<Grade>};

}  // namespace damips::cli
