#include "tools/assembler/instructions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/assembler/hints.hpp"
#include "tools/assembler/mismatch.hpp"
#include "tools/assembler/odd_operands.hpp"
#include "tools/assembler/parser.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

using Source = Recipe::Source;
using Function = Recipe::Function;

constexpr Word nop = 0;
constexpr std::size_t most_steps = 8;

// A branch to a step of the same expansion.
struct Skip {
    std::optional<Slot> branch;
    std::size_t step;
};

Word branch_field(Address from, Address to) { return encode(Op::beq, {{0, 0, to}}, from) & bits_of(Operand::Branch); }

// The branches are the only rows whose names tell these apart.
bool is_likely(const Instruction& branch) { return branch.mnemonic.ends_with('l') && !branch.mnemonic.ends_with("al"); }
bool links(const Instruction& branch) { return branch.mnemonic.find("al") != std::string_view::npos; }

// Whether a form matches only because a label happens to have a low address.
bool needs_low_label(const Form& form, std::span<const Argument> arguments) {
    return form.count == 2 && form.patterns[1].type == Pattern::Type::KnownAddress && arguments[1].value.whole() &&
           arguments[1].value.labels != 0;
}

Argument argument_for(Recipe::Term term, std::span<const Argument> arguments) {
    if (term.source == Source::Register) return {.type = Argument::Type::Gpr, .reg = term.index};
    if (term.source == Source::Number) return {.value = {.number = term.index}};
    if (term.source == Source::Step) return {.within_expansion = true};
    Argument argument = arguments[term.index];
    if (term.source == Source::BaseOf) argument.type = Argument::Type::Gpr;
    if (term.source == Source::ValueOf) argument.type = Argument::Type::Value;
    return argument;
}

Word float_bits(const Argument& argument, Function function) {
    const double real = argument.type == Argument::Type::Float ? argument.real : argument.value.as_signed();
    if (function == Function::Single) return single_bits(real);
    return static_cast<Word>(double_bits(real) >> (function == Function::DoubleHi ? 32 : 0));
}

// Their expansions pick bytes out of memory by offset.
bool assumes_little_endian(std::string_view name) {
    return name == "ulw" || name == "usw" || name == "ulh" || name == "ulhu" || name == "ush";
}

bool may_omit_source(std::string_view name) {
    constexpr auto beginnings =
        std::to_array<std::string_view>({"add", "sub", "and", "or", "xor", "nor", "not", "neg", "abs", "sl", "sr", "ro",
                                         "mul", "div.", "rem", "se", "sne", "sg", "wsbh"});
    return !name.starts_with("mult") && !name.starts_with("round") &&
           std::any_of(beginnings.begin(), beginnings.end(),
                       [&](auto beginning) { return name.starts_with(beginning); });
}

}  // namespace

void Instructions::assemble(const Mnemonic& mnemonic, TokenView statement) {
    Layout& layout = context_.layout;
    layout.align(4);
    written_ = &mnemonic;
    statement_ = place_of(statement);
    arguments_.clear();
    for (Parser parser(context_, statement, 1); !parser.done() && arguments_.size() <= max_operands;) {
        const auto argument = parser.argument();
        if (!argument) return;
        arguments_.push_back(*argument);
    }

    if (context_.program.byte_order == ByteOrder::Big && assumes_little_endian(mnemonic.name)) {
        context_.report.error(statement_,
                              {"little-endian-only", "this pseudo-instruction is only for little-endian memory"},
                              "write it out with lwl and lwr, swl and swr, or single bytes");
    }
    if (context_.program.dialect == Dialect::Spim) wrap_shift(mnemonic);
    if (!context_.pseudo_instructions) wrap_half(mnemonic);
    join_index(mnemonic);
    const Mnemonic* meant =
        context_.program.dialect == Dialect::Mips32 ? &as_in_gnu(mnemonic) : &shorten_address(mnemonic, statement);
    const Form* form = choose(*meant, arguments_);
    if (form == nullptr) form = choose_odd(meant);
    if (form != nullptr) check_doubles(*form);
    if (form != nullptr) check_constants(*form);
    if (form != nullptr && form->count == 1 && mnemonic.name == "syscall" &&
        context_.program.dialect != Dialect::Mips32) {
        context_.report.warning(arguments_[0].place, {"syscall-operand", "this number does not choose the system call"},
                                "put it in $v0 first, as in `li $v0, 10`");
    }
    const Address start = layout.here();
    if (!emit(*meant, form, arguments_) || form->real != nullptr || context_.pseudo_instructions) return;

    // A bare machine still has `nop`, and the shorthands of real instructions that take one word.
    if (layout.here() - start > 4 || (mnemonic.forms()[0].real == nullptr && form->count != 0)) {
        context_.report.error(statement_,
                              {"pseudo-instruction-off", "this is a pseudo-instruction, and those are turned off"});
    }
}

const Expansion* Instructions::expansion_of(const Form& form) const {
    if (context_.program.dialect == Dialect::Mars) return form.mars;
    // SPIM's branching expansions go wrong with delay slots. MARS's branch only around a `break`.
    if (context_.program.delayed_branches && form.spim != nullptr && form.spim->branches_midway) return form.mars;
    return form.spim;
}

const Form* Instructions::choose(const Mnemonic& mnemonic, Arguments arguments) const {
    for (const Form& form : mnemonic.forms()) {
        if (form.count != arguments.size() || (form.real == nullptr && expansion_of(form) == nullptr)) continue;
        if (form.matching(arguments) != form.count || keeps_long_address(form)) continue;
        if (!has_compact_forms() || !needs_low_label(form, arguments)) return &form;
    }
    return nullptr;
}

// A statement can be odd in two ways at once.
const Form* Instructions::choose_odd(const Mnemonic*& mnemonic) {
    const Dialect dialect = context_.program.dialect;
    std::optional<OddReading> reading = odd_reading(mnemonic->name, arguments_, dialect, context_.names);
    for (int tries = 0; reading && tries < 2; ++tries) {
        const Mnemonic* other = find_mnemonic(reading->mnemonic);
        if (const Form* form = choose(*other, reading->arguments)) {
            context_.report.warning(reading->place, std::move(reading->warning));
            arguments_ = std::move(reading->arguments);
            mnemonic = other;
            return form;
        }
        reading = odd_reading(reading->mnemonic, reading->arguments, dialect, context_.names);
    }
    return nullptr;
}

// Within a pair or an unaligned access, MARS has no short way to a small address.
bool Instructions::keeps_long_address(const Form& form) const {
    if (context_.program.dialect != Dialect::Mars || form.pseudo == nullptr) return false;
    const std::string_view operands = form.pseudo->operands;
    const bool is_short = operands == "rt, low_address" || operands == "rt, uimm" || operands == "rt, uimm(rs)";
    return is_short && (written_->name == "ld" || written_->name == "sd" || assumes_little_endian(written_->name));
}

// SPIM and MARS mind an odd register only when they reach it.
void Instructions::check_doubles(const Form& form) {
    for (std::size_t i = 0; i < form.count; ++i) {
        const Argument& argument = arguments_[i];
        if (form.patterns[i].type != Pattern::Type::FprPair || argument.reg % 2 == 0) continue;
        Message message{"odd-double", "`{}` needs an even-numbered floating-point register here", written_->name};
        if (context_.program.dialect == Dialect::Mips32) {
            context_.report.error(argument.place, std::move(message));
        } else {
            context_.report.warning(argument.place, std::move(message), "the program will stop if it gets here");
        }
    }
}

void Instructions::wrap_pair(Argument& argument) {
    if (argument.reg < 32) return;
    argument.reg = 0;
    context_.report.warning(
        statement_, {"no-register-pair", "`{}` uses a pair of registers, so as in SPIM number 0 follows number 31",
                     written_->name});
}

void Instructions::wrap_shift(const Mnemonic& mnemonic) {
    if (arguments_.size() < 2 || arguments_[arguments_.size() - 2].type != Argument::Type::Gpr) return;
    Argument& amount = arguments_.back();
    if (amount.type != Argument::Type::Value || !amount.value.constant() || amount.value.number < 32) return;
    constexpr std::array<std::string_view, 8> shifts = {"sll", "srl", "sra", "sllv", "srlv", "srav", "rol", "ror"};
    if (std::find(shifts.begin(), shifts.end(), mnemonic.name) == shifts.end()) return;
    amount.value.number %= 32;
    context_.report.warning(amount.place,
                            {"shift-wraps", "a shift is from 0 to 31, so this one is by {}", amount.value.number});
}

// With no pseudo-instruction to fall back on, `addi` with 0xffff and `ori` with -1 mean those 16 bits.
void Instructions::wrap_half(const Mnemonic& mnemonic) {
    const Form& form = mnemonic.forms()[0];
    if (form.real == nullptr || form.count == 0 || form.count != arguments_.size()) return;
    const Pattern& pattern = form.patterns[form.count - 1];
    Argument& last = arguments_.back();
    const std::int32_t number = last.value.as_signed();
    if (!pattern.takes_half || !last.value.constant() || number < -0x8000 || number > 0xffff) return;
    if (number >= pattern.min && number <= pattern.max) return;
    last.value.part = Part::Lo;
    context_.report.warning(last.place,
                            {"immediate-wraps", "{} is out of range here, so its low 16 bits are used", number});
}

// Commas are optional, so only the mnemonic tells that `$t1($t0)` is one operand here and two in `lw $t1($t0)`.
void Instructions::join_index(const Mnemonic& mnemonic) {
    if (arguments_.size() != 3 || !arguments_[2].base_only || arguments_[1].type != Argument::Type::Gpr) return;
    const Instruction* real = mnemonic.forms()[0].real;
    if (real == nullptr || !takes(real->op, Operand::Indexed)) return;
    arguments_[1] = {.type = Argument::Type::Indexed,
                     .reg = arguments_[2].reg,
                     .value = {.number = arguments_[1].reg},
                     .place = through(arguments_[1].place, arguments_[2].place)};
    arguments_.pop_back();
}

bool Instructions::has_compact_forms() const {
    const Program& program = context_.program;
    return program.dialect == Dialect::Mars && program.map.devices <= 0x7fff && context_.pseudo_instructions;
}

// In MARS's compact memory maps every address fits in 16 bits, so `la`, loads and stores reach a label in one word.
// A label plus an offset keeps its long form.
const Mnemonic& Instructions::shorten_address(const Mnemonic& mnemonic, TokenView statement) {
    if (!has_compact_forms() || arguments_.size() != 2) return mnemonic;
    if (std::any_of(statement.begin(), statement.end(), [](const Token& token) { return token.is('+'); }))
        return mnemonic;
    const Instruction* real = mnemonic.forms()[0].real;
    constexpr std::array<std::string_view, 5> shorthands = {"la", "l.s", "l.d", "s.s", "s.d"};
    const bool takes_address = real != nullptr
                                   ? real->kind == Kind::Load || real->kind == Kind::Store
                                   : std::find(shorthands.begin(), shorthands.end(), mnemonic.name) != shorthands.end();
    Argument address = arguments_[1];
    const bool has_base = address.type == Argument::Type::Memory;
    if (!takes_address || (!has_base && address.type != Argument::Type::Value)) return mnemonic;
    if (address.value.constant() || !address.value.whole()) return mnemonic;

    address.value.part = Part::Lo;
    address.reg = has_base ? address.reg : 0;
    address.type = mnemonic.name == "la" ? Argument::Type::Value : Argument::Type::Memory;
    arguments_[1] = address;
    if (mnemonic.name != "la") return mnemonic;
    arguments_[1].type = Argument::Type::Gpr;
    arguments_.push_back(address);
    return *find_mnemonic("addi");
}

// GNU `as` takes the destination for a first source that is left out. Code for it also counts on its expansions, which
// spare $at and fit in a delay slot where they can.
const Mnemonic& Instructions::as_in_gnu(const Mnemonic& mnemonic) {
    if (!arguments_.empty() && arguments_.size() < 3 && choose(mnemonic, arguments_) == nullptr &&
        may_omit_source(mnemonic.name)) {
        arguments_.insert(arguments_.begin(), Argument(arguments_[0]));
        if (choose(mnemonic, arguments_) == nullptr) arguments_.erase(arguments_.begin());
    }
    const Mnemonic* variant = context_.origin == Origin::Plain ? nullptr : find_gnu_variant(mnemonic);
    return variant != nullptr && choose(*variant, arguments_) != nullptr ? *variant : mnemonic;
}

void Instructions::check_constants(const Form& form) {
    for (std::size_t i = 0; i < form.count; ++i) {
        const Argument& argument = arguments_[i];
        if (form.patterns[i].type != Pattern::Type::Constant || argument.value.known()) continue;
        // As in mipsy, `li` takes a label too. A misspelt register is still an error.
        if (written_->name == "li" && argument.value.added != no_name &&
            register_hint(context_.names[argument.value.added].text).text.empty()) {
            continue;
        }
        context_.references.add({.use = Reference::Use::Constant, .value = argument.value, .place = argument.place},
                                Slot{});
    }
}

bool Instructions::emit(const Mnemonic& mnemonic, const Form* form, Arguments arguments) {
    if (form == nullptr) {
        report_mismatch(context_, *written_, mnemonic, arguments, statement_);
        return false;
    }
    return form->real != nullptr ? emit_real(*form, arguments) : expand(mnemonic, *expansion_of(*form), arguments);
}

bool Instructions::expand(const Mnemonic& mnemonic, const Expansion& expansion, Arguments arguments) {
    std::array<Address, most_steps + 1> starts{};
    std::array<Skip, most_steps> skips{};
    const std::size_t count = expansion.steps.size();
    for (std::size_t i = 0; i < count; ++i) {
        const Step& step = expansion.steps[i];
        std::array<Argument, max_operands> made;
        for (std::size_t j = 0; j < step.count; ++j) made[j] = make(step.recipes[j], arguments);
        const Arguments step_arguments(made.data(), step.count);
        const Mnemonic& step_mnemonic = step.mnemonic != nullptr ? *step.mnemonic : mnemonic;
        for (Argument& argument : made) wrap_pair(argument);
        if (!emit(step_mnemonic, choose(step_mnemonic, step_arguments), step_arguments)) return false;
        if (step.count > 0 && made[step.count - 1].within_expansion) {
            skips[i] = {last_word_, step.recipes[step.count - 1].term.index};
            fill_delay_slot();
        }
        starts[i + 1] = context_.layout.here();
    }
    for (const auto& [branch, step] : std::span(skips).first(count)) {
        if (branch) context_.layout.complete(*branch, branch_field(branch->address, starts[step]));
    }
    return true;
}

Argument Instructions::make(const Recipe& recipe, Arguments arguments) const {
    Argument argument = argument_for(recipe.term, arguments);
    if (!argument.place.span.known()) argument.place = statement_;
    Value& value = argument.value;
    if (recipe.negated) value.negate();
    const bool is_register = argument.type == Argument::Type::Gpr || argument.type == Argument::Type::Fpr;
    (is_register ? argument.reg : value.number) += recipe.plus;
    argument.base_only &= recipe.plus == 0;

    if (recipe.function >= Function::Single) {
        argument = {.value = {.number = float_bits(argument, recipe.function)}, .place = argument.place};
    } else if (recipe.function == Function::Gp) {
        value = {.number = value.number - context_.program.map.global_pointer};
    } else if (recipe.function == Function::Shift) {
        value.number %= 32;
    } else if (recipe.function == Function::Constant) {
        value.labels = 0;
    } else if (recipe.function != Function::None) {
        const Part upper = recipe.function == Function::Hi ? Part::Hi : Part::Upper;
        value.part = recipe.function == Function::Lo ? Part::Lo : upper;
    }
    if (recipe.base) {
        argument.type = Argument::Type::Memory;
        argument.reg = argument_for(*recipe.base, arguments).reg;
    }
    return argument;
}

bool Instructions::emit_real(const Form& form, Arguments arguments) {
    const Instruction& instruction = *form.real;
    Fields fields;
    const Argument* target = nullptr;
    const Argument* unknown = nullptr;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Argument& argument = arguments[i];
        std::int64_t& field = fields.values[form.first_field + i];
        if (has_base(instruction.operands[form.first_field + i])) fields.base = gpr(argument.reg);
        if (argument.type == Argument::Type::Gpr || argument.type == Argument::Type::Fpr) {
            field = argument.reg;
        } else if (form.patterns[i].type == Pattern::Type::Target) {
            target = &argument;
        } else if (argument.value.known()) {
            field = take_part(argument.value.number, argument.value.part);
        } else {
            unknown = &argument;
        }
    }
    if ((instruction.op == Op::ext || instruction.op == Op::ins) && fields.values[2] + fields.values[3] > 32) {
        context_.report.error(through(arguments[2].place, arguments[3].place),
                              {"bad-bit-field", "this bit field goes past bit 31"});
        return false;
    }

    // MARS puts the code of a `break` in the lower of its two fields.
    if (instruction.op == Op::break_ && arguments.size() == 1 && context_.program.dialect == Dialect::Mars) {
        std::swap(fields.values[0], fields.values[1]);
    }

    Word word = encode(instruction.op, fields);
    if (target != nullptr) word &= ~bits_of(instruction.operands.back());
    if (target != nullptr && instruction.kind == Kind::Branch && !target->within_expansion) {
        emit_branch(instruction.op, word, *target);
        return true;
    }
    last_word_ = context_.layout.put(word, 4);
    if (unknown != nullptr) {
        context_.references.add({.size = 2, .value = unknown->value, .place = unknown->place}, last_word_);
    } else if (target != nullptr && !target->within_expansion) {
        context_.references.add({.use = Reference::Use::Jump, .value = target->value, .place = target->place},
                                last_word_);
    }
    return true;
}

// A branch that is too far goes to a jump instead, which a second branch steps over when the first is not taken.
void Instructions::emit_branch(Op op, Word word, const Argument& target) {
    Layout& layout = context_.layout;
    Reference reference{
        .use = Reference::Use::Branch, .branch = branches_++, .value = target.value, .place = target.place};
    const Value& to = target.value;
    const bool far_back = to.known() && to.labels != 0 && !reaches(Operand::Branch, layout.here(), to.number) &&
                          reaches(Operand::Jump, layout.here(), to.number);
    if (far_back || (reference.branch < long_branches_.size() && long_branches_[reference.branch])) {
        const bool delayed = context_.program.delayed_branches;
        const bool likely = is_likely(info_of(op));  // When not taken it skips a word, here and after the jump.
        const Address jump = layout.here() + 8 + (delayed || likely ? 4 : 0) + (delayed ? 4 : 0);
        layout.put(word | branch_field(layout.here(), jump), 4);
        if (delayed || likely) layout.put(nop, 4);
        layout.put(encode(Op::beq, {{0, 0, jump + (likely ? 8 : 4)}}, layout.here()), 4);
        fill_delay_slot();
        word = info_of(links(info_of(op)) ? Op::jal : Op::j).match;
        reference.use = Reference::Use::Jump;
    }
    context_.references.add(reference, layout.put(word, 4));
}

void Instructions::fill_delay_slot() {
    if (context_.program.delayed_branches) context_.layout.put(nop, 4);
}

}  // namespace damips::assembler
