#include "tools/cli/testing/student_work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/assembler/outline.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/testing/attempt_json.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/submissions/listing.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

using namespace grading;

constexpr std::size_t largest_file = 64U << 20;
constexpr std::size_t most_files = 1000;

void add_once(Submission& submission, const std::string& path) {
    const auto same = [&](const NamedFile& file) { return system::same_file(file.path, path); };
    if (std::any_of(submission.files.begin(), submission.files.end(), same)) return;
    submission.files.push_back({path, read_file(path, largest_file)});
}

// Hidden tests that were not run are not failures, so they leave the scheme.
Scheme take_shown_items(const Scheme& whole, Marks& marks, bool hidden_too) {
    Scheme shown{.title = whole.title};
    const std::vector<ItemMark> all = std::exchange(marks.items, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Item& item = whole.items[i];
        if (!hidden_too && (item.hidden || item.needs_hidden)) continue;
        shown.items.emplace_back(item).hidden = false;
        if (!item.bonus) shown.max_score += item.points;
        marks.items.push_back(all[i]);
    }
    return shown;
}

}  // namespace

OptionGroup SettledByAssignment::watch(OptionGroup group) {
    for (Option& option : group.options) {
        option.bind = [this, name = option.name, bind = std::move(option.bind)](const std::string& value) {
            given_ = name;
            bind(value);
        };
    }
    return group;
}

void SettledByAssignment::refuse() const {
    if (given_.empty()) return advise_flags({});
    throw Failure(exit_status::usage, fmt::format("{} cannot be used with an assignment", given_),
                  "an assignment's settings are in its assignment.toml");
}

Submission read_folder_of_work(const std::string& folder) {
    try {
        const Listing listing = list_class(folder, {.single = true});
        if (!listing.submissions.empty()) return read_submission(listing, 0);
        return {.identity = {.name = "submission"}, .problem = "no file was handed in"};
    } catch (const ListingError& error) {
        if (system::kind_of(folder) == system::FileKind::Missing) throw Unreadable(folder, error.what());
        return {.identity = {.name = "submission"},
                .problem = fmt::format("the submission cannot be read: {}", error.what())};
    }
}

Submission read_named_files(std::span<const std::string> paths) {
    if (paths.size() == 1 && system::kind_of(paths.front()) == system::FileKind::Folder) {
        Submission work = read_folder_of_work(paths.front());
        work.folder = paths.front();
        return work;
    }
    Submission submission{.identity = {.name = paths.front()}};
    for (const std::string& path : paths) add_once(submission, path);
    for (std::size_t i = 0; i < submission.files.size() && i < most_files; ++i) {
        const Outline outline = outline_of({submission.files[i].path, submission.files[i].bytes});
        for (const std::string& name : outline.includes) {
            const std::string path = DiskTree().locate(name, submission.files[i].path);
            if (system::kind_of(path) == system::FileKind::Ordinary) add_once(submission, path);
        }
    }
    return submission;
}

CaseInfo named_case(const Assignment& assignment, const std::string& name) {
    if (const auto found = find_case(assignment, name)) return *found;
    const std::vector<CaseInfo> cases = cases_of(assignment);
    std::vector<std::string_view> names;
    for (const CaseInfo& test : cases) {
        if (!assignment.scheme.items[test.item].hidden) names.push_back(test.name);
    }
    throw Failure(exit_status::usage, name.empty() ? "--test NAME is missing" : "there is no test " + quoted_name(name),
                  names.empty() ? "`damips test --hidden` lists the tests" : "give --test " + list_choices(names));
}

int try_assignment(const Assignment& assignment, const Submission& submission, const AttemptOptions& options) {
    Marks marks = mark(assignment, submission, {.visible_only = !options.hidden});
    const Scheme shown = take_shown_items(assignment.scheme, marks, options.hidden);
    if (!options.classroom_file.empty()) write_file(options.classroom_file, classroom_results(shown, marks));
    bool failed = false;
    for (std::size_t i = 0; i < shown.items.size(); ++i) {
        failed = failed || (!marks.items[i].passed && !shown.items[i].bonus && !shown.items[i].manual);
        if (options.quiet) marks.items[i].feedback = marks.items[i].debug_command = "";
    }
    print_result(options.json ? attempt_json(shown, &marks) : feedback_text(shown, marks));
    if (const std::size_t left = assignment.scheme.items.size() - shown.items.size(); left > 0 && !options.json) {
        print_result(fmt::format("\nNot run: {}. The whole assignment is out of {}.\n", counted(left, "hidden test"),
                                 score_text(assignment.scheme.max_score)));
    }
    return failed || !marks.problem.empty() ? exit_status::tests_failed : exit_status::success;
}

void list_tests(const Assignment& assignment, const AttemptOptions& options) {
    Marks none;
    none.items.resize(assignment.scheme.items.size());
    const Scheme shown = take_shown_items(assignment.scheme, none, options.hidden);
    if (options.json) return print_result(attempt_json(shown, nullptr));
    for (const Item& item : shown.items) print_result(printable(item.name) + '\n');
}

}  // namespace damips::cli
