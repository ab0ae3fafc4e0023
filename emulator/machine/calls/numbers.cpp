#include "emulator/machine/calls/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace damips {
namespace {

// The digits of a positive number, and the power of ten of the first.
struct Decimal {
    std::string digits;
    int exponent;
};

Decimal split(const std::string& text) {
    const std::size_t e = std::min(text.find('e'), text.size());
    std::string digits = text.substr(0, e);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const std::size_t zeros = digits.find_first_not_of('0');
    const int written = e < text.size() ? std::stoi(text.substr(e + 1)) : 0;
    return {digits.substr(zeros, digits.find_last_not_of('0') + 1 - zeros),
            written + static_cast<int>(point) - 1 - static_cast<int>(zeros)};
}

// Java 17 prints a large whole number from its exact digits, rounding off only those well below its precision.
template <class Real>
Decimal whole_number_digits(Real value) {
    const int spare_bits = std::ilogb(value) - std::numeric_limits<Real>::digits - 1;
    std::uint64_t unit = 1;
    while (spare_bits > 0 && unit * 10 <= std::uint64_t{1} << spare_bits) unit *= 10;
    return split(std::to_string((static_cast<std::uint64_t>(value) + unit / 2) / unit * unit));
}

// The fewest digits that read back, but the nearest two where one would do.
template <class Real>
std::string java_format(Real value) {
    if (std::isnan(value)) return "NaN";
    if (std::signbit(value)) return "-" + java_format(-value);
    if (std::isinf(value)) return "Infinity";
    if (value == 0) return "0.0";
    Decimal decimal = split(fmt::format("{}", value));
    if (decimal.digits.size() == 1) decimal = split(fmt::format("{:.1e}", static_cast<double>(value)));
    if (value < 0x1p63 && value == std::floor(value)) decimal = whole_number_digits(value);
    auto& [digits, exponent] = decimal;

    const bool plain = exponent >= -3 && exponent < 7;
    if (plain && exponent < 0) return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + digits;
    const std::size_t whole = plain ? static_cast<std::size_t>(exponent) + 1 : 1;
    digits.resize(std::max(digits.size(), whole + 1), '0');
    digits.insert(whole, 1, '.');
    return plain ? digits : digits + "E" + std::to_string(exponent);
}

std::string trimmed(std::string_view line) {
    const auto blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!line.empty() && blank(line.front())) line.remove_prefix(1);
    while (!line.empty() && blank(line.back())) line.remove_suffix(1);
    return std::string(line);
}

// Of what strtod reads, Java spells infinity and NaN one way only, and wants an exponent on a hexadecimal number.
bool is_java_spelling(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    const auto has = [text](const char* letters) { return text.find_first_of(letters) != std::string_view::npos; };
    if (has("nN")) return text == "Infinity" || text == "NaN";
    return !text.empty() && (!has("xX") || has("pP"));
}

}  // namespace

std::string format_real(float value, Dialect dialect) {
    if (dialect == Dialect::Mars) return java_format(value);
    return std::isnan(value) ? format_real(std::copysign(double{NAN}, value), dialect)
                             : fmt::format("{:.8f}", static_cast<double>(value));
}

std::string format_real(double value, Dialect dialect) {
    return dialect == Dialect::Mars ? java_format(value) : fmt::format("{:.18g}", value);
}

std::optional<std::int32_t> parse_int(std::string_view line, Dialect dialect) {
    const std::string text = dialect == Dialect::Mars ? trimmed(line) : std::string(line);
    char* end = nullptr;
    const long long value = std::strtoll(text.c_str(), &end, 10);
    const auto word = static_cast<std::int32_t>(value);
    if (dialect == Dialect::Mars && (text.empty() || end != text.data() + text.size() || word != value))
        return std::nullopt;
    return word;
}

template <class Real>
std::optional<Real> parse_real(std::string_view line, Dialect dialect) {
    if (dialect != Dialect::Mars) return static_cast<Real>(std::strtod(std::string(line).c_str(), nullptr));
    std::string text = trimmed(line);
    if (!is_java_spelling(text)) return std::nullopt;
    if (text.size() > 1 && std::string_view("fFdD").find(text.back()) != std::string_view::npos) text.pop_back();
    char* end = nullptr;
    const double value = sizeof(Real) == 4 ? std::strtof(text.c_str(), &end) : std::strtod(text.c_str(), &end);
    return end == text.data() + text.size() ? std::optional(static_cast<Real>(value)) : std::nullopt;
}

template std::optional<float> parse_real(std::string_view, Dialect);
template std::optional<double> parse_real(std::string_view, Dialect);

}  // namespace damips
