#include "tools/debugger/prompt/print_format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "tools/debugger/prompt/session.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::size_t longest_string = 1000;

// Takes ", EXPRESSION" off the front. A comma in quotes is a character.
std::string_view take_value(std::string_view& values) {
    require(values.starts_with(','), "the format needs more values, each after a comma");
    std::size_t end = 1;
    for (bool quoted = false; end < values.size() && (quoted || values[end] != ','); ++end)
        quoted ^= values[end] == '\'';
    return trim(std::exchange(values, values.substr(end)).substr(1, end - 1));
}

// The constructor has checked the specification, and bounded its width and precision.
std::string printed(const std::string& specification, auto value) {
    std::array<char, longest_string + 1> text{};
    std::snprintf(text.data(), text.size(), specification.c_str(), value);
    return text.data();
}

std::string converted(const std::string& specification, const Value& value, const Machine& machine) {
    const auto whole = value.real ? static_cast<std::int32_t>(std::fmin(std::fmax(*value.real, -0x1p31), 0x1p31 - 1))
                                  : static_cast<std::int32_t>(value.word);
    switch (specification.back()) {
        case 's': {
            const auto text = machine.read_string(value.word);
            require(text.has_value(), fmt::format("there is no string at 0x{:08x}", value.word));
            return printed(specification, std::string(text.value_or("").substr(0, longest_string)).c_str());
        }
        case 'c':
            return printed(specification, whole);
        case 'e':
        case 'f':
        case 'g':
            return printed(specification, value.as_real());
        default:
            return printed(specification, whole);
    }
}

}  // namespace

std::string without_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool escaped = text[i] == '\\' && i + 1 < text.size();
        if (escaped) ++i;
        plain += escaped && text[i] == 'n' ? '\n' : escaped && text[i] == 't' ? '\t' : text[i];
    }
    return plain;
}

// arguments = '"' { character | "%%" | "%" [flags] [width] ["." precision] letter } '"' { "," expression }
PrintFormat::PrintFormat(std::string_view arguments, const Program& program, Address near) {
    std::size_t close = 1;
    while (close < arguments.size() && arguments[close] != '"') close += arguments[close] == '\\' ? 2 : 1;
    require(arguments.starts_with('"') && close < arguments.size(), R"(expected a format in quotes, such as "%d\n")");
    const std::string format = without_escapes(arguments.substr(1, close - 1));
    std::string_view values = trim(arguments.substr(close + 1));
    for (std::size_t i = 0; i < format.size(); ++i) {
        if (format[i] != '%' || format[i + 1] == '%') {
            after_ += format[i];
            if (format[i] == '%') ++i;
            continue;
        }
        const auto skip = [&](std::size_t from, const char* characters, std::size_t most) {
            return std::min({format.find_first_not_of(characters, from), from + most, format.size()});
        };
        std::size_t letter = skip(skip(i + 1, "-+ #0", 5), "0123456789", 2);
        if (format[letter] == '.') letter = skip(letter + 1, "0123456789", 2);
        const std::string specification = format.substr(i, letter + 1 - i);
        require(
            letter < format.size() && std::string_view("diuxXocsfeg").find(format[letter]) != std::string_view::npos,
            quoted_name(specification) + " is not a conversion; see `help printf`");
        conversions_.push_back({std::exchange(after_, {}), specification, {take_value(values), program, near}});
        i = letter;
    }
    require(values.empty(), "there are more values than the format uses");
}

std::string PrintFormat::fill(const Viewpoint& view) const {
    std::string text;
    for (const Conversion& each : conversions_)
        text += each.before + converted(each.specification, each.value.evaluate(view), view.machine);
    return text + after_;
}

}  // namespace damips::debug::prompt
