#include "tools/grader/submissions/names.hpp"

#include "emulator/isa/text.hpp"

namespace damips::grading {
namespace {

constexpr std::u32string_view upper_half_of_437 =
    U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const auto character = first_character(text);
        if (!character.valid) return false;
        text.remove_prefix(character.size);
    }
    return true;
}

}  // namespace

std::string name_in_utf8(std::string_view name) {
    if (is_utf8(name)) return std::string(name);
    std::string text;
    for (const unsigned char byte : name) append_utf8(text, byte < 0x80 ? byte : upper_half_of_437[byte - 0x80]);
    return text;
}

}  // namespace damips::grading
