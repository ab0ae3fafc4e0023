#pragma once

#include "emulator/machine/semantics/flow.hpp"

namespace damips::semantics {

Address address_of(auto& cpu, const Slot& in) { return cpu.get(in.rs) + in.imm; }
Address indexed_address_of(auto& cpu, const Slot& in) { return cpu.get(in.rs) + cpu.get(in.third()); }

// Converting a signed Value to a Word extends its sign.
template <class Value>
Flow load(auto& cpu, const Slot& in, Address address) {
    Value value{};
    if (!cpu.load(address, value)) return Flow::Abandoned;
    return cpu.set_loaded(in.dest, static_cast<Word>(+value));
}

template <class Value>
Flow store(auto& cpu, const Slot& in, Address address) {
    return cpu.store(address, static_cast<Value>(cpu.get(in.rt)));
}

Flow load_pair(auto& cpu, const Slot& in, Address address) {
    std::uint64_t value = 0;
    if (!cpu.load(address, value)) return Flow::Abandoned;
    return cpu.set_pair(in.dest, value);
}

Flow store_pair(auto& cpu, const Slot& in, Address address) { return cpu.store(address, cpu.get_pair(in.rt)); }

// The bytes that lwl, lwr, swl and swr move: `count` of them from `address`, to or from byte `lane` of the register.
// They lie within one aligned word, so the first fails if any does.
struct Part {
    Address address;
    unsigned lane;
    unsigned count;
};

constexpr Part left_part(Address address) { return {address & ~3U, 3 - address % 4, address % 4 + 1}; }
constexpr Part right_part(Address address) { return {address, 0, 4 - address % 4}; }

Flow load_part(auto& cpu, const Slot& in, Part part) {
    Word value = cpu.get_merging(in.rt);
    for (unsigned i = 0; i < part.count; ++i) {
        std::uint8_t byte = 0;
        if (!cpu.load(part.address + i, byte)) return Flow::Abandoned;
        const unsigned shift = 8 * (part.lane + i);
        value = (value & ~(Word{0xff} << shift)) | Word{byte} << shift;
    }
    return cpu.set_loaded(in.dest, value);
}

Flow store_part(auto& cpu, const Slot& in, Part part) {
    const Word value = cpu.get(in.rt);
    for (unsigned i = 0; i < part.count; ++i) {
        const auto byte = static_cast<std::uint8_t>(value >> 8 * (part.lane + i));
        if (cpu.store(part.address + i, byte) == Flow::Abandoned) return Flow::Abandoned;
    }
    return Flow::Next;
}

// clang-format off
Flow lb  (auto& cpu, const Slot& in) { return load<std::int8_t>(cpu, in, address_of(cpu, in)); }
Flow lbu (auto& cpu, const Slot& in) { return load<std::uint8_t>(cpu, in, address_of(cpu, in)); }
Flow lh  (auto& cpu, const Slot& in) { return load<std::int16_t>(cpu, in, address_of(cpu, in)); }
Flow lhu (auto& cpu, const Slot& in) { return load<std::uint16_t>(cpu, in, address_of(cpu, in)); }
Flow lw  (auto& cpu, const Slot& in) { return load<Word>(cpu, in, address_of(cpu, in)); }
Flow lwc1(auto& cpu, const Slot& in) { return load<Word>(cpu, in, address_of(cpu, in)); }
Flow lwl (auto& cpu, const Slot& in) { return load_part(cpu, in, left_part(address_of(cpu, in))); }
Flow lwr (auto& cpu, const Slot& in) { return load_part(cpu, in, right_part(address_of(cpu, in))); }
Flow sb  (auto& cpu, const Slot& in) { return store<std::uint8_t>(cpu, in, address_of(cpu, in)); }
Flow sh  (auto& cpu, const Slot& in) { return store<std::uint16_t>(cpu, in, address_of(cpu, in)); }
Flow sw  (auto& cpu, const Slot& in) { return store<Word>(cpu, in, address_of(cpu, in)); }
Flow swc1(auto& cpu, const Slot& in) { return store<Word>(cpu, in, address_of(cpu, in)); }
Flow swl (auto& cpu, const Slot& in) { return store_part(cpu, in, left_part(address_of(cpu, in))); }
Flow swr (auto& cpu, const Slot& in) { return store_part(cpu, in, right_part(address_of(cpu, in))); }
Flow ldc1(auto& cpu, const Slot& in) { return load_pair(cpu, in, address_of(cpu, in)); }
Flow sdc1(auto& cpu, const Slot& in) { return store_pair(cpu, in, address_of(cpu, in)); }

Flow lwxc1(auto& cpu, const Slot& in) { return load<Word>(cpu, in, indexed_address_of(cpu, in)); }
Flow swxc1(auto& cpu, const Slot& in) { return store<Word>(cpu, in, indexed_address_of(cpu, in)); }
Flow ldxc1(auto& cpu, const Slot& in) { return load_pair(cpu, in, indexed_address_of(cpu, in)); }
Flow sdxc1(auto& cpu, const Slot& in) { return store_pair(cpu, in, indexed_address_of(cpu, in)); }
Flow luxc1(auto& cpu, const Slot& in) { return load_pair(cpu, in, indexed_address_of(cpu, in) & ~7U); }
Flow suxc1(auto& cpu, const Slot& in) { return store_pair(cpu, in, indexed_address_of(cpu, in) & ~7U); }
// clang-format on

Flow ll(auto& cpu, const Slot& in) {
    const Flow flow = lw(cpu, in);
    if (flow == Flow::Next) cpu.hardware().state.cpu.link_intact = true;
    return flow;
}

Flow sc(auto& cpu, const Slot& in) {
    const bool intact = cpu.hardware().state.cpu.link_intact;
    if (intact && sw(cpu, in) == Flow::Abandoned) return Flow::Abandoned;
    const Word kept = intact && cpu.hardware().options.sc_keeps_nonzero ? cpu.get(in.rt) : 0;
    return cpu.set(in.dest, kept != 0 ? kept : Word{intact});
}

}  // namespace damips::semantics
