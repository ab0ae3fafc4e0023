// Which system call each `li $v0` chooses.
#include "emulator/machine/calls/system_call.hpp"
#include "emulator/text/text.hpp"
#include "tools/language/services.hpp"

namespace damips::language {
namespace {

using assembler::Token;
using assembler::TokenView;

bool is_register(const Token& token, Reg reg) {
    return token.text.starts_with('$') && parse_register(token.text) == reg;
}

std::optional<std::uint64_t> number_in(std::string_view text) {
    return text.starts_with("0x") ? parse_unsigned(text.substr(2), 16) : parse_unsigned(text);
}

// Also through a named constant.
std::optional<std::uint64_t> value_of(const Token& token, const Project& project, const Document& document) {
    if (!is_name(token)) return number_in(token.text);
    const Occurrence* name = document.occurrence_at(token.place.span.offset);
    const Occurrence* definition = name != nullptr ? project.resolve(*name) : nullptr;
    if (definition == nullptr || definition->kind != NameKind::Constant) return std::nullopt;
    assembler::Statement rest;
    assembler::StatementReader(std::string_view(definition->document->file().text()).substr(definition->span.offset))
        .next(rest);
    const bool is_plain = rest.tokens.size() == 2 || (rest.tokens.size() == 3 && rest.tokens[1].is('='));
    return is_plain ? number_in(rest.tokens.back().text) : std::nullopt;
}

bool loads_constant(const std::string& name, TokenView operands) {
    if (name == "li") return operands.size() == 2;
    const bool adds = name == "addi" || name == "addiu" || name == "ori" || name == "add" || name == "addu";
    return adds && operands.size() == 3 && is_register(operands[1], Reg::Zero);
}

}  // namespace

// $v0 also holds a function's result, so a hint is dropped if a jump or another use of it comes before a `syscall`.
std::vector<CallHint> call_hints(const Project& project, const Document& document) {
    std::vector<CallHint> hints;
    bool awaits_call = false;
    assembler::StatementReader reader(document.file().text());
    for (assembler::Statement statement; reader.next_code(statement);) {
        if (statement.operation() == nullptr) continue;
        const std::string name = lower_case(statement.operation()->text);
        const TokenView operands = statement.operands();
        const bool names_v0 = !operands.empty() && is_register(operands[0], Reg::V0);
        if (awaits_call && name == "syscall") hints.back().syscall = statement.operation()->place.span.offset;
        if (awaits_call && (names_v0 || name == "b" || name.starts_with('j'))) hints.pop_back();
        if (name == "syscall" || names_v0 || name == "b" || name.starts_with('j')) awaits_call = false;
        if (!names_v0 || !loads_constant(name, operands)) continue;
        const std::uint64_t number = value_of(operands.back(), project, document).value_or(0);
        const SystemCall* call =
            number <= system_calls().back().number ? find_system_call(static_cast<Word>(number)) : nullptr;
        if (call != nullptr) hints.push_back({operands.back().place.span, call->number, call->name, call->summary});
        awaits_call = call != nullptr;
    }
    return hints;
}

}  // namespace damips::language
