#include "tools/analysis/timing/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "emulator/text/text.hpp"

namespace damips::timing {
namespace {

constexpr std::uint32_t largest_cache = 64U << 20;
constexpr std::uint32_t most_blocks = 1U << 18;
constexpr std::uint32_t most_ways = 4096;
constexpr std::uint32_t most_counters = 1U << 16;
constexpr std::uint32_t longest_latency = 100;
constexpr std::uint32_t largest_penalty = 100'000;

using Choices = std::initializer_list<std::string_view>;

std::size_t choose(std::string_view word, Choices choices, std::string_view what) {
    const auto* found = std::find(choices.begin(), choices.end(), word);
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    std::string listed;
    for (const std::string_view& each : choices)
        listed += fmt::format("{}{}", listed.empty() ? "" : &each == choices.end() - 1 ? " or " : ", ", each);
    throw SettingError(fmt::format("{} must be {}, not {}", what, listed, quoted_name(word)));
}

// number = digits [ "k" | "m" ] [ "b" ]
std::uint32_t number(std::string_view word, std::string_view what, std::uint32_t least, std::uint32_t most) {
    std::string_view digits = word.substr(0, word.size() - (word.ends_with('b') ? 1 : 0));
    const unsigned shift = digits.ends_with('k') ? 10 : digits.ends_with('m') ? 20 : 0;
    digits.remove_suffix(shift != 0 ? 1 : 0);
    const auto value = parse_unsigned(digits, 10, most >> shift);
    if (value && *value << shift >= least) return static_cast<std::uint32_t>(*value << shift);
    throw SettingError(fmt::format("{} must be a number from {} to {}, not {}", what, least, most, quoted_name(word)));
}

void require_power_of_two(std::uint32_t value, std::string_view what) {
    if (std::has_single_bit(value)) return;
    throw SettingError(fmt::format("{} must be a power of two: change {} to {} or {}", what, value,
                                   std::bit_floor(value), 2 * std::bit_floor(value)));
}

// list = item { "," item }
// item = word [ "=" word ]
std::vector<std::pair<std::string_view, std::string_view>> items_of(std::string_view list) {
    std::vector<std::pair<std::string_view, std::string_view>> items;
    for (std::size_t start = 0; start <= list.size();) {
        const std::string_view item = list.substr(start, list.find(',', start) - start);
        const std::size_t sign = std::min(item.find('='), item.size());
        items.emplace_back(trim(item.substr(0, sign), " "), trim(item.substr(std::min(sign + 1, item.size())), " "));
        start += item.size() + 1;
    }
    return items;
}

void check_shape(const CacheSettings& cache) {
    const std::uint64_t set = std::uint64_t{cache.block} * cache.ways;
    if (cache.size < set) {
        throw SettingError(
            fmt::format("{} bytes cannot hold {} of {} bytes: raise size to {}, or lower {}", cache.size,
                        counted(cache.ways, "way"), cache.block, set,
                        cache.size < cache.block ? "block" : fmt::format("ways to {}", cache.size / cache.block)));
    }
    if (cache.size % set != 0 || !std::has_single_bit(cache.sets())) {
        const std::uint64_t below = set * std::bit_floor(cache.sets());
        throw SettingError(
            fmt::format("the number of sets, size / (block x ways), must be a power of two: change size "
                        "from {} to {} or {}",
                        cache.size, below, 2 * below));
    }
    if (cache.size / cache.block > most_blocks) {
        throw SettingError(fmt::format("a cache may have {} blocks: lower size to {}, or raise block", most_blocks,
                                       std::uint64_t{most_blocks} * cache.block));
    }
    if (cache.ways > most_ways)
        throw SettingError(fmt::format("a cache may have {} ways: lower size, or raise block", most_ways));
}

std::optional<CacheSettings> read_cache(std::string_view list) {
    if (list == "off") return std::nullopt;
    CacheSettings cache;
    bool fully_associative = false;
    for (const auto& [key, value] : items_of(list)) {
        choose(key, {"size", "block", "ways", "replace", "seed", "write", "allocate"}, "each key");
        if (key == "size") cache.size = number(value, key, 4, largest_cache);
        if (key == "block") cache.block = number(value, key, 4, 1U << 16);
        if (key == "ways") fully_associative = value == "full";
        if (key == "ways" && !fully_associative) cache.ways = number(value, key, 1, most_ways);
        if (key == "replace")
            cache.replacement = static_cast<Replacement>(choose(value, {"lru", "fifo", "random"}, key));
        if (key == "seed") cache.seed = number(value, key, 0, UINT32_MAX);
        if (key == "write") cache.write_through = choose(value, {"back", "through"}, key) == 1;
        if (key == "allocate") cache.allocate = choose(value, {"yes", "no"}, key) == 0;
    }
    if (cache.size == 0) throw SettingError("a cache needs a size in bytes, as in size=512,block=16,ways=2");
    require_power_of_two(cache.block, "block");
    if (fully_associative) cache.ways = std::max(cache.size / cache.block, 1U);
    check_shape(cache);
    return cache;
}

// The states of a counter, from 0 up.
std::uint32_t read_start(std::string_view word, std::uint32_t bits) {
    if (bits == 1) return static_cast<std::uint32_t>(choose(word, {"not-taken", "taken"}, "start"));
    return static_cast<std::uint32_t>(
        choose(word, {"not-taken", "weakly-not-taken", "weakly-taken", "taken"}, "start"));
}

PredictorSettings read_predictor(std::string_view list) {
    constexpr std::uint32_t usual_size = 16;
    const auto items = items_of(list);
    const auto kind =
        static_cast<std::uint32_t>(choose(items[0].first, {"not-taken", "taken", "1-bit", "2-bit"}, "the first word"));
    if (kind < 2 && items.size() > 1) throw SettingError("only 1-bit and 2-bit have a size and a start");
    if (kind < 2) return {.start = kind};
    PredictorSettings predictor{.bits = kind - 1, .size = usual_size};
    for (const auto& [key, value] : std::span(items).subspan(1)) {
        if (choose(key, {"size", "start"}, "each key") == 0) predictor.size = number(value, key, 1, most_counters);
        if (key == "start") predictor.start = read_start(value, predictor.bits);
    }
    require_power_of_two(predictor.size, "size");
    return predictor;
}

void read_latencies(Settings& settings, std::string_view list) {
    const std::array latencies = {&settings.multiply, &settings.divide, &settings.floating};
    for (const auto& [key, value] : items_of(list)) {
        const std::size_t kind = choose(key, {"mul", "div", "float"}, "each key");
        *latencies.at(kind) = number(value, key, 1, longest_latency);
    }
}

constexpr SettingInfo infos[] = {
    {"forwarding", "on|off", "Whether results go straight to the instructions that need them",
     [](Settings& to, std::string_view value) {
         to.forwarding = choose(value, {"on", "off"}, "it") == 0;
     }},
    {"icache", "SPEC", "An instruction cache, written as for the data cache",
     [](Settings& to, std::string_view value) { to.icache = read_cache(value); }},
    {"dcache", "SPEC",
     "A data cache, such as size=512,block=16,ways=2 in bytes; it may also have replace=fifo or random, seed=N, "
     "write=through and allocate=no",
     [](Settings& to, std::string_view value) { to.dcache = read_cache(value); }},
    {"predictor", "SPEC", "not-taken (the default), taken, or a table such as 1-bit or 2-bit,size=16,start=taken",
     [](Settings& to, std::string_view value) { to.predictor = read_predictor(value); }},
    {"branch-stage", "STAGE", "Where a branch is decided: id (the default), ex or mem",
     [](Settings& to, std::string_view value) {
         to.branch_stage = static_cast<Stage>(1 + choose(value, {"id", "ex", "mem"}, "the stage"));
     }},
    {"miss-penalty", "N", "Cycles for which a cache miss stops the pipeline (default: 0)",
     [](Settings& to, std::string_view value) { to.miss_penalty = number(value, "it", 0, largest_penalty); }},
    {"latency", "SPEC", "Cycles in EX, such as mul=4,div=20,float=3 (default: 1 each)", read_latencies},
};

}  // namespace

std::span<const SettingInfo> all_settings() { return infos; }

void apply(Settings& settings, std::string_view name, std::string_view value) {
    Speller speller(name);
    for (const SettingInfo& info : infos) {
        speller.offer(info.name);
        if (info.name != name) continue;
        Settings changed = settings;
        info.apply(changed, lower_case(trim(value, " ")));
        settings = changed;
        return;
    }
    throw SettingError("there is no setting " + quoted_name(name) +
                       (speller.best().empty() ? "" : "; " + did_you_mean(speller.best())));
}

std::string_view name_of(Stage stage) {
    constexpr std::array<std::string_view, 5> names = {"IF", "ID", "EX", "MEM", "WB"};
    return names.at(static_cast<std::size_t>(stage));
}

std::string describe(const CacheSettings& cache) {
    constexpr std::array<std::string_view, 3> replacements = {"LRU", "FIFO", "random"};
    return fmt::format("{} bytes: {} of {}, {}-byte blocks, {}, write-{}{}", cache.size, counted(cache.sets(), "set"),
                       counted(cache.ways, "way"), cache.block,
                       replacements.at(static_cast<std::size_t>(cache.replacement)),
                       cache.write_through ? "through" : "back", cache.allocate ? "" : ", no-allocate");
}

std::string describe(const PredictorSettings& predictor) {
    if (predictor.bits == 0) return predictor.start != 0 ? "always taken" : "always not taken";
    return counted(predictor.size, fmt::format("{}-bit counter", predictor.bits));
}

}  // namespace damips::timing
