// The fast loop's instructions one at a time, for an engine that has no code of its own for them.
#include <array>
#include <utility>

#include "emulator/machine/engine.hpp"
#include "emulator/machine/interpreter/fast_core.hpp"
#include "emulator/machine/semantics/all.hpp"

namespace damips {
namespace {

template <Op Which>
bool run_body(Hardware& hardware, const Slot& in) {
    FastCore<false> core(hardware, hardware.text, {nullptr});
    return Body<Which>::run(core, in) == Flow::Next;
}

template <Op Which>
constexpr LoneBody body_for() {
    constexpr Kind kind = kind_of(Which);
    if constexpr (kind < Kind::System && kind != Kind::Branch && kind != Kind::Jump) return run_body<Which>;
    return nullptr;
}

template <std::size_t... Each>
constexpr std::array<LoneBody, op_count> make_table(std::index_sequence<Each...> /*ops*/) {
    return {body_for<static_cast<Op>(Each)>()...};
}

}  // namespace

LoneBody lone_body(Op op) {
    static constexpr auto bodies = make_table(std::make_index_sequence<op_count>());
    return bodies.at(static_cast<std::size_t>(op));
}

}  // namespace damips
