#include "tools/grader/similarity/shapes.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "emulator/isa/registers.hpp"
#include "emulator/text/text.hpp"

namespace damips::grading {
namespace {

std::uint32_t mix(std::uint32_t hash, std::uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1;
    return hash ^ hash >> 15;
}

bool in_word(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '.' || letter == '$' || letter == '%';
}

enum class Part : std::uint32_t { Name = 0x80000001, Register, FloatRegister, FixedRegister };

// Registers with one job cannot be renamed, so they are part of the shape. Numbers count by value.
std::uint32_t shape_of_operand(std::string_view word) {
    if (is_digit(word[0])) {
        const bool hexadecimal = word.size() > 2 && (word[1] | 0x20) == 'x';
        std::uint32_t value = 0;
        std::from_chars(word.data() + (hexadecimal ? 2 : 0), word.data() + word.size(), value, hexadecimal ? 16 : 10);
        return value;
    }
    const auto reg = word[0] == '$' ? parse_register(word) : std::nullopt;
    if (!reg) return static_cast<std::uint32_t>(Part::Name);
    if (reg == Reg::Zero || reg == Reg::Sp || reg == Reg::Ra)
        return static_cast<std::uint32_t>(Part::FixedRegister) + index_of(*reg);
    return static_cast<std::uint32_t>(is_fpr(*reg) ? Part::FloatRegister : Part::Register);
}

class LineReader {
public:
    LineReader(std::string_view text, std::uint32_t line, std::vector<Shape>& shapes)
        : rest_(text), line_(line), shapes_(shapes) {}

    void read() {
        while (!rest_.empty() && rest_[0] != '#') {
            if (in_word(rest_[0])) {
                word();
            } else if (rest_[0] == '"' || rest_[0] == '\'') {
                literal();
            } else {
                if (rest_[0] == ';') finish();
                if (rest_[0] == ':' || rest_[0] == '=') restart(rest_[0] == '=');
                rest_.remove_prefix(1);
            }
        }
        finish();
    }

private:
    void word() {
        const auto size =
            static_cast<std::size_t>(std::find_if_not(rest_.begin(), rest_.end(), in_word) - rest_.begin());
        const std::string_view text = rest_.substr(0, size);
        rest_.remove_prefix(size);
        if (hash_) return operand(shape_of_operand(text));
        std::uint32_t hash = 1;
        for (const char letter : text) hash = mix(hash, static_cast<std::uint8_t>(letter | 0x20));
        hash_ = hash;
        ignored_ |= text[0] == '.' || is_digit(text[0]) || text == "nop";
    }

    void literal() {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != rest_[0]) end += rest_[end] == '\\' ? 2 : 1;
        if (rest_[0] == '\'' && end == 2) operand(static_cast<std::uint8_t>(rest_[1]));
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
    }

    // Zeros are passed over, so that `0($t0)` and `($t0)` are alike.
    void operand(std::uint32_t shape) {
        if (hash_ && shape != 0) hash_ = mix(*hash_, shape);
    }

    // What came before a colon was a label, unless it was data with a repeat count.
    void restart(bool defines_constant) {
        ignored_ = defines_constant;
        hash_.reset();
    }

    void finish() {
        if (hash_ && !ignored_) shapes_.push_back({*hash_, line_});
        restart(false);
    }

    std::string_view rest_;
    std::uint32_t line_;
    std::vector<Shape>& shapes_;
    std::optional<std::uint32_t> hash_;
    bool ignored_ = false;
};

}  // namespace

std::vector<Shape> shapes_of(std::string_view source) {
    std::vector<Shape> shapes;
    for (std::uint32_t line = 1; !source.empty(); ++line) {
        const std::size_t end = std::min(source.find('\n'), source.size());
        LineReader(source.substr(0, end), line, shapes).read();
        source.remove_prefix(std::min(end + 1, source.size()));
    }
    return shapes;
}

std::vector<std::uint32_t> runs_in(const std::vector<Shape>& shapes) {
    std::vector<std::uint32_t> runs;
    for (std::size_t start = 0; start + run_length <= shapes.size(); ++start) {
        std::uint32_t hash = 1;
        for (std::size_t i = 0; i < run_length; ++i) hash = mix(hash, shapes[start + i].hash);
        runs.push_back(hash);
    }
    return runs;
}

}  // namespace damips::grading
