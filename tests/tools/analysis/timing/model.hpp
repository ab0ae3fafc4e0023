// A second model, which shares no code with the product's. It moves instructions through five latches a cycle at a
// time, and finds hazards by comparing register numbers between stages, as the hardware would.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace damips::model {

// One instruction of a run. Register 0 is none.
struct Executed {
    enum Kind { Alu, Multiply, Load, Store, Branch, Jump, RegisterJump } kind = Alu;
    std::vector<unsigned> sources{};
    unsigned destination = 0;
    std::uint32_t pc = 0;
    std::uint32_t address = 0;
    bool taken = false;
};

struct CacheShape {
    unsigned sets = 1;
    unsigned ways = 1;
    unsigned block = 4;
    bool fifo = false;
    bool write_through = false;
    bool allocate = true;
};

struct Shape {
    bool forwarding = true;
    bool delay_slots = false;
    unsigned branch_stage = 1;  // 1 for ID, up to 3 for MEM.
    unsigned multiply = 1;
    unsigned miss_penalty = 0;
    unsigned counter_bits = 0;
    unsigned counters = 1;
    unsigned first_count = 0;
    CacheShape icache{};
    CacheShape dcache{};
};

struct Misses {
    std::uint64_t compulsory = 0;
    std::uint64_t capacity = 0;
    std::uint64_t conflict = 0;
    std::uint64_t memory_writes = 0;
};

struct Result {
    std::uint64_t cycles = 0;
    std::uint64_t data_stalls = 0;
    std::uint64_t discarded = 0;
    std::uint64_t mispredictions = 0;
    Misses icache{};
    Misses dcache{};
    std::vector<std::uint64_t> execute_cycles{};  // When each instruction enters EX, but for misses.
};

Result simulate(const std::vector<Executed>& run, const Shape& shape);

}  // namespace damips::model
