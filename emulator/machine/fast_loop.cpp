// The fast loop. A handler runs a slot or a short sequence of them, and ends by calling the next slot's handler, which
// compilers turn into a jump. That jump is most of an instruction's cost, so every pair of common instructions has a
// handler of its own, made from the same bodies.
#include "emulator/machine/fast_loop.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "emulator/machine/fast_core.hpp"
#include "emulator/machine/semantics/all.hpp"

namespace damips {
namespace {

// The last three always jump, so they only ever end a pair.
constexpr std::array common = {Op::addiu, Op::addi,  Op::addu, Op::add,  Op::subu, Op::sub, Op::ori, Op::lui,
                               Op::andi,  Op::and_,  Op::or_,  Op::xor_, Op::sll,  Op::srl, Op::slt, Op::slti,
                               Op::sltu,  Op::mul,   Op::lw,   Op::sw,   Op::lb,   Op::lbu, Op::sb,  Op::ldc1,
                               Op::add_d, Op::mul_d, Op::beq,  Op::bne,  Op::j,    Op::jal, Op::jr};
constexpr std::size_t pair_count = (common.size() - 3) * common.size();

// Slot::handler indexes a table of: the chooser, the way out, each instruction alone, then each pair.
constexpr std::size_t leaving_handler = 1;
constexpr std::size_t first_single = 2;
constexpr std::size_t first_pair = first_single + op_count;

bool runs_fast(Code& code, Slot* slot) {
    code.fill(slot);
    return slot->op != no_op && (!has_target(slot->op) || code.holds(slot->imm));
}

std::size_t rank_of(Op op) {
    return static_cast<std::size_t>(std::find(common.begin(), common.end(), op) - common.begin());
}

std::size_t handler_for(Code& code, Slot* slot, bool with_pairs) {
    if (!runs_fast(code, slot)) return leaving_handler;
    if (with_pairs && runs_fast(code, slot + 1) && rank_of(slot[1].op) < common.size()) {
        const std::size_t pair = rank_of(slot->op) * common.size() + rank_of(slot[1].op);
        if (pair < pair_count) return first_pair + pair;
    }
    return first_single + static_cast<std::size_t>(slot->op);
}

// `spare` counts the steps that may still be taken before the next handler must not start. Each returns what is left.
template <bool DelaySlots>
struct Loop {
    using At = Position<DelaySlots>;
    using Handler = int (*)(Hardware&, At, int spare, Code&);
    using Table = std::array<Handler, first_pair + (DelaySlots ? 0 : pair_count)>;

    static const Table handlers;

    static int dispatch(Hardware& hardware, At at, int spare, Code& code) {
        if (spare < 0) [[unlikely]]
            return leave(hardware, at, spare, code);
        return handlers[at.current->handler](hardware, at, spare, code);
    }

    [[gnu::noinline]] static int leave(Hardware& hardware, At at, int spare, Code& code) {
        at.save(hardware.state.cpu, code);
        return spare;
    }

    static int choose(Hardware& hardware, At at, int spare, Code& code) {
        at.current->handler = static_cast<std::uint16_t>(handler_for(code, at.current, !DelaySlots));
        return dispatch(hardware, at, spare, code);
    }

    template <Op Which>
    static Flow step(FastCore<DelaySlots>& core, const Slot& in, int& spare) {
        Flow flow = Flow::Abandoned;
        if constexpr (kind_of(Which) < Kind::System) flow = Body<Which>::run(core, in);
        if (flow == Flow::Next) core.advance();
        if (flow != Flow::Abandoned) --spare;
        return flow;
    }

    template <Op First, Op... Second>
    [[gnu::flatten]] static int run(Hardware& hardware, At at, int spare, Code& code) {
        FastCore<DelaySlots> core(hardware, code, at);
        Flow flow = step<First>(core, *at.current, spare);
        if (flow == Flow::Next) ((flow = step<Second>(core, at.current[1], spare)), ...);
        if (flow == Flow::Abandoned) [[unlikely]]
            return leave(hardware, core.position(), spare, code);
        return dispatch(hardware, core.position(), spare, code);
    }

    template <std::size_t... Single, std::size_t... Pair>
    static constexpr Table make_table(std::index_sequence<Single...> /*singles*/,
                                      std::index_sequence<Pair...> /*pairs*/) {
        return {choose, leave, run<static_cast<Op>(Single)>...,
                run<common[Pair / common.size()], common[Pair % common.size()]>...};
    }
};

template <bool DelaySlots>
constinit const typename Loop<DelaySlots>::Table Loop<DelaySlots>::handlers =
    make_table(std::make_index_sequence<op_count>(), std::make_index_sequence<DelaySlots ? 0 : pair_count>());

template <bool DelaySlots>
void run_stretches(Hardware& hardware, Code& code, std::uint64_t until) {
    Cpu& cpu = hardware.state.cpu;
    for (int left = -1; left < 0 && cpu.steps + longest_sequence <= until;) {
        const auto spare = static_cast<int>(std::min(until - cpu.steps - longest_sequence, longest_stretch));
        left = Loop<DelaySlots>::dispatch(hardware, Position<DelaySlots>::of(cpu, code), spare, code);
        cpu.steps += static_cast<std::uint64_t>(spare - left);
    }
}

}  // namespace

void run_fast(Hardware& hardware, std::uint64_t until) {
    const Cpu& cpu = hardware.state.cpu;
    Code* code = hardware.code_for(cpu.pc);
    if (code == nullptr || !code->holds(cpu.next_pc)) return;
    (hardware.program.delayed_branches ? run_stretches<true> : run_stretches<false>)(hardware, *code, until);
}

}  // namespace damips
