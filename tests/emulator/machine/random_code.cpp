#include "tests/emulator/machine/random_code.hpp"

#include <algorithm>
#include <array>
#include <random>

#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

constexpr Address text = 0x00400000;
constexpr Word length = 60;

// $s0 to $s3 hold addresses, and are seldom overwritten.
constexpr std::array pointers = {Reg::S0, Reg::S1, Reg::S2, Reg::S3, Reg::Sp};

class Generator {
public:
    explicit Generator(std::uint32_t seed) : random_(seed) {}

    Word below(std::size_t bound) { return static_cast<Word>(random_() % bound); }

    Word number() {
        constexpr std::array<Word, 10> edges = {0,          1,          0xffffffff, 0x7fffffff, 0x80000000,
                                                0x3ff00000, 0x7f800000, 0x7ff80000, 0x40490fdb, 11};
        return below(2) == 0 ? edges[below(edges.size())] : static_cast<Word>(random_()) >> below(32);
    }

    Word instruction(Address address) {
        const Instruction& row = pick_row();
        Fields fields{.base = pointers[below(pointers.size())]};
        for (std::size_t i = 0; i < row.operands.size(); ++i) fields.values[i] = operand(row.operands[i]);
        if (row.op == Op::addiu && below(4) == 0) {
            fields.values = {number_of(Reg::Sp), number_of(Reg::Sp), below(9) * 4 - std::int64_t{16}};
        }
        if (row.op == Op::jr && below(4) != 0) fields.values[0] = number_of(Reg::Ra);
        if (row.op == Op::jalr && below(4) != 0) fields.values[1] = number_of(Reg::S3);
        return encode(row.op, fields, address);
    }

private:
    // Half of the choices come from the few instructions that real programs are mostly made of.
    const Instruction& pick_row() {
        constexpr std::array common = {Op::addiu, Op::addu, Op::lui, Op::ori, Op::lw,  Op::sw,  Op::slt, Op::slti,
                                       Op::sltu,  Op::beq,  Op::bne, Op::sll, Op::mul, Op::jal, Op::jr,  Op::lbu};
        if (below(2) == 0) return info_of(common[below(common.size())]);
        return instructions()[below(instructions().size())];
    }

    std::int64_t operand(Operand kind) {
        const OperandInfo info = info_of(kind);
        switch (info.syntax) {
            case Syntax::Gpr:
                return below(below(20) == 0 ? 32 : 12);
            case Syntax::Fpr:
                return below(8);
            case Syntax::FprPair:
                return below(4) * 2;
            case Syntax::Memory:
                return (below(10) == 0 ? below(64) : below(8) * 8) - std::int64_t{16};
            case Syntax::Indexed:
                return below(2) == 0 ? 0 : below(12);
            case Syntax::Target:
                return text + 4 * below(length + 1);
            case Syntax::CoprocessorRegister:
            case Syntax::Number:
                break;
        }
        return info.min + number() % (info.max - info.min + 1);
    }

    std::mt19937 random_;
};

void add_code(Segment& segment, Address address, const std::vector<Word>& words) {
    Chunk chunk{address};
    for (const Word word : words) {
        for (int shift = 0; shift < 32; shift += 8) chunk.bytes.push_back(static_cast<std::uint8_t>(word >> shift));
    }
    segment = {address, chunk.end(), {chunk}};
}

// Goes on after the instruction that faulted.
std::vector<Word> skipping_handler() {
    const std::int64_t k0 = number_of(Reg::K0);
    return {encode(Op::mfc0, {{k0, cop0::epc}}), encode(Op::addiu, {{k0, k0, 4}}), encode(Op::mtc0, {{k0, cop0::epc}}),
            encode(Op::eret, {})};
}

// What is allocated depends on the engine, so this reads both over the larger window.
bool same_contents(const Memory& a, const Memory& b, Area area) {
    const Window& window = a[area].window().size > b[area].window().size ? a[area].window() : b[area].window();
    return a.read(window.base, window.size) == b.read(window.base, window.size);
}

}  // namespace

Program random_program(std::uint32_t seed) {
    Generator generator(seed);
    Program program;
    program.dialect = static_cast<Dialect>(generator.below(3));
    program.delayed_branches = program.dialect == Dialect::Mips32;
    program.entry = text;
    std::vector<Word> words;
    for (Word i = 0; i < length - 2; ++i) words.push_back(generator.instruction(text + 4 * i));
    words.insert(words.end(), {encode(Op::j, {{text}}, text), 0});
    add_code(program.segment(SegmentKind::Text), text, words);
    if (generator.below(4) != 0)
        add_code(program.segment(SegmentKind::KernelText), program.map.handler, skipping_handler());
    return program;
}

void randomise_registers(Machine& machine, std::uint32_t seed) {
    Generator generator(~seed);
    for (unsigned i = 1; i < 64; ++i) {
        if (gpr(i) != Reg::Sp) machine.set(gpr(i), generator.number());
    }
    machine.set(Reg::S0, 0x10010000);
    machine.set(Reg::S1, 0x1001ffe8);
    machine.set(Reg::S2, generator.below(4) == 0 ? 0xffff0010 : 0x10000ff8);
    machine.set(Reg::S3, text + 4 * generator.below(length));
    machine.set(Reg::Ra, text + 4 * generator.below(length));
}

std::string difference(const Machine& a, const Machine& b) {
    if (a.steps() != b.steps()) return "steps";
    if (a.pc() != b.pc()) return "pc";
    State first = a.hardware().state;
    State second = b.hardware().state;
    first.cpu[Reg::Discard] = second.cpu[Reg::Discard];
    for (unsigned i = 0; i < register_count; ++i) {
        if (first.cpu[gpr(i)] != second.cpu[gpr(i)]) return std::string(name_of(gpr(i)));
    }
    if (first != second) return "state";
    const auto same = [&](Area area) { return same_contents(a.hardware().memory, b.hardware().memory, area); };
    return std::all_of(areas.begin(), areas.end(), same) ? "" : "memory";
}

}  // namespace damips
