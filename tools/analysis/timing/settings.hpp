// The machine that is timed. Every front end gives the settings by the same names, as text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace damips::timing {

enum class Stage : std::uint8_t { Fetch, Decode, Execute, Memory, WriteBack };

enum class Replacement : std::uint8_t { Lru, Fifo, Random };

struct CacheSettings {
    std::uint32_t size = 0;  // In bytes, like the block.
    std::uint32_t block = 16;
    std::uint32_t ways = 1;
    Replacement replacement = Replacement::Lru;
    std::uint32_t seed = 1;
    bool write_through = false;
    bool allocate = true;  // On a write that misses.

    [[nodiscard]] std::uint32_t sets() const { return size / block / ways; }
};

// A table of saturating counters. One with no bits never changes its mind.
struct PredictorSettings {
    std::uint32_t bits = 0;
    std::uint32_t size = 1;
    std::uint32_t start = 0;  // Each counter's first value; for no bits, 1 predicts taken.
};

struct Settings {
    bool forwarding = true;
    Stage branch_stage = Stage::Decode;
    std::uint32_t miss_penalty = 0;
    std::uint32_t multiply = 1;  // Cycles in EX, like the next two.
    std::uint32_t divide = 1;
    std::uint32_t floating = 1;
    std::optional<CacheSettings> icache{};
    std::optional<CacheSettings> dcache{};
    PredictorSettings predictor{};
};

// Says what to change, in words for the user.
struct SettingError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct SettingInfo {
    std::string_view name;  // Such as "miss-penalty".
    std::string_view value;
    std::string_view summary;
    void (*apply)(Settings& settings, std::string_view value);
};

std::span<const SettingInfo> all_settings();

// Throws SettingError, and then leaves the settings as they were.
void apply(Settings& settings, std::string_view name, std::string_view value);

// "IF", "ID", "EX", "MEM" or "WB".
std::string_view name_of(Stage stage);

std::string describe(const CacheSettings& cache);
std::string describe(const PredictorSettings& predictor);

}  // namespace damips::timing
