#include "tools/grader/submissions/dialect_split.hpp"

#include <algorithm>
#include <map>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_marked_again = 50;  // For each dialect.
constexpr std::size_t most_named = 5;

Assignment in_dialect(Assignment assignment, Dialect dialect) {
    const auto details = std::make_shared<Assignment::Details>(*assignment.details);
    details->settings.assembly.dialect = dialect;
    assignment.details = details;
    return assignment;
}

}  // namespace

std::optional<Diagnostic> check_dialect_split(const Assignment& assignment, const Listing& listing,
                                              const ClassResults& results, const BatchOptions& options) {
    std::map<Dialect, std::size_t> counts;
    for (const Marks& marks : results.submissions) {
        if (marks.guessed_dialect) ++counts[*marks.guessed_dialect];
    }
    if (counts.size() < 2) return std::nullopt;

    std::string split;
    std::vector<Note> notes;
    for (const auto& [dialect, count] : counts) {
        split += fmt::format("{}{} as {}", split.empty() ? "" : " and ", count, name_of(dialect));
        const Assignment pinned = in_dialect(assignment, dialect);
        std::size_t tried = 0;
        for (std::size_t i = 0;
             i < listing.submissions.size() && tried < most_marked_again && notes.size() < most_named; ++i) {
            const Marks& marks = results.submissions[i];
            if (marks.guessed_dialect.value_or(dialect) == dialect || marks.score >= results.scheme.max_score) continue;
            ++tried;
            options.checkpoint();
            const double score = mark(pinned, read_submission(listing, i, options.limits)).score;
            if (score <= marks.score) continue;
            notes.push_back({{},
                             fmt::format("{} has {} as {}, and would have {} as {}", quoted_name(marks.identity.name),
                                         score_text(marks.score), name_of(*marks.guessed_dialect), score_text(score),
                                         name_of(dialect))});
        }
    }
    if (notes.empty()) return std::nullopt;
    return Diagnostic{
        .severity = Severity::Warning,
        .message = {"dialect-split", "the dialect was guessed for each submission, {}, and that changes marks", split},
        .notes = std::move(notes),
        .help = "name your course's simulator in assignment.toml, as `dialect = \"spim\"` or `dialect = \"mars\"`"};
}

}  // namespace damips::grading
