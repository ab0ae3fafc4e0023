// The dialect is chosen after includes, from the user's files alone, and says why.
#include "emulator/machine/explain.hpp"
#include "emulator/machine/machine.hpp"
#include "tests/support/guests.hpp"
#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

constexpr const char* exit_call = "li $v0, 10\nsyscall\n";

AssemblyOptions including(const std::string& text) {
    return {.load_include = [text](std::string_view path, const SourceFile& /*from*/, std::string& /*problem*/) {
        return std::optional(SourceFile(std::string(path), text));
    }};
}

Word result_of(const Program& program) {
    ScriptedHost host;
    Machine machine(program, host, {.max_steps = 1000});
    REQUIRE(machine.run().reason == StopReason::Exited);
    return machine.get(Reg::S0);
}

bool names_dialect(const Diagnostic& diagnostic) {
    return !diagnostic.notes.empty() && diagnostic.notes.back().message.starts_with("the dialect is ");
}

bool fault_names_dialect(const std::string& source, const AssemblyOptions& options = {}) {
    const Program program = assemble_ok(source, options);
    ScriptedHost host;
    Machine machine(program, host, {.max_steps = 1000});
    const Stop stop = machine.run();
    REQUIRE(stop.reason == StopReason::Fault);
    return names_dialect(explain(machine, stop));
}

}  // namespace

TEST_CASE("a function above main runs the same whether written there or included") {
    const std::string functions =
        GENERATE(as<std::string>{}, "", "unused: li $s0, 1\njr $ra\n") + "twice: add $s0, $a0, $a0\njr $ra\n";
    const std::string main =
        "main: move $s1, $ra\nli $a0, 21\njal twice\nmove $ra, $s1\n" +
        GENERATE(as<std::string>{}, exit_call, "jr $ra\n", "j end\nend: jr $ra\n", "j end\nend:\n");
    INFO(functions << main);
    if (!main.ends_with("end:\n")) CHECK(result_of(assemble_ok(functions + main, {})) == 42);
    CHECK(result_of(assemble_ok(".include \"f.s\"\n" + main, including(functions))) == 42);
}

TEST_CASE("an included file counts as if it were written in place") {
    const std::string include = ".include \"f.s\"\n";
    CHECK(result_of(assemble_ok(include, including("main: li $s0, 42\njr $ra"))) == 42);
    CHECK(assemble_ok("main: jal f\nloop: j loop\n" + include, including("f: jr $ra")).dialect == Dialect::Mars);
    CHECK(assemble_ok("main: nop\njr $ra\n" + include, including("\n.eqv N 1")).dialect_reason ==
          "`.eqv` on line 2 of f.s is MARS's");
}

TEST_CASE("files that are not the user's have no say in the dialect") {
    const SourceFile own("own.s", std::string("main: ") + exit_call);
    const std::string other = "a$b: break\n";
    CHECK(assemble({own, {"other.s", other}}).program.dialect == Dialect::Mars);
    CHECK(assemble({own, {"other.s", other}}, {.added_files = 1}).program.dialect == Dialect::Spim);
    CHECK(assemble({{"other.s", other, true}, own}).program.dialect == Dialect::Spim);
}

TEST_CASE("a program says why it has its dialect") {
    const auto reason = [](const std::string& source) { return assemble_ok(source, {}).dialect_reason; };
    CHECK(assemble_ok("nop").describe_dialect() == "the dialect is spim, because it was asked for");
    CHECK(reason("main: jr $ra") == "nothing in the source needs MARS");
    CHECK(reason("main: li $v0, 30\nsyscall") == "system call 30 on line 2 of test.s is MARS's");
    CHECK(reason("main: li.s $f0, 1.0") == "`li.s` on line 1 of test.s is SPIM's");
    CHECK_THAT(reason("nop"), has_substring("no `main`"));
}

TEST_CASE("what only MARS would assemble or end cleanly is MARS's") {
    const auto dialect = [](const std::string& source) { return assemble_ok(source, {}).dialect; };
    CHECK(dialect(std::string(".glob main\nmain: ") + exit_call) == Dialect::Mars);
    CHECK_FALSE(assemble_text(".glob main\nmain: jr $ra", {}).ok());
    CHECK(dialect("main: li $s0, 1") == Dialect::Mars);
    CHECK(dialect("main: jal f\nj on\nf: jr $ra\non: li $s0, 1") == Dialect::Mars);
    CHECK(dialect("main: jr $ra\nnop") == Dialect::Spim);
    CHECK(dialect(std::string("main: nop\npush: nop\nend: ") + exit_call) == Dialect::Spim);
    CHECK(result_of(assemble_ok(std::string("main: b on\n") + exit_call + "on: li $s0, 42", {})) == 42);
}

TEST_CASE("a missing main is not blamed on the start-up code") {
    const Assembly assembly = assemble_text("mian: jr $ra", {.dialect = Dialect::Spim});
    REQUIRE(assembly.diagnostics.size() == 1);
    CHECK_FALSE(assembly.diagnostics[0].span.known());
    ScriptedHost host;
    Machine machine(assembly.program, host, {.max_steps = 1000});
    const Stop stop = machine.run();
    REQUIRE(stop.reason == StopReason::Fault);
    CHECK_FALSE(explain(machine, stop).span.known());
}

TEST_CASE("an error names a guessed dialect only if the other would differ") {
    const Assembly both = assemble_text("main: .wrod 1\nsycall\njr $ra", {});
    REQUIRE(both.diagnostics.size() == 2);
    CHECK(names_dialect(both.diagnostics[0]));
    CHECK_FALSE(names_dialect(both.diagnostics[1]));
    CHECK(names_dialect(assemble_text(".eqv N 1\nmain: j nowhere", {}).diagnostics.at(0)));
    CHECK_FALSE(names_dialect(assemble_text("main: .wrod 1\nnop").diagnostics.at(0)));

    CHECK(fault_names_dialect(".eqv N 1\nmain: jr $ra"));
    CHECK(fault_names_dialect("main: sw $t0, 0x10100000\njr $ra"));
    CHECK_FALSE(fault_names_dialect("main: sw $t0, 0"));
    CHECK_FALSE(fault_names_dialect("main: nop", {.dialect = Dialect::Spim}));
}

}  // namespace damips
