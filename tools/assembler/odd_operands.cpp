#include "tools/assembler/odd_operands.hpp"

namespace damips::assembler {
namespace {

using Type = Argument::Type;
using Arguments = std::vector<Argument>;
using Reading = std::optional<OddReading>;

bool is_constant(const Argument& argument) { return argument.type == Type::Value && argument.value.constant(); }

Argument constant_at(Place place, Word number) { return {.value = {.number = number}, .place = place}; }

// Commas are white space, so SPIM cannot tell `8, -4` from `8 -4`.
Reading adjacent_constants(std::string_view name, Arguments arguments) {
    if (arguments.size() < 3) return {};
    Argument last = arguments.back();
    arguments.pop_back();
    Argument& first = arguments.back();
    const bool is_number = last.type == Type::Value || last.type == Type::Memory;
    if (!is_constant(first) || !is_number || !last.value.constant() || last.value.as_signed() >= 0) return {};
    last.value.number += first.value.number;
    last.place = through(first.place, last.place);
    first = last;
    return OddReading{name,
                      std::move(arguments),
                      last.place,
                      {"constants-added", "as in SPIM, these two are one constant, {}", last.value.as_signed()}};
}

Reading general_register_for_float(std::string_view name, Arguments arguments) {
    if ((name != "s.s" && name != "s.d") || arguments[0].type != Type::Gpr) return {};
    arguments[0].type = Type::Fpr;
    const Argument stored = arguments[0];
    return OddReading{name,
                      std::move(arguments),
                      stored.place,
                      {"general-for-float", "as in SPIM, this stores $f{}, and no general register", stored.reg}};
}

// SPIM reads the digits after `$f` and no more, so it passes over a full stop that was typed for a comma.
Reading float_register_with_tail(std::string_view name, Arguments arguments, Names& names) {
    for (Argument& argument : arguments) {
        if (argument.type != Type::Value || argument.value.added == no_name) continue;
        const std::string_view text = names[argument.value.added].text;
        const std::string_view start = text.substr(0, text.find_first_not_of("0123456789", 2));
        const auto reg = start.starts_with("$f") ? parse_register(start) : std::nullopt;
        if (!reg || !is_fpr(*reg)) continue;
        const Place place = argument.place;
        argument = {.type = Type::Fpr, .reg = number_of(*reg), .place = place};
        return OddReading{name, std::move(arguments), place, {"register-tail", "as in SPIM, this is {}", start}};
    }
    return {};
}

Reading jump_with_link_register(std::string_view name, const Arguments& arguments) {
    if ((name != "j" && name != "jr") || arguments.size() != 2) return {};
    if (arguments[0].type != Type::Gpr || arguments[1].type != Type::Gpr) return {};
    return OddReading{name, {arguments[1]}, arguments[0].place, {"operand-ignored", "as in SPIM, this is ignored"}};
}

// A condition code takes the top three bits of the field that a register would fill.
Reading condition_for_register(std::string_view name, Arguments arguments) {
    Argument& last = arguments.back();
    const Place place = last.place;
    if ((name == "movn" || name == "movz") && is_constant(last) && last.value.number < 8) {
        const unsigned reg = 4 * last.value.number;
        last = {.type = Type::Gpr, .reg = reg, .place = place};
        return OddReading{
            name, std::move(arguments), place, {"constant-for-register", "as in SPIM, this tests register ${}", reg}};
    }
    if ((name != "movf" && name != "movt") || last.type != Type::Gpr) return {};
    const Word code = last.reg / 4;
    last = constant_at(place, code);
    return OddReading{
        name, std::move(arguments), place, {"register-for-code", "as in SPIM, this tests condition code {}", code}};
}

Reading wide_constant(std::string_view name, Arguments arguments, Dialect dialect) {
    const Argument last = arguments.back();
    const Word number = last.value.number;
    if (!is_constant(last)) return {};
    if (name == "lui" && dialect == Dialect::Spim) {
        return OddReading{"li",
                          std::move(arguments),
                          last.place,
                          {"lui-as-li", "this does not fit in 16 bits, so as in SPIM the register gets all of it"}};
    }
    if ((name == "rol" || name == "ror") && dialect == Dialect::Spim && number >= 32) {
        arguments.back().value.number %= 32;
        return OddReading{
            name, std::move(arguments), last.place, {"rotation-wraps", "this rotates by {}", number % 32}};
    }
    if (arguments.size() != 1) return {};
    const Message wraps{"code-wraps", "this code is too large for `{}`", name};
    if (name == "break" && dialect == Dialect::Mars && number <= 0xffff) {
        const Arguments halves = {constant_at(last.place, number >> 10), constant_at(last.place, number & 0x3ff)};
        return OddReading{name, halves, last.place, wraps};
    }
    if ((name != "break" && name != "sync") || dialect != Dialect::Spim) return {};
    return OddReading{name, {constant_at(last.place, number % 32)}, last.place, wraps};
}

}  // namespace

Reading odd_reading(std::string_view mnemonic, std::span<const Argument> arguments, Dialect dialect, Names& names) {
    if (arguments.empty() || dialect == Dialect::Mips32) return {};
    const Arguments copy(arguments.begin(), arguments.end());
    if (Reading reading = float_register_with_tail(mnemonic, copy, names)) return reading;
    if (Reading reading = adjacent_constants(mnemonic, copy)) return reading;
    if (Reading reading = general_register_for_float(mnemonic, copy)) return reading;
    if (Reading reading = jump_with_link_register(mnemonic, copy)) return reading;
    if (Reading reading = condition_for_register(mnemonic, copy)) return reading;
    return wide_constant(mnemonic, copy, dialect);
}

}  // namespace damips::assembler
