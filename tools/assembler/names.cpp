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
    const Name& name = names_[id];
    if (!name.defined() || name.weak) return {.added = id};
    if (name.value.known()) return name.value;
    const auto so_far = [&](NameId other) {
        return names_[other].defined() && !names_[other].weak ? &names_[other] : nullptr;
    };
    return evaluate(name.value, so_far).value_or(Value{.added = id});
}

Value Names::value_of_numbered(std::string_view text) {
    Numbered& labels = numbered_[text.substr(0, text.size() - 1)];
    NameId& id = text.back() == 'b' ? labels.last : labels.next;
    if (id == no_name) id = add(text);
    return names_[id].defined() ? names_[id].value : Value{.added = id};
}

NameId Names::take_numbered(std::string_view number) {
    Numbered& labels = numbered_[number];
    labels = {.last = labels.next != no_name ? labels.next : add(number)};
    return labels.last;
}

Value Names::defer(Value left, const Token& sign, Value right) {
    // A formula goes by a name that it waits for, which is what a message would want.
    const Value& waiting = left.known() ? right : left;
    const NameId id = add(waiting.known() ? sign.text : awaited_by(waiting).text);
    names_[id].place = sign.place;
    names_[id].state = Name::State::Formula;
    names_[id].value.number = static_cast<Word>(formulas_.size());
    formulas_.push_back({left, sign.text[0], right});
    return {.added = id};
}

const Name& Names::awaited_by(const Value& value) const {
    return names_[value.added != no_name ? value.added : value.subtracted];
}

std::optional<Value> Names::evaluate(Value value, const Finder& find, std::size_t depth) {
    bool defined = true;
    for (const auto& [id, sign] : {std::pair{value.added, 1}, std::pair{value.subtracted, -1}}) {
        // Going on after a failure deep in a formula could take exponential time.
        if (id == no_name || (!defined && depth > 0)) continue;
        const Name* name = names_[id].state == Name::State::Formula ? &names_[id] : find(id);
        const auto term = name != nullptr ? evaluate(*name, find, depth) : std::nullopt;
        defined &= term.has_value();
        if (!term) continue;
        value.number += static_cast<Word>(sign) * term->number;
        value.labels += sign * term->labels;
    }
    value.added = value.subtracted = no_name;
    return defined ? std::optional(value) : std::nullopt;
}

std::optional<Value> Names::evaluate(const Name& name, const Finder& find, std::size_t depth) {
    constexpr std::size_t deepest = 200;
    if (name.state != Name::State::Formula) return name.value.known() ? name.value : evaluate(name.value, find, depth);
    Formula& formula = formulas_[name.value.number];
    if (formula.result) return formula.result;
    if (depth == deepest) {
        report_.fatal(name.place, {"circular-constant",
                                   "this value depends on itself, or on a chain of more than {} later names", deepest});
        return std::nullopt;
    }
    const auto left = evaluate(formula.left, find, depth + 1);
    const auto right = left ? evaluate(formula.right, find, depth + 1) : std::nullopt;
    if (!left || !right) return std::nullopt;
    formula.result = apply(*left, formula.sign, *right);
    if (!formula.result) report_.error(name.place, {"constant-division-by-zero", "division by zero"});
    return formula.result;
}

NameId Names::define(const Token& name, Name::State state, Value value, SegmentKind segment) {
    const NameId id = name.kind == TokenKind::Number ? take_numbered(name.text) : mention(name.text);
    Name& entry = names_[id];
    if (entry.defined()) {
        report_duplicate(name.place, entry);
        return no_name;
    }
    const bool called = entry.called;
    entry = {name.text, name.place, value, state, segment, entry.global, false, entry.weak, entry.local, entry.has_lo};
    entry.called = called;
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
        const NameId first = (name.weak ? weak_ : globals_).insert(name.text, file_start_);
        if (first != file_start_ && !name.weak) report_duplicate(name.place, names_[first]);
    }
    current_file_ = {};
    numbered_ = {};
}

const Name* Names::find_global(std::string_view text) const {
    for (const NameIndex* index : {&globals_, &weak_, &storage_}) {
        if (const NameId found = index->find(text); found != no_name) return &names_[found];
    }
    return nullptr;
}

const Name* Names::find_in_any_file(std::string_view text) {
    if (const Name* global = find_global(text)) return global;
    // Almost every program needs this once, for `main`, which is not worth an index.
    if (!std::exchange(searched_all_files_, true)) {
        const auto found = std::find_if(names_.begin(), names_.end(),
                                        [&](const Name& name) { return name.written() && name.text == text; });
        return found == names_.end() ? nullptr : &*found;
    }
    if (all_files_.empty()) {
        for (NameId id = 0; id < names_.size(); ++id) {
            if (names_[id].written()) all_files_.insert(names_[id].text, id);
        }
    }
    const NameId found = all_files_.find(text);
    return found == no_name ? nullptr : &names_[found];
}

std::string Names::closest_to(std::string_view text) const {
    Speller speller(text);
    for (const Name& name : names_) {
        if (name.written()) speller.offer(name.text);
    }
    return speller.best();
}

std::vector<Symbol> Names::labels() const {
    std::vector<Symbol> symbols;
    symbols.reserve(names_.size());
    for (const Name& name : names_) {
        if (name.state != Name::State::Label || is_digit(name.text[0])) continue;
        // A compiler's own labels would stand in the place of the function's name.
        if (name.local && holds_code(name.segment) && (name.text[0] == '$' || name.text[0] == '.')) continue;
        symbols.push_back(
            {std::string(name.text), name.value.number, name.segment, name.global, name.place.span, name.called});
    }
    return symbols;
}

}  // namespace damips::assembler
