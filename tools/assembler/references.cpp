#include "tools/assembler/references.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "emulator/isa/instruction.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/hints.hpp"

namespace damips::assembler {
namespace {

// Each suggestion looks at every label, so only the names that will be shown get one.
constexpr std::size_t most_suggestions = 20;

// Lengthening makes no stretch of code more than 8 times as long, so a branch this short always stays in reach.
constexpr std::int64_t safe_distance = 0x20000 / 8;

}  // namespace

void References::add(Reference reference, std::optional<Slot> slot) {
    if (!slot) return;
    reference.slot = *slot;
    reference.statement = layout_.statement_address();
    references_.push_back(reference);
}

std::vector<FarBranch> References::resolve() {
    for (const Reference& reference : references_) {
        if (report_.stopped()) break;
        if (const auto value = evaluate(reference)) complete(reference, *value);
    }
    return std::move(far_);
}

std::optional<Value> References::evaluate(const Reference& reference) {
    if (reference.value.known()) return reference.value;
    return names_.evaluate(reference.value, [&](NameId id) { return find(id, reference); });
}

const Name* References::find(NameId id, const Reference& reference) {
    const Name& local = names_[id];
    if (local.defined() && !local.weak) return &local;
    // SPIM lets a file use the labels of a later one without .globl; the start-up code finds `main` in that way.
    const Name* name =
        program_.dialect == Dialect::Mars ? names_.find_global(local.text) : names_.find_in_any_file(local.text);
    if (name == nullptr) name = supply(local);
    if (name == nullptr) report_undefined(id, reference);
    return name;
}

// The names that a linker defines.
const Name* References::supply(const Name& wanted) {
    Address address = 0;
    if (wanted.text == "_gp" || wanted.text == "__gnu_local_gp" || wanted.text == "_gp_disp") {
        address = program_.map.global_pointer;
    } else if (wanted.text == "__constructors") {
        address = constructor_table();
    } else if (!wanted.weak) {
        return nullptr;
    }
    supplied_.value = {.number = address, .labels = 1};
    return &supplied_;
}

Address References::constructor_table() {
    if (constructor_table_) return *constructor_table_;
    constructor_table_ = 0;
    std::vector<Word> words;
    for (const Reference& constructor : constructors_) words.push_back(evaluate(constructor).value_or(Value{}).number);
    if (words.empty()) return 0;
    words.push_back(0);
    constructor_table_ = layout_.put_near_gp(words);
    return *constructor_table_;
}

Word References::distance_from_gp(const Reference& reference, Value value) {
    if (value.part == Part::GotHi) return 0;
    Address address = value.number;
    if (value.part != Part::FromGp) {
        // A listing does not say which names are global, but only a local one has its `%lo` added.
        const Name& name = names_.awaited_by(reference.value);
        if (value.part == Part::Got && name.defined() && !name.global && name.has_lo)
            address = take_part(address, Part::Hi) << 16;
        const auto [entry, is_new] = offset_table_.try_emplace(address);
        if (is_new) entry->second = layout_.put_near_gp({&address, 1});
        address = entry->second;
    }
    const Word distance = address - program_.map.global_pointer;
    if (distance + 0x8000 > 0xffff) {
        report_.error(reference.place, {"far-from-gp", "0x{:08x} is out of the reach of $gp", address},
                      "define it in `.sdata`, or compile every file with the same -G");
    }
    return take_part(distance, Part::Lo);
}

void References::report_undefined(NameId id, const Reference& reference) {
    if (names_[id].excused) return;
    const std::string_view name = names_[id].text;
    const auto [help, is_new] = help_.try_emplace(id);
    if (is_new) help->second = help_for(name);

    if (reference.use == Reference::Use::Constant) {
        const Advice register_help = register_hint(name);
        const bool is_register = name.starts_with('$') || !register_help.text.empty();
        report_.error(reference.place,
                      is_register ? Message{"unknown-register", "unknown register {}", Quoted{name}}
                                  : Message{"undefined-name", "undefined name {}", Quoted{name}},
                      is_register ? register_help : help->second);
    } else if (is_new && program_.dialect == Dialect::Spim) {
        report_.warning(reference.place, {"undefined-label", "undefined label {}", Quoted{name}}, help->second);
    } else if (is_new) {
        report_.error(reference.place, {"undefined-label", "undefined label {}", Quoted{name}}, help->second);
    }
    auto& undefined = program_.undefined;
    if (undefined.empty() || undefined.back().address != reference.statement) {
        undefined.push_back({reference.statement, std::string(name), reference.place.span, help->second.text});
    }
}

Advice References::help_for(std::string_view name) {
    if (help_.size() > most_suggestions) return {};
    if (is_digit(name[0])) {
        return fmt::format("this means the {} label `{}:`; a number in hexadecimal begins with 0x",
                           name.back() == 'f' ? "next" : "last", name.substr(0, name.size() - 1));
    }
    if (names_.find_in_any_file(name) != nullptr) {
        return fmt::format("another file defines it; share it with {} there",
                           quoted_name(".globl " + std::string(name)));
    }
    if (Advice hint = register_hint(name); !hint.text.empty()) return hint;
    if (Advice hint = respell(name, names_.closest_to(name)); !hint.text.empty()) return hint;
    return name == "main" ? "the program starts there: put `main:` before its first instruction" : "";
}

void References::complete(const Reference& reference, Value value) {
    if (reference.use == Reference::Use::Data) {
        const Word bits =
            value.part >= Part::FromGp ? distance_from_gp(reference, value) : take_part(value.number, value.part);
        layout_.complete(reference.slot, bits, reference.size, reference.times);
    } else if (reference.use != Reference::Use::Constant) {
        complete_target(reference, value);
    } else if (value.labels != 0) {
        report_.error(reference.place, {"label-for-constant", "this is a label, but a constant is needed here"},
                      std::string(label_hint));
    }
}

void References::complete_target(const Reference& reference, Value value) {
    const Address from = reference.slot.address;
    const Address target = value.number;
    const bool is_branch = reference.use == Reference::Use::Branch;
    const Operand operand = is_branch ? Operand::Branch : Operand::Jump;
    const bool in_reach = reaches(operand, from, target);
    const bool can_lengthen = is_branch && value.labels != 0 && reaches(Operand::Jump, from, target);

    if (can_lengthen && std::abs(std::int64_t{target} - from) >= safe_distance) {
        far_.push_back({reference.branch, !in_reach});
    } else if (!in_reach) {
        Message message{"out-of-reach", "a {} at 0x{:08x} cannot reach 0x{:08x}", is_branch ? "branch" : "jump", from,
                        target};
        std::string help = "to go anywhere in memory, use `la` and then `jr`";
        if (value.labels == 0) help = "name the target with a label";
        if (program_.segment(SegmentKind::Data).contains(target))
            help = "this label is in .data; is a `.text` missing?";
        // SPIM and MARS run such a program, and it goes wrong only if it gets here.
        if (value.labels == 0 || program_.dialect == Dialect::Mips32) {
            report_.error(reference.place, std::move(message), std::move(help));
        } else {
            report_.warning(reference.place, std::move(message), std::move(help));
        }
    }
    const Word word = encode(is_branch ? Op::bgez : Op::j, is_branch ? Fields{{0, target}} : Fields{{target}}, from);
    layout_.complete(reference.slot, word & bits_of(operand));
}

}  // namespace damips::assembler
