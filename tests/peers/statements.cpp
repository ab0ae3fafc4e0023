#include "tests/peers/statements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace damips {
namespace {

// So few that operands often coincide.
std::string any_register(Dice& dice) { return fmt::format("${}", 8 + dice.below(4)); }
std::string any_float(Dice& dice, Word step) { return fmt::format("$f{}", step * dice.below(6 / step)); }

// A place in `cell` that is aligned as the mnemonic needs.
Word offset_for(std::string_view name, Dice& dice) {
    if (among("ldc1 sdc1 ldxc1 sdxc1 l.d s.d", name)) return 8 * dice.below(2);
    if (among("lw sw ll sc lwc1 swc1 lwxc1 swxc1 l.s s.s ld sd", name)) return 4 * dice.below(3);
    return among("lh lhu sh", name) ? 2 * dice.below(8) : dice.below(12);
}

// Points $14 so that the displacement, which is left in $15, reaches `cell`.
std::string based(Trial& trial, std::int64_t displacement, Word offset) {
    trial.before += fmt::format("la $14, cell+{}\nli $15, {}\nsubu $14, $14, $15\n", offset, displacement);
    return fmt::format("{}($14)", displacement);
}

std::string jump_register(Trial& trial, bool is_target) {
    if (is_target) trial.before += "la $14, @\n";
    return is_target ? "$14" : "$31";
}

// Writes only bits that enable no floating-point exception.
std::string control_register(Trial& trial, Spelling spelling, Dice& dice) {
    const int number = spelling == Spelling::Gnu ? dice.pick({25, 26, 28, 31}) : 31;
    const int mask = number == 25 ? 0xff : number == 26 ? 0x7c : 3;
    for (int i = 8; i < 12; ++i) trial.before += fmt::format("andi ${0}, ${0}, {1}\n", i, mask);
    return fmt::format("${}", number);
}

struct RealOperands {
    const Instruction& row;
    Spelling spelling;
    Dice& dice;
    Trial trial{};
    std::int64_t position = 0;

    std::string number(Operand operand) {
        const OperandInfo info = info_of(operand);
        const bool is_size = operand == Operand::ExtractSize || operand == Operand::InsertSize;
        const bool is_condition = operand == Operand::TestedCc || operand == Operand::SetCc;
        if (operand == Operand::BreakCode) return "0";
        if (operand == Operand::SetCc && spelling == Spelling::Spim) return "0";  // SPIM 8.0 misplaces the others.
        if (info.optional && !is_condition) return "";
        const std::int64_t value = dice.between(info.min, is_size ? 32 - position : info.max);
        position = value;
        return fmt::format("{}{}", is_condition && spelling == Spelling::Gnu ? "$fcc" : "", value);
    }

    std::string text_of(Operand operand) {
        switch (info_of(operand).syntax) {
            case Syntax::Gpr:
                return row.kind == Kind::Jump ? jump_register(trial, operand == Operand::Rs) : any_register(dice);
            case Syntax::Fpr:
                return any_float(dice, 1);
            case Syntax::FprPair:
                trial.doubles |= operand != Operand::FdDouble;
                return any_float(dice, 2);
            case Syntax::CoprocessorRegister:
                return control_register(trial, spelling, dice);
            case Syntax::Number:
                return number(operand);
            case Syntax::Memory: {
                const Word offset = offset_for(row.mnemonic, dice);
                std::string address = based(trial, dice.between(-32768, 32767), offset);
                if (row.op == Op::sc) trial.before += fmt::format("ll $15, {}\n", address);
                return address;
            }
            case Syntax::Indexed:
                based(trial, dice.between(INT32_MIN, INT32_MAX), offset_for(row.mnemonic, dice));
                return dice.pick({"$15($14)", "$14($15)"});
            case Syntax::Target:
                break;
        }
        return "@";
    }
};

struct PseudoOperands {
    std::string_view name;
    Dice& dice;
    Trial trial{};

    // Empty when the placeholder is not an address.
    std::string address(std::string_view placeholder) {
        const Word offset = offset_for(name, dice);
        if (placeholder == "memory") placeholder = dice.pick({"address", "address(rs)", "simm(rs)", "(rs)"});
        if (placeholder == "near") return "near";
        if (placeholder == "low_address") return std::to_string(8 * dice.below(4000));
        if (placeholder == "upper_address") return "cell";
        if (placeholder == "address") return fmt::format("cell+{}", offset);
        if (placeholder == "(rs)") return based(trial, 0, offset).substr(1);
        if (placeholder == "simm(rs)") return based(trial, dice.between(-32768, 32760), offset);
        if (placeholder == "uimm(rs)") return based(trial, dice.between(32768, 65535), offset);
        if (!placeholder.ends_with("address(rs)")) return "";
        const Word part = placeholder.starts_with("upper") ? 0 : dice.below(offset + 1);
        trial.before += fmt::format("li $14, {}\n", offset - part);
        return fmt::format("cell+{}($14)", part);
    }

    // Often a register is next to it, which is where comparisons go wrong. The values that SPIM 8.0 mishandles are out.
    std::string constant() {
        auto value = static_cast<std::int32_t>(dice.integer());
        if (value == INT32_MAX && among("bgt ble", name)) --value;
        if (value == INT32_MIN && name == "sub") ++value;
        if (value == 0 && among("div divu rem remu", name)) ++value;
        trial.before += fmt::format("li ${}, {:#x}\n", 8 + dice.below(4), static_cast<Word>(value) + dice.below(3) - 1);
        return std::to_string(value);
    }

    std::string text_of(const std::string& placeholder) {
        if (among("rd rs", placeholder) && among("j jal jalr", name)) return jump_register(trial, placeholder == "rs");
        if (among("rd rs rt", placeholder)) return any_register(dice);
        if (among("fd ft dt", placeholder)) return any_float(dice, placeholder == "dt" || name == "li.d" ? 2 : 1);
        if (placeholder == "cs") return name.ends_with('0') ? "$3" : any_float(dice, 2);
        if (placeholder == "imm") return constant();
        if (placeholder == "simm") return std::to_string(dice.between(-32768, 32767));
        if (placeholder == "uimm") return std::to_string(dice.between(0, 65535));
        if (placeholder == "upper") return fmt::format("{:#x}", dice.bits() << 16);
        if (placeholder == "sa") return std::to_string(dice.between(0, 31));
        if (placeholder == "number") return dice.pick({"0.0", "-0.1", "1.5", "3.4e38", "16777217.0", "1.0e-40"});
        if (placeholder == "label") return "@";
        const std::string text = address(placeholder);
        return text.empty() ? placeholder : text;
    }
};

void append_operand(std::string& statement, const std::string& operand) {
    if (!operand.empty()) statement += (statement.find(' ') == std::string::npos ? " " : ", ") + operand;
}

}  // namespace

bool among(std::string_view list, std::string_view name) {
    return fmt::format(" {} ", list).find(fmt::format(" {} ", name)) != std::string::npos;
}

Trial trial_of(const Instruction& row, Spelling spelling, Dice& dice) {
    RealOperands operands{row, spelling, dice};
    std::string statement(row.mnemonic);
    if (spelling == Spelling::Gnu && among("div divu", row.mnemonic)) statement += " $0";
    for (const Operand operand : row.operands) append_operand(statement, operands.text_of(operand));
    operands.trial.statement = statement;
    return operands.trial;
}

Trial trial_of(const PseudoInstruction& row, std::string_view name, Dice& dice) {
    PseudoOperands operands{name, dice};
    std::string statement(name);
    std::string list(row.operands);
    std::replace(list.begin(), list.end(), ',', ' ');
    std::istringstream placeholders(list);
    std::map<std::string, std::string> chosen;
    for (std::string placeholder; placeholders >> placeholder;) {
        if (!chosen.contains(placeholder)) chosen[placeholder] = operands.text_of(placeholder);
        append_operand(statement, chosen[placeholder]);
    }
    operands.trial.statement = statement;
    return operands.trial;
}

}  // namespace damips
