#include "tools/cli/grading/adjusting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/grader/submissions/kept_marks.hpp"

namespace damips::cli {
namespace {

using namespace grading;

constexpr std::size_t largest_file = 64U << 20;

void report_mistakes(const HandMarks& marks, const std::string& message, const std::string& help) {
    print_diagnostics(marks.diagnostics, marks.sources);
    if (has_errors(marks.diagnostics)) throw Failure(exit_status::does_not_assemble, message, help);
}

// A new title alone, or new items alone, may be a correction.
bool is_another_assignment(const Scheme& earlier, const Scheme& now) {
    const auto same_name = [](const Item& one, const Item& other) { return one.name == other.name; };
    return earlier.title != now.title &&
           !std::equal(earlier.items.begin(), earlier.items.end(), now.items.begin(), now.items.end(), same_name);
}

bool has_all_of(const std::vector<HandMark>& now, const std::vector<HandMark>& earlier) {
    return std::all_of(earlier.begin(), earlier.end(), [&](const HandMark& row) {
        const auto same_item = [&](const HandMark& other) { return other.item == row.item; };
        return std::count_if(now.begin(), now.end(), same_item) >=
               std::count_if(earlier.begin(), earlier.end(), same_item);
    });
}

// Said before the marking, so that Ctrl-C can still keep them.
void warn_of_lost_rows(const HandMarks& given, const HandMarks& kept, const std::string& path) {
    std::vector<std::string_view> names;
    for (const auto& [name, rows] : kept.by_submission) {
        const auto now = given.by_submission.find(name);
        if (now == given.by_submission.end() || !has_all_of(now->second, rows)) names.emplace_back(name);
    }
    if (names.empty()) return;
    const Diagnostic warning{
        .severity = Severity::Warning,
        .message = {"hand-marks-removed", "`{}` lacks earlier hand marks of {}, such as {}; they will no longer count",
                    path, counted(names.size(), "submission"), Quoted{names[0]}},
        .help = "keep all of an assignment's hand marks in one file"};
    print_diagnostics({&warning, 1});
}

}  // namespace

HandMarks load_hand_marks(const Adjusting& adjusting, const Scheme& scheme, std::span<const Identity> students) {
    const std::string kept_path =
        adjusting.folder + (adjusting.folder.ends_with('/') ? "" : "/") + std::string(hand_marks_file);
    const bool has_kept = system::kind_of(kept_path) == system::FileKind::Ordinary;
    HandMarks kept;
    if (has_kept)
        kept = read_hand_marks(kept_path, read_file(kept_path, largest_file), scheme, students, Severity::Warning);
    if (adjusting.given.empty()) {
        if (has_kept && adjusting.earlier_scheme != nullptr &&
            is_another_assignment(*adjusting.earlier_scheme, scheme)) {
            throw Failure(
                exit_status::usage,
                fmt::format("`{}` holds hand marks for {}, which seems to be another assignment", adjusting.folder,
                            quoted_name(adjusting.earlier_scheme->title)),
                fmt::format("give --out another folder, or use them all the same with --adjust {}", kept_path));
        }
        report_mistakes(kept, "the hand marks kept from an earlier run no longer fit, so nothing was marked",
                        "correct your own file, and give it with --adjust");
        return kept;
    }
    HandMarks given = read_hand_marks(adjusting.given, read_file(adjusting.given, largest_file), scheme, students);
    report_mistakes(given, "nothing was marked", "");
    if (adjusting.only != nullptr) {
        kept.by_submission.erase(adjusting.only->name);
        given.by_submission.insert(kept.by_submission.begin(), kept.by_submission.end());
    }
    warn_of_lost_rows(given, kept, adjusting.given);
    return given;
}

}  // namespace damips::cli
