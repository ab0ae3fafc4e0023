#include "tools/cli/mars/words.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli::mars {
namespace {

using Words = std::span<const std::string>;

constexpr std::array<std::pair<std::string_view, bool Request::*>, 13> switches = {{
    {"nc", &Request::no_banner},
    {"me", &Request::messages_to_error},
    {"a", &Request::assemble_only},
    {"sm", &Request::start_at_main},
    {"db", &Request::delayed_branches},
    {"np", &Request::no_pseudo_instructions},
    {"smc", &Request::self_modifying},
    {"ic", &Request::count_instructions},
    {"b", &Request::brief},
    {"p", &Request::project},
    {"d", &Request::debug},
    {"h", &Request::help},
    {"--help", &Request::help},
}};

constexpr std::array<std::pair<std::string_view, Base>, 3> bases = {
    {{"hex", Base::Hex}, {"dec", Base::Decimal}, {"ascii", Base::Ascii}}};

// Decimal, hexadecimal after 0x, or octal after 0.
std::optional<std::int64_t> parse_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative) text.remove_prefix(1);
    int base = text.starts_with('0') ? 8 : 10;
    if (text.starts_with("0x") || text.starts_with("0X")) {
        base = 16;
        text.remove_prefix(2);
    }
    Word value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value, base);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return negative ? -std::int64_t{value} : std::int64_t{value};
}

std::optional<std::pair<std::int64_t, std::int64_t>> parse_number_pair(std::string_view text) {
    const std::size_t dash = text.find('-', 1);
    if (dash == std::string_view::npos) return std::nullopt;
    const auto first = parse_number(text.substr(0, dash));
    const auto last = parse_number(text.substr(dash + 1));
    return first && last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

std::optional<MemoryMap> memory_configuration(std::string_view name) {
    if (name == "Default") return default_memory_map(Dialect::Mars);
    const bool data_first = name == "CompactDataAtZero";
    if (!data_first && name != "CompactTextAtZero") return std::nullopt;
    const Address heap = data_first ? 0x2000 : 0x3000;
    return MemoryMap{.text = data_first ? 0x3000U : 0,
                     .extern_data = 0x1000,
                     .global_pointer = 0x1800,
                     .data = data_first ? 0 : 0x2000U,
                     .heap = heap,
                     .stack_pointer = heap + 0xffc,
                     .stack_end = heap + 0x1000,
                     .kernel_text = 0x4000,
                     .handler = 0x4180,
                     .kernel_data = 0x5000,
                     .devices = 0x7f00};
}

class Parser {
public:
    explicit Parser(Words words) : rest_(words) {}

    Request run() {
        while (!rest_.empty()) {
            const std::string& word = next();
            const std::string key = lower_case(word);
            if (take_setting(key) || take_with_operands(key) || take_register(word)) continue;
            take_file_or_number(word);
        }
        return std::move(request_);
    }

private:
    const std::string& next() { return std::exchange(rest_, rest_.subspan(1)).front(); }

    void refuse(std::string_view why, std::string_view word = {}) {
        request_.mistakes += std::string(why) + printable(word) + '\n';
    }

    bool take_setting(std::string_view key) {
        for (const auto& [name, member] : switches) {
            if (key == name) return request_.*member = true;
        }
        for (const auto& [name, base] : bases) {
            if (key != name) continue;
            request_.base = base;
            return true;
        }
        if (!key.starts_with("ae") && !key.starts_with("se")) return false;
        const auto status = parse_number(key.substr(2));
        int& target = key.starts_with("ae") ? request_.assembly_error_status : request_.run_error_status;
        if (status) target = static_cast<std::uint8_t>(*status);
        return status.has_value();
    }

    bool take_with_operands(std::string_view key) {
        if (key == "pa") {
            while (!rest_.empty()) request_.arguments.push_back(next());
        } else if (key == "dump" && rest_.size() >= 3) {
            request_.dumps.push_back({next(), next(), next()});
        } else if (key == "dump") {
            refuse("Dump command line argument requires a segment, format and file name.");
        } else if (key == "mc") {
            const std::string name = rest_.empty() ? "" : next();
            const auto map = memory_configuration(name);
            if (!map) refuse("Invalid memory configuration: ", name);
            request_.map = map.value_or(request_.map);
        } else {
            return false;
        }
        return true;
    }

    // As in MARS, a number below 32 is a register and not a step limit.
    bool take_register(const std::string& word) {
        const bool marked = word.starts_with('$');
        const std::string name = marked ? word : '$' + word;
        const auto reg = parse_register(name);
        if (reg) request_.registers.push_back({name, *reg});
        if (!reg && marked) refuse("Invalid Register Name: ", word);
        return reg || marked;
    }

    void take_file_or_number(const std::string& word) {
        if (system::kind_of(word) != system::FileKind::Missing) {
            request_.files.push_back(word);
        } else if (const auto limit = parse_number(word)) {
            request_.step_limit = *limit;
        } else if (const auto range = parse_range(word)) {
            request_.ranges.push_back(*range);
        } else if (parse_number_pair(word)) {
            refuse("Invalid/unaligned address or invalid range: ", word);
        } else {
            refuse("Invalid Command Argument: ", word);
            request_.file_missing |= word.find_first_of("./") != std::string::npos;
        }
    }

    Words rest_;
    Request request_;
};

}  // namespace

Request parse_words(Words words) { return Parser(words).run(); }

std::optional<WordRange> parse_range(std::string_view text) {
    const auto ends = parse_number_pair(text);
    if (!ends) return std::nullopt;
    const WordRange range{static_cast<Address>(ends->first), static_cast<Address>(ends->second)};
    if (range.first > range.last || (range.first | range.last) % 4 != 0) return std::nullopt;
    return range;
}

}  // namespace damips::cli::mars
