// Breaches of the calling convention.

#include "tests/support/catch.hpp"
#include "tests/tools/analysis/checks/twins.hpp"

namespace damips {
namespace {

const std::string calls_f = "main: jal f" + quit;
const std::string push = " addiu $sp, $sp, -8;";
const std::string pop = " addiu $sp, $sp, 8;";
const Trial with_slots{.assembly = {.dialect = Dialect::Spim, .delayed_branches = true}};

std::string clobbers(const std::string& reg) {
    return calls_f + "f:" + push + "sw " + reg + ", 0($sp); li " + reg + ", 7 #cause; {|lw " + reg + ", 0($sp)};" +
           pop + "jr $ra #here";
}

std::string keeps_across_call(const std::string& reg) {
    return "main: li {" + reg + "|$s0}, 1; jal f #cause; sll $t0, {" + reg + "|$s0}, 1 #here" + quit + "f: jr $ra";
}

}  // namespace

TEST_CASE("each saved register must be restored") {
    for (const std::string reg : {"$s0", "$s1", "$s2", "$s3", "$s4", "$s5", "$s6", "$s7", "$fp", "$gp"})
        check_twins(Check::SavedRegisters, "`f` returns without restoring " + reg, clobbers(reg));
    check_twins(Check::SavedRegisters, "restoring $f20 [",
                calls_f + "f: li $t0, 3; mtc1 $t0, $f4; cvt.d.w {$f20|$f18}, $f4 #cause; jr $ra #here");
    check_twins(Check::SavedRegisters, "restoring $f30 [",
                calls_f + "f: li $t0, 3; mov.s $f4, $f30; mtc1 $t0, $f30 #cause; {|mov.s $f30, $f4}; jr $ra #here");
}

TEST_CASE("registers that one return leaves clobbered are one finding") {
    check_twins(Check::SavedRegisters, "restoring $s0, $s1",
                "main: li $s0, 1; li $s1, 2; jal f" + quit + "f:" + push +
                    "sw $s0, 0($sp); sw $s1, 4($sp); lw $s0, {4|0}($sp) #cause; lw $s1, {0|4}($sp);" + pop +
                    "jr $ra #here");
}

TEST_CASE("a callee that puts a register back is not where the register was set") {
    check_twins(Check::SavedRegisters, "`f` returns without restoring $s0",
                calls_f + "f: li {$s0|$t0}, 5 #cause;" + push + "sw $ra, 0($sp); jal g; lw $ra, 0($sp);" + pop +
                    "jr $ra #here; g:" + push + "sw $s0, 0($sp); li $s0, 1; lw $s0, 0($sp);" + pop + "jr $ra");
}

TEST_CASE("a clobber counts even if it writes the zero that an unset register held") {
    check_twins(Check::SavedRegisters, "only by chance", calls_f + "f: li {$s0|$t0}, 0 #cause; jr $ra #here");
}

TEST_CASE("only the function that clobbers is blamed, once, with the call stack") {
    check_twins(Check::SavedRegisters, "call stack: `g` called at p.s:",
                calls_f + "f:" + push + "sw $ra, 0($sp); jal g; jal g; lw $ra, 0($sp);" + pop +
                    "jr $ra; g: li {$s0|$t0}, 9 #cause; jr $ra #here");
}

TEST_CASE("$sp must be restored, and the callers that suffer are not blamed") {
    check_twins(Check::SavedRegisters, "$sp 4 bytes above",
                calls_f + "f: addiu $sp, $sp, -4; addiu $sp, $sp, {8|4} #cause; jr $ra #here");
    check_twins(Check::SavedRegisters, "`g` returns with $sp 8 bytes below",
                "main: li $s0, 1; jal f" + quit + "f:" + push +
                    "sw $s0, 0($sp); move $s0, $ra; jal g; move $ra, $s0; lw $s0, 0($sp);" + pop +
                    "jr $ra; g: addiu $sp, $sp, -8 #cause; {|addiu $sp, $sp, 8}; jr $ra #here");
}

TEST_CASE("a lost $ra is one finding") {
    check_twins(Check::ReturnAddress, "`f` has lost $ra",
                calls_f + "f:" + push + "sw $ra, 0($sp); li $t0, 1; jal g #cause; {|lw $ra, 0($sp)};" + pop +
                    "jr $ra #here; g: jr $ra");
    check_twins(
        Check::ReturnAddress, "`f` has lost $ra",
        calls_f + "f:" + push + "sw $ra, 0($sp); sw $gp, 4($sp); lw $ra, {4|0}($sp) #cause;" + pop + "jr $ra #here");
    check_twins(Check::ReturnAddress, "this call overwrote $ra",
                "main: jal f #cause; {jr $ra #here|}" + quit + "f: jr $ra");
    check_twins(Check::ReturnAddress, "`f` has lost $ra",
                "main: li $a0, 3; jal f" + quit + "f: beqz $a0, out;" + push +
                    "sw $ra, 0($sp); addiu $a0, $a0, -1; jal f #cause; {|lw $ra, 0($sp)};" + pop + "out: jr $ra #here");
}

TEST_CASE("temporaries and arguments do not survive a call") {
    for (const std::string reg : {"$t0", "$t7", "$t8", "$t9", "$a0", "$a3"})
        check_twins(Check::Temporaries, reg + " is used here, but a call need not preserve it", keeps_across_call(reg));
    check_twins(Check::Temporaries, "`f` did not set it", keeps_across_call("$v0"));
    check_twins(
        Check::Temporaries, "$a0 is used here as a copy of $t1",
        "main: jal f; move $a0, {$t1|$v0}; li $v0, 1; syscall #here" + quit + "f: li {$t1|$v0}, 5 #cause; jr $ra");
    check_twins(Check::Temporaries, "$f4",
                "main: mtc1 $zero, {$f4|$f20}; jal f #cause; neg.s $f0, {$f4|$f20} #here" + quit + "f: jr $ra");
    check_twins(
        Check::Temporaries, "copy of $hi",
        "main: mult $gp, $gp; {|mfhi $s0}; jal f #cause; {mfhi $s0|}; sll $t0, $s0, 1 #here" + quit + "f: jr $ra");
}

TEST_CASE("one value kept across several calls is one finding") {
    check_twins(Check::Temporaries, "$t0",
                "main: li {$t0|$s0}, 1; jal f #cause; sll $t1, {$t0|$s0}, 1 #here; jal f; sll $t1, {$t0|$s0}, 2" +
                    quit + "f: jr $ra");
}

TEST_CASE("data below $sp is not to be read") {
    check_twins(Check::BelowStack, "4 bytes below $sp",
                "main: {|addiu $sp, $sp, -4}; sw $gp, {-4|0}($sp); lw $t0, {-4|0}($sp) #here; sll $t0, $t0, 1" + quit);
    check_twins(Check::BelowStack, "8 bytes below $sp",
                calls_f + "f:" + push +
                    "sw $ra, 0($sp); sw $s0, 4($sp); {|lw $ra, 0($sp)}; addiu $sp, $sp, 8 #cause;"
                    "{lw $ra, -8($sp) #here; lw $s0, -4($sp)|}; jr $ra");
}

TEST_CASE("$k0 and $k1 are the kernel's") {
    check_twins(Check::KernelRegisters, "$k0 belongs", "main: li {$k0|$t0}, 1 #here; sll $t1, {$k0|$t0}, 1" + quit);
    check_twins(Check::KernelRegisters, "$k1 belongs", "main: sll $t1, {$k1|$gp}, 1 #here" + quit);
}

TEST_CASE("frames are checked only on request") {
    const Trial trial{.checks = CheckSet().set()};
    const auto check_frame_of = [&](const std::string& size) {
        check_twins(Check::Frames, "a frame of " + size + " bytes",
                    calls_f + "f: addiu $sp, $sp, -{" + size +
                        "|24}; sw $ra, 0($sp); jal g #here; lw $ra, 0($sp);"
                        "addiu $sp, $sp, {" +
                        size + "|24}; jr $ra; g: jr $ra",
                    trial);
    };
    check_frame_of("8");
    check_frame_of("28");
    CHECK_FALSE(default_checks()[static_cast<std::size_t>(Check::Frames)]);
}

TEST_CASE("a delay slot belongs to the side that it is written on") {
    check_twins(Check::SavedRegisters, "$s0",
                "main: jal f; li $s0, 1" + quit + "f: jr $ra #here; li {$s0|$v0}, 2 #cause", with_slots);
    check_twins(Check::SavedRegisters, "$sp 8 bytes below",
                "main: jal f; nop" + quit + "f: addiu $sp, $sp, -8 #cause; jr $ra #here; {nop|addiu $sp, $sp, 8}",
                with_slots);
    check_twins(Check::Temporaries, "$t0",
                "main: jal f #cause; li $t0, 1; sll $t1, {$t0|$v0}, 1 #here" + quit + "f: jr $ra; sll $v0, $t0, 1",
                with_slots);
}

}  // namespace damips
