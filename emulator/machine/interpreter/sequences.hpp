// The instructions and short sequences that the fast loop has handlers for, and how one is chosen for a slot.
#pragma once

#include <algorithm>
#include <array>

#include "emulator/machine/interpreter/fast_core.hpp"
#include "emulator/machine/semantics/all.hpp"

namespace damips::sequences {

// What a handler may assume about an operand, having been chosen for it. The compiler then drops the operand's load
// or, for a result of the previous instruction, hands it over in a host register.
enum class Known : std::uint8_t { Nothing, RsIsSp, AdjustsSp, RsIsZero, RsIsResult, RtIsResult, TestsResult };

struct Form {
    Op op = invalid_op;
    Known known = Known::Nothing;
};

inline Slot assuming(Known known, const Slot& slot, Reg result) {
    Slot in = slot;
    if (known == Known::RsIsSp || known == Known::AdjustsSp) in.rs = Reg::Sp;
    if (known == Known::AdjustsSp) in.dest = Reg::Sp;
    if (known == Known::RsIsZero) in.rs = Reg::Zero;
    if (known == Known::TestsResult) in.rt = Reg::Zero;
    if (known == Known::RsIsResult || known == Known::TestsResult) in.rs = result;
    if (known == Known::RtIsResult) in.rt = result;
    return in;
}

inline bool fits(Form form, const Slot& in, Reg result) {
    const Slot assumed = assuming(form.known, in, result);
    return in.op == form.op && in.dest == assumed.dest && in.rs == assumed.rs && in.rt == assumed.rt;
}

// Each list has the special forms of an op before its general one, and the first that fits is taken.
using enum Known;
// clang-format off
#ifdef __wasm__
// All handlers are in one function there, which a browser has to download and compile.
constexpr auto openers = std::to_array<Form>({
    {Op::lw, RsIsSp}, {Op::sw, RsIsSp}, {Op::addiu}, {Op::addi}, {Op::addu}, {Op::add}, {Op::subu}, {Op::lui}, {Op::ori},
    {Op::andi}, {Op::and_}, {Op::xor_}, {Op::sll}, {Op::srl}, {Op::slt}, {Op::lw}, {Op::sw}, {Op::sb}, {Op::ldc1}});
constexpr auto closers = std::to_array<Form>({
    {Op::lw, RsIsSp}, {Op::sw, RsIsSp}, {Op::addiu}, {Op::addi}, {Op::addu}, {Op::ori}, {Op::andi}, {Op::xor_}, {Op::sll},
    {Op::lw}, {Op::beq}, {Op::bne}, {Op::j}, {Op::jal}, {Op::jr}});
#else
constexpr auto openers = std::to_array<Form>({
    {Op::lw, RsIsSp}, {Op::sw, RsIsSp}, {Op::addiu, AdjustsSp}, {Op::addi, AdjustsSp},
    {Op::ori, RsIsZero}, {Op::addu, RsIsZero},
    {Op::addiu}, {Op::addi}, {Op::addu}, {Op::add}, {Op::subu}, {Op::sub}, {Op::lui}, {Op::andi}, {Op::and_}, {Op::xor_},
    {Op::sll}, {Op::srl}, {Op::slt}, {Op::slti}, {Op::sltu}, {Op::mul}, {Op::lw}, {Op::sw}, {Op::lb}, {Op::lbu}, {Op::sb},
    {Op::ldc1}, {Op::mul_d}, {Op::beq}, {Op::bne}});
constexpr auto closers = std::to_array<Form>({
    {Op::lw, RsIsSp}, {Op::sw, RsIsSp}, {Op::addiu, AdjustsSp}, {Op::addi, AdjustsSp},
    {Op::beq, TestsResult}, {Op::bne, TestsResult}, {Op::bne, RsIsResult}, {Op::ori, RsIsZero}, {Op::addu, RsIsZero},
    {Op::ori, RsIsResult}, {Op::addu, RsIsResult}, {Op::lw, RsIsResult}, {Op::lbu, RsIsResult}, {Op::slt, RtIsResult}, {Op::subu, RtIsResult},
    {Op::xor_, RsIsResult},
    {Op::addiu}, {Op::addi}, {Op::addu}, {Op::add}, {Op::subu}, {Op::sub}, {Op::lui}, {Op::andi}, {Op::and_}, {Op::xor_},
    {Op::sll}, {Op::srl}, {Op::slt}, {Op::slti}, {Op::sltu}, {Op::mul}, {Op::lw}, {Op::sw}, {Op::lb}, {Op::lbu}, {Op::sb},
    {Op::ldc1}, {Op::add_d}, {Op::beq}, {Op::bne}, {Op::j}, {Op::jal}, {Op::jr}});
#endif

// Compare-and-branch, which may follow any opener to make three.
constexpr auto tests = std::to_array<std::array<Form, 2>>({
    {{{Op::slt}, {Op::beq, TestsResult}}},  {{{Op::slt}, {Op::bne, TestsResult}}},
    {{{Op::slti}, {Op::beq, TestsResult}}}, {{{Op::slti}, {Op::bne, TestsResult}}},
    {{{Op::sltu}, {Op::beq, TestsResult}}}, {{{Op::sltu}, {Op::bne, TestsResult}}},
    {{{Op::addiu}, {Op::bne, RsIsResult}}}});
// clang-format on

// An opener is followed by one of the tests, or else by one of the closers.
constexpr std::size_t ending_count = tests.size() + closers.size();
constexpr std::size_t sequence_count = openers.size() * ending_count;

// Slot::handler indexes a table of: the chooser, the way out, each instruction alone, then each sequence.
constexpr std::size_t leaving_handler = 1;
constexpr std::size_t first_single = 2;
constexpr std::size_t first_sequence = first_single + op_count;

inline bool runs_fast(Code& code, Slot* slot) {
    code.fill(slot);
    return slot->op != invalid_op && (!has_target(slot->op) || code.holds(slot->imm));
}

std::size_t find_index(const auto& list, auto wanted) {
    return static_cast<std::size_t>(std::find_if(list.begin(), list.end(), wanted) - list.begin());
}

inline std::size_t handler_for(Code& code, Slot* slot, bool with_sequences) {
    if (!runs_fast(code, slot)) return leaving_handler;
    const auto fits_at = [&](int at, Form form) {
        return fits(form, slot[at], at > 0 ? slot[at - 1].dest : Reg::Discard);
    };
    const std::size_t opener = find_index(openers, [&](Form form) { return fits_at(0, form); });
    if (with_sequences && opener < openers.size() && runs_fast(code, slot + 1)) {
        const bool has_third = runs_fast(code, slot + 2);
        std::size_t ending = find_index(
            tests, [&](const auto& test) { return has_third && fits_at(1, test[0]) && fits_at(2, test[1]); });
        if (ending == tests.size()) ending += find_index(closers, [&](Form form) { return fits_at(1, form); });
        if (ending < ending_count) return first_sequence + opener * ending_count + ending;
    }
    return first_single + static_cast<std::size_t>(slot->op);
}

template <Op Which, Known What, bool DelaySlots>
Flow step(FastCore<DelaySlots>& core, Reg& result, int& spare) {
    const Slot in = assuming(What, *core.position().current, result);
    result = in.dest;
    core.stack_first = What == RsIsSp;
    Flow flow = Flow::Abandoned;
    if constexpr (kind_of(Which) < Kind::System) flow = Body<Which>::run(core, in);
    if (flow == Flow::Next) core.advance();
    if (flow != Flow::Abandoned) --spare;
    return flow;
}

// Takes one from `spare` for each instruction that completes.
template <Form... Each>
Flow run_forms(auto& core, int& spare) {
    Reg result = Reg::Discard;
    Flow flow = Flow::Next;
    ((flow = flow == Flow::Next ? step<Each.op, Each.known>(core, result, spare) : flow), ...);
    return flow;
}

}  // namespace damips::sequences
