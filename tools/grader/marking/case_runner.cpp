#include "tools/grader/marking/case_runner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/library_calls.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/file_feedback.hpp"
#include "tools/grader/marking/inspector.hpp"
#include "tools/grader/marking/picture_comparison.hpp"
#include "tools/grader/marking/show_values.hpp"
#include "tools/grader/transcript/diff.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::grading {
namespace {

// The checks end a loop that repeats its state, which a plain run would follow to the limit, however far that is.
constexpr std::uint64_t longest_unchecked_run = 1'000'000'000;

// The transcript of such a test is of our own making, so a message that quoted it would mean nothing to the student.
std::string explain_bare_run(const Case& test, const Outcome& outcome, const Sources& sources) {
    std::string text;
    if (outcome.verdict == Verdict::WrongOutput) {
        text = "the function's output differs\n" +
               render_diff(test.transcript->exchanges.front().output_text(), outcome.console.front().output, false);
    }
    if (outcome.verdict == Verdict::WantedMoreInput) {
        const Span read = outcome.unanswered_read;
        text = fmt::format("the {} reads input{}, but this test gives it none\n", test.call ? "function" : "program",
                           read.known() ? " at " + printable(file_and_line(sources, read)) : "");
    }
    return outcome.explanation ? text + render(*outcome.explanation, sources) : text;
}

// Finds the last store to one word.
class LastStore final : public Observer {
public:
    LastStore(const Machine& machine, Address word) : machine_(machine), word_(word) {}

    bool begin(Address pc, const Slot& /*instruction*/) override {
        pc_ = pc;
        return true;
    }
    void store(Address address, std::uint32_t size) override {
        if (address - word_ < 4 || word_ - address < size) found = {pc_, machine_.steps()};
    }

    std::optional<std::pair<Address, std::uint64_t>> found;  // The instruction's address, and the step.

private:
    const Machine& machine_;
    Address word_;
    Address pc_ = 0;
};

}  // namespace

bool adapts_program(const Case& test) { return !test.call && (test.memory || test.screen); }

void adapt_program(PreparedProgram& prepared, const Case& test) {
    if (!prepared.ok() || !adapts_program(test)) return;
    if (test.screen) {
        RunSettings& settings = prepared.settings;
        const display::FoundSettings found =
            display::find_settings(prepared.program, test.screen->display, settings.machine.memory_limits);
        prepared.diagnostics.insert(prepared.diagnostics.end(), found.errors.begin(), found.errors.end());
        if (!prepared.ok()) return;
        settings.machine.display = found.settings;
        settings.has_screen = true;
    }
    if (test.memory) {
        const LabelMap labels(prepared.program);
        give_memory(prepared, labels, test.memory->before);
        require_memory(prepared, labels, test.memory->after);
    }
}

bool ends_well(const Case& test, const Outcome& outcome) {
    return outcome.passed() ||
           (adapts_program(test) && test.transcript_path.empty() && outcome.verdict == Verdict::WantedMoreInput);
}

struct CaseRunner::Adapted {
    const Case* test;
    PreparedProgram prepared;
    std::optional<TranscriptRunner> runner{};  // Unless the program does not fit the case.
};

CaseRunner::CaseRunner(const PreparedProgram& prepared, std::size_t file_bytes)
    : file_bytes_(file_bytes), prepared_(prepared), usual_(prepared) {}

CaseRunner::~CaseRunner() = default;

TranscriptRunner* CaseRunner::checked_runner(const Case& test) {
    if (!adapts_program(test)) {
        adapted_.reset();
        return &usual_;
    }
    if (!adapted_ || adapted_->test != &test) {
        adapted_.reset(new Adapted{&test, prepared_});  // NOLINT(modernize-make-unique): Clang 14 needs the braces.
        adapted_->prepared.diagnostics.clear();         // The warnings have been given.
        adapt_program(adapted_->prepared, test);
        if (adapted_->prepared.ok()) adapted_->runner.emplace(adapted_->prepared);
    }
    return adapted_->runner ? &*adapted_->runner : nullptr;
}

std::span<const Finding> CaseRunner::findings() const {
    return adapted_ && !adapted_->runner ? std::span<const Finding>() : runner_->process().findings();
}

Result CaseRunner::run(const Case& test) {
    runner_ = &usual_;
    TranscriptRunner* checked = checked_runner(test);
    if (checked == nullptr) {
        const std::vector<Diagnostic>& errors = adapted_->prepared.diagnostics;
        return {.wrong_results = render(errors, program_.sources), .misconduct = errors, .typing = typing_};
    }
    // A call's conduct is judged by the checks.
    if (unchecked_ && !adapted_ && !test.call && test.options.max_steps <= longest_unchecked_run) {
        if (Result result = run_on(*unchecked_, test); result.passed()) return result;
    }
    return run_on(*checked, test);
}

Result CaseRunner::run_on(TranscriptRunner& runner, const Case& test) {
    runner_ = &runner;
    runner.stop_at_first_failure();
    runner.type_as(typing_);
    if (Process& process = runner_->process(); test.call && watch_ == nullptr) {
        const auto judge = [inspector = Inspector(machine(), &*test.call)](const Call& call) {
            return inspector.wrong_results(call.after);
        };
        watch_ = &process.add<CallWatch>(process.machine(), process.checker(), *test.call, judge);
    }
    Result result{.outcome = runner_->run(*test.transcript, test.options, fresh_surroundings(test)), .typing = typing_};
    if (ends_well(test, result.outcome)) result.outcome.verdict = Verdict::Passed;
    if (test.call) judge_calls(*test.call, result);
    if (result.outcome.passed() && has_reached_end(test)) judge_end(test, result);
    return result;
}

// A wrong call that stopped the run explains why later output is missing.
void CaseRunner::judge_calls(const Call& calls, Result& result) const {
    Outcome& outcome = result.outcome;
    const std::optional<CallFailure>& failure = watch_->failure();
    if (failure && watch_->returned() + 1 < calls.count()) outcome = {.steps = outcome.steps};
    if (!outcome.passed()) return;
    if (failure) {
        result.misconduct = failure->misconduct;
        result.wrong_results = failure->wrong_results + render(failure->misconduct, program_.sources);
    } else if (outcome.stop.reason == StopReason::Exited && watch_->returned() < calls.count()) {
        outcome.verdict = Verdict::EndedEarly;
    }
}

bool CaseRunner::has_reached_end(const Case& test) const {
    return !test.call || watch_->returned() + 1 >= test.call->count();
}

void CaseRunner::judge_end(const Case& test, Result& result) const {
    result.wrong_results += wrong_files(*test.expected_files, *files_);
    if (test.memory) result.wrong_results += Inspector(machine(), nullptr).wrong_results(test.memory->after);
    if (!test.screen || !test.screen->picture) return;
    const PictureComparison comparison(*test.screen->picture, screen_.last_frame(machine()), test.screen->tolerance);
    if (comparison.passed()) return;
    result.wrong_picture = result.wrong_results.empty();
    result.wrong_results += comparison.describe() + screen_.unplayed();
}

Files* CaseRunner::fresh_surroundings(const Case& test) {
    runner_->show_on(screen_.restart(test.screen));
    files_ = std::make_unique<MemoryFiles>(*test.files, file_bytes_);
    return files_.get();
}

std::string CaseRunner::setting_of(const Case& test) const {
    if (test.memory && !test.memory->before.memory.empty())
        return "the test starts with\n" + describe(test.memory->before);
    if (!test.call) return "";
    const Call& calls = *test.call;
    const std::size_t last = watch_->returned();
    if (calls.then.empty() || last == calls.count()) return describe(calls, calls.count() - 1);
    return describe(calls, last) +
           fmt::format("in call {} of {}, to {}:\n", last + 1, calls.count(), quoted_name(calls.number(last).function));
}

// A lost return address explains most. Findings that are often harmless are offered only for a run that broke down,
// or a wrong result. A lost saved register is offered for wrong output too, since the caller was using it.
const Finding* CaseRunner::likely_cause(const Result& result) const {
    const auto first = [all = findings()](const auto& wanted) {
        const auto found = std::find_if(all.begin(), all.end(), wanted);
        return found != all.end() ? &*found : nullptr;
    };
    if (const Finding* lost = first([](const Finding& each) { return each.check == Check::ReturnAddress; }))
        return lost;
    if (const Finding* harmful = first([](const Finding& each) { return each.harm == Harm::Likely; })) return harmful;
    const bool broke_down = result.outcome.explanation || (!result.wrong_results.empty() && !result.wrong_picture);
    return first([&](const Finding& each) {
        return each.harm == Harm::Possible && (broke_down || each.check == Check::SavedRegisters);
    });
}

// A lost return address fails in many ways, and an endless loop may be stopped at any of its lines.
std::string CaseRunner::mistake_in(const Case& test, const Result& result) const {
    const Finding* cause = likely_cause(result);
    if (cause != nullptr && cause->check == Check::ReturnAddress && cause->diagnostic.span.known()) {
        return "lost $ra at " + file_and_line(program_.sources, cause->diagnostic.span);
    }
    const Symbol* label = program_.symbol_before(machine().pc());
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

std::string CaseRunner::callers(const Case& test, Address pc) const {
    std::string text;
    const Checker& checker = runner_->process().checker();
    for (std::size_t i = 0; i < std::min<std::size_t>(checker.depth(), 2); ++i) {
        const Address site = checker.frame(i).call_site;
        if (i + 1 == checker.depth() && (test.call || program_.is_built_in(site))) break;
        if (site == pc || in_c_library(program_, site)) continue;
        text += place(site, "called from here");
    }
    return text;
}

// Runs repeat exactly, so a second one can stop at the instruction that printed a given byte.
Feedback CaseRunner::find_printer(const Case& test, const Outcome& outcome, const Mismatch& mismatch) {
    const bool missing = mismatch.actual_offset >= outcome.console[mismatch.exchange].output.size();
    Feedback found{"", missing ? outcome.steps - std::min<std::uint64_t>(outcome.steps, 1) : 0};
    if (missing && mismatch.actual_offset == 0) return found;
    const std::uint64_t wanted = mismatch.output_offset - (missing ? 1 : 0);
    Process& process = runner_->process();
    runner_->start(*test.transcript, test.options, fresh_surroundings(test));
    process.run(outcome.exchange_start_steps);
    Address pc = machine().pc();
    std::uint64_t step = machine().steps();
    for (bool going = true; going && machine().bytes_printed() <= wanted && machine().steps() < outcome.steps;) {
        pc = calling_instruction(machine(), machine().pc());
        step = machine().steps();
        going = process.run(1).resumable() && machine().steps() > step;
    }
    if (machine().bytes_printed() <= wanted) return found;

    found = {place(pc, missing ? "this line printed last, and more should follow"
                               : "this line printed the first wrong character"),
             step};
    found.text += callers(test, pc);
    return found;
}

// A second run finds the line that drew the first wrong cell.
void CaseRunner::show_picture(const Case& test, const Result& result, Feedback& feedback) {
    if (!test.screen || !test.screen->picture) return;
    const PictureComparison comparison(*test.screen->picture, screen_.last_frame(machine()), test.screen->tolerance);
    feedback.pictures = comparison.pictures();
    if (result.outcome.explanation) feedback.text += screen_.unplayed();
    const std::optional<Address> cell = comparison.first_wrong_address();
    if (!cell || !result.wrong_picture || machine().presents_frames()) return;
    runner_->start(*test.transcript, test.options, fresh_surroundings(test));
    LastStore last(machine(), *cell);
    runner_->process().machine().run(last, result.outcome.steps);
    feedback.text += last.found ? place(last.found->first, "this line was the last to write the first wrong cell")
                                : "nothing wrote to the first wrong cell\n";
    if (!last.found) return;
    feedback.step = last.found->second;
    runner_->start(*test.transcript, test.options, fresh_surroundings(test));
    runner_->process().run(feedback.step);
    feedback.text += callers(test, last.found->first);
}

// Many right programs leave a newline for later, so it is blamed only if the run gets further without it.
std::string CaseRunner::blame_leftover_newline(const Case& test, const Outcome& outcome) {
    constexpr int enough_to_clear_it = 2;
    if (outcome.passed() || outcome.newlines_left.empty() || newline_cleared_ == enough_to_clear_it) return "";
    const Typing usual = runner_->typing();
    Typing without = usual;
    without.without_enter = outcome.newlines_left;
    runner_->type_as(std::move(without));
    const bool helps =
        runner_->run(*test.transcript, test.options, fresh_surroundings(test)).progress() > outcome.progress();
    runner_->type_as(usual);
    newline_cleared_ += helps ? 0 : 1;
    if (!helps) return "";
    return "help: a leftover newline is the cause: Enter is typed after each line, and the program's next read takes "
           "it\n"
           "      read that newline too, or give read_string room for it and for the zero byte\n";
}

Feedback CaseRunner::explain(const Case& test, Result result) {
    Outcome& outcome = result.outcome;
    if (adapted_ && !adapted_->runner) return {.text = result.wrong_results, .diagnostics = result.misconduct};
    Feedback feedback{setting_of(test), outcome.steps, mistake_in(test, result)};
    const bool exited = outcome.stop.reason == StopReason::Exited;
    if (exited && feedback.step > 0) --feedback.step;
    if (outcome.explanation) feedback.diagnostics.push_back(*outcome.explanation);

    if (!result.wrong_results.empty()) {
        feedback.text += result.wrong_results;
        if (test.call && watch_->failure()) feedback.step = watch_->failure()->step;
        feedback.diagnostics = result.misconduct;
    } else if (test.call && exited && watch_->returned() < test.call->count() && !watch_->failure()) {
        feedback.text += "the function ended the program, but should return with `jr $ra`\n";
    } else if (test.transcript_path.empty()) {
        feedback.text += explain_bare_run(test, outcome, program_.sources);
    } else {
        feedback.text += render(outcome, *test.transcript, program_.sources);
    }

    std::string cause = failed_open(*test.files, *files_, program_.dialect);
    if (const Finding* finding = likely_cause(result)) {
        if (feedback.text.find(finding->diagnostic.message.text) == std::string::npos)
            cause += "the checks found what may be the cause:\n" + render(finding->diagnostic, program_.sources);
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
    if (result.wrong_results.empty() ? outcome.explanation.has_value() : has_reached_end(test))
        show_picture(test, result, feedback);
    feedback.text += blame_leftover_newline(test, outcome) + cause;
    return feedback;
}

}  // namespace damips::grading
