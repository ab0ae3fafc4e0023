#include "tools/grader/marking/case_runner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/library_calls.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/call.hpp"
#include "tools/grader/transcript/diff.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::grading {
namespace {

// The transcript of such a call is of our own making, so a message that quoted it would mean nothing to the student.
std::string explain_bare_call(const Case& test, const Outcome& outcome, const Sources& sources) {
    std::string text;
    if (outcome.verdict == Verdict::WrongOutput) {
        text = "the function's output differs\n" +
               render_diff(test.transcript->exchanges.front().output_text(), outcome.console.front().output, false);
    }
    if (outcome.verdict == Verdict::WantedMoreInput) {
        const Span read = outcome.unanswered_read;
        text = fmt::format("the function reads input{}, but this test gives it none\n",
                           read.known() ? " at " + printable(file_and_line(sources, read)) : "");
    }
    return outcome.explanation ? text + render(*outcome.explanation, sources) : text;
}

}  // namespace

CaseRunner::CaseRunner(const PreparedProgram& prepared, std::size_t file_bytes)
    : file_bytes_(file_bytes), program_(prepared.program), runner_(prepared) {
    runner_.stop_at_first_failure();
}

Result CaseRunner::run(const Case& test) {
    Process& process = runner_.process();
    if (test.call && watch_ == nullptr) watch_ = &process.add<CallWatch>(machine_, process.checker(), *test.call);
    Result result{runner_.run(*test.transcript, test.options, fresh_files(test))};
    result.typing = runner_.typing();
    if (!result.outcome.passed()) return result;
    if (test.call && result.outcome.stop.reason == StopReason::Exited) {
        if (has_returned(machine_)) {
            result.misconduct = watch_->complaints();
            result.wrong_results = wrong_results(machine_, *test.call) + render(result.misconduct, program_.sources);
        } else {
            result.outcome.verdict = Verdict::EndedEarly;
        }
    }
    if (result.outcome.passed()) result.wrong_results += wrong_files(test);
    return result;
}

Files* CaseRunner::fresh_files(const Case& test) {
    files_ = std::make_unique<MemoryFiles>(*test.files, file_bytes_);
    return files_.get();
}

std::string CaseRunner::wrong_files(const Case& test) const {
    std::string text;
    for (const NamedFile& expected : *test.expected_files) {
        const std::string* actual = files_->contents(expected.path);
        if (actual == nullptr) {
            text += "the program did not write the file " + quoted_name(expected.path) + '\n';
        } else if (*actual != expected.bytes) {
            text +=
                "the file " + quoted_name(expected.path) + " differs\n" + render_diff(expected.bytes, *actual, false);
        }
    }
    return text;
}

// A lost return address explains most. Other findings are offered only for a run that broke down, or a call.
const Finding* CaseRunner::likely_cause(const Result& result) const {
    const std::span<const Finding> all = findings();
    const auto lost =
        std::find_if(all.begin(), all.end(), [](const Finding& each) { return each.check == Check::ReturnAddress; });
    if (lost != all.end()) return &*lost;
    const bool broke_down = result.outcome.explanation || !result.wrong_results.empty();
    return broke_down && !all.empty() ? &all.front() : nullptr;
}

// A lost return address fails in many ways, and an endless loop may be stopped at any of its lines.
std::string CaseRunner::mistake_in(const Case& test, const Result& result) const {
    const Finding* cause = likely_cause(result);
    if (cause != nullptr && cause->check == Check::ReturnAddress && cause->diagnostic.span.known()) {
        return "lost $ra at " + file_and_line(program_.sources, cause->diagnostic.span);
    }
    const Symbol* label = program_.symbol_before(machine_.pc());
    if (result.outcome.verdict == Verdict::StepLimit && label != nullptr) return "loop at " + label->name;
    return mistake_key(result.outcome, *test.transcript, program_.sources);
}

std::string CaseRunner::place(Address address, std::string message) const {
    const LineEntry* line = program_.line_at(address);
    if (line == nullptr) return "";
    const auto show = [&](Span span, std::string_view what) {
        constexpr std::size_t longest = 100;
        const std::string& source = program_.sources[span.file].text();
        return fmt::format("{}: note: {}\n    {}\n", printable(file_and_line(program_.sources, span)), what,
                           printable(source.substr(span.offset, std::min<std::size_t>(span.length, longest))));
    };
    message = show(line->span, message);
    return line->expanded_at.known() ? message + show(line->expanded_at, "in the macro called here") : message;
}

// Runs repeat exactly, so a second one can stop at the instruction that printed a given byte.
Feedback CaseRunner::find_printer(const Case& test, const Outcome& outcome, const Mismatch& mismatch) {
    const bool missing = mismatch.actual_offset >= outcome.console[mismatch.exchange].output.size();
    Feedback found{"", missing ? outcome.steps - std::min<std::uint64_t>(outcome.steps, 1) : 0};
    if (missing && mismatch.actual_offset == 0) return found;
    const std::uint64_t wanted = mismatch.output_offset - (missing ? 1 : 0);
    Process& process = runner_.process();
    runner_.start(*test.transcript, test.options, fresh_files(test));
    process.run(outcome.exchange_start_steps);
    Address pc = machine_.pc();
    std::uint64_t step = machine_.steps();
    for (bool going = true; going && machine_.bytes_printed() <= wanted && machine_.steps() < outcome.steps;) {
        pc = calling_instruction(machine_, machine_.pc());
        step = machine_.steps();
        going = process.run(1).resumable() && machine_.steps() > step;
    }
    if (machine_.bytes_printed() <= wanted) return found;

    found = {place(pc, missing ? "this line printed last, and more should follow"
                               : "this line printed the first wrong character"),
             step};
    const Checker& checker = process.checker();
    for (std::size_t i = 0; i < std::min<std::size_t>(checker.depth(), 2); ++i) {
        const Address site = checker.frame(i).call_site;
        if (i + 1 == checker.depth() && (test.call || program_.is_built_in(site))) break;
        if (site == pc || in_c_library(program_, site)) continue;
        found.text += place(site, "called from here");
    }
    return found;
}

// Many right programs leave a newline for later, so it is blamed only if the run gets further without it.
std::string CaseRunner::blame_leftover_newline(const Case& test, const Outcome& outcome) {
    constexpr int enough_to_clear_it = 2;
    if (outcome.passed() || outcome.newlines_left.empty() || newline_cleared_ == enough_to_clear_it) return "";
    const Typing usual = runner_.typing();
    Typing without = usual;
    without.without_enter = outcome.newlines_left;
    runner_.type_as(std::move(without));
    const bool helps = runner_.run(*test.transcript, test.options, fresh_files(test)).progress() > outcome.progress();
    runner_.type_as(usual);
    newline_cleared_ += helps ? 0 : 1;
    if (!helps) return "";
    return "help: a leftover newline is the cause: Enter is typed after each line, and the program's next read takes "
           "it\n"
           "      read that newline too, or give read_string room for it and for the zero byte\n";
}

Feedback CaseRunner::explain(const Case& test, Result result) {
    Outcome& outcome = result.outcome;
    Feedback feedback{test.call ? "the test calls " + describe(*test.call) : "", outcome.steps,
                      mistake_in(test, result)};
    const bool exited = outcome.stop.reason == StopReason::Exited;
    if (exited && feedback.step > 0) --feedback.step;
    if (outcome.explanation) feedback.diagnostics.push_back(*outcome.explanation);

    if (!result.wrong_results.empty()) {
        feedback.text += result.wrong_results;
        if (test.call && exited) feedback.step -= std::min(feedback.step, steps_after_return(machine_));
        if (test.call) feedback.step = watch_->stray_step().value_or(feedback.step);
        feedback.diagnostics = result.misconduct;
    } else if (test.call && exited && !has_returned(machine_)) {
        feedback.text += "the function ended the program, but should return with `jr $ra`\n";
    } else if (test.call && test.transcript_path.empty()) {
        feedback.text += explain_bare_call(test, outcome, program_.sources);
    } else {
        feedback.text += render(outcome, *test.transcript, program_.sources);
    }

    std::string cause;
    if (const Finding* finding = likely_cause(result)) {
        cause = "the checks found what may be the cause:\n" + render(finding->diagnostic, program_.sources);
        feedback.diagnostics.push_back(finding->diagnostic);
        if (outcome.verdict == Verdict::StepLimit) feedback.step = finding->step;
    }
    if (outcome.verdict == Verdict::WrongOutput && outcome.mismatch) {
        const Feedback printer = lacks_message(*test.transcript, *outcome.mismatch)
                                     ? Feedback{"", outcome.exchange_start_steps}
                                     : find_printer(test, outcome, *outcome.mismatch);
        feedback.text += printer.text;
        feedback.step = printer.step;
    }
    feedback.text += blame_leftover_newline(test, outcome) + cause;
    return feedback;
}

}  // namespace damips::grading
