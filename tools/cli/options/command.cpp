#include "tools/cli/options/command.hpp"

#include <fmt/core.h>

#include <charconv>
#include <limits>
#include "emulator/text/text.hpp"

namespace damips::cli {
namespace {

// number = digits | "0x" hex-digits
std::uint64_t parse_number(std::string_view text, std::uint64_t scale, std::uint64_t most, const char* expected) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    if (hex) text.remove_prefix(2);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, hex ? 16 : 10);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) throw BadValue{expected};
    if (error != std::errc{} || value > most / scale) throw BadValue{fmt::format("at most {}", most)};
    return value * scale;
}

// scaled = number [ ("K" | "M" | "G") [ "B" ] ]
std::uint64_t parse_scaled(std::string_view text, std::uint64_t unit, std::uint64_t most, const char* expected) {
    const std::string lower = lower_case(text);
    std::uint64_t scale = 1;
    for (const std::string prefix : {"k", "m", "g"}) {
        scale *= unit;
        if (lower.ends_with(prefix) || lower.ends_with(prefix + "b")) {
            return parse_number(text.substr(0, lower.rfind(prefix)), scale, most, expected);
        }
    }
    return parse_number(text, 1, most, expected);
}

}  // namespace

std::uint64_t parse_count(std::string_view text, std::uint64_t most) {
    return parse_scaled(text, 1000, most, "a whole number, such as 5000 or 10M");
}

std::uint64_t parse_size(std::string_view text, std::uint64_t most) {
    return parse_scaled(text, 1024, most, "a size in bytes, such as 4096, 64K or 16M");
}

std::uint32_t parse_address(std::string_view text) {
    constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
    return static_cast<std::uint32_t>(parse_number(text, 1, most, "an address, such as 0x00400000"));
}

Binding bind_flag(bool& target) {
    return [&target](const std::string&) { target = true; };
}

Binding bind_text(std::string& target) {
    return [&target](const std::string& value) { target = value; };
}

Binding bind_list(std::vector<std::string>& target) {
    return [&target](const std::string& value) { target.push_back(value); };
}

Binding bind_count(std::uint64_t& target) {
    return
        [&target](const std::string& value) { target = parse_count(value, std::numeric_limits<std::uint64_t>::max()); };
}

std::string list_choices(const std::vector<std::string_view>& choices) {
    std::string text;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i > 0) text += i + 1 == choices.size() ? " or " : ", ";
        text += choices[i];
    }
    return text;
}

}  // namespace damips::cli
