// The program's labelled objects: each runs from a data label to the next.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "emulator/isa/program.hpp"
#include "tools/analysis/checks/tags.hpp"

namespace damips::checks {

struct Object {
    const Symbol* label;
    const Symbol* next;  // Null for the last, and for a label with no data of its own.
    Address end;
};

class Objects {
public:
    explicit Objects(const Program& program);

    // The pointer tag for the data label that the statement at `pc` names, or tag::good. An address written as a
    // number promises no object, so only the source can tell.
    Tag named_at(Address pc) {
        const Address index = (pc - text_start_) / 4;
        if (index >= named_.size()) return tag::good;
        if (named_[index] == tag::untouched) named_[index] = read_statement(pc);
        return named_[index];
    }

    [[nodiscard]] const Object& of(Tag pointer) const { return objects_[pointer - tag::first_pointer]; }
    [[nodiscard]] const Object* containing(Address address) const;

private:
    [[nodiscard]] Tag read_statement(Address pc) const;

    const Program& program_;
    Address text_start_;
    std::vector<Object> objects_;
    std::unordered_multimap<std::string_view, Tag> by_name_;
    std::vector<Tag> named_;
};

}  // namespace damips::checks
