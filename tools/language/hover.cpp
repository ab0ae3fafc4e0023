// What the word under the pointer means and, for an instruction, the words of machine code that it became.
#include <fmt/core.h>

#include <algorithm>

#include "emulator/isa/disassemble.hpp"
#include "emulator/isa/instruction.hpp"
#include "emulator/text/text.hpp"
#include "tools/language/reference.hpp"
#include "tools/language/services.hpp"

namespace damips::language {
namespace {

using assembler::Token;
using assembler::TokenKind;
using Paragraphs = std::vector<Paragraph>;

constexpr std::size_t most_words = 16;
constexpr std::uint32_t most_comment_lines = 12;

struct BitField {
    std::string_view name;
    unsigned width;
};

// The textbook's R, I and J formats, and those of floating point.
std::vector<BitField> format_of(Word word) {
    constexpr Word special = 0x00, jump = 0x02, call = 0x03, coprocessor_1 = 0x11, special_2 = 0x1c, special_3 = 0x1f;
    constexpr Word float_branch = 0x08;
    const Word opcode = word >> 26;
    if (opcode == jump || opcode == call) return {{"op", 6}, {"target", 26}};
    if (opcode == coprocessor_1 && (word >> 21 & 31) != float_branch)
        return {{"op", 6}, {"fmt", 5}, {"ft", 5}, {"fs", 5}, {"fd", 5}, {"funct", 6}};
    if (opcode == special || opcode == special_2 || opcode == special_3)
        return {{"op", 6}, {"rs", 5}, {"rt", 5}, {"rd", 5}, {"shamt", 5}, {"funct", 6}};
    return {{"op", 6}, {"rs", 5}, {"rt", 5}, {"immediate", 16}};
}

std::string bits_of(Word word) {
    std::string names;
    std::string bits;
    unsigned shift = 32;
    for (const auto& [name, width] : format_of(word)) {
        shift -= width;
        names += fmt::format("{:<{}} ", name, width);
        bits += fmt::format("{:0{}b} ", word >> shift & ((Word{1} << width) - 1), width);
    }
    return fmt::format("{}\n{}", trim(names, " "), trim(bits, " "));
}

bool starts_at(const Program& program, Span span, const Document& document, std::uint32_t offset) {
    return span.known() && span.offset == offset && program.sources[span.file].name() == document.path();
}

// Of a statement in a macro, only the first use.
void add_machine_code(Paragraphs& paragraphs, const Cursor& cursor, const Token& operation) {
    const Program& program = cursor.project.prepared().program;
    const std::uint32_t offset = operation.place.span.offset;
    std::vector<std::pair<Address, Word>> words;
    for (const LineEntry& line : program.lines) {
        const bool is_own = starts_at(program, line.span, cursor.document, offset);
        if (!program.is_code(line.address) ||
            !(is_own || starts_at(program, line.expanded_at, cursor.document, offset)))
            continue;
        for (Address at = line.address; at - line.address < line.size && words.size() <= most_words; at += 4)
            words.emplace_back(at, program.word_at(at).value_or(0));
        if (is_own) break;
    }
    if (words.empty()) return;
    std::string code;
    for (const auto& [address, word] : std::span(words.data(), std::min(words.size(), most_words)))
        code += fmt::format("0x{:08x}  0x{:08x}  {}\n", address, word, disassemble(word, address, &program));
    code += words.size() > most_words ? "..." : words.size() == 1 ? "\n" + bits_of(words[0].second) : "";
    paragraphs.push_back({fmt::format("Here it becomes, in the {} dialect:", name_of(program.dialect))});
    paragraphs.push_back({std::string(trim(code, "\n")), true});
}

void add_usages(Paragraphs& paragraphs, const Glossary& glossary, const std::string& name) {
    const auto found = glossary.find(name);
    if (found == glossary.end()) return;
    for (const Usage& usage : found->second) {
        paragraphs.push_back({usage.form, true});
        paragraphs.push_back({fmt::format("{}{}", usage.summary, usage.pseudo ? " (a pseudo-instruction)" : "")});
    }
}

// Its line, with the comments above it, which usually say what a function takes and gives.
void add_definition(Paragraphs& paragraphs, const Project& project, const Occurrence& definition) {
    constexpr std::size_t longest_line = 160;
    const SourceFile& file = definition.document->file();
    const std::uint32_t last = file.line_at(definition.span.offset);
    std::uint32_t first = last;
    while (first > 1 && last - first < most_comment_lines && trim(file.line_text(first - 1), " \t").starts_with('#'))
        --first;
    std::string code;
    for (; first <= last; ++first)
        code.append(trim(file.line_text(first), " \t").substr(0, longest_line)) += first < last ? "\n" : "";
    paragraphs.push_back({code, true});
    const Program& program = project.prepared().program;
    for (const Symbol& symbol : program.symbols) {
        if (!starts_at(program, symbol.span, *definition.document, definition.span.offset)) continue;
        return paragraphs.push_back(
            {fmt::format("At 0x{:08x}, in the {} segment", symbol.address, name_of(symbol.segment))});
    }
}

void add_number(Paragraphs& paragraphs, std::string_view text, bool negated) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    const auto number = parse_unsigned(text.substr(hex ? 2 : 0), hex ? 16 : 10, UINT32_MAX);
    // What a leading zero means depends on the dialect.
    if (!number || (!hex && text.size() > 1 && text[0] == '0')) return;
    const auto word = static_cast<Word>(negated ? 0 - *number : *number);
    const std::string letter = word >= ' ' && word <= '~' ? fmt::format(" = '{}'", static_cast<char>(word)) : "";
    paragraphs.push_back(
        {fmt::format("{} = 0x{:x} = 0b{:b}{}", static_cast<std::int32_t>(word), word, word, letter), true});
}

void add_system_call(Paragraphs& paragraphs, const Cursor& cursor, std::uint32_t offset) {
    for (const CallHint& hint : call_hints(cursor.project, cursor.document)) {
        if (hint.span.offset == offset || hint.syscall == offset)
            paragraphs.push_back({fmt::format("System call {}, {}: {}", hint.number, hint.name, hint.summary)});
    }
}

}  // namespace

std::optional<Hover> hover(const Cursor& cursor) {
    const assembler::Statement statement = cursor.document.statement_at(cursor.offset);
    const auto token = std::find_if(statement.tokens.begin(), statement.tokens.end(), [&](const Token& each) {
        return each.kind != TokenKind::Sign && cursor.offset - each.place.span.offset <= each.place.span.length;
    });
    if (token == statement.tokens.end()) return std::nullopt;
    const Span span = token->place.span;
    const Occurrence* name = cursor.document.occurrence_at(span.offset);
    const Occurrence* definition = name != nullptr && name->span == span ? cursor.project.resolve(*name) : nullptr;

    Paragraphs paragraphs;
    add_system_call(paragraphs, cursor, span.offset);
    if (definition != nullptr) add_definition(paragraphs, cursor.project, *definition);
    if (&*token == statement.operation()) {
        const Glossary& glossary = token->is_directive() ? directive_glossary() : instruction_glossary();
        if (definition == nullptr) add_usages(paragraphs, glossary, lower_case(token->text));
        if (!token->is_directive()) add_machine_code(paragraphs, cursor, *token);
    } else if (token->kind == TokenKind::Number) {
        add_number(paragraphs, token->text, token != statement.tokens.begin() && (token - 1)->is('-'));
    } else if (const auto reg = token->text.starts_with('$') ? parse_register(token->text) : std::nullopt) {
        paragraphs.push_back({std::string(name_of(*reg)), true});
        paragraphs.push_back({describe_register(*reg)});
    }
    if (paragraphs.empty()) return std::nullopt;
    return Hover{location_of(cursor.document.file(), span).range, std::move(paragraphs)};
}

}  // namespace damips::language
