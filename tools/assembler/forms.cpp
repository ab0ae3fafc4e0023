// Builds the forms from the two tables, reading the notation of pseudo_instructions.cpp. Reading every row would take
// longer than a small program does to run, so a mnemonic's rows are read when it is first used.
#include "tools/assembler/forms.hpp"

#include <algorithm>
#include <forward_list>
#include <mutex>

#include "tools/assembler/name_index.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

using Type = Pattern::Type;
using Words = std::vector<std::string_view>;

Words split(std::string_view text, std::string_view separator) {
    Words parts;
    parts.reserve(max_operands);
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
    return parts;
}

// Removes a final "(base)" from `text`, and returns the base. The parentheses of "%lo(x)" are not one.
std::string_view take_base(std::string_view& text) {
    const std::size_t open = text.rfind('(');
    if (open == std::string_view::npos || (text[0] == '%' && open == text.find('('))) return {};
    const std::string_view base = text.substr(open + 1, text.size() - open - 2);
    text = text.substr(0, open);
    return base;
}

struct Placeholder {
    std::string_view name;
    std::string_view shown;  // In help.
    Pattern pattern;
};

constexpr Pattern signed_half{.type = Type::Number, .min = -0x8000, .max = 0x7fff, .takes_half = true};
constexpr Pattern unsigned_half{.type = Type::Number, .min = 0, .max = 0xffff, .takes_half = true};

constexpr auto placeholders = std::to_array<Placeholder>({
    {"rd", "rd", {}},
    {"rs", "rs", {}},
    {"rt", "rt", {}},
    {"$zero", "$zero", {.max = 0}},
    {"fd", "fd", {Type::Fpr}},
    {"ft", "ft", {Type::Fpr}},
    {"dt", "ft", {Type::FprPair}},
    {"cs", "$n", {Type::AnyRegister}},
    {"imm", "constant", {Type::Constant}},
    {"simm", "constant", signed_half},
    {"uimm", "constant", unsigned_half},
    {"upper", "constant", {Type::Number, INT32_MIN, INT32_MAX, true}},
    {"sa", "amount", {Type::Number}},
    {"number", "number", {Type::Float}},
    {"label", "label", {Type::Target}},
    {"address", "label", {Type::Address}},
    {"low_address", "label", {Type::KnownAddress, -0x8000, 0x7fff}},
    {"upper_address", "label", {Type::KnownAddress, INT32_MIN, INT32_MAX, true}},
    {"near", "label", {Type::NearAddress}},
    {"memory", "address", {Type::Memory}},
    {"", "", {Type::BaseOnly}},
});

const Placeholder* find_placeholder(std::string_view name) {
    const auto* found = std::find_if(placeholders.data(), placeholders.data() + placeholders.size(),
                                     [&](const Placeholder& candidate) { return candidate.name == name; });
    return found == placeholders.data() + placeholders.size() ? nullptr : found;
}

Word number_in(std::string_view text) { return parse_integer(text, Dialect::Spim).value_or(Integer{}).value; }

Pattern pattern_of(std::string_view text) {
    const bool has_base = !take_base(text).empty();
    const Placeholder* placeholder = find_placeholder(text);
    const auto number = static_cast<std::int32_t>(placeholder == nullptr ? number_in(text) : 0);
    Pattern pattern = placeholder != nullptr ? placeholder->pattern : Pattern{Type::Number, number, number};
    pattern.has_base = has_base;
    pattern.takes_half &= !has_base;  // Those rows add to the offset, which cannot be done to a half.
    return pattern;
}

Pattern pattern_of(Operand operand, Op op) {
    const OperandInfo info = info_of(operand);
    const auto min = static_cast<std::int32_t>(info.min);
    const auto max = static_cast<std::int32_t>(info.max);
    switch (info.syntax) {
        case Syntax::Gpr:
            return {};
        case Syntax::Fpr:  // SPIM takes `mfc1 $t0, $2` for $f2.
            return {op == Op::mfc1 || op == Op::mtc1 ? Type::AnyRegister : Type::Fpr};
        case Syntax::FprPair:
            return {Type::FprPair};
        case Syntax::CoprocessorRegister:
            return {Type::AnyRegister};
        case Syntax::Number:
            return {.type = Type::Number, .min = min, .max = max, .takes_half = info.width == 16};
        case Syntax::Memory:
            return {.type = Type::KnownAddress, .min = min, .max = max, .takes_half = true, .has_base = true};
        case Syntax::Indexed:
            return {Type::Indexed};
        case Syntax::Target:
            break;
    }
    return {Type::Target};
}

// The names that an expansion can use: the operands of its row, and its own labels by step.
struct Scope {
    Words operands;
    Words labels;

    [[nodiscard]] Recipe::Term term(std::string_view name) const {
        using Source = Recipe::Source;
        if (name[0] == '$') return {Source::Register, number_of(parse_register(name).value_or(Reg::Zero))};
        if (name[0] <= '9') return {Source::Number, number_in(name)};
        for (Word i = 0; i < operands.size(); ++i) {
            std::string_view operand = operands[i];
            const std::string_view base = take_base(operand);
            if (name == base) return {Source::BaseOf, i};
            if (name == operand) return {base.empty() ? Source::Operand : Source::ValueOf, i};
        }
        return {Source::Step, static_cast<Word>(std::find(labels.begin(), labels.end(), name) - labels.begin())};
    }
};

// recipe = ( sum | "%" function "(" sum ")" ) [ "(" term ")" ]
// sum    = [ "-" ] term [ "+" number ]
Recipe recipe_of(std::string_view text, const Scope& scope) {
    constexpr std::array<std::string_view, 10> functions = {"",          "%hi", "%upper",  "%lo",        "%shift",
                                                            "%constant", "%gp", "%single", "%double_lo", "%double_hi"};
    Recipe recipe;
    if (const std::string_view base = take_base(text); !base.empty()) recipe.base = scope.term(base);
    if (text[0] == '%') {
        const std::size_t open = text.find('(');
        const auto function = std::find(functions.begin(), functions.end(), text.substr(0, open)) - functions.begin();
        recipe.function = static_cast<Recipe::Function>(function);
        text = text.substr(open + 1, text.size() - open - 2);
    }
    recipe.negated = text[0] == '-';
    text.remove_prefix(recipe.negated ? 1 : 0);
    const std::size_t plus = text.find('+');
    if (plus != std::string_view::npos) recipe.plus = number_in(text.substr(plus + 1));
    recipe.term = scope.term(text.substr(0, plus));
    return recipe;
}

// What the rows of one mnemonic become.
struct Compiled {
    std::once_flag once;
    std::vector<Form> forms;
    std::forward_list<Expansion> expansions;
};

class Catalogue {
public:
    Catalogue() : index_(instructions().size() + pseudo_instructions().size()) {
        rows_.reserve(2 * (instructions().size() + pseudo_instructions().size()));
        mnemonics_.reserve(rows_.capacity());
        for (const Instruction& instruction : instructions()) list(instruction.mnemonic, {.real = &instruction});
        for (const PseudoInstruction& row : pseudo_instructions()) {
            for (const std::string_view name : names_of(row)) list(name, {.pseudo = &row});
        }
        compiled_ = std::vector<Compiled>(mnemonics_.size());
    }

    [[nodiscard]] const Mnemonic* find(std::string_view name) const {
        const NameId number = index_.find(name);
        return number == no_name ? nullptr : &mnemonics_[number];
    }

    // Several threads may be assembling at once.
    [[nodiscard]] std::span<const Form> forms_of(const Mnemonic& mnemonic) const {
        Compiled& compiled = compiled_[mnemonic.number];
        std::call_once(compiled.once, [&] {
            for (const Row& row : rows_) {
                if (row.mnemonic != mnemonic.number) continue;
                if (row.real != nullptr) add(*row.real, compiled);
                if (row.pseudo != nullptr) add(*row.pseudo, compiled);
            }
        });
        return compiled.forms;
    }

private:
    struct Row {
        NameId mnemonic = no_name;
        const Instruction* real = nullptr;
        const PseudoInstruction* pseudo = nullptr;
    };

    void list(std::string_view name, Row row) {
        row.mnemonic = index_.insert(name, static_cast<NameId>(mnemonics_.size()));
        if (row.mnemonic == mnemonics_.size()) mnemonics_.push_back({name, row.mnemonic});
        rows_.push_back(row);
    }

    // One form with every operand, and one more for each optional operand at either end.
    static void add(const Instruction& instruction, Compiled& into) {
        std::span<const Operand> operands = instruction.operands;
        for (std::size_t first_field = 0;;) {
            Form form{.count = operands.size(), .real = &instruction, .first_field = first_field};
            for (std::size_t i = 0; i < operands.size(); ++i)
                form.patterns[i] = pattern_of(operands[i], instruction.op);
            into.forms.push_back(form);
            if (operands.empty()) return;
            if (info_of(operands.back()).optional) {
                operands = operands.first(operands.size() - 1);
            } else if (info_of(operands.front()).optional) {
                operands = operands.subspan(++first_field);
            } else {
                return;
            }
        }
    }

    void add(const PseudoInstruction& row, Compiled& into) const {
        const Words operands = split(row.operands, ", ");
        Form form{.count = operands.size(), .pseudo = &row};
        for (std::size_t i = 0; i < operands.size(); ++i) {
            form.patterns[i] = i > 0 && operands[i] == operands[0] ? Pattern{Type::SameGpr} : pattern_of(operands[i]);
        }
        form.spim = compile(row.spim, operands, into);
        form.mars = row.mars == "=" ? form.spim : compile(row.mars, operands, into);
        into.forms.push_back(form);
    }

    // expansion = [ label ":" ] step { ";" [ label ":" ] step } [ ";" label ":" ]
    const Expansion* compile(std::string_view text, const Words& operands, Compiled& into) const {
        if (text.empty()) return nullptr;
        Words steps = split(text, "; ");
        Scope scope{operands, Words(steps.size())};
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const std::size_t colon = steps[i].find(':');
            if (colon == std::string_view::npos) continue;
            scope.labels[i] = steps[i].substr(0, colon);
            steps[i].remove_prefix(std::min(colon + 2, steps[i].size()));
        }
        if (steps.back().empty()) steps.pop_back();

        Expansion& expansion = into.expansions.emplace_front();
        expansion.steps.reserve(steps.size());
        for (const std::string_view step : steps) {
            const std::string_view name = step.substr(0, step.find(' '));
            Step& compiled = expansion.steps.emplace_back(Step{name == "*" ? nullptr : find(name)});
            for (const auto operand : split(step.substr(std::min(name.size() + 1, step.size())), ", ")) {
                const Recipe& recipe = compiled.recipes[compiled.count++] = recipe_of(operand, scope);
                const bool is_last = expansion.steps.size() == steps.size();
                expansion.branches_midway |=
                    recipe.term.source == Recipe::Source::Step || (operand == "label" && !is_last);
            }
        }
        return &expansion;
    }

    NameIndex index_;
    std::vector<Mnemonic> mnemonics_;
    std::vector<Row> rows_;
    mutable std::vector<Compiled> compiled_;
};

const Catalogue& catalogue() {
    static const Catalogue instance;
    return instance;
}

bool value_matches(const Pattern& pattern, const Argument& argument) {
    const Value& value = argument.value;
    if (!value.whole()) return pattern.takes_half;
    const bool in_range = value.known() && value.as_signed() >= pattern.min && value.as_signed() <= pattern.max &&
                          (!pattern.low_half_zero || take_part(value.number, Part::Lo) == 0);
    switch (pattern.type) {
        case Type::Number:
            return in_range && value.labels == 0;
        case Type::Constant:
            return !value.known() || value.labels == 0;
        case Type::KnownAddress:
            return in_range;
        case Type::NearAddress:
            return value.near;
        case Type::BaseOnly:
            return argument.base_only;
        default:
            return true;
    }
}

}  // namespace

bool Pattern::matches(const Argument& argument, const Argument& first) const {
    using Given = Argument::Type;
    switch (type) {
        case Type::Gpr:
            return argument.type == Given::Gpr && argument.reg <= static_cast<unsigned>(max);
        case Type::SameGpr:
            return argument.type == Given::Gpr && argument.reg == first.reg;
        case Type::Fpr:
        case Type::FprPair:
            return argument.type == Given::Fpr;
        case Type::AnyRegister:
            return argument.type == Given::Gpr || argument.type == Given::Fpr;
        case Type::Float:
            return argument.type == Given::Float || (argument.type == Given::Value && argument.value.constant());
        case Type::Memory:
            return argument.type == Given::Memory || argument.type == Given::Value;
        case Type::Indexed:
            return argument.type == Given::Indexed;
        default:
            break;
    }
    if (argument.type == Given::ConditionCode) return type == Type::Number && max == 7;
    return argument.type == (has_base ? Given::Memory : Given::Value) && value_matches(*this, argument);
}

std::size_t Form::matching(std::span<const Argument> arguments) const {
    std::size_t i = 0;
    while (i < count && i < arguments.size() && patterns[i].matches(arguments[i], arguments[0])) ++i;
    return i;
}

std::span<const Form> Mnemonic::forms() const { return catalogue().forms_of(*this); }

const Mnemonic* find_mnemonic(std::string_view name) {
    return name.starts_with('_') ? nullptr : catalogue().find(name);
}

const Mnemonic* find_gnu_variant(const Mnemonic& mnemonic) {
    return catalogue().find("_gnu_" + std::string(mnemonic.name));
}

std::vector<std::string_view> mnemonic_names() {
    Words names;
    for (const PseudoInstruction& row : pseudo_instructions()) {
        if (row.summary.empty()) continue;
        for (const std::string_view name : names_of(row)) names.push_back(name);
    }
    for (const Instruction& instruction : instructions()) names.push_back(instruction.mnemonic);
    return names;
}

}  // namespace damips::assembler

namespace damips {

std::vector<std::string_view> names_of(const PseudoInstruction& row) { return assembler::split(row.names, " "); }

std::string usage_of(const PseudoInstruction& row, std::string_view name) {
    std::string usage(name);
    const char* separator = " ";
    for (std::string_view operand : assembler::split(row.operands, ", ")) {
        const bool has_base = !assembler::take_base(operand).empty();
        const auto* placeholder = assembler::find_placeholder(operand);
        usage.append(separator).append(placeholder != nullptr ? placeholder->shown : operand);
        if (has_base) usage += "(base)";
        separator = ", ";
    }
    return usage;
}

}  // namespace damips
