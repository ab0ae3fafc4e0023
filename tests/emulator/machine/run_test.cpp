#include <vector>

#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"

namespace damips {
namespace {

const std::string exit_call = "\nli $v0, 10\nsyscall\n";

class Recorder : public Observer {
public:
    void read(Reg reg) override { log += " r" + std::string(name_of(reg)); }
    void write(Reg reg, Word /*value*/) override { log += " w" + std::string(name_of(reg)); }
    void load(Address /*address*/, std::uint32_t size) override { log += " load" + std::to_string(size); }
    void store(Address /*address*/, std::uint32_t size) override { log += " store" + std::to_string(size); }
    void call(Address /*target*/, Address /*back*/) override { log += " call"; }
    void jump(Reg /*through*/, Address /*target*/) override { log += " jump"; }
    bool end() override {
        log += ";";
        return true;
    }

    std::string log;
};

}  // namespace

TEST_CASE("a step limit stops on the exact instruction") {
    for (std::uint64_t limit = 0; limit < 40; ++limit) {
        Guest guest(program_of("main: addiu $t0, $t0, 1\naddiu $t1, $t1, 1\nj main"), "", {.max_steps = limit});
        REQUIRE(guest.machine.run().reason == StopReason::StepLimit);
        CHECK(guest.machine.steps() == limit);
        CHECK(guest.machine.get(Reg::T0) == (limit + 2) / 3);
        CHECK(guest.machine.get(Reg::T1) == (limit + 1) / 3);
        CHECK(guest.machine.pc() == 0x400000 + 4 * (limit % 3));
    }
}

TEST_CASE("a program that ends on its last allowed step has not hit the limit") {
    CHECK(Guest(program_of("main:" + exit_call), "", {.max_steps = 2}).machine.run().reason == StopReason::Exited);
    CHECK(Guest(program_of("nop", {.dialect = Dialect::Mars}), "", {.max_steps = 1}).machine.run().reason ==
          StopReason::Exited);
}

TEST_CASE("a fault leaves the destination and the step count alone") {
    Guest guest(program_of("main: lui $t0, 0x7fff\nli $t1, 5\nadd $t1, $t0, $t0"));
    CHECK(guest.machine.run().fault == Fault{FaultKind::Overflow, 0x400008});
    CHECK(guest.machine.get(Reg::T1) == 5);
    CHECK(guest.machine.steps() == 2);
}

TEST_CASE("a read with no input yet stops the run, and is retried") {
    const Program program = program_of("main: li $v0, 5\nsyscall\nmove $a0, $v0\nli $v0, 17\nsyscall");
    TypedInput input;
    Machine machine(program, {.input = &input});
    CHECK(machine.run().reason == StopReason::NeedsInput);
    input.type("4");
    CHECK(machine.run().reason == StopReason::NeedsInput);
    input.type("2\n");
    CHECK(machine.run() == Stop{.reason = StopReason::Exited, .exit_status = 42});
    CHECK(machine.steps() == 5);
}

TEST_CASE("output stops at its limit, and so does reading past the end") {
    Guest printer(program_of("main: li $a0, 123\nli $v0, 1\nloop: syscall\nj loop"), "", {.max_output = 7});
    CHECK(printer.machine.run().reason == StopReason::OutputLimit);
    CHECK(printer.host.output() == "1231231");

    Guest reader(program_of("main: li $v0, 5\nsyscall\naddiu $t0, $t0, 1\nj main"), "1\n2\n");
    CHECK(reader.machine.run().reason == StopReason::ReadsPastEnd);
    CHECK(reader.machine.get(Reg::T0) == 1002);
}

TEST_CASE("reset undoes changes to data, heap, stack and text") {
    Guest guest(program_of(R"(
        .data
seven:  .word 7
        .text
main:   li $a0, 4
        li $v0, 9
        syscall
        lw $t0, ($v0)
        lw $t1, seven
        lw $t2, -20000($sp)
patch:  li $a0, 1
        addu $a0, $a0, $t0
        addu $a0, $a0, $t1
        addu $a0, $a0, $t2
        sw $a0, ($v0)
        sw $a0, seven
        sw $a0, -20000($sp)
        sw $zero, patch
        li $v0, 17
        syscall)"));
    for (int i = 0; i < 3; ++i) {
        CHECK(guest.machine.run() == Stop{.reason = StopReason::Exited, .exit_status = 8});
        guest.machine.reset();
    }
}

TEST_CASE("arguments reach the stack without moving it") {
    Guest guest(program_of("main: lw $a0, 8($a1)\nli $v0, 4\nsyscall" + exit_call), "", {.arguments = {"one", "two"}});
    CHECK(guest.machine.get(Reg::Sp) == 0x7fffeffc);
    CHECK(guest.machine.read_word(0x7fffeffc) == 3U);
    guest.machine.run();
    CHECK(guest.host.output() == "two");
}

TEST_CASE("an observer sees what instructions and system calls touch") {
    Guest guest(program_of(R"(
        .data
text:   .asciiz "hi"
        .text
main:   lui $a0, 0x1001
        jal f
        syscall
f:      sh $a0, 4($a0)
        li $v0, 4
        jr $ra)"));
    Recorder recorder;
    guest.machine.run(recorder, 6);
    CHECK(recorder.log == " w$a0; w$ra call; r$a0 r$a0 store2; r$zero w$v0; r$ra jump; r$v0 r$a0 load3;");
}

}  // namespace damips
