// Uses every name in version 0.1.0's header. C++17 fills a struct by position, so members must keep their order too.

#include <cstdio>
#include <damips/damips.hpp>
#include <stdexcept>
#include <type_traits>

namespace {

using namespace damips;

int failures = 0;

void expect(bool holds, const char* claim, int line) {
    if (holds) return;
    std::printf("line %d: %s\n", line, claim);
    ++failures;
}

#define EXPECT(...) expect((__VA_ARGS__), #__VA_ARGS__, __LINE__)

template <class Action>
bool is_refused(Action action) {
    try {
        action();
    } catch (const std::invalid_argument&) {
        return true;
    }
    return false;
}

static_assert(std::is_same_v<v1::Word, std::uint32_t>);
static_assert(std::is_same_v<v1::Address, std::uint32_t>);
static_assert(std::is_nothrow_move_constructible_v<Machine> && std::is_nothrow_move_assignable_v<Machine>);
static_assert(unlimited == UINT64_MAX);

void plain_data() {
    const Diagnostic diagnostic{Severity::Warning, Place{"a.s", 1, 2}, "message", "help", "text"};
    EXPECT(diagnostic.place.file == "a.s" && diagnostic.place.line == 1 && diagnostic.place.column == 2);
    EXPECT(diagnostic.message == "message" && diagnostic.help == "help" && diagnostic.text == "text");
    const Stop stop{StopReason::Fault, 1, Fault{FaultKind::Trap, 2, 3}, diagnostic};
    EXPECT(stop.exit_status == 1 && stop.fault->pc == 2 && stop.fault->address == 3);
    const RunOptions run{"in", true, {"argument"}, 1, 2, 3, 4, 5, 6};
    EXPECT(run.input == "in" && run.wait_for_input && run.arguments.size() == 1 && run.random_seed == 1);
    EXPECT(run.max_steps == 2 && run.max_output == 3 && run.max_data == 4 && run.max_stack == 5);
    EXPECT(run.max_eof_reads == 6);
    const AssemblyOptions assembly{Dialect::Mips32, "start", true, {Source{"name", "text"}}};
    EXPECT(assembly.entry == "start" && assembly.delayed_branches);
    EXPECT(assembly.includes[0].name == "name" && assembly.includes[0].text == "text");
    EXPECT(AssemblyOptions{}.dialect == Dialect::Auto && Label{"name", 4}.address == 4);
}

void assembling() {
    const Program wrong = assemble("main: nop\n  addd $t0, $t0, $t0\n");
    const Diagnostic error = wrong.diagnostics().at(0);
    EXPECT(!wrong.ok() && error.severity == Severity::Error && !error.help.empty());
    EXPECT(error.place.file == "program.s" && error.place.line == 2 && error.place.column == 3);
    EXPECT(error.text.find(error.message) != std::string::npos && wrong.messages() == error.text);
    EXPECT(is_refused([&] { return Machine(wrong); }));

    const Program program =
        assemble_sources({{"a.s", ".include \"n.inc\"\nskipped: break\n.globl start\nstart: j leave\nli $a0, N\n"},
                          {"b.s", ".globl leave\nleave: li $v0, 17\nsyscall\n"}},
                         {Dialect::Mars, "start", true, {{"n.inc", ".eqv N 7\n"}}});
    EXPECT(program.labels().size() == 3 && program.labels().at(1).name == "start");
    EXPECT(program.address_of("start") == 0x00400004U && !program.address_of("absent"));
    EXPECT(program.place_of(0x00400004).line == 4 && program.place_of(0).line == 0);
    const Stop stop = Machine(program).run();
    EXPECT(stop.reason == StopReason::Exited && stop.exit_status == 7 && !stop.fault && !stop.diagnostic);
}

void console() {
    const Program echo =
        assemble("main: li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\nbnez $a0, main\njr $ra");
    Machine machine(echo, {"1\n", true});
    EXPECT(machine.run().reason == StopReason::NeedsInput && machine.output() == "1");
    machine.give_input("2\n");
    machine.end_input();
    EXPECT(machine.run().reason == StopReason::Exited && machine.output() == "120");
    machine.reset({"3\n"});
    EXPECT(machine.steps() == 0 && machine.run().reason == StopReason::Exited && machine.output() == "30");

    machine = Machine(assemble("main: lw $a1, 4($a1)\nli $a0, 2\nli $a2, 2\nli $v0, 15\nsyscall\njr $ra"),
                      {"", false, {"hi"}});
    machine.run();
    EXPECT(machine.error_output() == "hi" && machine.output().empty());

    const auto drawn = [](std::uint64_t seed) {
        Machine dice(assemble("main: li $a0, 0\nli $v0, 41\nsyscall\nli $v0, 10\nsyscall"), {"", false, {}, seed});
        dice.run();
        return dice.get("$a0");
    };
    EXPECT(drawn(42) == drawn(42) && drawn(42) != drawn(43));
}

void inspecting() {
    Machine machine(assemble(".data\n.asciiz \"abc\"\n.text\nmain: mtc1 $t0, $f12\nmthi $t0\nmtlo $t0\nspin: b spin",
                             {Dialect::Mars}));
    machine.set("t0", 5);
    EXPECT(machine.step().reason == StopReason::Paused && machine.get("$pc") == 0x00400004);
    EXPECT(machine.run(9).reason == StopReason::Paused && machine.steps() == 10);
    for (const char* name : {"$t0", "$8", "$f12", "$hi", "$lo"}) EXPECT(machine.get(name) == 5);
    EXPECT(is_refused([&] { return machine.get("$t10"); }));

    constexpr Address data = 0x10010000;
    EXPECT(machine.read_word(data) == 0x636261U && machine.read_bytes(data, 2) == "ab");
    EXPECT(machine.write_word(data, 0x7a7978) && machine.write_bytes(data + 1, "!"));
    EXPECT(machine.read_string(data) == "x!z");
    EXPECT(!machine.read_word(0) && !machine.read_string(0) && !machine.write_word(0, 1));
    machine.reset();
    EXPECT(machine.read_string(data) == "abc");
}

Stop stop_of(const std::string& code, Dialect dialect = Dialect::Spim) {
    return Machine(assemble("main: " + code, {dialect}), {"", false, {}, 0, 100000, 100, 1 << 20, 1 << 16, 3}).run();
}

bool faults(const std::string& code, FaultKind kind) {
    const Stop stop = stop_of(code);
    return stop.reason == StopReason::Fault && stop.fault && stop.fault->kind == kind && stop.diagnostic;
}

void stopping() {
    EXPECT(stop_of("b main").reason == StopReason::StepLimit);
    EXPECT(stop_of("li $v0, 1\nsyscall\nb main").reason == StopReason::OutputLimit);
    EXPECT(stop_of("li $v0, 5\nsyscall\nb main").reason == StopReason::ReadsPastEnd);
    EXPECT(faults("li $t0, 0x7fffffff\naddi $t0, $t0, 1", FaultKind::Overflow));
    EXPECT(faults("lw $t0, 1($sp)", FaultKind::Unaligned));
    EXPECT(faults("lw $t0, 0($zero)", FaultKind::BadAddress));
    EXPECT(faults("addiu $sp, $sp, -64\nsw $ra, 0($sp)\nb main", FaultKind::StackOverflow));
    EXPECT(faults("li $a0, 0x200000\nli $v0, 9\nsyscall", FaultKind::HeapLimit));
    EXPECT(faults("jr $zero", FaultKind::BadJump));
    EXPECT(faults(".word 0xffffffff", FaultKind::BadInstruction));
    EXPECT(faults("teq $zero, $zero", FaultKind::Trap));
    EXPECT(faults("li $v0, 999\nsyscall", FaultKind::SystemCall));
    const Stop stop = stop_of("nop\nlw $t0, 8($zero)", Dialect::Mars);
    EXPECT(stop.fault && stop.fault->pc == 0x00400004 && stop.fault->address == 8);
    EXPECT(stop.diagnostic && stop.diagnostic->place.line == 2);
}

}  // namespace

int main() {
    try {
        for (const auto part : {plain_data, assembling, console, inspecting, stopping}) part();
    } catch (const std::exception& error) {
        expect(false, error.what(), __LINE__);
    }
    return failures == 0 ? 0 : 1;
}
