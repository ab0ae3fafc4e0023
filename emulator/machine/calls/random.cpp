// MARS's random numbers, which follow the published algorithm of java.util.Random.
#include "emulator/machine/calls/call.hpp"

namespace damips::calls {
namespace {

constexpr std::uint64_t multiplier = 0x5deece66d;
constexpr std::uint64_t state_mask = (std::uint64_t{1} << 48) - 1;

// Programs often pass whatever $a0 holds as the generator, which must not grow the table for ever.
constexpr std::size_t most_generators = 1024;

std::uint64_t seeded(std::uint64_t seed) { return (seed ^ multiplier) & state_mask; }

Word next_bits(std::uint64_t& state, unsigned count) {
    state = (state * multiplier + 11) & state_mask;
    return static_cast<Word>(state >> (48 - count));
}

// Unseeded generators differ from each other, so that a loop that feeds a result back as the id does not repeat.
std::uint64_t& generator(Call& call) {
    auto& generators = call.services().random_generators;
    const Word id = call.get(Reg::A0);
    if (const auto found = generators.find(id); found != generators.end()) return found->second;
    if (generators.size() >= most_generators) return generators.rbegin()->second;
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const std::uint64_t spread = (call.hardware().host.clock->random_seed() + generators.size() + 1) * golden_ratio;
    return generators[id] = seeded((spread ^ spread >> 32) * golden_ratio >> 16);
}

}  // namespace

bool set_seed(Call& call) {
    generator(call) = seeded(static_cast<std::uint64_t>(std::int64_t{call.get_signed(Reg::A1)}));
    return true;
}

bool random_int(Call& call) { return call.set(Reg::A0, next_bits(generator(call), 32)); }

bool random_int_range(Call& call) {
    const Word bound = call.get(Reg::A1);
    if (static_cast<std::int32_t>(bound) <= 0) return call.fail(FaultKind::BadCallArgument);
    std::uint64_t& state = generator(call);
    Word bits = next_bits(state, 31);
    if ((bound & (bound - 1)) == 0) return call.set(Reg::A0, static_cast<Word>(std::uint64_t{bound} * bits >> 31));
    while (bits - bits % bound + (bound - 1) >= 0x80000000) bits = next_bits(state, 31);
    return call.set(Reg::A0, bits % bound);
}

bool random_float(Call& call) {
    return call.set_real(Reg::F0, static_cast<float>(next_bits(generator(call), 24)) * 0x1p-24F);
}

bool random_double(Call& call) {
    std::uint64_t& state = generator(call);
    const std::uint64_t high = next_bits(state, 26);
    return call.set_real(Reg::F0, static_cast<double>(high << 27 | next_bits(state, 27)) * 0x1p-53);
}

}  // namespace damips::calls
