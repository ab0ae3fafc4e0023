#include "tools/language/document.hpp"

#include <algorithm>

#include "emulator/isa/registers.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::language {

using assembler::Statement;
using assembler::Token;
using assembler::TokenKind;
using assembler::TokenView;
using Role = Occurrence::Role;

namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// As in the assembler, an `.eqv` in a macro belongs to the whole file.
bool is_private(const Occurrence& definition) {
    return definition.macro != 0 && definition.kind != NameKind::Constant && definition.kind != NameKind::Macro;
}

}  // namespace

bool is_name(const Token& token) {
    return token.kind == TokenKind::Word && !(token.text[0] == '$' && parse_register(token.text));
}

Location Occurrence::location() const { return location_of(document->file(), span); }

Document::Document(std::string path, std::string bytes) : file_(std::move(path), std::move(bytes)) {
    assembler::StatementReader reader(file_.text());
    for (Statement statement; reader.next_code(statement);) read(statement);
    for (const Occurrence& each : occurrences_) {
        const bool refers = each.role == Role::Operand || each.role == Role::Call;
        if (refers && definitions_.count(each.name) == 0) imported_.insert(each.name);
    }
}

void Document::define(const Token& token, NameKind kind) {
    if (!is_name(token) && token.kind != TokenKind::Percent) return;
    definitions_[token.text].push_back(occurrences_.size());
    occurrences_.push_back({this, token.text, token.place.span, Role::Definition, kind, macro_});
}

void Document::use(TokenView tokens, Role role) {
    for (const Token& token : tokens) {
        if (!is_name(token) && (token.kind != TokenKind::Percent || macro_ == 0)) continue;
        occurrences_.push_back({this, token.text, token.place.span, role, {}, macro_});
        if (role == Role::Export) exported_.insert(token.text);
    }
}

void Document::read(const Statement& statement) {
    for (const Token& label : statement.labels()) define(label, in_data_ ? NameKind::DataLabel : NameKind::CodeLabel);
    const TokenView body = statement.body();
    if (body.empty()) return;
    if (body.size() > 1 && body[1].is('=')) {
        define(body[0], NameKind::Constant);
        use(body.subspan(2));
    } else if (body[0].is_directive()) {
        read_directive(body);
    } else {
        use(body.first(1), in_data_ && (body.size() == 1 || body[1].after_comma) ? Role::Operand : Role::Operation);
        use(body.subspan(1), is_among(lower_case(body[0].text), {"jal", "bal"}) ? Role::Call : Role::Operand);
    }
}

void Document::read_directive(TokenView body) {
    const std::string name = lower_case(body[0].text);
    const TokenView operands = body.subspan(1);
    const Span span = body[0].place.span;
    if (is_among(name, {".text", ".ktext"})) in_data_ = false;
    if (is_among(name, {".data", ".kdata", ".rdata", ".sdata", ".bss", ".rodata"})) in_data_ = true;
    if (name == ".end_macro" && macro_ != 0) macros_.back().length = span.offset - macros_.back().offset;
    if (name == ".end_macro") macro_ = 0;
    if (operands.empty()) return;

    if (name == ".section") {
        in_data_ = !operands[0].text.starts_with(".text");
    } else if (name == ".include" && operands[0].kind == TokenKind::String) {
        includes_.push_back({std::string(assembler::without_quotes(operands[0].text)), operands[0].place.span});
    } else if (name == ".macro") {
        define(operands[0], NameKind::Macro);
        macros_.push_back({0, span.offset, static_cast<std::uint32_t>(file_.text().size()) - span.offset});
        macro_ = static_cast<std::uint32_t>(macros_.size());
        for (const Token& parameter : operands.subspan(1)) define(parameter, NameKind::Parameter);
    } else if (is_among(name, {".eqv", ".equ", ".equiv", ".set", ".comm", ".lcomm"})) {
        if (name == ".set" && operands.size() == 1) return;
        define(operands[0], name.ends_with("comm") ? NameKind::DataLabel : NameKind::Constant);
        use(operands.subspan(1));
    } else {
        use(operands, is_among(name, {".globl", ".global", ".extern", ".weak"}) ? Role::Export : Role::Operand);
    }
}

const Occurrence* Document::definition_of(std::string_view name, std::uint32_t macro, bool as_operation) const {
    const auto found = definitions_.find(name);
    if (found == definitions_.end()) return nullptr;
    const Occurrence* best = nullptr;
    for (const std::size_t index : found->second) {
        const Occurrence& each = occurrences_[index];
        if (as_operation
                ? each.kind != NameKind::Macro && each.kind != NameKind::Constant && each.kind != NameKind::Parameter
                : each.kind == NameKind::Macro)
            continue;
        if (is_private(each) && each.macro == macro) return &each;
        if (!is_private(each) && macro == 0) return &each;
        if (!is_private(each) && best == nullptr) best = &each;
    }
    return best;
}

const Occurrence* Document::occurrence_at(std::uint32_t offset) const {
    const auto after = std::partition_point(occurrences_.begin(), occurrences_.end(),
                                            [&](const Occurrence& each) { return each.span.offset <= offset; });
    if (after == occurrences_.begin()) return nullptr;
    const Occurrence& last = *(after - 1);
    return offset <= last.span.offset + last.span.length ? &last : nullptr;
}

Statement Document::statement_at(std::uint32_t offset) const {
    assembler::StatementReader reader(file_.text());
    Statement statement;
    while (reader.next(statement)) {
        const std::uint32_t end = statement.span.offset + statement.span.length;
        if (offset < end || statement.trailer.ending.empty()) return statement;
    }
    return {};
}

std::uint32_t Document::macro_at(std::uint32_t offset) const {
    for (std::size_t i = macros_.size(); i > 0; --i) {
        if (offset - macros_[i - 1].offset <= macros_[i - 1].length) return static_cast<std::uint32_t>(i);
    }
    return 0;
}

}  // namespace damips::language
