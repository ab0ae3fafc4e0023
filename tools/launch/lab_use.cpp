#include "tools/launch/lab_use.hpp"

#include <algorithm>

#include "emulator/machine/devices/lab.hpp"
#include "emulator/machine/memory/region.hpp"

namespace damips {
namespace {

namespace opcode {
constexpr Word special = 0x00;
constexpr Word addi = 0x08;
constexpr Word addiu = 0x09;
constexpr Word ori = 0x0d;
constexpr Word lui = 0x0f;
constexpr Word lb = 0x20;
constexpr Word lbu = 0x24;
constexpr Word sb = 0x28;
constexpr Word sw = 0x2b;
}  // namespace opcode

bool is_lab_register(const Program& program, Address address) {
    const Word offset = address - program.map.devices;
    return offset >= static_cast<Word>(LabRegister::RightDigit) && offset <= static_cast<Word>(LabRegister::KeyCode);
}

// Follows constants down the code, as if it had no branches. Zero stands for a value that is not known.
bool names_register(const Program& program, const Chunk& code) {
    std::array<Word, 32> known{};
    for (std::size_t at = 0; at + sizeof(Word) <= code.bytes.size(); at += sizeof(Word)) {
        const Word word = read_as<Word>(&code.bytes[at]);
        const Word op = word >> 26;
        const Word rs = word >> 21 & 31;
        const Word base = known[rs];
        const Word sum = base + static_cast<Word>(static_cast<std::int16_t>(word));
        // A word at an offset from the devices' base is more likely a cell of a bitmap there.
        const bool accesses =
            op == opcode::lb || op == opcode::lbu || op == opcode::sb || (op == opcode::sw && rs == index_of(Reg::At));
        if (accesses && is_lab_register(program, sum)) return true;

        Word& target = known[word >> 16 & 31];
        if (op == opcode::special) {
            known[word >> 11 & 31] = 0;
        } else if (op == opcode::lui) {
            target = word << 16;
        } else if (base != 0 && (op == opcode::ori || op == opcode::addi || op == opcode::addiu)) {
            target = op == opcode::ori ? base | (word & 0xffff) : sum;
            if (is_lab_register(program, target)) return true;
        } else if ((op >= opcode::addi && op < opcode::lui) || (op >= opcode::lb && op < opcode::sb)) {
            target = 0;
        }
    }
    return false;
}

bool holds_register(const Program& program, const Chunk& data) {
    for (std::size_t at = 0; at + sizeof(Word) <= data.bytes.size(); ++at) {
        if (!is_lab_register(program, read_as<Word>(&data.bytes[at]))) continue;
        const Address address = data.address + static_cast<Address>(at);
        const Symbol* label = program.symbol_before(address);
        if (label != nullptr && label->address == address) return true;
    }
    return false;
}

}  // namespace

bool uses_lab(const Program& program) {
    return std::any_of(segment_kinds.begin(), segment_kinds.end(), [&](SegmentKind kind) {
        const std::vector<Chunk>& chunks = program.segment(kind).chunks;
        return std::any_of(chunks.begin(), chunks.end(), [&](const Chunk& chunk) {
            return holds_code(kind) ? names_register(program, chunk) : holds_register(program, chunk);
        });
    });
}

}  // namespace damips
