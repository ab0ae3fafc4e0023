// Every row of the instruction tables, from random states, against `spim` and `qemu-mipsel`.
#include <fmt/core.h>

#include "tests/peers/spim.hpp"
#include "tests/peers/statements.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {
namespace {

constexpr Word condition_codes = 0xfe800000;
constexpr Word rounding_mode = 3;
constexpr Word cause_and_flags = 0x1f07c;

// Warnings may be many, and what stopped a run comes last.
std::string ending_of(const std::string& text) { return text.substr(text.size() < 400 ? 0 : text.size() - 400); }

// `recorded` is an instruction that puts what the trap leaves behind in $26.
std::string head_with_handler(std::string_view recorded) {
    return fmt::format(R"(
        .extern near 8
        .ktext 0x80000180
        {}
        lui $27, 0x1001
        sw $26, 16($27)
        mfc0 $26, $14
        addiu $26, $26, 4
        mtc0 $26, $14
        eret
        .text
main:)",
                       recorded);
}

// Linux turns traps into SIGTRAP and SIGFPE, and keeps the pc 32 bytes into the context.
constexpr std::string_view linux_head = R"(
        .set noreorder
        .data
near:   .space 8
action: .word 8, on_signal, 0, 0, 0, 0
        .text
on_signal:
        li $8, 1
        sw $8, trapped
        lw $8, 32($6)
        addiu $8, $8, 4
        jr $31
        sw $8, 32($6)
        .globl __start
__start:
        .irp signal, 5, 8
        li $4, \signal
        la $5, action
        li $6, 0
        li $7, 16
        li $2, 4194
        syscall
        .endr
)";

bool needs_kernel(const Instruction& row) { return row.kind == Kind::System || row.kind == Kind::Absent; }

// QEMU has the first kind only with 64-bit registers, and its hardware registers are its own.
bool differs_in_qemu(const Instruction& row) {
    const bool is_long =
        row.kind == Kind::Float && (row.mnemonic.find(".l.") != std::string_view::npos || row.mnemonic.ends_with(".l"));
    return is_long || among("luxc1 suxc1 rdhwr", row.mnemonic);
}

std::vector<Trial> real_trials(const Instruction& row, Spelling spelling, std::size_t repeats, Dice& dice) {
    const bool rounds = row.kind == Kind::Float && !row.mnemonic.starts_with("c.");
    std::vector<Trial> trials(rounds ? 8 * repeats : repeats);
    for (Trial& trial : trials) trial = trial_of(row, spelling, dice);
    return trials;
}

// The manual leaves HI and LO unpredictable after mul, and after a division by zero.
void avoid_the_unpredictable(Trial& trial) {
    if (trial.statement.starts_with("mul ")) trial.after = "mthi $0\nmtlo $0";
    if (!trial.statement.starts_with("div ") && !trial.statement.starts_with("divu ")) return;
    for (int i = 8; i < 12; ++i) trial.before += fmt::format("li $15, 7\nmovz ${0}, $15, ${0}\n", i);
}

void check_engines(const TrialProgram& program, const std::string& path, const char* dialect,
                   const std::string& expected) {
    for (const char* engine : {"interpreter", "jit"}) {
        const ProcessResult ours = run_damips({"run", "--dialect", dialect, "--engine", engine, path});
        INFO(engine << "\n" << ending_of(ours.err));
        const std::string differences = program.differences(ours.out, expected);
        if (!differences.empty()) FAIL(differences);
    }
}

void check_against_spim(std::vector<Trial> trials, Dice& dice) {
    const TrialProgram program(std::move(trials), condition_codes, dice);
    const TempDir folder;
    const std::string head = head_with_handler("mfc0 $26, $13");
    const std::string path = folder.write("trials.s", program.source({head, 15, 10}));
    const ProcessResult theirs =
        run_spim({"-quiet", "-stext", "4000000", "-sdata", "4000000", "-ldata", "4000000", "-file", path});
    INFO("spim ended with status " << theirs.status << "\n" << ending_of(theirs.err));
    check_engines(program, path, "spim", theirs.out);
}

std::string output_under_qemu(const std::string& source) {
    const TempDir folder;
    const std::string object = folder.path("trials.o");
    const std::string image = folder.path("trials");
    const std::vector<std::vector<std::string>> commands = {
        {"mipsel-linux-gnu-as", "-mips32r2", "-mfp32", "-G0", "-o", object, folder.write("trials.s", source)},
        {"mipsel-linux-gnu-ld", "-o", image, object},
        {"qemu-mipsel", image}};
    ProcessResult result;
    for (const std::vector<std::string>& command : commands) {
        result = run_process(command);
        INFO(command[0] << ": " << ending_of(result.err));
        REQUIRE(result.status == 0);
    }
    return result.out;
}

// Forms that SPIM 8.0 refuses, or gets wrong in a way that docs/compatibility.md lists.
bool spim_lacks(const PseudoInstruction& row, std::string_view name) {
    if (row.spim.empty() || name.starts_with('_')) return true;
    if (among("div divu rem remu", name) && row.operands == "rd, rs, 0") return true;
    if (row.operands.find("0x7fffffff") != std::string_view::npos || row.operands.ends_with("0x80000000")) return true;
    if (among("slti sltiu", name) && row.operands == "rd, imm") return true;  // It takes only 16 bits there.
    const bool is_mipsys = is_mipsy_word(name) || row.operands.starts_with("imm") || row.operands == "rd, imm, rt" ||
                           row.operands == "rs, imm" || (name == "li" && row.operands == "rd, address");
    return is_mipsys || among("lwc2 swc2 ldc2 sdc2", name) ||
           among("sc lui ehb di ei subi subiu mulu beqzl bnezl", name);
}

}  // namespace

TEST_CASE("real instructions agree with SPIM") {
    if (!have_peer("spim")) return;
    constexpr std::string_view release_2 =
        "rotr rotrv ext ins wsbh seb seh mfhc1 mthc1 lwxc1 ldxc1 swxc1 sdxc1 jr.hb jalr.hb recip.s recip.d rsqrt.s "
        "rsqrt.d "
        "madd.s msub.s nmadd.s nmsub.s madd.d msub.d nmadd.d nmsub.d";
    constexpr std::string_view wrong = "sc movf movt ctc1 tgei tgeiu tlti tltiu teqi tnei";
    const Instruction& row = instructions()[GENERATE(range(std::size_t{0}, instructions().size()))];
    if (needs_kernel(row) || differs_in_qemu(row) || among(release_2, row.mnemonic) || among(wrong, row.mnemonic))
        return;
    INFO(row.mnemonic);
    Dice dice(static_cast<unsigned>(row.op));
    check_against_spim(real_trials(row, Spelling::Spim, 32, dice), dice);
}

TEST_CASE("pseudo-instructions agree with SPIM") {
    if (!have_peer("spim")) return;
    Dice dice(2);
    std::vector<Trial> trials;
    for (const PseudoInstruction& row : pseudo_instructions()) {
        for (const std::string_view name : names_of(row)) {
            if (spim_lacks(row, name)) continue;
            for (int i = 0; i < 24; ++i) trials.push_back(trial_of(row, name, dice));
        }
    }
    check_against_spim(std::move(trials), dice);
}

TEST_CASE("the mips32 dialect agrees with QEMU") {
    if (!have_peer("qemu-mipsel") || !have_peer("mipsel-linux-gnu-as")) return;
    Dice dice(3);
    std::vector<Trial> trials;
    for (const Instruction& row : instructions()) {
        if (needs_kernel(row) || differs_in_qemu(row)) continue;
        for (Trial& trial : real_trials(row, Spelling::Gnu, 64, dice)) trials.push_back(std::move(trial));
    }
    for (Trial& trial : trials) avoid_the_unpredictable(trial);
    const TrialProgram program(std::move(trials), condition_codes | rounding_mode | cause_and_flags, dice);

    const TempDir folder;
    const std::string head = head_with_handler("li $26, 1");
    check_engines(program, folder.write("trials.s", program.source({head, 15, 10})), "mips32",
                  output_under_qemu(program.source({linux_head, 4004, 4001})));
}

}  // namespace damips
