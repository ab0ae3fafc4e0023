// The fast loop for WebAssembly, which cannot jump from one function to another: the handlers are the cases of a
// switch.
#ifdef __wasm__

#include "emulator/machine/interpreter/fast_loop.hpp"
#include "emulator/machine/interpreter/sequences.hpp"

namespace damips {
namespace {

using namespace sequences;

template <std::size_t Handler, bool DelaySlots>
[[gnu::flatten, gnu::always_inline]] inline Flow run_handler(FastCore<DelaySlots>& core, int& spare) {
    if constexpr (Handler < first_single || Handler >= first_sequence + (DelaySlots ? 0 : sequence_count)) {
        return Flow::Abandoned;
    } else if constexpr (Handler < first_sequence) {
        return run_forms<Form{static_cast<Op>(Handler - first_single)}>(core, spare);
    } else {
        constexpr Form opener = openers[(Handler - first_sequence) / ending_count];
        constexpr std::size_t ending = (Handler - first_sequence) % ending_count;
        if constexpr (ending < tests.size()) {
            return run_forms<opener, tests[ending][0], tests[ending][1]>(core, spare);
        } else {
            return run_forms<opener, closers[ending - tests.size()]>(core, spare);
        }
    }
}

// Templates cannot make case labels.
#define CASE(n)                                                         \
    case (n):                                                           \
        if (run_handler<(n)>(core, spare) != Flow::Abandoned) continue; \
        break;
#define CASES_4(n) CASE(n) CASE((n) + 1) CASE((n) + 2) CASE((n) + 3)
#define CASES_16(n) CASES_4(n) CASES_4((n) + 4) CASES_4((n) + 8) CASES_4((n) + 12)
#define CASES_64(n) CASES_16(n) CASES_16((n) + 16) CASES_16((n) + 32) CASES_16((n) + 48)
#define CASES_256(n) CASES_64(n) CASES_64((n) + 64) CASES_64((n) + 128) CASES_64((n) + 192)
static_assert(first_sequence + sequence_count <= 3 * 256, "every handler needs a case");

// Runs until `spare` is negative, or a slot has no handler yet or gives up. Returns what is left of it.
template <bool DelaySlots>
[[gnu::noinline]] int run_stretch(Hardware& hardware, Code& code, Position<DelaySlots>& at, int spare) {
    FastCore<DelaySlots> core(hardware, code, at);
    while (spare >= 0) {
        switch (core.position().current->handler) {
            CASES_256(0)
            CASES_256(256)
            CASES_256(512)
            default:
                break;
        }
        break;
    }
    at = core.position();
    return spare;
}

}  // namespace

template <bool DelaySlots>
void run_fast(Hardware& hardware, Code& code, std::uint64_t until) {
    // A browser puts its optimised code to use only at a call.
    constexpr std::uint64_t most_steps = 1U << 14;
    Cpu& cpu = hardware.state.cpu;
    auto at = Position<DelaySlots>::of(cpu, code);
    while (cpu.steps + longest_sequence <= until) {
        const auto spare = static_cast<int>(std::min(until - cpu.steps - longest_sequence, most_steps));
        const int left = run_stretch(hardware, code, at, spare);
        cpu.steps += static_cast<std::uint64_t>(spare - left);
        if (left < 0) continue;
        if (at.current->handler != 0) break;
        at.current->handler = static_cast<std::uint16_t>(handler_for(code, at.current, !DelaySlots));
    }
    at.save(cpu, code);
}

template void run_fast<false>(Hardware&, Code&, std::uint64_t);
template void run_fast<true>(Hardware&, Code&, std::uint64_t);

}  // namespace damips

#endif
