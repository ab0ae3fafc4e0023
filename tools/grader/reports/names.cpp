#include "tools/grader/reports/names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"

namespace damips::grading::reports {
namespace {

// The base letters of U+00C0 to U+017F.
constexpr std::string_view latin_bases =
    "aaaaaaaceeeeiiiidnooooo ouuuuyts"
    "aaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggg"
    "gggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(latin_bases.size() == 0x180 - 0xc0);

// Their accents, where '0' is U+0300. A blank stands for a letter that Unicode does not decompose.
constexpr std::string_view latin_accents =
    "01238: W01280128 301238  01281  "
    "01238: W01280128 301238  01281 8"
    "4466XX112277<<<<  446677XX<<2266"
    "77WW22  334466XX7   22WW 11WW<< "
    "   11WW<<   4466;;  11WW<<1122WW"
    "<<WW<<  334466::;;XX222281177<< ";
static_assert(latin_accents.size() == latin_bases.size());

char32_t base_letter(char32_t code) {
    if (code >= 0xc0 && code < 0x180) return static_cast<char32_t>(latin_bases[code - 0xc0]);
    const bool greek_or_cyrillic_capital = (code >= 0x391 && code <= 0x3a9) || (code >= 0x410 && code <= 0x42f);
    if ((code >= 'A' && code <= 'Z') || greek_or_cyrillic_capital) return code + 0x20;
    return code >= 0x400 && code <= 0x40f ? code + 0x50 : code;
}

bool is_accent(char32_t code) { return code >= 0x300 && code < 0x370; }

bool is_word_character(char32_t base) {
    const bool punctuation = (base >= 0x2000 && base < 0x2070) || base == 0xfeff;
    return (base >= 'a' && base <= 'z') || (base >= '0' && base <= '9') || (base >= 0x180 && !punctuation);
}

template <typename Visit>
void for_each_base_letter(std::string_view bytes, Visit visit) {
    const std::string unicode = as_utf8(bytes);
    for (std::string_view text = unicode; !text.empty();) {
        const Character character = first_character(text);
        if (!is_accent(character.code)) visit(base_letter(character.code));
        text.remove_prefix(character.size);
    }
}

bool is_windows_device(std::string_view name) {
    const std::string stem = folded(name.substr(0, name.find('.')));
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

}  // namespace

std::vector<std::string> folded_words(std::string_view text) {
    std::vector<std::string> words(1);
    for_each_base_letter(text, [&](char32_t base) {
        if (is_word_character(base)) {
            append_utf8(words.back(), base);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    });
    if (words.back().empty()) words.pop_back();
    return words;
}

std::string folded(std::string_view text) {
    return joined(folded_words(text), "", [](const std::string& word) { return word; });
}

std::vector<std::string> sorted_words(std::string_view name) {
    std::vector<std::string> words = folded_words(name);
    std::sort(words.begin(), words.end());
    return words;
}

std::string in_any_order(std::string_view name) {
    return joined(sorted_words(name), " ", [](const std::string& word) { return word; });
}

std::string spelling(std::string_view name) {
    const std::string unicode = as_utf8(name);
    std::string key;
    for (std::string_view text = unicode; !text.empty();) {
        const Character character = first_character(text);
        text.remove_prefix(character.size);
        const char32_t code = character.code;
        if (code < 0xc0 || code >= 0x180) {
            append_utf8(key, base_letter(code));
        } else if (const char accent = latin_accents[code - 0xc0]; accent == ' ') {
            append_utf8(key, code);
        } else {
            append_utf8(key, base_letter(code));
            append_utf8(key, static_cast<char32_t>(0x300 + accent - '0'));
        }
    }
    return key;
}

std::string file_system_key(std::string_view name) {
    std::string key;
    for_each_base_letter(name, [&](char32_t base) { append_utf8(key, base); });
    return key;
}

std::string portable_name(std::string_view name) {
    constexpr std::size_t longest = 80;
    std::string safe;
    while (!name.empty() && safe.size() < longest) {
        const Character character = first_character(name);
        const bool inner_mark = !safe.empty() && std::string_view(" -.,()").find(name[0]) != std::string_view::npos;
        const bool letter = character.valid && is_word_character(base_letter(character.code));
        safe += letter || inner_mark ? name.substr(0, character.size) : "_";
        name.remove_prefix(character.size);
    }
    return safe.empty() || is_windows_device(safe) ? '_' + safe : safe;
}

std::string claim_name(const std::string& wanted, std::set<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) name = fmt::format("{} ({})", wanted, number);
    return name;
}

std::string UniqueNames::claim(const std::string& name) {
    std::size_t& uses = uses_[key_(name)];
    if (++uses == 1) return name;
    for (;; ++uses) {
        std::string numbered = fmt::format("{} ({})", name, uses);
        if (uses_.emplace(key_(numbered), 1).second) return numbered;
    }
}

}  // namespace damips::grading::reports
