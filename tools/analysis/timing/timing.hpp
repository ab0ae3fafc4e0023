// The five-stage pipeline, with its caches and predictor. It works out when each instruction enters EX from when its
// operands are ready, and so needs no loop over cycles. docs/timing.md gives the rules.
//
// A miss stops the whole pipeline, so the cycles here leave those stops out, and the totals add them.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "tools/analysis/analysis.hpp"
#include "tools/analysis/timing/cache.hpp"
#include "tools/analysis/timing/predictor.hpp"

namespace damips::timing {

// What the pipeline needs to know of an instruction.
struct Demands {
    enum class Role : std::uint8_t { Plain, Load, Store, Branch, Jump, RegisterJump };

    std::array<Reg, 6> reads{};  // Each list ends at its size or at $zero.
    std::array<Reg, 3> writes{};
    Role role = Role::Plain;
    bool reads_in_decode = false;
    std::uint8_t latency = 1;

    [[nodiscard]] bool accesses_memory() const { return role == Role::Load || role == Role::Store; }
};

// One instruction's way through the pipeline.
struct Passage {
    std::uint64_t step = 0;  // From 1.
    std::uint64_t fetch = 0;
    std::uint64_t decode = 0;
    std::uint64_t execute = 0;
    Address pc = 0;
    Address awaited_pc = 0;  // If it stalled, the instruction that it waited for,
    Reg awaited{};           // and the register.
    Demands demands{};
    bool taken = false;
    bool mispredicted = false;
    std::uint8_t bubbles = 0;  // The cycles lost after it, to a jump or a wrong prediction.
    Lookup icache = Lookup::None;
    Lookup dcache = Lookup::None;
    std::uint8_t data_misses = 0;  // A double may lie in two blocks.
    Address wrong_path = 0;        // What was fetched in those cycles.
    Address cause_of_bubbles = 0;

    [[nodiscard]] std::uint64_t stalls() const { return execute - decode - 1; }
    [[nodiscard]] std::uint64_t memory() const { return execute + demands.latency; }
};

struct Costs {
    std::uint64_t data_stalls = 0;
    std::uint64_t control_stalls = 0;
    std::uint64_t mispredictions = 0;
    std::uint64_t icache_misses = 0;
    std::uint64_t dcache_misses = 0;

    Costs& operator+=(const Costs& more);
    bool operator==(const Costs&) const = default;
};

struct Totals : Costs {
    std::uint64_t instructions = 0;
    std::uint64_t branches = 0;
    std::uint64_t memory_stalls = 0;
    std::uint64_t cycles = 0;

    bool operator==(const Totals&) const = default;
};

struct Pipeline {
    static constexpr std::size_t remembered = 64;

    struct Written {
        std::uint64_t for_execute = 0;  // The first cycle in which a reader may enter EX,
        std::uint64_t for_decode = 0;   // and one that needs it in ID.
        Address by = 0;
    };

    explicit Pipeline(const Settings& settings);
    [[nodiscard]] std::size_t size() const;

    std::uint64_t instructions = 0;
    std::array<Passage, remembered> passages{};  // The latest, by their number.
    std::array<Written, register_count> written{};
    Passage owed{};  // A branch's bubbles, which come after its delay slot.
    Costs costs;
    std::uint64_t branches = 0;
    std::unordered_map<Address, Costs> by_address;
    std::optional<Cache> icache;
    std::optional<Cache> dcache;
    Predictor predictor;
};

class Timing final : public CopiedAnalysis<Pipeline> {
public:
    // The machine must outlive it.
    Timing(const Machine& machine, const Settings& settings);

    Stop run(Machine& machine, std::uint64_t budget) override;

    bool begin(Address pc, const Slot& instruction) override {
        pc_ = pc;
        target_ = instruction.imm;
        taken_ = false;
        accessed_size_ = 0;
        const std::uint64_t key = key_of(instruction);
        known_ = &known_instructions_[key * 0x9e3779b97f4a7c15 >> (64 - known_bits)];
        if (known_->key != key) [[unlikely]]
            learn(key);
        return true;
    }

    void load(Address address, std::uint32_t size) override { note_access(address, size); }
    void store(Address address, std::uint32_t size) override { note_access(address, size); }
    void taken() override { taken_ = true; }
    bool end() override;

    // Tells of each instruction as it completes, which includes replays.
    void on_passage(std::function<void(const Passage&)> tell) { tell_ = std::move(tell); }

    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Pipeline& pipeline() const { return state; }
    [[nodiscard]] Totals totals() const;

    // The oldest first.
    [[nodiscard]] std::vector<Passage> latest() const;

private:
    static constexpr unsigned known_bits = 11;

    struct Known {
        std::uint64_t key = UINT64_MAX;
        Demands demands;
    };

    // All that decides an instruction's demands.
    static std::uint64_t key_of(const Slot& in) {
        return static_cast<std::uint64_t>(in.op) | std::uint64_t{index_of(in.dest)} << 16 |
               std::uint64_t{index_of(in.rs)} << 24 | std::uint64_t{index_of(in.rt)} << 32 |
               std::uint64_t{in.small} << 40;
    }

    // lwl and its kin come a byte at a time, all in one word.
    void note_access(Address address, std::uint32_t size) {
        accessed_ = address;
        accessed_size_ = size;
    }

    void learn(std::uint64_t key);
    void wait_for_operands(Passage& passage);
    void publish_results(const Passage& passage);
    void steer(Passage& passage);
    void use_caches(Passage& passage);
    void charge(Address pc, std::uint64_t Costs::*cost, std::uint64_t amount);

    const Machine& machine_;
    Settings settings_;
    bool delay_slots_;
    std::vector<Known> known_instructions_{std::size_t{1} << known_bits};
    std::function<void(const Passage&)> tell_;

    Known* known_ = nullptr;  // These are of the present instruction.
    Address pc_ = 0;
    Address target_ = 0;
    Address accessed_ = 0;
    std::uint32_t accessed_size_ = 0;
    bool taken_ = false;
};

}  // namespace damips::timing
