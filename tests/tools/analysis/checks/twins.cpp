#include "tests/tools/analysis/checks/twins.hpp"

#include <algorithm>
#include <sstream>

#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"

namespace damips {
namespace {

enum class Twin { Faulty, Correct };

struct Variant {
    Trial trial;
    bool pad_jumps = false;
};

std::vector<Variant> variants_of(const Trial& trial) {
    if (trial.assembly.delayed_branches) return {{trial}};
    std::vector<Variant> variants = {{trial}, {trial}, {trial, true}};
    variants[1].trial.assembly.dialect = Dialect::Mars;
    variants[2].trial.assembly.delayed_branches = true;
    return variants;
}

bool is_jump(const std::string& line) {
    const std::size_t start = line.find_first_not_of(' ', line.find(':') + 1);
    return start != std::string::npos && (line[start] == 'j' || line[start] == 'b');
}

std::string source_of(std::string text, Twin twin, bool pad_jumps) {
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
        const std::size_t bar = text.find('|', open);
        const std::size_t close = text.find('}', bar);
        text.replace(
            open, close + 1 - open,
            twin == Twin::Faulty ? text.substr(open + 1, bar - open - 1) : text.substr(bar + 1, close - bar - 1));
    }
    std::string source;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line, ';');)
        source += line + (pad_jumps && is_jump(line) ? "\nnop\n" : "\n");
    return source;
}

class CheckedRun {
public:
    CheckedRun(const std::string& text, Twin twin, const Variant& variant)
        : source_(source_of(text, twin, variant.pad_jumps)) {
        Assembly assembly = assemble({SourceFile("p.s", source_)}, variant.trial.assembly);
        INFO(render(assembly.diagnostics, assembly.program.sources));
        REQUIRE(assembly.ok());
        Guest guest(std::move(assembly.program), variant.trial.input, {.max_steps = 20000});
        Checker checker(guest.machine, variant.trial.checks);
        Stop stop = checker.run(guest.machine, unlimited);
        while (stop.reason == StopReason::Breakpoint) stop = checker.run(guest.machine, unlimited);
        exited = stop.reason == StopReason::Exited;
        for (const Finding& finding : checker.findings()) {
            findings.push_back(finding);
            report += render(finding.diagnostic, guest.program.sources);
        }
    }

    // From the span to the end of its line.
    [[nodiscard]] std::string line_of(Span span) const {
        return span.known() ? source_.substr(span.offset, source_.find('\n', span.offset) - span.offset) : "";
    }

    std::vector<Finding> findings;
    std::string report;
    bool exited = false;

private:
    std::string source_;
};

}  // namespace

void check_clean(const std::string& text, const Trial& trial) {
    for (const Variant& variant : variants_of(trial)) {
        CAPTURE(text, variant.pad_jumps);
        const CheckedRun run(text, Twin::Correct, variant);
        INFO(run.report);
        CHECK(run.findings.empty());
        CHECK(run.exited);
    }
}

void check_twins(Check check, const std::string& words, const std::string& text, const Trial& trial) {
    check_clean(text, trial);
    for (Variant variant : variants_of(trial)) {
        const CheckedRun run(text, Twin::Faulty, variant);
        CAPTURE(text, variant.pad_jumps, run.report);
        CHECK(run.findings.size() == 1);
        if (run.findings.empty()) continue;
        const Diagnostic& found = run.findings[0].diagnostic;
        CHECK(run.findings[0].check == check);
        CHECK_THAT(run.report, has_substring(words));
        CHECK_THAT(run.line_of(found.span), has_substring("#here"));
        const auto is_cause = [&](const Note& note) { return run.line_of(note.span).ends_with("#cause"); };
        CHECK(std::any_of(found.notes.begin(), found.notes.end(), is_cause) ==
              (text.find("#cause") != std::string::npos));

        variant.trial.checks.reset(static_cast<std::size_t>(check));
        CHECK(CheckedRun(text, Twin::Faulty, variant).findings.empty());
    }
}

}  // namespace damips
