#include "tools/grader/transcript/tidy.hpp"

#include <cstdlib>
#include <cstring>

#include "emulator/text/text.hpp"

namespace damips::matching {
namespace {

constexpr bool is_sign(char byte) { return byte == '-' || byte == '+'; }

bool follows_word(std::string_view text, std::size_t at) {
    if (at == 0) return false;
    const char byte = text[at - 1];
    if (byte == '.') return at > 1 && is_digit(text[at - 2]);
    return is_digit(byte) || is_letter(byte);
}

void lower(char* begin, const char* end) {
    for (; begin != end; ++begin) *begin = to_lower(*begin);
}

// Writes the line text[from, to) at `out`, and returns where it ends there.
char* copy_line(std::string_view text, std::size_t from, std::size_t to, Spaces spaces, char* out, Origins* origins) {
    if (spaces != Spaces::Exact) {
        while (from < to && is_space(text[from])) ++from;
        while (from < to && is_space(text[to - 1])) --to;
    }
    const bool inner_spaces_count = spaces == Spaces::Exact || spaces == Spaces::Trim;
    if (inner_spaces_count && origins == nullptr) {
        std::memcpy(out, text.data() + from, to - from);
        return out + (to - from);
    }
    for (std::size_t at = from; at < to; ++at) {
        const bool space = !inner_spaces_count && is_space(text[at]);
        if (space && (spaces == Spaces::Ignore || is_space(text[at - 1]))) continue;
        *out++ = space ? ' ' : text[at];
        if (origins != nullptr) origins->push_back(static_cast<std::uint32_t>(at));
    }
    return out;
}

// Rewrites the line tidied[from, to), with which `origins` ends, and returns its new end. The room after it is kept.
std::size_t rewrite(const TidyRules& rules, TidiedLines& known, std::string& tidied, std::size_t from, std::size_t to,
                    Origins* origins) {
    const std::string_view line = std::string_view(tidied).substr(from, to - from);
    if (origins != nullptr) {
        std::string copy(line);
        Origins own(origins->end() - std::ssize(line), origins->end());
        apply_rules(rules, copy, &own);
        origins->resize(from);
        origins->insert(origins->end(), own.begin(), own.end());
    }
    const std::string& fresh = known.get(rules, line);
    if (fresh.size() > to - from) tidied.resize(tidied.size() + fresh.size() - (to - from));
    return from + fresh.copy(tidied.data() + from, fresh.size());
}

}  // namespace

void tidy(std::string_view text, const MatchSettings& settings, const WholeLines* whole, std::string& tidied,
          Origins* origins) {
    tidied.resize(text.size());
    if (origins != nullptr) origins->clear();
    const Pattern* skip = whole != nullptr ? whole->skip : nullptr;
    std::size_t size = 0;
    for (std::size_t from = 0, to = 0; from < text.size(); from = to + 1) {
        to = std::min(text.find('\n', from), text.size());
        const char* const copied = copy_line(text, from, to, settings.spaces, tidied.data() + size, origins);
        auto end = static_cast<std::size_t>(copied - tidied.data());
        if (whole != nullptr && !settings.tidy.empty()) {
            end = rewrite(settings.tidy, whole->known, tidied, size, end, origins);
        }
        if (settings.ignore_case) lower(tidied.data() + size, tidied.data() + end);
        const std::string_view line(tidied.data() + size, end - size);
        if ((settings.ignore_blank_lines && line.empty()) || (skip != nullptr && skip->matches_whole(line))) {
            if (origins != nullptr) origins->resize(size);
            continue;
        }
        size = end;
        if (to == text.size()) break;
        tidied[size++] = '\n';
        if (origins != nullptr) origins->push_back(static_cast<std::uint32_t>(to));
    }
    tidied.resize(size);
}

// number = [ sign ] digits [ "." digits ] [ ( "e" | "E" ) [ sign ] digits ]
std::optional<Number> number_at(std::string_view text, std::size_t at) {
    const auto byte = [&](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
    const auto past_sign = [&](std::size_t index) { return index + (is_sign(byte(index)) ? 1 : 0); };
    const auto past_digits = [&](std::size_t index) {
        while (is_digit(byte(index))) ++index;
        return index;
    };
    if (!is_digit(byte(past_sign(at))) || follows_word(text, at)) return std::nullopt;
    if (at > 0 && is_sign(text[at - 1]) && is_digit(text[at]) && !follows_word(text, at - 1)) return std::nullopt;
    std::size_t end = past_digits(past_sign(at));
    if (byte(end) == '.' && is_digit(byte(end + 1))) end = past_digits(end + 1);
    if ((byte(end) | 0x20) == 'e' && is_digit(byte(past_sign(end + 1)))) end = past_digits(past_sign(end + 1));
    return Number{std::strtod(std::string(text.substr(at, end - at)).c_str(), nullptr), end - at};
}

}  // namespace damips::matching
