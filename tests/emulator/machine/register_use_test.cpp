// Holds what the rows say of registers to what the bodies do.

#include "emulator/isa/register_use.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "emulator/isa/instruction.hpp"
#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"

namespace damips {
namespace {

class Recorder final : public Observer {
public:
    void read(Reg reg) override { note(reads, reg); }
    void write(Reg reg, Word /*value*/) override { note(writes, reg); }
    bool end() override { return completed = true; }

    RegisterSet reads;
    RegisterSet writes;
    bool completed = false;

private:
    static void note(RegisterSet& set, Reg reg) {
        if (reg != Reg::Zero && reg != Reg::Discard) set.set(index_of(reg));
    }
};

std::string names_of(const RegisterSet& set) {
    std::string names;
    for (unsigned i = 0; i < set.size(); ++i) {
        if (set[i]) names += (names.empty() ? "" : " ") + std::string(name_of(static_cast<Reg>(i)));
    }
    return names;
}

constexpr Address text = 0x00400000;
constexpr Address data = 0x10010000;

// No two operands share a register or a pair, so that one cannot hide another.
Fields random_fields(const Instruction& row, std::mt19937& random) {
    std::array<unsigned, 13> pairs{};
    std::iota(pairs.begin(), pairs.end(), 2);
    std::shuffle(pairs.begin(), pairs.end(), random);
    Fields fields{.base = gpr(2 * pairs.back())};
    for (std::size_t i = 0; i < row.operands.size(); ++i) {
        const OperandInfo info = info_of(row.operands[i]);
        std::int64_t& value = fields.values[i];
        value = std::max<std::int64_t>(info.min, 0);
        if (info.syntax == Syntax::Target) value = text;
        if (info.syntax == Syntax::CoprocessorRegister) value = row.op == Op::rdhwr ? 29 : 31;
        if (info.syntax == Syntax::FprPair) value = 2 * pairs[i];
        if (info.syntax == Syntax::Gpr || info.syntax == Syntax::Fpr || info.syntax == Syntax::Indexed) {
            value = 2 * pairs[i] + static_cast<unsigned>(random() % 2);
        }
    }
    return fields;
}

// Values that send each condition both ways, and an address that exists.
void randomise(Machine& machine, Reg base, std::mt19937& random) {
    constexpr std::array<Word, 4> values = {0, 0, 8, static_cast<Word>(-8)};
    for (unsigned i = 1; i <= index_of(Reg::Lo); ++i) machine.set(static_cast<Reg>(i), values[random() % 4]);
    machine.set(Reg::Fcsr, random() % 2 == 0 ? 0 : 0xfe800000);
    machine.set(base, data + 16);
    machine.set(Reg::V0, 10);  // exit, which takes no argument.
}

// These name registers, but do nothing on this machine.
bool is_inert(const Instruction& row) {
    return row.kind == Kind::Absent || row.op == Op::synci || row.op == Op::pref || row.op == Op::prefx ||
           row.op == Op::cache;
}

RegisterUse use_of(const std::string& statement) {
    const Guest guest(program_of("main: " + statement));
    return register_use(guest.machine.read_word(text).value());
}

}  // namespace

TEST_CASE("each row names just the registers that its body reads and writes") {
    std::mt19937 random(1);
    for (const Instruction& row : instructions()) {
        if (is_inert(row)) continue;
        INFO(row.mnemonic);
        const Fields fields = random_fields(row, random);
        const Word word = encode(row.op, fields, text);
        const RegisterUse said = register_use(word);
        RegisterSet reads;
        RegisterSet writes;
        bool left_unwritten = false;
        for (const Dialect dialect : {Dialect::Spim, Dialect::Mars}) {
            Program program = program_of(fmt::format(".data\n.space 64\n.text\nmain: .word {}\nnop\nnop", word));
            program.dialect = dialect;
            Guest guest(std::move(program));
            for (int round = 0; round < 24; ++round) {
                guest.machine.reset();
                randomise(guest.machine, fields.base, random);
                Recorder seen;
                guest.machine.run(seen, 1);
                reads |= seen.reads;
                writes |= seen.writes;
                left_unwritten |= seen.completed && seen.writes != said.writes;
            }
        }
        CHECK(names_of(said.reads) == names_of(reads));
        CHECK(names_of(said.writes) == names_of(writes));
        // Whether ctc1 reaches the flags depends on which control register it names.
        if (row.op != Op::ctc1) CHECK(said.writes_conditionally == left_unwritten);
    }
}

TEST_CASE("the registers of an instruction are those in the manual") {
    const auto check = [](const std::string& statement, const std::string& reads, const std::string& writes) {
        INFO(statement);
        const RegisterUse use = use_of(statement);
        CHECK(names_of(use.reads) == reads);
        CHECK(names_of(use.writes) == writes);
    };
    check("lw $t0, 4($sp)", "$sp", "$t0");
    check("lwl $t0, 4($sp)", "$t0 $sp", "$t0");
    check("madd $a0, $a1", "$a0 $a1 $hi $lo", "$hi $lo");
    check("jal main", "", "$ra");
    check("add.d $f0, $f2, $f4", "$f2 $f3 $f4 $f5", "$f0 $f1");
    check("pref 0, 0($a0)", "$a0", "");
    check("addu $zero, $zero, $t1", "$t1", "");
    check(".word 0xffffffff", "", "");
}

}  // namespace damips
