#include "tools/assembler/mismatch.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/assembler/hints.hpp"

namespace damips::assembler {
namespace {

using Type = Pattern::Type;

constexpr std::array<std::string_view, max_operands> ordinals = {"first", "second", "third", "fourth"};

void add_once(std::vector<std::string>& items, std::string item) {
    if (std::find(items.begin(), items.end(), item) == items.end()) items.push_back(std::move(item));
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) text.append(text.empty() ? "" : separator).append(item);
    return text;
}

bool is_documented(const Form& form) { return form.real != nullptr || !form.pseudo->summary.empty(); }

std::string accepted_forms(const Mnemonic& mnemonic) {
    std::vector<std::string> usages;
    for (const Form& form : mnemonic.forms()) {
        if (!is_documented(form)) continue;
        add_once(usages, form.real != nullptr ? usage_of(*form.real) : usage_of(*form.pseudo, mnemonic.name));
    }
    return usages.size() == 1 ? "the form is: " + usages[0] : "the forms are:\n  " + join(usages, "\n  ");
}

std::string describe(const Pattern& pattern, const Argument& given) {
    switch (pattern.type) {
        case Type::Gpr:
        case Type::SameGpr:
        case Type::AnyRegister:
            return given.type == Argument::Type::Fpr ? "a general register" : "a register";
        case Type::Fpr:
            return "a floating-point register";
        case Type::FprPair:
            return "an even-numbered floating-point register";
        case Type::Number:
            if (given.type != Argument::Type::Value || !given.value.constant()) return "a constant";
            return fmt::format("a constant from {} to {}", pattern.min, pattern.max);
        case Type::Constant:
            return given.type == Argument::Type::Float ? "an integer" : "a constant";
        case Type::Float:
            return "a number";
        case Type::Target:
            return "a label";
        case Type::Indexed:
            return "an index register and a base, as in $t1($t0),";
        default:
            return "an address";
    }
}

Advice float_hint(std::string_view name) {
    std::string stem(name == "move" ? "mov" : name);
    if (name == "lw" || name == "sw") stem.pop_back();
    if (find_mnemonic(stem + ".s") == nullptr) return "`mfc1` and `mtc1` copy between the two kinds of register";
    return {fmt::format("did you mean `{0}.s`? It is for a float, and `{0}.d` for a double", stem), name, stem + ".s"};
}

// Such as `sw 4($sp), $t0`.
bool fits_when_swapped(const Mnemonic& mnemonic, std::span<const Argument> arguments) {
    if (arguments.size() < 2) return false;
    std::vector<Argument> swapped(arguments.begin(), arguments.end());
    const Argument::Type first = swapped[0].type;
    if (first == Argument::Type::Gpr || first == Argument::Type::Fpr || swapped[0].value.added != no_name) return false;
    std::swap(swapped[0], swapped[1]);
    const auto forms = mnemonic.forms();
    return std::any_of(forms.begin(), forms.end(), [&](const Form& form) {
        return form.count == swapped.size() && form.matching(swapped) == form.count;
    });
}

Advice hint_for(Context& context, const Mnemonic& written, const Argument& given, std::string_view needed) {
    const bool needs_constant = needed.find("constant") != std::string_view::npos;
    if (given.type == Argument::Type::Gpr && written.name == "li")
        return {"to copy a register, use `move`", "li", "move"};
    if (given.type == Argument::Type::Gpr && needed == "an address") {
        const std::string_view name = name_of(gpr(given.reg));
        return {fmt::format("for the address in a register, write ({})", name), name, fmt::format("({})", name)};
    }
    if (given.type == Argument::Type::Gpr && needs_constant) {
        std::string plain(written.name);
        std::erase(plain, 'i');
        if (plain != written.name && find_mnemonic(plain) != nullptr)
            return {fmt::format("for a register, use `{}`", plain), written.name, plain};
    }
    if (given.type == Argument::Type::Fpr && needed == "a general register") return float_hint(written.name);
    if (given.type == Argument::Type::Gpr && needed.ends_with("floating-point register")) {
        return "those are $f0 to $f31; `mtc1` copies a general register to one, and `cvt.s.w` converts it";
    }
    if (given.type == Argument::Type::Float && written.name == "li")
        return "did you mean `li.s`? It loads a float into one of $f0 to $f31, and `li.d` loads a double";
    if (given.type != Argument::Type::Value) return {};
    if (given.value.constant() && written.name == "move") return {"to load a constant, use `li`", "move", "li"};
    if (given.value.constant()) return needed == "a register" ? "put the constant in a register first, with `li`" : "";
    if (given.value.added == no_name) return given.value.labels == 1 ? std::string(label_hint) : "";
    Advice hint = register_hint(context.names[given.value.added].text);
    if (hint.text.empty() && needs_constant)
        return "a named constant must be defined on an earlier line to be used here";
    return hint;
}

void report_wrong_operand(Context& context, const Mnemonic& written, const std::vector<const Form*>& candidates,
                          std::span<const Argument> arguments, std::size_t index, Place statement) {
    const Argument& given = arguments[index];
    std::vector<std::string> wanted;
    for (const Form* form : candidates) add_once(wanted, describe(form->patterns[index], given));
    const std::string needed = join(wanted, " or ");
    Advice hint = fits_when_swapped(written, arguments) ? "swap the operands: the register comes first"
                                                        : hint_for(context, written, given, needed);
    if (hint.wrong == written.name && statement.expansion == 0) {
        hint.wrong_at = {statement.span.file, statement.span.offset, static_cast<std::uint32_t>(written.name.size())};
    }
    hint.text += (hint.text.empty() ? "" : "\n") + accepted_forms(written);

    context.report.error(given.place,
                         {"wrong-operand", "`{}` needs {} as its {} operand", written.name, needed, ordinals[index]},
                         std::move(hint));
}

// A name that begins with `$` can be a label, but among operands that do not fit it is a misspelt register.
bool report_unknown_registers(Context& context, std::span<const Argument> arguments) {
    bool found = false;
    for (const Argument& argument : arguments) {
        if (argument.value.added == no_name) continue;
        const std::string_view name = context.names[argument.value.added].text;
        if (!name.starts_with('$') || name.starts_with("$L")) continue;  // Compilers name their labels $L1 and so on.
        context.report.error(argument.place, {"unknown-register", "unknown register {}", Quoted{name}},
                             register_hint(name));
        found = true;
    }
    return found;
}

std::string hint_for_count(std::string_view name, std::span<const Argument> arguments) {
    if (arguments.size() != 3) return "";
    if (name == "mult" || name == "multu") return "`mul` takes three, and puts the product in the first\n";
    const bool indexed = arguments[1].type == Argument::Type::Gpr && arguments[2].base_only;
    return indexed ? "an offset cannot be a register: `add` the two first, and use the sum as the base\n" : "";
}

void report_wrong_count(Context& context, const Mnemonic& mnemonic, std::span<const Argument> arguments, Place place) {
    std::size_t most = 0;
    for (const Form& form : mnemonic.forms()) most = std::max(most, form.count);
    const bool too_many = arguments.size() > most;
    if (too_many) place = through(arguments[most].place, arguments.back().place);
    context.report.error(place, {"operand-count", "too {} operands for `{}`", too_many ? "many" : "few", mnemonic.name},
                         hint_for_count(mnemonic.name, arguments) + accepted_forms(mnemonic));
}

}  // namespace

void report_mismatch(Context& context, const Mnemonic& written, const Mnemonic& mnemonic,
                     std::span<const Argument> arguments, Place statement) {
    if (report_unknown_registers(context, arguments)) return;

    // The forms with the right number of operands that match furthest show what was meant.
    std::vector<const Form*> candidates;
    std::size_t furthest = 0;
    bool unfinished = false;
    for (const Form& form : mnemonic.forms()) {
        if (!is_documented(form)) continue;
        const std::size_t matching = form.matching(arguments);
        unfinished |= matching == arguments.size();
        if (form.count != arguments.size() || matching == form.count || matching < furthest) continue;
        if (matching > furthest) candidates.clear();
        furthest = matching;
        candidates.push_back(&form);
    }
    if (candidates.empty() || unfinished) {
        report_wrong_count(context, mnemonic, arguments, statement);
    } else {
        report_wrong_operand(context, written, candidates, arguments, furthest, statement);
    }
}

}  // namespace damips::assembler
