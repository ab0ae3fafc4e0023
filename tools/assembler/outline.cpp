#include "tools/assembler/outline.hpp"

#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/syntax/lexer.hpp"

namespace damips {

Outline outline_of(const SourceFile& file) {
    Outline outline;
    assembler::Lexer lexer(file.text(), 0);
    for (assembler::Tokens tokens; lexer.next(tokens);) {
        assembler::TokenView rest = tokens;
        for (; assembler::starts_with_label(rest); rest = rest.subspan(2)) outline.has_main |= rest[0].text == "main";
        if (rest.empty()) continue;
        const std::string word = lower_case(rest[0].text);
        const bool uses_register = rest.size() > 1 && rest[1].text.starts_with('$') && mnemonics().count(word) != 0;
        outline.has_code |= word == ".text" || uses_register;
        if (word == ".include" && rest.size() > 1 && rest[1].kind == assembler::TokenKind::String) {
            outline.includes.emplace_back(rest[1].text.substr(1, rest[1].text.size() - 2));
        }
    }
    return outline;
}

}  // namespace damips
