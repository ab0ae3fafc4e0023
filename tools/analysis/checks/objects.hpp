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
    Address data_end = end;       // Without the padding before the next label.
    Address table_end = end;      // Of the arrays of the same type that follow, which may be further rows of this one.
    std::uint32_t item_size = 0;  // Zero when the directive does not say, as `.space` does not.
    bool has_data = false;        // Whether the source shows any of its own.
    bool is_text = false;

    [[nodiscard]] std::uint32_t size() const { return data_end - label->address; }
};

class Objects {
public:
    explicit Objects(const Program& program);

    // The pointer tag for the data label that the statement at `pc` names, or tag::good. An address written as a
    // number promises no object, so only the source can tell.
    Tag named_at(Address pc) { return remembered(pc, &Objects::read_statement); }

    // The tag for what the load at `pc` reads, if its statement names a label; and the way back to the load.
    Tag loaded_at(Address pc) { return remembered(pc, &Objects::number_load); }

    // What either of those has said, or tag::untouched if it has not been asked.
    [[nodiscard]] Tag known_at(Address pc) const {
        const Address index = (pc - text_start_) / 4;
        return index < named_.size() ? named_[index] : tag::good;
    }

    [[nodiscard]] Address load_of(Tag loaded) const { return loads_[loaded - tag::first_loaded]; }
    [[nodiscard]] Tag read_statement(Address pc) const;

    [[nodiscard]] const Object& of(Tag pointer) const { return objects_[pointer % tag::variable - tag::first_pointer]; }
    [[nodiscard]] const Object* containing(Address address) const;

private:
    Tag remembered(Address pc, auto find) {
        const Address index = (pc - text_start_) / 4;
        if (index >= named_.size()) return tag::good;
        if (named_[index] == tag::untouched) named_[index] = (this->*find)(pc);
        return named_[index];
    }

    Tag number_load(Address pc);
    void read_directives(Object& object) const;

    const Program& program_;
    Address text_start_;
    std::vector<Object> objects_;
    std::unordered_multimap<std::string_view, Tag> by_name_;
    std::vector<Tag> named_;
    std::vector<Address> loads_;
};

}  // namespace damips::checks
