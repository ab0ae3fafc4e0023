// The kinds of operand that instructions take, and where each sits in an instruction word.
#pragma once

#include <cstdint>
#include <string_view>

#include "emulator/isa/registers.hpp"

namespace damips {

// "Out" marks a destination in a field that usually holds a source; "Double" an even register and its partner.
// clang-format off
enum class Operand : std::uint8_t {
    Rd, Rs, Rt, RtOut,
    RdAndRt,  // clz and clo name their destination in both fields.
    Fd, Fs, Ft, FsOut, FtOut, FdDouble, FsDouble, FtDouble, FsOutDouble, FtOutDouble,
    Fr, FrDouble,              // The addend of a multiply-add.
    FsStored, FsStoredDouble,  // What an indexed store stores.
    Control, CoprocessorRt,
    Signed, Unsigned, Shift, Position, ExtractSize, InsertSize, Hint, IndexedHint,
    Memory, Indexed, Branch, Jump,
    TestedCc, SetCc, Select, SyncType, TrapCode, BreakCode, SyscallCode,
};
// clang-format on

// How an operand is written in source, and what its value is.
enum class Syntax : std::uint8_t {
    Gpr,                  // $t0: its number.
    Fpr,                  // $f0: its number.
    FprPair,              // $f0, even: its number.
    CoprocessorRegister,  // $12: its number.
    Number,
    Memory,   // offset(base): the offset; the base is Fields::base.
    Indexed,  // index(base): the index register's number, likewise.
    Target,   // A label: its address.
};

struct OperandInfo {
    std::string_view placeholder;  // For help, such as "rd" or "offset(base)".
    Syntax syntax;
    unsigned shift;
    unsigned width;
    std::int64_t min;
    std::int64_t max;
    bool optional = false;  // Zero when left out.
};

constexpr OperandInfo info_of(Operand operand) {
    constexpr std::int64_t last_address = 0xffffffff;
    // clang-format off
    switch (operand) {
        case Operand::Rd: case Operand::RdAndRt:           return {"rd", Syntax::Gpr, 11, 5, 0, 31};
        case Operand::Rs:                                  return {"rs", Syntax::Gpr, 21, 5, 0, 31};
        case Operand::Rt: case Operand::RtOut:             return {"rt", Syntax::Gpr, 16, 5, 0, 31};
        case Operand::Fd:                                  return {"fd", Syntax::Fpr, 6, 5, 0, 31};
        case Operand::Fs: case Operand::FsOut:             return {"fs", Syntax::Fpr, 11, 5, 0, 31};
        case Operand::Ft: case Operand::FtOut:             return {"ft", Syntax::Fpr, 16, 5, 0, 31};
        case Operand::FdDouble:                            return {"fd", Syntax::FprPair, 6, 5, 0, 30};
        case Operand::FsDouble: case Operand::FsOutDouble: return {"fs", Syntax::FprPair, 11, 5, 0, 30};
        case Operand::FtDouble: case Operand::FtOutDouble: return {"ft", Syntax::FprPair, 16, 5, 0, 30};
        case Operand::Fr:                                  return {"fr", Syntax::Fpr, 21, 5, 0, 31};
        case Operand::FrDouble:                            return {"fr", Syntax::FprPair, 21, 5, 0, 30};
        case Operand::FsStored:                            return {"fs", Syntax::Fpr, 11, 5, 0, 31};
        case Operand::FsStoredDouble:                      return {"fs", Syntax::FprPair, 11, 5, 0, 30};
        case Operand::Control:       return {"$n", Syntax::CoprocessorRegister, 11, 5, 0, 31};
        case Operand::CoprocessorRt: return {"$n", Syntax::CoprocessorRegister, 16, 5, 0, 31};
        case Operand::Signed:        return {"constant", Syntax::Number, 0, 16, -32768, 32767};
        case Operand::Unsigned:      return {"constant", Syntax::Number, 0, 16, 0, 65535};
        case Operand::Shift:         return {"amount", Syntax::Number, 6, 5, 0, 31};
        case Operand::Position:      return {"position", Syntax::Number, 6, 5, 0, 31};
        case Operand::ExtractSize:
        case Operand::InsertSize:    return {"size", Syntax::Number, 11, 5, 1, 32};
        case Operand::Hint:          return {"hint", Syntax::Number, 16, 5, 0, 31};
        case Operand::IndexedHint:   return {"hint", Syntax::Number, 11, 5, 0, 31};
        case Operand::Memory:        return {"offset(base)", Syntax::Memory, 0, 16, -32768, 32767};
        case Operand::Indexed:       return {"index(base)", Syntax::Indexed, 16, 5, 0, 31};
        case Operand::Branch:        return {"label", Syntax::Target, 0, 16, 0, last_address};
        case Operand::Jump:          return {"label", Syntax::Target, 0, 26, 0, last_address};
        case Operand::TestedCc:      return {"cc", Syntax::Number, 18, 3, 0, 7, true};
        case Operand::SetCc:         return {"cc", Syntax::Number, 8, 3, 0, 7, true};
        case Operand::Select:        return {"select", Syntax::Number, 0, 3, 0, 7, true};
        case Operand::SyncType:      return {"type", Syntax::Number, 6, 5, 0, 31, true};
        case Operand::TrapCode:      return {"code", Syntax::Number, 6, 10, 0, 1023, true};
        case Operand::BreakCode:     return {"code", Syntax::Number, 16, 10, 0, 1023, true};
        case Operand::SyscallCode:   break;
    }
    // clang-format on
    return {"code", Syntax::Number, 6, 20, 0, 0xfffff, true};
}

constexpr bool has_base(Operand operand) { return operand == Operand::Memory || operand == Operand::Indexed; }

// The bits of an instruction word that the operand occupies.
constexpr Word bits_of(Operand operand) {
    const OperandInfo info = info_of(operand);
    const Word field = ((Word{1} << info.width) - 1) << info.shift;
    if (has_base(operand)) return field | bits_of(Operand::Rs);
    if (operand == Operand::RdAndRt) return field | bits_of(Operand::Rt);
    return field;
}

}  // namespace damips
