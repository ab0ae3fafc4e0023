// What each instruction does with the values that it reads: uses them, or only passes them on.
#pragma once

#include <algorithm>
#include <cstdint>

#include "emulator/machine/memory/slot.hpp"
#include "tools/analysis/checks/tags.hpp"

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

// The kernel's registers keep their tag, and do not pass it on.
constexpr Tag portable(Tag value) { return value == tag::kernel_only ? tag::excused : value; }
constexpr Tag traced_in(Tag value) { return is_traced(value) ? value : tag::good; }

// tag::untouched for two addresses, whose sum may be a mistake.
constexpr Tag tag_of_sum(const Slot& in, Tag a, Tag b) {
    if (a == b) return in.op == Op::or_ && in.rs == in.rt ? portable(a) : tag::good;
    if (in.rs == Reg::Zero || in.rt == Reg::Zero) return portable(in.rs == Reg::Zero ? b : a);
    return is_pointer(a) && is_pointer(b) ? tag::untouched : std::max(traced_in(a), traced_in(b));
}

constexpr Tag tag_of_difference(Tag a, Tag b) { return is_pointer(b) ? tag::good : traced_in(a); }

}  // namespace damips::checks
