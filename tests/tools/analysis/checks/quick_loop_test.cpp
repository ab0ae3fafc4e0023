// The quick loop against the careful one, which tells the checks of every event.
#include "tests/emulator/machine/guest.hpp"
#include "tests/emulator/machine/random_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/analysis/checks/checker.hpp"

namespace damips {
namespace {

std::string knowledge_of(const Checker& checker, const Sources& sources) {
    std::string text = "depth " + std::to_string(checker.depth()) + '\n';
    for (const Finding& finding : checker.findings())
        text += std::to_string(finding.step) + render(finding.diagnostic, sources);
    for (unsigned i = 0; i < index_of(Reg::Discard); ++i)
        text += checker.holds_unset_value(static_cast<Reg>(i)) ? '?' : '.';
    if (checker.depth() == 0) return text;
    for (const auto& [reg, value] : checker.saved_by_callees(1))
        text += std::string(name_of(reg)) + std::to_string(value);
    return text;
}

// Returns the number of findings.
std::size_t compare(const Program& program, std::uint64_t steps, std::uint32_t seed, const std::string& input) {
    Guest quick(program, input, {.max_steps = steps});
    Guest careful(program, input, {.max_steps = steps});
    if (program.sources.empty()) {
        randomise_registers(quick.machine, seed);
        randomise_registers(careful.machine, seed);
    }
    Checker quick_checker(quick.machine, CheckSet().set());
    Checker careful_checker(careful.machine, CheckSet().set());
    for (Stop stop; stop.resumable() && stop.reason != StopReason::NeedsInput;) {
        const std::uint64_t budget = 1 + (seed = seed * 69069 + 1) / 256 % (steps / 4);
        stop = quick_checker.run(quick.machine, budget);
        const Stop careful_stop = careful.machine.run(careful_checker.observer(), budget);
        if (!careful_stop.resumable()) careful_checker.conclude();
        CAPTURE(stop.reason, careful_stop.reason, quick.machine.steps(), careful.machine.steps(), quick.machine.pc());
        CHECK(knowledge_of(quick_checker, program.sources) == knowledge_of(careful_checker, program.sources));
        CHECK(difference(quick.machine, careful.machine).empty());
        REQUIRE(stop == careful_stop);
    }
    return quick_checker.findings().size();
}

}  // namespace

TEST_CASE("random code has the same findings, at the same steps, in both loops") {
    std::size_t findings = 0;
    for (std::uint32_t seed = 0; seed < rounds(3000); ++seed) {
        INFO("seed " << seed);
        findings += compare(random_program(seed), 1500, seed, "12\nabc\n");
    }
    CHECK(findings > rounds(3000));
}

TEST_CASE("so has each kernel, with any one line left out") {
    std::size_t findings = 0;
    for (const std::string& path : files_in(source_path("tests/bench/kernels"), ".s")) {
        const SourceFile whole(path, read_file(path));
        for (std::uint32_t line = 1; line <= whole.line_count(); line += is_sanitized() ? 5 : 1) {
            INFO(path << " without line " << line);
            const std::string text =
                std::string(whole.text()).erase(whole.line_start(line), whole.line_text(line).size());
            const Assembly assembly = assemble({SourceFile(path, text)}, {.delayed_branches = line % 4 == 0});
            if (assembly.ok()) findings += compare(assembly.program, 40000, line, "2\n");
        }
    }
    CHECK(findings > 20);
}

}  // namespace damips
