#include "emulator/isa/disassemble.hpp"

#include <fmt/format.h>

#include "emulator/isa/instruction.hpp"
#include "emulator/isa/program.hpp"

namespace damips {
namespace {

std::string operand_text(Operand operand, std::int64_t value, Reg base, const Program* program) {
    const auto number = static_cast<unsigned>(value);
    switch (info_of(operand).syntax) {
        case Syntax::Gpr:
            return std::string(name_of(gpr(number)));
        case Syntax::Fpr:
        case Syntax::FprPair:
            return std::string(name_of(fpr(number)));
        case Syntax::CoprocessorRegister:
            return fmt::format("${}", value);
        case Syntax::Memory:
            return fmt::format("{}({})", value, name_of(base));
        case Syntax::Indexed:
            return fmt::format("{}({})", name_of(gpr(number)), name_of(base));
        case Syntax::Target: {
            const Symbol* symbol = program != nullptr ? program->function_at(number) : nullptr;
            return symbol != nullptr ? symbol->name : fmt::format("0x{:08x}", number);
        }
        case Syntax::Number:
            break;
    }
    return operand == Operand::Unsigned && value > 255 ? fmt::format("0x{:x}", value) : std::to_string(value);
}

}  // namespace

std::string disassemble(Word word, Address address, const Program* program) {
    if (word == 0) return "nop";
    const Instruction* instruction = identify(word);
    if (instruction == nullptr) return fmt::format(".word 0x{:08x}", word);

    const Fields fields = fields_of(*instruction, word, address);
    bool show_optional = false;
    for (std::size_t i = 0; i < instruction->operands.size(); ++i) {
        show_optional |= info_of(instruction->operands[i]).optional && fields.values[i] != 0;
    }
    std::string text(instruction->mnemonic);
    const char* separator = " ";
    for (std::size_t i = 0; i < instruction->operands.size(); ++i) {
        const Operand operand = instruction->operands[i];
        if (info_of(operand).optional && !show_optional) continue;
        text += separator + operand_text(operand, fields.values[i], fields.base, program);
        separator = ", ";
    }
    return text;
}

}  // namespace damips
