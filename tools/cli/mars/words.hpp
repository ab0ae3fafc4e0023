// MARS's command line: bare words in any order, among the files.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/dialect.hpp"

namespace damips::cli::mars {

enum class Base { Hex, Decimal, Ascii };

struct WordRange {
    Address first = 0;
    Address last = 0;
};

struct ShownRegister {
    std::string name;  // As typed, with a "$".
    Reg reg = Reg::Zero;
};

struct Dump {
    std::string segment;
    std::string format;
    std::string path;
};

struct Request {
    bool no_banner = false;
    bool messages_to_error = false;
    bool assemble_only = false;
    bool start_at_main = false;
    bool delayed_branches = false;
    bool no_pseudo_instructions = false;
    bool self_modifying = false;
    bool count_instructions = false;
    bool brief = false;
    bool project = false;
    bool help = false;
    bool debug = false;  // Taken so that scripts run; it has no effect.

    int assembly_error_status = 0;
    int run_error_status = 0;
    std::int64_t step_limit = 0;  // None unless positive.
    Base base = Base::Hex;
    MemoryMap map = default_memory_map(Dialect::Mars);

    std::vector<std::string> files;
    std::vector<std::string> arguments;
    std::vector<ShownRegister> registers;
    std::vector<WordRange> ranges;
    std::vector<Dump> dumps;

    std::string mistakes;  // A line for each word that was refused.
    bool file_missing = false;
};

Request parse_words(std::span<const std::string> words);

// "FIRST-LAST", where both are word addresses and in order.
std::optional<WordRange> parse_range(std::string_view text);

}  // namespace damips::cli::mars
