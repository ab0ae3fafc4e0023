#include "tools/grader/marking/submitted_names.hpp"

#include <algorithm>
#include <array>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_small_number(std::string_view text) { return parse_unsigned(text, 10, 99) && text[0] != '0'; }

std::string_view ending_of(std::string_view path) { return base_name(path).substr(stem_of(path).size()); }

std::string_view without_copy_number(std::string_view text) {
    const std::size_t open = text.rfind('(');
    if (open == nowhere || open == 0 || !text.ends_with(')')) return text;
    if (!is_small_number(text.substr(open + 1, text.size() - open - 2))) return text;
    return text.substr(0, text[open - 1] == ' ' ? open - 1 : open);
}

}  // namespace

std::string without_upload_number(std::string_view path) {
    const std::string_view stem = stem_of(path);
    const std::size_t dash = stem.rfind('-');
    if (dash == nowhere || dash == 0 || !is_small_number(stem.substr(dash + 1))) return std::string(path);
    return std::string(path).erase(path.size() - base_name(path).size() + dash, stem.size() - dash);
}

std::string without_copy_marks(std::string_view path) {
    path = without_copy_number(path);
    if (const std::string_view ending = ending_of(path); lower_case(ending) == ".txt") {
        const std::string_view inner = without_copy_number(path.substr(0, path.size() - ending.size()));
        if (!ending_of(inner).empty()) path = inner;
    }
    const std::string_view ending = ending_of(path);
    return std::string(without_copy_number(path.substr(0, path.size() - ending.size()))).append(ending);
}

bool has_source_ending(std::string_view path) {
    const std::string ending = lower_case(ending_of(path));
    return ending == ".s" || ending == ".asm" || ending == ".mips" || ending == ".spim";
}

bool is_named_as_draft(std::string_view path) {
    constexpr std::array words = {"backup", "bak",     "copy", "draft", "drafts", "example", "examples",
                                  "old",    "scratch", "test", "tests", "tmp",    "unused",  "wip"};
    std::string word;
    for (const char c : lower_case(path) + '/') {
        if (is_letter(c)) {
            word += c;
            continue;
        }
        if (std::find(words.begin(), words.end(), word) != words.end()) return true;
        word.clear();
    }
    return false;
}

}  // namespace damips::grading
