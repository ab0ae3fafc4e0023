// What an editor asks. The language server and the page are faces on these.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/language/workspace.hpp"

namespace damips::language {

struct Fix {
    std::string title;
    std::vector<TextEdit> edits;
};

// The assembler's or a check's own edits, if it has any.
std::optional<Fix> fix_for(const Diagnostic& diagnostic, const Sources& sources);

struct RelatedPlace {
    Location location;
    std::string message;
};

struct Problem {
    Severity severity;
    std::string_view id;
    Range range;
    std::string message;  // With its help, on further lines.
    std::vector<RelatedPlace> related{};
    std::vector<Fix> fixes{};
};

// Those of one file. An error in a file that it includes is shown at the `.include`.
std::vector<Problem> problems_in(Workspace& workspace, const std::string& path);

struct Completion {
    enum class Kind : std::uint8_t { Instruction, Directive, Register, SystemCall, Name };

    Kind kind;
    std::string label;
    std::string detail{};  // Such as the operands.
    std::string summary{};
    std::string snippet{};  // In LSP's notation, with a field for each operand. Empty when it is just the label.
    std::string filter{};   // What typing is matched against, if not the label.
    NameKind name_kind{};
};

struct Completions {
    Range replaced{};
    std::vector<Completion> items{};  // The likeliest kinds first.
};

Completions complete(const Cursor& cursor);

// Words and code alternate, so that a face can keep users' text from being taken for markup.
struct Paragraph {
    std::string text;
    bool is_code = false;
};

struct Hover {
    Range range;
    std::vector<Paragraph> paragraphs;
};

std::optional<Hover> hover(const Cursor& cursor);

// Also goes from an `.include` to its file.
std::vector<Location> definitions(Workspace& workspace, const Cursor& cursor);

std::vector<const Occurrence*> references(Workspace& workspace, const Cursor& cursor);

// Says why, in words for the user.
class CannotRename : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Both throw CannotRename.
const Occurrence& name_to_rename(const Cursor& cursor);
std::vector<TextEdit> rename(Workspace& workspace, const Cursor& cursor, const std::string& name);

struct OutlineEntry {
    const Occurrence* definition;
    bool is_function;
    Range extent;
    std::vector<OutlineEntry> children{};  // A function's own labels.
};

std::vector<OutlineEntry> outline(const Project& project, const Document& document);

struct CallHint {
    Span span;  // Of the number in `li $v0, 4`.
    Word number;
    std::string_view name;
    std::string_view summary;
    std::optional<std::uint32_t> syscall{};  // The offset of the instruction that makes the call.
};

std::vector<CallHint> call_hints(const Project& project, const Document& document);

// One for each line that formatting changes.
std::vector<TextEdit> formatting_edits(const Document& document);

}  // namespace damips::language
