#include "emulator/isa/instruction.hpp"

namespace damips {
namespace {

constexpr Word primary(Word opcode) { return opcode << 26; }
constexpr Word rs(Word value) { return value << 21; }
constexpr Word rt(Word value) { return value << 16; }
constexpr Word sa(Word value) { return value << 6; }
constexpr Word special(Word function) { return function; }
constexpr Word special2(Word function) { return primary(0x1c) | function; }
constexpr Word special3(Word function) { return primary(0x1f) | function; }
constexpr Word regimm(Word selector) { return primary(0x01) | rt(selector); }
constexpr Word cop0(Word selector) { return primary(0x10) | rs(selector); }
constexpr Word cop1(Word selector) { return primary(0x11) | rs(selector); }
constexpr Word cop2(Word selector) { return primary(0x12) | rs(selector); }
constexpr Word cop1_s(Word function) { return cop1(0x10) | function; }
constexpr Word cop1_d(Word function) { return cop1(0x11) | function; }
constexpr Word cop1_w(Word function) { return cop1(0x14) | function; }
constexpr Word cop1x(Word function) { return primary(0x13) | function; }

// What a row points into: its operands, and its name respelt as a mnemonic.
struct RowStorage {
    std::array<Operand, max_operands> operands{};
    std::size_t operand_count;
    std::array<char, 12> letters{};
    std::size_t length;

    constexpr RowStorage(std::string_view name, std::initializer_list<Operand> list)
        : operand_count(list.size()), length(name.size() - (name.back() == '_' ? 1 : 0)) {
        std::size_t next = 0;
        for (const Operand operand : list) operands[next++] = operand;
        for (std::size_t i = 0; i < length; ++i) letters[i] = name[i] == '_' ? '.' : name[i];
    }
};

using enum Operand;
#define OPERANDS(...) \
    { __VA_ARGS__ }
constexpr std::array storage = {
#define INSTRUCTION(name, operands, ...) RowStorage(#name, OPERANDS operands),
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
};

constexpr Instruction make_row(Op op, Kind kind, Word match, std::string_view summary) {
    const RowStorage& row = storage[static_cast<std::size_t>(op)];
    Word mask = ~Word{0};
    for (std::size_t i = 0; i < row.operand_count; ++i) mask &= ~bits_of(row.operands[i]);
    return {op, kind, {row.letters.data(), row.length}, {row.operands.data(), row.operand_count}, match, mask, summary};
}

constexpr std::array table = {
#define INSTRUCTION(name, operands, match, kind, implicit, summary) make_row(Op::name, Kind::kind, match, summary),
#include "emulator/isa/instructions.def"
#undef INSTRUCTION
};

// Rows are chained by primary opcode and, where that is not enough, by function code, so a word meets few candidates.
constexpr std::size_t bucket_of(Word word) {
    const Word opcode = word >> 26;
    if (opcode == 0x00) return 64 + (word & 0x3f);
    if (opcode == 0x11 && (word & rs(0x10)) != 0) return 128 + (word & 0x3f);
    return opcode;
}

struct Chains {
    static constexpr std::uint16_t end = 0xffff;
    std::array<std::uint16_t, 192> first{};
    std::array<std::uint16_t, table.size()> next{};
};

constexpr Chains chains = [] {
    Chains result;
    for (auto& first : result.first) first = Chains::end;
    for (const Instruction& row : table) {
        const auto index = static_cast<std::uint16_t>(row.op);
        result.next[index] = result.first[bucket_of(row.match)];
        result.first[bucket_of(row.match)] = index;
    }
    return result;
}();

Word field(Operand operand, Word word) {
    const OperandInfo info = info_of(operand);
    return (word >> info.shift) & ((Word{1} << info.width) - 1);
}

Word placed(Operand operand, Word value) {
    const OperandInfo info = info_of(operand);
    return (value & ((Word{1} << info.width) - 1)) << info.shift;
}

constexpr Address jump_region = 0xf0000000;

}  // namespace

std::span<const Instruction> instructions() { return table; }

const Instruction* identify(Word word) {
    for (auto index = chains.first[bucket_of(word)]; index != Chains::end; index = chains.next[index]) {
        if ((word & table[index].mask) == table[index].match) return &table[index];
    }
    return nullptr;
}

Word encode(Op op, const Fields& fields, Address address) {
    const Instruction& row = info_of(op);
    Word word = row.match;
    for (std::size_t i = 0; i < row.operands.size(); ++i) {
        const Operand operand = row.operands[i];
        auto value = static_cast<Word>(fields.values[i]);
        if (operand == Branch) value = (value - address - 4) >> 2;
        if (operand == Jump) value >>= 2;
        if (operand == ExtractSize) value -= 1;
        if (operand == InsertSize) value += field(Position, word) - 1;
        if (has_base(operand)) word |= placed(Rs, number_of(fields.base));
        if (operand == RdAndRt) word |= placed(Rt, value);
        word |= placed(operand, value);
    }
    return word;
}

Fields fields_of(const Instruction& instruction, Word word, Address address) {
    Fields fields;
    for (std::size_t i = 0; i < instruction.operands.size(); ++i) {
        const Operand operand = instruction.operands[i];
        std::int64_t value = field(operand, word);
        if (operand == Signed || operand == Memory || operand == Branch) value = static_cast<std::int16_t>(value);
        if (operand == Branch) value = static_cast<Address>(address + 4 + value * 4);
        if (operand == Jump) value = ((address + 4) & jump_region) | (value << 2);
        if (operand == ExtractSize) value += 1;
        if (operand == InsertSize) value += 1 - std::int64_t{field(Position, word)};
        if (has_base(operand)) fields.base = gpr(field(Rs, word));
        fields.values[i] = value;
    }
    return fields;
}

bool reaches(Operand operand, Address from, Address target) {
    if (target % 4 != 0) return false;
    if (operand == Jump) return ((from + 4) & jump_region) == (target & jump_region);
    const auto distance = static_cast<std::int32_t>(target - from - 4);
    return distance >= -0x20000 && distance < 0x20000;
}

std::string usage_of(const Instruction& instruction) {
    std::string usage(instruction.mnemonic);
    const char* separator = " ";
    for (const Operand operand : instruction.operands) {
        const OperandInfo info = info_of(operand);
        const std::string name(info.placeholder);
        usage += separator + (info.optional ? "[" + name + "]" : name);
        separator = ", ";
    }
    return usage;
}

std::string_view name_of(Kind kind) {
    constexpr std::array<std::string_view, 12> names = {"arithmetic",
                                                        "logic and shifts",
                                                        "multiply and divide",
                                                        "moves",
                                                        "loads",
                                                        "stores",
                                                        "branches",
                                                        "jumps",
                                                        "traps",
                                                        "floating point",
                                                        "system",
                                                        "absent hardware"};
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace damips
