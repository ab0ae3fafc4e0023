// What each instruction does with the values that it reads: uses them, or only passes them on.
#pragma once

#include <cstdint>

#include "emulator/machine/memory/slot.hpp"

namespace damips::checks {

enum class Role : std::uint8_t {
    Compute,
    Add,          // With $zero it is a copy, and it keeps a pointer a pointer.
    AddConstant,  // Likewise with 0.
    Subtract,
    Upper,  // lui, with which every use of a label begins.
    Copy,
    Load,
    Store,
    Merge,  // Keeps part of its destination, which therefore need not be set.
    SystemCall,
};

constexpr Role role_of(Op op) {
    // clang-format off
    switch (op) {
        case Op::add: case Op::addu: case Op::or_:    return Role::Add;
        case Op::addi: case Op::addiu: case Op::ori:  return Role::AddConstant;
        case Op::sub: case Op::subu:                  return Role::Subtract;
        case Op::lui:                                 return Role::Upper;
        case Op::lwl: case Op::lwr: case Op::ins:     return Role::Merge;
        case Op::syscall:                             return Role::SystemCall;
        case Op::mov_s: case Op::movf_s: case Op::movt_s: case Op::movz_s: case Op::movn_s:
        case Op::mov_d: case Op::movf_d: case Op::movt_d: case Op::movz_d: case Op::movn_d:
            return Role::Copy;
        case Op::cfc1: case Op::ctc1: case Op::rdhwr: return Role::Compute;
        default:                                      break;
    }
    // clang-format on
    const Kind kind = op != invalid_op ? kind_of(op) : Kind::Absent;
    if (kind == Kind::Move) return Role::Copy;
    if (kind == Kind::Load) return Role::Load;
    return kind == Kind::Store ? Role::Store : Role::Compute;
}

}  // namespace damips::checks
