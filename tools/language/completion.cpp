// What could be typed at the cursor. Among an instruction's operands, its forms say which kinds fit.
#include <fmt/core.h>

#include <algorithm>

#include "emulator/machine/calls/system_call.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/forms.hpp"
#include "tools/language/reference.hpp"
#include "tools/language/services.hpp"

namespace damips::language {
namespace {

using assembler::Token;
using assembler::TokenKind;
using assembler::TokenView;
using Items = std::vector<Completion>;

struct Wanted {
    bool general = false;
    bool floating = false;
    bool code = false;
    bool data = false;
    bool constants = false;
};

// From "lw rt, offset(base)" to "lw ${1:rt}, ${2:offset}(${3:base})". An operand in brackets is left out.
std::string snippet_of(std::string_view form) {
    std::string_view rest = form.substr(std::min(form.find(' '), form.size()));
    std::string snippet(form.substr(0, form.size() - rest.size()));
    for (int field = 1; !rest.empty();) {
        const std::size_t word = std::min(rest.find_first_of(" ,()"), rest.size());
        if (rest[0] == '[') {
            rest.remove_prefix(std::min(rest.find_first_not_of(", ", word), rest.size()));
            continue;
        }
        const std::string_view part = rest.substr(0, std::max<std::size_t>(word, 1));
        snippet +=
            word == 0 ? std::string(part) : fmt::format("${{{}:{}{}}}", field++, part[0] == '$' ? "\\" : "", part);
        rest.remove_prefix(part.size());
    }
    return std::string(trim(snippet, ", "));
}

void add_terms(Items& items, const Glossary& glossary, Completion::Kind kind) {
    for (const auto& [name, usages] : glossary) {
        const Usage& usage = usages.front();
        const bool has_fields = kind == Completion::Kind::Instruction && usage.form != name;
        items.push_back({kind, std::string(name), usage.form, std::string(usage.summary),
                         has_fields ? snippet_of(usage.form) : ""});
    }
}

// In the order that students need them.
void add_registers(Items& items, const Wanted& wanted) {
    using enum Reg;
    const auto add = [&](Reg first, Reg last) {
        for (unsigned i = index_of(first); i <= index_of(last); ++i)
            items.push_back({Completion::Kind::Register, std::string(name_of(gpr(i))), "", describe_register(gpr(i))});
    };
    if (wanted.general) {
        for (const auto& [first, last] :
             {std::pair(T0, T7), {T8, T9}, {S0, S7}, {V0, A3}, {Sp, Ra}, {Zero, At}, {K0, Gp}})
            add(first, last);
    }
    if (wanted.floating) add(F0, F31);
}

void add_names(Items& items, const Cursor& cursor, auto fits) {
    for (const Occurrence* name : cursor.project.visible_at(cursor.document, cursor.offset)) {
        if (!fits(name->kind)) continue;
        const SourceFile& file = name->document->file();
        constexpr std::size_t longest = 60;
        const std::string_view rest =
            std::string_view(file.text()).substr(name->span.offset + name->span.length, longest);
        items.push_back({.kind = Completion::Kind::Name,
                         .label = std::string(name->name),
                         .detail = std::string(trim(rest.substr(0, rest.find_first_of("#\n")), ":, \t")),
                         .name_kind = name->kind});
    }
}

void add_calls(Items& items) {
    for (const SystemCall& call : system_calls()) {
        const std::string number = std::to_string(call.number);
        items.push_back({Completion::Kind::SystemCall, fmt::format("{} {}", number, call.name), "",
                         std::string(call.summary), number, fmt::format("{} {}", number, call.name)});
    }
}

Wanted wanted_by(const assembler::Mnemonic& mnemonic, std::size_t operand) {
    using Type = assembler::Pattern::Type;
    Wanted wanted;
    for (const assembler::Form& form : mnemonic.forms()) {
        if (operand >= form.count || (form.pseudo != nullptr && form.pseudo->summary.empty())) continue;
        const Type type = form.patterns[operand].type;
        const bool is_address = type >= Type::Address && type <= Type::BaseOnly;
        wanted.general |=
            type == Type::Gpr || type == Type::SameGpr || type == Type::AnyRegister || type == Type::Indexed;
        wanted.floating |= type == Type::Fpr || type == Type::FprPair;
        wanted.code |= type == Type::Target || (is_address && mnemonic.name == "la");
        wanted.data |= is_address;
        wanted.constants |= is_address || type == Type::Number || type == Type::Constant;
    }
    return wanted;
}

// How many operands are complete. Commas are optional, so a blank between two values parts them too.
std::size_t count_operands(TokenView operands) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const bool joined = i > 0 && (operands[i].kind == TokenKind::Sign ||
                                      (operands[i - 1].kind == TokenKind::Sign && !operands[i - 1].is(')')));
        count += operands[i].after_comma || !joined ? 1 : 0;
    }
    const bool goes_on = !operands.empty() && operands.back().kind == TokenKind::Sign && !operands.back().is(')');
    return count - (goes_on ? 1 : 0);
}

void add_operands(Items& items, const Cursor& cursor, TokenView body) {
    const std::string name = lower_case(body[0].text);
    const TokenView operands = body.subspan(1);
    const bool is_directive = body[0].is_directive();
    Wanted wanted{!is_directive || name == ".eqv", !is_directive, true, true, true};
    if (const assembler::Mnemonic* mnemonic = assembler::find_mnemonic(name)) {
        wanted = body.back().is('(') ? Wanted{.general = true} : wanted_by(*mnemonic, count_operands(operands));
    }
    if (name == "li" && operands.size() == 1 && parse_register(operands[0].text) == Reg::V0) add_calls(items);
    add_registers(items, wanted);
    add_names(items, cursor, [&](NameKind kind) {
        if (kind == NameKind::CodeLabel || kind == NameKind::DataLabel)
            return kind == NameKind::CodeLabel ? wanted.code : wanted.data;
        // An `.eqv` may stand for a register.
        return kind == NameKind::Parameter || (kind == NameKind::Constant && (wanted.constants || wanted.general));
    });
}

}  // namespace

Completions complete(const Cursor& cursor) {
    const SourceFile& file = cursor.document.file();
    const assembler::Statement whole = cursor.document.statement_at(cursor.offset);
    const std::uint32_t start = whole.text.empty() ? cursor.offset : whole.span.offset;
    const std::string_view typed = std::string_view(file.text()).substr(start, cursor.offset - start);
    assembler::Statement statement;
    assembler::StatementReader(typed).next(statement);
    if (!statement.trailer.comment.empty() || statement.error() != nullptr) return {};

    TokenView before = statement.tokens;
    Span word{0, cursor.offset, 0};
    if (!before.empty() && before.back().place.span.offset + before.back().place.span.length == typed.size()) {
        const Token& last = before.back();
        if (last.kind == TokenKind::String || last.kind == TokenKind::Character) return {};
        if (last.kind != TokenKind::Sign || last.is('%')) {
            word = {0, start + last.place.span.offset, last.place.span.length};
            before = before.first(before.size() - 1);
        }
    }
    Completions result{location_of(file, word).range};
    const TokenView body = assembler::without_labels(before);
    if (body.empty()) {
        add_names(result.items, cursor, [](NameKind kind) { return kind == NameKind::Macro; });
        add_terms(result.items, instruction_glossary(), Completion::Kind::Instruction);
        add_terms(result.items, directive_glossary(), Completion::Kind::Directive);
        // The operands that are there already need no fields.
        const bool has_operands = whole.tokens.size() > statement.tokens.size() + (word.length == 0 ? 1 : 0);
        for (Completion& item : result.items) item.snippet.resize(has_operands ? 0 : item.snippet.size());
    } else {
        add_operands(result.items, cursor, body);
    }
    return result;
}

}  // namespace damips::language
