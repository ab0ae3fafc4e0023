#include "tools/assembler/outline.hpp"

#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/syntax/literals.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips {

Outline outline_of(const SourceFile& file) {
    Outline outline;
    assembler::StatementReader reader(file.text());
    for (assembler::Statement statement; reader.next_code(statement);) {
        for (const assembler::Token& label : statement.labels()) outline.has_main |= label.text == "main";
        const assembler::TokenView rest = statement.body();
        if (rest.empty()) continue;
        const std::string word = lower_case(rest[0].text);
        const bool uses_register = rest.size() > 1 && rest[1].text.starts_with('$') && mnemonics().count(word) != 0;
        outline.has_code |= word == ".text" || uses_register;
        if (word == ".include" && rest.size() > 1 && rest[1].kind == assembler::TokenKind::String) {
            outline.includes.emplace_back(assembler::without_quotes(rest[1].text));
        }
    }
    return outline;
}

}  // namespace damips
