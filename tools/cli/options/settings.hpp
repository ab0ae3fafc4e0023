// The options that several commands share. A command adds the groups that it needs to its Usage.
#pragma once

#include "tools/cli/options/command.hpp"
#include "tools/launch/settings.hpp"

namespace damips::cli {

// No segment has more room than this in the address space, and offsets in a source file have 32 bits.
constexpr std::uint64_t largest_size = 1U << 30;

constexpr std::size_t usual_max_transcript = 64U << 20;

using Store = std::function<void(std::uint64_t)>;

template <typename Number>
Store store_in(Number& target) {
    return [&target](std::uint64_t value) { target = static_cast<Number>(value); };
}

// An option that takes a count or a size of up to `most`, and whose help shows the `usual` value.
Option count_option(std::string_view name, std::string_view what, std::uint64_t usual, std::uint64_t most, Store store);
Option size_option(std::string_view name, std::string_view what, std::uint64_t usual, std::uint64_t most, Store store);

// The same for one variable, whose present value is the default.
Option count_option(std::string_view name, std::string_view what, auto& target, std::uint64_t most = unlimited) {
    return count_option(name, what, target, most, store_in(target));
}
Option size_option(std::string_view name, std::string_view what, auto& target, std::uint64_t most = largest_size) {
    return size_option(name, what, target, most, store_in(target));
}

// --files.
Option files_option(std::string& folder);

// FILE...
Positional source_files(std::vector<std::string>& paths);

// --dialect, --entry, --delayed-branches and --delayed-loads.
OptionGroup dialect_options(RunSettings& settings);

// --engine.
Option engine_option(RunSettings& settings);

// --max-text, --max-data, --max-source and --max-nesting.
OptionGroup assembly_limit_options(RunSettings& settings);

// Those, and --max-steps, --max-output, --max-eof-reads and --max-stack. The help shows the settings' present values
// as the defaults, so a command sets its own first.
OptionGroup limit_options(RunSettings& settings);

// Those, and --max-transcript.
OptionGroup transcript_limit_options(RunSettings& settings, std::size_t& max_transcript);

}  // namespace damips::cli
