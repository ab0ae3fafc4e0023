// One file, with an index of the names that it defines and uses. It is read without being assembled, so a broken
// program has an index too.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tools/assembler/syntax/statement.hpp"
#include "tools/language/positions.hpp"

namespace damips::language {

enum class NameKind : std::uint8_t { CodeLabel, DataLabel, Constant, Macro, Parameter };

class Document;

struct Occurrence {
    enum class Role : std::uint8_t { Definition, Operand, Operation, Call, Export };

    const Document* document;
    std::string_view name;
    Span span;
    Role role;
    NameKind kind = NameKind::CodeLabel;  // Of a definition.
    std::uint32_t macro = 0;              // Which macro of the file it is in, from 1.

    [[nodiscard]] bool defines() const { return role == Role::Definition; }
    [[nodiscard]] Location location() const;
};

struct Include {
    std::string name;
    Span span;
};

class Document {
public:
    Document(std::string path, std::string bytes);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    [[nodiscard]] const SourceFile& file() const { return file_; }
    [[nodiscard]] const std::string& path() const { return file_.name(); }
    [[nodiscard]] const std::vector<Occurrence>& occurrences() const { return occurrences_; }
    [[nodiscard]] const std::vector<Include>& includes() const { return includes_; }

    // The first definition that code in `macro` sees. An operation means a macro sooner than a label of that name.
    [[nodiscard]] const Occurrence* definition_of(std::string_view name, std::uint32_t macro = 0,
                                                  bool as_operation = false) const;
    [[nodiscard]] bool exports(std::string_view name) const { return exported_.count(name) != 0; }

    // The operands that this file does not define.
    [[nodiscard]] const std::set<std::string_view>& imports() const { return imported_; }

    // Both take a cursor at either end of a word to be on it.
    [[nodiscard]] const Occurrence* occurrence_at(std::uint32_t offset) const;
    [[nodiscard]] assembler::Statement statement_at(std::uint32_t offset) const;

    [[nodiscard]] std::uint32_t macro_at(std::uint32_t offset) const;

private:
    void read(const assembler::Statement& statement);
    void read_directive(assembler::TokenView body);
    void define(const assembler::Token& token, NameKind kind);
    void use(assembler::TokenView tokens, Occurrence::Role role = Occurrence::Role::Operand);

    SourceFile file_;
    std::vector<Occurrence> occurrences_;  // In the order written.
    std::vector<Include> includes_;
    std::vector<Span> macros_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> definitions_;
    std::set<std::string_view> exported_;
    std::set<std::string_view> imported_;
    std::uint32_t macro_ = 0;
    bool in_data_ = false;
};

// Whether a token is a word that a user could have defined, and not a register.
bool is_name(const assembler::Token& token);

}  // namespace damips::language
