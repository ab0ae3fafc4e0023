// Each part of a submission is chosen and assembled once for all its transcripts. The rules are then judged on the
// parts that could be run.
#include "tools/grader/marking/mark.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/captures_rule.hpp"
#include "tools/grader/marking/citations.hpp"
#include "tools/grader/marking/functions_rule.hpp"
#include "tools/grader/marking/opening_comment.hpp"
#include "tools/grader/marking/selection.hpp"
#include "tools/grader/marking/source_rules.hpp"
#include "tools/grader/marking/test_marker.hpp"
#include "tools/grader/marking/ways_of_typing.hpp"

namespace damips::grading {
namespace {

// Why a part's tests cannot be run.
struct Obstruction {
    std::string_view verdict;
    std::string problem;
    ItemMark mark{};
};

// Empty if the selection has something to assemble.
std::string what_is_missing(const Selection& selection, const Submission& submission, bool among_others) {
    const auto blank = [](const SourceFile& file) {
        return file.text().find_first_not_of(" \t\n") == std::string::npos;
    };
    const std::vector<std::string>& globs = selection.part->source_globs;
    if (submission.files.empty()) return "nothing was handed in";
    if (selection.files.empty()) {
        const bool has_one_name = globs.size() == 1 && !has_wildcard(globs.front());
        return fmt::format(
            "no source file {}was handed in, only {}{}",
            has_one_name || (among_others && !globs.empty()) ? "called " + quoted_name(globs.front()) + ' ' : "",
            quoted_name(submission.files[0].path), submission.files.size() > 1 ? " and others" : "");
    }
    if (!std::all_of(selection.files.begin(), selection.files.end(), blank)) return "";
    return quoted_name(selection.files.front().name()) + " is empty";
}

void add_once(std::string& text, const std::string& lines) {
    if (text.find(lines) == std::string::npos) text += lines;
}

class Marker {
public:
    Marker(const Assignment& assignment, const Submission& submission, const MarkingOptions& options)
        : assignment_(assignment),
          details_(*assignment.details),
          submission_(submission),
          options_(options),
          marks_{.identity = submission.identity, .problem = submission.problem},
          sheet_(assignment, options, marks_.items),
          tests_(assignment, submission, sheet_) {
        if (details_.functions) functions_.emplace(*details_.functions);
    }

    Marks run() && {
        if (marks_.problem.empty()) {
            select();
            mark_source();
            mark_parts();
        }
        for (const ItemMark& item : marks_.items) marks_.score += item.score;
        marks_.score = rounded_points(marks_.score);
        return std::move(marks_);
    }

private:
    void select() {
        for (const Part& part : details_.parts) {
            if (!part.secret || !options_.visible_only) {
                selections_.push_back(select_sources(assignment_, part, submission_));
            }
        }
        std::stable_partition(selections_.begin(), selections_.end(), [](auto& each) { return !each.part->secret; });
        for (Selection& selection : selections_) {
            if (selection.part->secret) selection.notes.clear();  // They may quote its code.
            if (marks_.choice.find(selection.choice) != std::string::npos) continue;
            marks_.choice += (marks_.choice.empty() ? "" : "; ") + selection.choice;
        }
        for (const std::string& note : notes_on(selections_)) {
            marks_.identity.notes.push_back(note);
            marks_.messages += "note: " + note + '\n';
        }
    }

    void mark_source() {
        Sources files;
        std::set<std::string_view> main_files;
        std::string comments;
        for (const Selection& selection : selections_) {
            if (!what_is_missing(selection, submission_, false).empty()) continue;
            if (details_.file_name) files.insert(files.end(), selection.files.begin(), selection.files.end());
            const SourceFile& main = selection.files.front();
            if (!main_files.insert(main.name()).second || !details_.opening_comment) continue;
            add_once(comments, check_opening_comment(*details_.opening_comment, main));
        }
        if (main_files.empty()) return;
        if (const auto& rule = details_.file_name) sheet_.judge_rule(rule->item, check_file_name(*rule, files));
        if (const auto& rule = details_.opening_comment) sheet_.judge_rule(rule->item, comments);
    }

    void mark_parts() {
        std::optional<Obstruction> first;
        bool any_ran = false;
        for (const Selection& selection : selections_) {
            std::optional<Obstruction> obstruction = mark_part(selection);
            any_ran |= !obstruction;
            if (!obstruction) continue;
            ItemMark mark = obstruction->mark;
            if (details_.parts.size() > 1 && mark.feedback.empty()) mark.feedback = obstruction->problem + '\n';
            for (const std::size_t index : selection.part->cases) {
                sheet_.fail(details_.cases[index].item, obstruction->verdict, mark);
            }
            if (first) continue;
            first = selection.part->secret ? Obstruction{obstruction->verdict, "no test could be run"} : *obstruction;
        }
        if (any_ran || !first) return judge_rules();
        marks_.problem = first->problem;
        sheet_.fail_other_rules(first->verdict, first->mark);
    }

    std::optional<Obstruction> mark_part(const Selection& selection) {
        const Part& part = *selection.part;
        if (std::string missing = what_is_missing(selection, submission_, details_.parts.size() > 1);
            !missing.empty()) {
            return Obstruction{not_run, std::move(missing)};
        }
        const PreparedProgram prepared = prepare_plain(assignment_, submission_, selection);
        const Sources& sources = prepared.program.sources;
        if (!part.secret) marks_.messages += new_messages(prepared);
        if (prepared.program.dialect_guessed && !marks_.guessed_dialect)
            marks_.guessed_dialect = prepared.program.dialect;
        if (!prepared.ok()) {
            const std::string error = printable(first_error(prepared.diagnostics, sources).substr(0, 200));
            return Obstruction{not_assembled,
                               fmt::format("{}: {}", not_assembled, error),
                               {.feedback = part.secret ? render(prepared.diagnostics, sources, {.most = 10}) : "",
                                .diagnostics = errors_of(prepared)}};
        }
        if (const auto& banned = details_.banned) {
            const std::string breach = check_banned(*banned, assignment_, part, prepared.program);
            add_once(banned->item ? breaches_ : marks_.messages, breach);
            if (!banned->item && !breach.empty()) return Obstruction{"banned instruction", "uses a banned instruction"};
        }
        CaseRunner runner(prepared, details_.file_bytes);
        if (!details_.checks) runner.check_only_failures();
        if (functions_) functions_->add(part, runner.machine());
        tests_.mark_part(selection, runner);
        return std::nullopt;
    }

    // A file that is in several parts has the same mistakes in each.
    std::string new_messages(const PreparedProgram& prepared) {
        const Sources& sources = prepared.program.sources;
        const auto key_of = [&](const Diagnostic& each) {
            return (each.span.known() ? file_and_line(sources, each.span) : "") + each.message.text;
        };
        std::vector<Diagnostic> fresh = prepared.diagnostics;
        std::erase_if(fresh, [&](const Diagnostic& each) { return said_.count(key_of(each)) != 0; });
        for (const Diagnostic& each : fresh) said_.insert(key_of(each));
        return render(fresh, sources, {.most = 10});
    }

    void judge_rules() {
        const auto judge = [&](std::size_t item, double needs, const std::string& complaint) {
            sheet_.judge_rule(item, complaint.empty() ? sheet_.shortfall(needs) : complaint);
        };
        if (const auto& rule = details_.functions) judge(rule->item, rule->needs, functions_->complaint());
        if (const TypingRule& rule = details_.typing; rule.item)
            judge(*rule.item, rule.needs, describe(tests_.typed()));
        for (const CaptureRule& rule : details_.comparisons) compare(rule);
        if (const auto& rule = details_.banned; rule && rule->item) judge(*rule->item, rule->needs, breaches_);
        if (details_.checks) judge_checks(*details_.checks, *tests_.findings());
    }

    void judge_checks(const ChecksRule& rule, const CheckFindings& findings) {
        const std::string shortfall = sheet_.shortfall(rule.needs);
        if (!findings.any()) return sheet_.judge_rule(rule.item, shortfall);
        ItemMark mark = findings.explanation();
        if (rule.partial) mark.feedback += shortfall;
        sheet_.fail(rule.item, not_met, std::move(mark), shortfall.empty() ? findings.share() : 0);
    }

    void compare(const CaptureRule& rule) {
        const bool secret = std::any_of(rule.cases.begin(), rule.cases.end(),
                                        [&](std::size_t i) { return sheet_.item(details_.cases[i].item).hidden; });
        if (secret && options_.visible_only) return;
        const std::string complaint = check_captures(rule, details_.cases, tests_.captures());
        const bool conceal = secret && !sheet_.item(rule.item).hidden && !complaint.empty();
        sheet_.judge_rule(rule.item,
                          conceal ? "this comparison takes in hidden tests, so no details are shown\n" : complaint);
    }

    const Assignment& assignment_;
    const Assignment::Details& details_;
    const Submission& submission_;
    const MarkingOptions& options_;
    Marks marks_;
    ScoreSheet sheet_;
    TestMarker tests_;
    std::vector<Selection> selections_;  // The secret parts come last.
    std::optional<FunctionCount> functions_;
    std::string breaches_;
    std::set<std::string> said_;
};

}  // namespace

Marks mark(const Assignment& assignment, const Submission& submission, const MarkingOptions& options) {
    return Marker(assignment, submission, options).run();
}

Folder source_files(const Assignment& assignment, const Submission& submission) {
    std::vector<Selection> selections;
    for (const Part& part : assignment.details->parts) {
        selections.push_back(select_sources(assignment, part, submission));
    }
    Folder marked;
    for (const SourceFile* file : files_used(selections)) marked.push_back({file->name(), file->text()});
    return marked;
}

}  // namespace damips::grading
