#include "tools/assembler/names.hpp"

#include <algorithm>
#include <utility>

#include "emulator/text/text.hpp"

namespace damips::assembler {

NameId Names::add(std::string_view text) {
    names_.push_back({text});
    return static_cast<NameId>(names_.size() - 1);
}

NameId Names::mention(std::string_view text) {
    const NameId id = current_file_.insert(text, static_cast<NameId>(names_.size()));
    return id == names_.size() ? add(text) : id;
}

Value Names::value_of(std::string_view text) {
    const NameId id = mention(text);
    return names_[id].defined() ? names_[id].value : Value{.added = id};
}

NameId Names::define(const Token& name, Name::State state, Value value, SegmentKind segment) {
    const NameId id = mention(name.text);
    Name& entry = names_[id];
    if (entry.defined()) {
        report_duplicate(name.place, entry);
        return no_name;
    }
    entry = {name.text, name.place, value, state, segment, entry.global};
    return id;
}

void Names::report_duplicate(Place place, const Name& first) {
    const bool included_twice = first.place.span == place.span && place.expansion == 0;
    report_.error(place, {"defined-twice", "{} is defined twice", Quoted{first.text}},
                  included_twice ? "this file is included more than once" : "give one of them another name",
                  {{first.place.span, "it was first defined here"}});
}

bool Names::needs_storage(std::string_view text) const {
    const NameId local = current_file_.find(text);
    return find_global(text) == nullptr && (local == no_name || !names_[local].defined());
}

void Names::define_storage(const Token& name, Value address) {
    const NameId id = address.near ? mention(name.text) : add(name.text);
    names_[id] = {name.text, name.place, address, Name::State::Label, SegmentKind::Data, address.near};
    storage_.insert(name.text, id);
}

void Names::end_file() {
    for (; file_start_ < names_.size(); ++file_start_) {
        const Name& name = names_[file_start_];
        if (!name.global || !name.defined()) continue;
        const NameId first = globals_.insert(name.text, file_start_);
        if (first != file_start_) report_duplicate(name.place, names_[first]);
    }
    current_file_ = {};
}

const Name* Names::find_global(std::string_view text) const {
    for (const NameIndex* index : {&globals_, &storage_}) {
        if (const NameId found = index->find(text); found != no_name) return &names_[found];
    }
    return nullptr;
}

const Name* Names::find_in_any_file(std::string_view text) {
    if (const Name* global = find_global(text)) return global;
    // Almost every program needs this once, for `main`, which is not worth an index.
    if (!std::exchange(searched_all_files_, true)) {
        const auto found = std::find_if(names_.begin(), names_.end(),
                                        [&](const Name& name) { return name.defined() && name.text == text; });
        return found == names_.end() ? nullptr : &*found;
    }
    if (all_files_.empty()) {
        for (NameId id = 0; id < names_.size(); ++id) {
            if (names_[id].defined()) all_files_.insert(names_[id].text, id);
        }
    }
    const NameId found = all_files_.find(text);
    return found == no_name ? nullptr : &names_[found];
}

std::string Names::closest_to(std::string_view text) const {
    Speller speller(text);
    for (const Name& name : names_) {
        if (name.defined()) speller.offer(name.text);
    }
    return speller.best();
}

std::vector<Symbol> Names::labels() const {
    std::vector<Symbol> symbols;
    symbols.reserve(names_.size());
    for (const Name& name : names_) {
        if (name.state != Name::State::Label) continue;
        symbols.push_back({std::string(name.text), name.value.number, name.segment, name.global, name.place.span});
    }
    return symbols;
}

}  // namespace damips::assembler
