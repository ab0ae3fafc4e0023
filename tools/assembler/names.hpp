// Labels and constants. Each source file has its own; those named in `.globl` are seen by the other files too.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "emulator/isa/program.hpp"
#include "tools/assembler/name_index.hpp"
#include "tools/assembler/reporter.hpp"
#include "tools/assembler/value.hpp"

namespace damips::assembler {

struct Name {
    enum class State : std::uint8_t { Undefined, Label, Constant, Formula };

    std::string_view text;
    Place place{};  // Its definition.
    Value value{};  // For a formula, its index.
    State state = State::Undefined;
    SegmentKind segment = SegmentKind::Text;
    bool global = false;
    bool excused = false;  // Undefined because of an error that has been reported.
    bool weak = false;     // It gives way to another file's definition, and is 0 without any.
    bool local = false;    // `.local` names it.
    bool has_lo = false;   // `%lo` is taken of it.
    bool called = false;   // A `jal` names it.

    [[nodiscard]] bool defined() const { return state != State::Undefined; }
    [[nodiscard]] bool written() const { return state == State::Label || state == State::Constant; }
};

class Names {
public:
    explicit Names(Reporter& report) : report_(report) {}

    Name& operator[](NameId id) { return names_[id]; }
    [[nodiscard]] std::size_t size() const { return names_.size(); }

    // The current file's entry for a name, made at its first mention.
    NameId mention(std::string_view text);

    // The name's value if the current file has defined it, or else a value that waits for it.
    Value value_of(std::string_view text);

    // Takes `1f` or `1b`.
    Value value_of_numbered(std::string_view text);

    // A value that waits for the names in an operation, or in one value.
    Value defer(Value left, const Token& sign, Value right);
    Value defer(Value value, const Token& at) { return defer(value, {"+", at.place}, {}); }

    // The value with its names filled in, if `find` gives a definition for each.
    using Finder = std::function<const Name*(NameId)>;
    std::optional<Value> evaluate(Value value, const Finder& find, std::size_t depth = 0);

    // One of the names that a value which is not known waits for.
    [[nodiscard]] const Name& awaited_by(const Value& value) const;

    // Reports a second definition, and returns no_name for it.
    NameId define(const Token& name, Name::State state, Value value, SegmentKind segment = SegmentKind::Data);

    // Storage from `.extern`, which any real label of the same name overrides unless it is near $gp.
    [[nodiscard]] bool needs_storage(std::string_view text) const;
    void define_storage(const Token& name, Value address);

    void end_file();

    // The rest is for use after the last file.
    [[nodiscard]] const Name* find_global(std::string_view text) const;
    const Name* find_in_any_file(std::string_view text);
    [[nodiscard]] std::string closest_to(std::string_view text) const;
    [[nodiscard]] std::vector<Symbol> labels() const;

private:
    struct Formula {
        Value left;
        char sign;
        Value right;
        std::optional<Value> result{};
    };

    struct Numbered {
        NameId last = no_name;
        NameId next = no_name;
    };

    NameId add(std::string_view text);
    NameId take_numbered(std::string_view number);
    std::optional<Value> evaluate(const Name& name, const Finder& find, std::size_t depth);
    void report_duplicate(Place place, const Name& first);

    Reporter& report_;
    std::deque<Name> names_;
    std::deque<Formula> formulas_;
    std::unordered_map<std::string_view, Numbered> numbered_;
    NameId file_start_ = 0;
    NameIndex current_file_;
    NameIndex globals_;
    NameIndex weak_;
    NameIndex storage_;
    NameIndex all_files_;  // Filled when it is needed.
    bool searched_all_files_ = false;
};

}  // namespace damips::assembler
