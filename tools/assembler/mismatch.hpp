// Says what is wrong when the operands of an instruction fit none of its forms.
#pragma once

#include "tools/assembler/context.hpp"
#include "tools/assembler/forms.hpp"

namespace damips::assembler {

// `written` is what the statement has; it differs from `mnemonic` when a step of its expansion does not fit.
void report_mismatch(Context& context, const Mnemonic& written, const Mnemonic& mnemonic,
                     std::span<const Argument> arguments, Place statement);

}  // namespace damips::assembler
