// A submission is assembled once for all its transcripts. Each test stops at its first failure, and only then is any
// feedback worked out.
#include "tools/grader/marking/mark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "emulator/text/text.hpp"
#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/marking/functions_rule.hpp"
#include "tools/grader/marking/opening_comment.hpp"
#include "tools/grader/marking/selection.hpp"
#include "tools/grader/marking/source_rules.hpp"
#include "tools/grader/marking/ways_of_typing.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {
namespace {

constexpr std::string_view not_assembled = "did not assemble";
constexpr std::string_view not_met = "not met";
constexpr std::string_view not_run = "not run";
constexpr std::size_t most_findings = 3;

std::string shell_word(std::string_view text) {
    std::string safe = printable(text.substr(0, 400));
    const auto plain = [](char c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '-' && c <= ':') || c == '_' || c == '+';
    };
    if (!safe.empty() && std::all_of(safe.begin(), safe.end(), plain)) return safe;
    std::string word = "'";
    for (const char c : safe) word += c == '\'' ? "'\\''" : std::string(1, c);
    return word + '\'';
}

std::string messages_of(const PreparedProgram& prepared) {
    return render(prepared.diagnostics, prepared.program.sources, {.most = 10});
}

std::vector<PlacedMessage> placed(std::span<const Diagnostic> diagnostics, const Sources& sources) {
    std::vector<PlacedMessage> messages;
    for (const Diagnostic& each : diagnostics.first(std::min(diagnostics.size(), most_findings))) {
        PlacedMessage& message = messages.emplace_back(PlacedMessage{each.message});
        if (!each.span.known()) continue;
        message.file = sources[each.span.file].name();
        message.line = sources[each.span.file].line_at(each.span.offset);
    }
    return messages;
}

std::vector<PlacedMessage> errors_of(const PreparedProgram& prepared) {
    std::vector<Diagnostic> errors = prepared.diagnostics;
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    return placed(errors, prepared.program.sources);
}

class Marker {
public:
    Marker(const Assignment& assignment, const Submission& submission, const MarkingOptions& options)
        : assignment_(assignment),
          details_(*assignment.details),
          submission_(submission),
          options_(options),
          marks_{.identity = submission.identity, .problem = submission.problem},
          captures_(details_.cases.size()) {
        marks_.items.resize(assignment.scheme.items.size(), {.verdict = std::string(not_run)});
    }

    Marks run() && {
        if (marks_.problem.empty()) select();
        if (marks_.problem.empty()) {
            mark_source();
            mark_program();
        }
        for (const ItemMark& item : marks_.items) marks_.score += item.score;
        marks_.score = rounded_points(marks_.score);
        return std::move(marks_);
    }

private:
    [[nodiscard]] const Item& item(std::size_t index) const { return assignment_.scheme.items[index]; }
    [[nodiscard]] bool is_skipped(std::size_t index) const {
        return (options_.visible_only && item(index).hidden) || options_.only_test.value_or(index) != index;
    }

    void pass(std::size_t index) {
        if (!is_skipped(index)) marks_.items[index] = {true, item(index).points, "passed"};
    }

    void fail(std::size_t index, std::string_view verdict, ItemMark mark = {}) {
        if (is_skipped(index)) return;
        mark.verdict = verdict;
        if (mark.failing_step) mark.debug_command = debug_command(*mark.failing_step);
        marks_.items[index] = std::move(mark);
    }

    void judge_rule(std::size_t index, std::string complaint) {
        complaint.empty() ? pass(index) : fail(index, not_met, {.feedback = std::move(complaint)});
    }

    void select() {
        selection_ = select_sources(assignment_, submission_);
        const auto blank = [](const SourceFile& file) {
            return file.text().find_first_not_of(" \t\n") == std::string::npos;
        };
        if (submission_.files.empty()) {
            marks_.problem = "nothing was handed in";
        } else if (selection_.files.empty()) {
            marks_.problem =
                fmt::format("no source file was handed in, only {}{}", quoted_name(submission_.files[0].path),
                            submission_.files.size() > 1 ? " and others" : "");
        } else if (std::all_of(selection_.files.begin(), selection_.files.end(), blank)) {
            marks_.problem = quoted_name(selection_.files.front().name()) + " is empty";
        }
        marks_.choice = selection_.choice;
        for (const std::string& note : selection_.notes) {
            marks_.identity.notes.push_back(note);
            marks_.messages += "note: " + note + '\n';
        }
    }

    void mark_source() {
        if (const auto& rule = details_.file_name) judge_rule(rule->item, check_file_name(*rule, selection_.files));
        if (const auto& rule = details_.opening_comment) {
            judge_rule(rule->item, check_opening_comment(*rule, selection_.files.front()));
        }
    }

    void mark_program() {
        const PreparedProgram prepared = prepare_plain(assignment_, submission_, selection_);
        marks_.messages += messages_of(prepared);
        if (prepared.program.dialect_guessed) marks_.guessed_dialect = prepared.program.dialect;
        if (!prepared.ok()) {
            marks_.problem =
                fmt::format("{}: {}", not_assembled,
                            printable(first_error(prepared.diagnostics, prepared.program.sources).substr(0, 200)));
            fail_the_rest(not_assembled, {.diagnostics = errors_of(prepared)});
            return;
        }
        const std::optional<BannedRule>& banned = details_.banned;
        const std::string breach = banned ? check_banned(*banned, assignment_, prepared.program) : "";
        if (banned && !banned->item && !breach.empty()) {
            marks_.problem = "uses a banned instruction";
            marks_.messages += breach;
            fail_the_rest("banned instruction");
            return;
        }
        CaseRunner runner(prepared, details_.file_bytes);
        const std::optional<FunctionsRule>& functions = details_.functions;
        const std::string too_few = functions ? check_functions(*functions, assignment_, runner.machine()) : "";
        run_tests(prepared, runner);
        if (functions) judge_rule(functions->item, too_few.empty() ? shortfall(functions->needs) : too_few);
        if (const TypingRule& rule = details_.typing; rule.item) {
            judge_rule(*rule.item, typed_ == Typing{} ? shortfall(rule.needs) : describe(typed_));
        }
        for (const CaptureRule& rule : details_.comparisons) compare(rule);
        if (banned && banned->item) judge_rule(*banned->item, breach.empty() ? shortfall(banned->needs) : breach);
        if (details_.checks) judge_checks(*details_.checks);
    }

    void fail_the_rest(std::string_view verdict, const ItemMark& mark = {}) {
        for (std::size_t i = 0; i < marks_.items.size(); ++i) {
            if (marks_.items[i].verdict == not_run) fail(i, verdict, mark);
        }
    }

    void run_tests(const PreparedProgram& prepared, CaseRunner& runner) {
        settle_typing(details_, runner);
        for (std::size_t i = 0; i < details_.cases.size(); ++i) {
            const Case& test = details_.cases[i];
            if (is_skipped(test.item)) continue;
            if (i == 0 || details_.cases[i - 1].item != test.item) pass(test.item);
            if (!marks_.items[test.item].passed) continue;
            if (!test.call) {
                run_case(i, runner, prepared.program);
                continue;
            }
            const PreparedProgram caller = prepare_for(assignment_, submission_, selection_, &*test.call);
            if (caller.ok()) {
                CaseRunner call(caller, details_.file_bytes);
                run_case(i, call, caller.program);
            } else {
                fail(test.item, not_assembled, {.feedback = messages_of(caller), .diagnostics = errors_of(caller)});
            }
        }
    }

    void run_case(std::size_t index, CaseRunner& runner, const Program& program) {
        const Case& test = details_.cases[index];
        Result result = run_to_its_end(details_.typing, runner, test);
        if (!test.call && typed_.after.empty()) typed_ = result.typing;
        if (details_.checks) keep_findings(details_.checks->checks, test, runner, program);
        if (result.passed()) {
            captures_[index] = std::move(result.outcome.captures);
            return;
        }
        const std::string_view verdict = result.verdict();
        Feedback feedback = runner.explain(test, std::move(result));
        fail(test.item, verdict,
             {.feedback = std::move(feedback.text),
              .failing_step = FailingStep{test.name, feedback.step},
              .diagnostics = placed(feedback.diagnostics, program.sources)});
        if (feedback.mistake.empty()) return;
        const auto next = static_cast<std::uint32_t>(mistakes_.size() + 1);
        marks_.items[test.item].mistake = mistakes_.emplace(std::move(feedback.mistake), next).first->second;
    }

    void keep_findings(CheckSet checks, const Case& test, const CaseRunner& runner, const Program& program) {
        for (const Finding& finding : runner.findings()) {
            if (!checks[static_cast<std::size_t>(finding.check)]) continue;
            // Given code may be where a student's mistake shows, and then a note points at its cause.
            const Diagnostic& diagnostic = finding.diagnostic;
            const auto theirs = [&](const Note& note) { return is_submitted(assignment_, program, note.span); };
            if (!is_submitted(assignment_, program, diagnostic.span) &&
                std::none_of(diagnostic.notes.begin(), diagnostic.notes.end(), theirs)) {
                continue;
            }
            has_findings_ = true;
            if (item(test.item).hidden || shown_.size() == most_findings) continue;
            const std::string place = diagnostic.span.known() ? file_and_line(program.sources, diagnostic.span) : "";
            if (!shown_.emplace(finding.check, place).second) continue;
            findings_.feedback += render(diagnostic, program.sources);
            findings_.diagnostics.push_back(placed({&diagnostic, 1}, program.sources).front());
            if (!findings_.failing_step) findings_.failing_step = {test.name, finding.step};
        }
    }

    void judge_checks(const ChecksRule& rule) {
        if (!has_findings_) {
            judge_rule(rule.item, shortfall(rule.needs));
        } else if (findings_.feedback.empty()) {
            fail(rule.item, not_met, {.feedback = "the checks found a mistake in a hidden test\n"});
        } else {
            fail(rule.item, not_met, std::move(findings_));
        }
    }

    // The complaint if too few tests pass for a rule to mean anything.
    [[nodiscard]] std::string shortfall(double needs) const {
        std::set<std::size_t> tests;
        for (const Case& each : details_.cases) {
            if (!item(each.item).bonus && !is_skipped(each.item)) tests.insert(each.item);
        }
        const auto passed = std::count_if(tests.begin(), tests.end(), [&](auto i) { return marks_.items[i].passed; });
        if (static_cast<double>(passed) >= rounded_points(needs * static_cast<double>(tests.size()))) return "";
        return fmt::format("these points are given once {:g}% of the tests pass\n", needs * 100);
    }

    void compare(const CaptureRule& rule) {
        const bool secret = std::any_of(rule.cases.begin(), rule.cases.end(),
                                        [&](std::size_t i) { return item(details_.cases[i].item).hidden; });
        if (secret && options_.visible_only) return;
        const std::string complaint = comparison_complaint(rule);
        const bool conceal = secret && !item(rule.item).hidden && !complaint.empty();
        judge_rule(rule.item, conceal ? "this comparison takes in hidden tests, so no details are shown\n" : complaint);
    }

    [[nodiscard]] std::string comparison_complaint(const CaptureRule& rule) const {
        const auto show = [](std::string_view text) { return notation::quote(text.substr(0, 100)); };
        std::map<std::string_view, std::string> seen;  // Each text, and the case that first gave it.
        for (const std::size_t index : rule.cases) {
            const std::string name = quoted_name(details_.cases[index].name);
            if (!marks_.items[details_.cases[index].item].passed) {
                return fmt::format("the test {} must first pass\n", name);
            }
            const auto found = captures_[index].find(rule.capture);
            if (found == captures_[index].end()) {
                return fmt::format("the test {} must show its {}\n", name, quoted_name(rule.capture));
            }
            const auto same = seen.find(found->second);
            if (rule.differ && same != seen.end()) {
                return fmt::format("{} should differ, but is {} in both {} and {}\n", quoted_name(rule.capture),
                                   show(same->first), same->second, name);
            }
            if (!rule.differ && !seen.empty() && same == seen.end()) {
                return fmt::format("{} should be the same, but is {} in {} and {} in {}\n", quoted_name(rule.capture),
                                   show(seen.begin()->first), seen.begin()->second, show(found->second), name);
            }
            seen.emplace(found->second, name);
        }
        return "";
    }

    [[nodiscard]] std::string debug_command(const FailingStep& at) const {
        constexpr std::size_t most_files = 20;
        std::string files;
        for (std::size_t i = 0; i < std::min(selection_.files.size(), most_files); ++i) {
            const std::string& name = selection_.files[i].name();
            files += shell_word(name.starts_with('-') ? "./" + name : name) + ' ';
        }
        if (!submission_.folder.empty()) files = shell_word(submission_.folder) + ' ';
        return fmt::format("damips debug {}--assignment {} --test {} --step {}", files,
                           shell_word(assignment_.location), shell_word(at.test_case), at.step);
    }

    const Assignment& assignment_;
    const Assignment::Details& details_;
    const Submission& submission_;
    const MarkingOptions& options_;
    Marks marks_;
    Selection selection_;
    std::vector<Captures> captures_;  // Of each case that passed.
    std::map<std::string, std::uint32_t> mistakes_;
    Typing typed_;  // The settled way, with the first last input that a test needed.

    bool has_findings_ = false;
    std::set<std::pair<Check, std::string>> shown_;  // These two come from visible tests only.
    ItemMark findings_;
};

}  // namespace

Marks mark(const Assignment& assignment, const Submission& submission, const MarkingOptions& options) {
    return Marker(assignment, submission, options).run();
}

Folder source_files(const Assignment& assignment, const Submission& submission) {
    Folder marked;
    const Selection selection = select_sources(assignment, submission);
    for (const Sources* files : {&selection.files, &selection.included}) {
        for (const SourceFile& file : *files) marked.push_back({file.name(), file.text()});
    }
    return marked;
}

}  // namespace damips::grading
