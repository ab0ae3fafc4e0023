#include "tools/assembler/syntax/demangled.hpp"

#include "emulator/text/text.hpp"

namespace damips::assembler {
namespace {

bool in_identifier(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

std::string_view without_offset(std::string_view name) {
    name = name.substr(0, name.find_last_not_of(" \t") + 1);
    const std::size_t sign = name.find_last_not_of("0123456789");
    const bool has_offset = sign + 1 < name.size() && (name[sign] == '+' || name[sign] == '-');
    return has_offset ? name.substr(0, sign) : name;
}

}  // namespace

std::size_t demangled_length(std::string_view text) {
    if (text.empty() || !(is_letter(text[0]) || text[0] == '_' || text.starts_with("(anonymous "))) return 0;
    int parentheses = 0;
    int brackets = 0;  // `[abi:cxx11]` and `{lambda()#1}` hold signs that would otherwise end the name.
    bool is_cpp = false;
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        const char c = text[end];
        if (in_identifier(c) || c == ' ') continue;
        if (c == '$' || c == '\n' || c == ';' || c == '"' || c == '\'' || (c == ')' && parentheses == 0)) break;
        const std::string_view rest = text.substr(end);
        if (rest.starts_with("::")) {
            is_cpp = true;
            ++end;
        } else if (((c == ':' || c == '#') && brackets == 0) || rest.starts_with("/*")) {
            break;
        }
        is_cpp |= c == '(' && end > 0 && (in_identifier(text[end - 1]) || text[end - 1] == '>');
        parentheses += c == '(' ? 1 : -static_cast<int>(c == ')');
        brackets += c == '[' || c == '{' ? 1 : -static_cast<int>(c == ']' || c == '}');
    }
    is_cpp |= text.starts_with("vtable for ") || text.starts_with("typeinfo for ") ||
              text.starts_with("typeinfo name for ") ||
              (text.starts_with("operator") && text.substr(0, end).find('(') != std::string_view::npos);
    return is_cpp && parentheses == 0 ? without_offset(text.substr(0, end)).size() : 0;
}

}  // namespace damips::assembler
