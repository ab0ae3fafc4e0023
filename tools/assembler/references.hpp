// The second pass: every use of a name that the first pass could not finish is noted here, and completed at the end.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/assembler/layout.hpp"

namespace damips::assembler {

struct Reference {
    enum class Use : std::uint8_t {
        Data,  // `times` values of `size` bytes; a 16-bit field of an instruction is one too.
        Branch,
        Jump,
        Constant,  // Stores nothing: only checks that the name is not a label.
    };

    Use use = Use::Data;
    std::uint8_t size = 4;
    std::uint32_t times = 1;
    std::uint32_t branch = 0;  // Counts the branches of the program.
    Value value{};
    Place place{};
    Slot slot{};
    Address statement = 0;
};

struct FarBranch {
    std::uint32_t branch;
    bool out_of_reach;  // Otherwise it could become so when others are lengthened.
};

class References {
public:
    References(Program& program, Names& names, Layout& layout, Reporter& report)
        : program_(program), names_(names), layout_(layout), report_(report) {}

    // Does nothing without a slot, which is what storing into a full segment gives.
    void add(Reference reference, std::optional<Slot> slot);

    // A function to call before `main`. The start-up code finds them at `__constructors`, which is 0 if there are none.
    void add_constructor(Value value, Place place) { constructors_.push_back({.value = value, .place = place}); }

    // Returns the branches that need a longer form, or soon may.
    std::vector<FarBranch> resolve();

private:
    std::optional<Value> evaluate(const Reference& reference);
    const Name* find(NameId id, const Reference& reference);
    const Name* supply(const Name& wanted);
    Address constructor_table();
    Word distance_from_gp(const Reference& reference, Value value);
    void report_undefined(NameId id, const Reference& reference);
    Advice help_for(std::string_view name);
    void complete(const Reference& reference, Value value);
    void complete_target(const Reference& reference, Value value);

    Program& program_;
    Names& names_;
    Layout& layout_;
    Reporter& report_;
    std::deque<Reference> references_;
    std::unordered_map<NameId, Advice> help_;  // For each undefined name that has been reported.
    std::vector<FarBranch> far_;
    std::vector<Reference> constructors_;
    std::optional<Address> constructor_table_;
    std::unordered_map<Word, Address> offset_table_;  // Where each value is stored.
    Name supplied_;
};

}  // namespace damips::assembler
