// Labels and constants. Each source file has its own; those named in `.globl` are seen by the other files too.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"
#include "tools/assembler/name_index.hpp"
#include "tools/assembler/reporter.hpp"
#include "tools/assembler/value.hpp"

namespace damips::assembler {

struct Name {
    enum class State : std::uint8_t { Undefined, Label, Constant };

    std::string_view text;
    Place place{};  // Its definition.
    Value value{};
    State state = State::Undefined;
    SegmentKind segment = SegmentKind::Text;
    bool global = false;
    bool excused = false;  // Undefined because of an error that has been reported.

    [[nodiscard]] bool defined() const { return state != State::Undefined; }
};

class Names {
public:
    explicit Names(Reporter& report) : report_(report) {}

    Name& operator[](NameId id) { return names_[id]; }

    // The current file's entry for a name, made at its first mention.
    NameId mention(std::string_view text);

    // The name's value if the current file has defined it, or else a value that waits for it.
    Value value_of(std::string_view text);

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
    NameId add(std::string_view text);
    void report_duplicate(Place place, const Name& first);

    Reporter& report_;
    std::deque<Name> names_;
    NameId file_start_ = 0;
    NameIndex current_file_;
    NameIndex globals_;
    NameIndex storage_;
    NameIndex all_files_;  // Filled when it is needed.
    bool searched_all_files_ = false;
};

}  // namespace damips::assembler
