#include "tools/assembler/names.hpp"

#include "emulator/isa/text.hpp"

namespace damips::assembler {

NameId Names::add(std::string_view text) {
    names_.push_back({text});
    return static_cast<NameId>(names_.size() - 1);
}

NameId Names::mention(std::string_view text) {
    const auto [entry, is_new] = current_file_.try_emplace(text);
    if (is_new) entry->second = add(text);
    return entry->second;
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
    report_.error(place, quoted_name(first.text) + " is defined twice",
                  included_twice ? "this file is included more than once" : "give one of them another name",
                  {{first.place.span, "it was first defined here"}});
}

bool Names::needs_storage(std::string_view text) const {
    const auto local = current_file_.find(text);
    return find_global(text) == nullptr && (local == current_file_.end() || !names_[local->second].defined());
}

void Names::define_storage(const Token& name, Value address) {
    const NameId id = address.near ? mention(name.text) : add(name.text);
    names_[id] = {name.text, name.place, address, Name::State::Label, SegmentKind::Data, address.near};
    storage_.emplace(name.text, id);
}

void Names::end_file() {
    for (; file_start_ < names_.size(); ++file_start_) {
        const Name& name = names_[file_start_];
        if (!name.global || !name.defined()) continue;
        const auto [entry, is_new] = globals_.emplace(name.text, file_start_);
        if (!is_new) report_duplicate(name.place, names_[entry->second]);
    }
    current_file_ = Index();
}

const Name* Names::find_global(std::string_view text) const {
    for (const Index* index : {&globals_, &storage_}) {
        if (const auto found = index->find(text); found != index->end()) return &names_[found->second];
    }
    return nullptr;
}

const Name* Names::find_in_any_file(std::string_view text) {
    if (const Name* global = find_global(text)) return global;
    if (all_files_.empty()) {
        for (NameId id = 0; id < names_.size(); ++id) {
            if (names_[id].defined()) all_files_.emplace(names_[id].text, id);
        }
    }
    const auto found = all_files_.find(text);
    return found == all_files_.end() ? nullptr : &names_[found->second];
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
