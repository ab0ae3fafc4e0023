// The fast loop. A handler runs a slot or a short sequence of them, and ends by calling the next slot's handler, which
// compilers turn into a jump. That jump is most of an instruction's cost, so common pairs and triples have
// handlers of their own, made from the same bodies.
#include "emulator/machine/interpreter/fast_loop.hpp"

#ifndef __wasm__  // See switch_loop.cpp.

#include <algorithm>
#include <array>
#include <utility>

#include "emulator/machine/interpreter/sequences.hpp"

namespace damips {
namespace {

using namespace sequences;

// `spare` counts the steps that may still be taken before the next handler must not start. Each returns what is left.
template <bool DelaySlots>
struct Loop {
    using At = Position<DelaySlots>;
    // A position is passed in its parts, since GCC would pass the whole through memory and stall on reading it back.
    using Next = decltype(At::next);
    using Handler = int (*)(Hardware&, Slot* current, Next next, int spare, Code&);
    using Table = std::array<Handler, first_sequence + (DelaySlots ? 0 : sequence_count)>;

    static const Table handlers;

    static int dispatch(Hardware& hardware, Slot* current, Next next, int spare, Code& code) {
        if (spare < 0) [[unlikely]]
            return leave(hardware, current, next, spare, code);
        return handlers[current->handler](hardware, current, next, spare, code);
    }

    [[gnu::noinline]] static int leave(Hardware& hardware, Slot* current, Next next, int spare, Code& code) {
        At{current, next}.save(hardware.state.cpu, code);
        return spare;
    }

    static int choose(Hardware& hardware, Slot* current, Next next, int spare, Code& code) {
        current->handler = static_cast<std::uint16_t>(handler_for(code, current, !DelaySlots));
        return dispatch(hardware, current, next, spare, code);
    }

    template <Form... Each>
    [[gnu::flatten]] static int run(Hardware& hardware, Slot* current, Next next, int spare, Code& code) {
        FastCore<DelaySlots> core(hardware, code, {current, next});
        if (run_forms<Each...>(core, spare) == Flow::Abandoned) [[unlikely]]
            return leave(hardware, core.position().current, core.position().next, spare, code);
        return dispatch(hardware, core.position().current, core.position().next, spare, code);
    }

    template <std::size_t Index>
    static constexpr Handler sequence() {
        constexpr Form opener = openers[Index / ending_count];
        constexpr std::size_t ending = Index % ending_count;
        if constexpr (ending < tests.size()) {
            return run<opener, tests[ending][0], tests[ending][1]>;
        } else {
            return run<opener, closers[ending - tests.size()]>;
        }
    }

    template <std::size_t... Single, std::size_t... Sequence>
    static constexpr Table make_table(std::index_sequence<Single...> /*singles*/,
                                      std::index_sequence<Sequence...> /*sequences*/) {
        return {choose, leave, run<Form{static_cast<Op>(Single)}>..., sequence<Sequence>()...};
    }
};

template <bool DelaySlots>
constinit const typename Loop<DelaySlots>::Table Loop<DelaySlots>::handlers =
    make_table(std::make_index_sequence<op_count>(), std::make_index_sequence<DelaySlots ? 0 : sequence_count>());

}  // namespace

template <bool DelaySlots>
void run_fast(Hardware& hardware, Code& code, std::uint64_t until) {
    Cpu& cpu = hardware.state.cpu;
    for (int left = -1; left < 0 && cpu.steps + longest_sequence <= until;) {
        const auto spare = static_cast<int>(std::min(until - cpu.steps - longest_sequence, longest_stretch));
        const auto at = Position<DelaySlots>::of(cpu, code);
        left = Loop<DelaySlots>::dispatch(hardware, at.current, at.next, spare, code);
        cpu.steps += static_cast<std::uint64_t>(spare - left);
    }
}

template void run_fast<false>(Hardware&, Code&, std::uint64_t);
template void run_fast<true>(Hardware&, Code&, std::uint64_t);

}  // namespace damips

#endif
