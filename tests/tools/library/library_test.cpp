// The public header, used as its documentation says.

#include <damips/damips.hpp>
#include <stdexcept>

#include "tests/support/catch.hpp"

namespace damips {
namespace {

constexpr const char* square = R"(.data
name:   .asciiz "square"
result: .word 0
.text
main:   li $v0, 5
        syscall
work:   mul $a0, $v0, $v0
        sw $a0, result
        li $v0, 1
        syscall
        li $a0, 3
        li $v0, 17
        syscall
)";

TEST_CASE("a run's output, status, registers and memory can be read") {
    const Program program = assemble(square);
    Machine machine(program, {.input = "12"});
    const Stop stop = machine.run();
    CHECK(stop.reason == StopReason::Exited);
    CHECK(stop.exit_status == 3);
    CHECK_FALSE(stop.diagnostic);
    CHECK(machine.output() == "144");
    CHECK(machine.get("$v0") == 17);
    CHECK(machine.get("4") == 3);
    CHECK(program.address_of("result") == 0x10010008U);
    CHECK(machine.read_word(0x10010008) == 144U);
    CHECK(machine.read_string(0x10010000) == "square");
    CHECK_FALSE(machine.read_word(0));
    CHECK_THROWS_AS(machine.get("$t10"), std::invalid_argument);

    machine.reset({.input = "5\n"});
    CHECK(machine.read_word(0x10010008) == 0U);
    machine.run();
    CHECK(machine.output() == "25");
}

TEST_CASE("labels are the user's own, and lead back to their lines") {
    const Program program = assemble(square);
    std::string names;
    for (const Label& label : program.labels()) names += label.name + ' ';
    CHECK(names == "main work name result ");
    CHECK(program.place_of(program.address_of("work").value()).line == 7);
    CHECK(program.place_of(4).line == 0);
    CHECK_FALSE(program.address_of("absent"));
}

TEST_CASE("a machine waits for whole lines, steps, and takes edits") {
    const Program program = assemble(square);
    Machine machine(program, {.wait_for_input = true});
    CHECK(machine.run().reason == StopReason::NeedsInput);
    machine.give_input("1");
    CHECK(machine.run().reason == StopReason::NeedsInput);
    machine.give_input("1\n");
    const std::uint64_t before = machine.steps();
    CHECK(machine.step().reason == StopReason::Paused);
    CHECK(machine.steps() == before + 1);
    CHECK(machine.get("$pc") == program.address_of("work"));
    CHECK(machine.get("$v0") == 11);

    machine.set("$v0", 9);
    machine.set("hi", 7);
    CHECK(machine.get("$hi") == 7);
    CHECK(machine.write_word(0x10010000, 0x00636261));
    CHECK(machine.read_bytes(0x10010000, 3) == "abc");
    CHECK_FALSE(machine.write_word(0, 1));

    Machine moved = std::move(machine);
    moved.run();
    CHECK(moved.output() == "81");
}

TEST_CASE("the end of input gives up a last line that has no newline") {
    Machine machine(assemble(square), {.input = "4", .wait_for_input = true});
    CHECK(machine.run().reason == StopReason::NeedsInput);
    machine.end_input();
    CHECK(machine.run().reason == StopReason::Exited);
    CHECK(machine.output() == "16");
}

TEST_CASE("a mistake is a diagnostic, and such a program cannot be run") {
    const Program program = assemble_sources({{"a.s", "main: jr $ra\r\n"}, {"b.s", "nop\r\n  ad $t0, $t0, $t0\r\n"}});
    REQUIRE(program.diagnostics().size() == 1);
    const Diagnostic error = program.diagnostics()[0];
    CHECK(error.severity == Severity::Error);
    CHECK(error.place.file == "b.s");
    CHECK(error.place.line == 2);
    CHECK(error.place.column == 3);
    CHECK_THAT(program.messages(), has_substring("b.s:2:3: error: " + error.message));
    CHECK_THROWS_AS(Machine(program), std::invalid_argument);
    CHECK_FALSE(assemble_sources({}).ok());
}

TEST_CASE("includes come from the options, and the dialect is obeyed") {
    const std::string text = ".include \"n.inc\"\nli $t0, N\n";
    CHECK_FALSE(assemble(text).ok());
    Machine included(assemble(text, {.includes = {{"n.inc", ".eqv N 42\n"}}}));
    included.run();
    CHECK(included.get("$t0") == 42);

    for (const Dialect dialect : {Dialect::Spim, Dialect::Mars, Dialect::Mips32}) {
        Machine machine(assemble("main: b end\nli $t0, 1\nend: li $v0, 10\nsyscall", {.dialect = dialect}));
        machine.run();
        CHECK(machine.get("$t0") == (dialect == Dialect::Mips32 ? 1 : 0));
    }
}

TEST_CASE("a fault has a kind, a place and an explanation") {
    const Program program = assemble("main: li $t0, 0x10010001\nbad: lw $t1, ($t0)");
    const Stop stop = Machine(program).run();
    REQUIRE(stop.reason == StopReason::Fault);
    CHECK(stop.fault.value().kind == FaultKind::Unaligned);
    CHECK(stop.fault.value().pc == program.address_of("bad"));
    CHECK(stop.fault.value().address == 0x10010001);
    CHECK_THAT(stop.diagnostic.value().text, has_substring("program.s:2:6: error: unaligned"));
}

TEST_CASE("each limit stops a run, and its advice names the member that raises it") {
    const auto stop_of = [](const char* text, const RunOptions& options, const char* member) {
        Stop stop = Machine(assemble(text), options).run();
        CHECK_THAT(stop.diagnostic.value().help, has_substring(member));
        return stop;
    };
    CHECK(stop_of("main: b main", {.max_steps = 100000}, "max_steps").reason == StopReason::StepLimit);
    CHECK(stop_of("main: li $v0, 1\nsyscall\nb main", {.max_output = 10}, "max_output").reason ==
          StopReason::OutputLimit);
    CHECK(stop_of("main: li $v0, 5\nsyscall\nb main", {}, "max_eof_reads").reason == StopReason::ReadsPastEnd);
    CHECK(stop_of("main: addiu $sp, $sp, -4\nsw $ra, ($sp)\njal main", {.max_stack = 65536}, "max_stack")
              .fault.value()
              .kind == FaultKind::StackOverflow);
    CHECK(stop_of("main: li $a0, 0x200000\nli $v0, 9\nsyscall", {.max_data = 1 << 20}, "max_data").fault.value().kind ==
          FaultKind::HeapLimit);
}

}  // namespace
}  // namespace damips
