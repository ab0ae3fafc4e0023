// The instructions that GNU `as` and its linker add to those that are written.
#pragma once

#include <string_view>

#include "tools/assembler/instructions.hpp"

namespace damips::assembler {

class GnuCode {
public:
    GnuCode(Context& context, Instructions& instructions) : context_(context), instructions_(instructions) {}

    void begin_file();

    // Follows the options that bear on code. True if the directive needs nothing more.
    bool directive(TokenView statement);

    void instruction(const Mnemonic& mnemonic, TokenView statement);

private:
    // Assembles `text` as if it stood in the place of `statement`. A `_` in it stands for the statement's operands.
    void insert(std::string_view text, TokenView statement);

    Context& context_;
    Instructions& instructions_;
    ReorderMode mode_;
    bool position_independent_ = true;
};

}  // namespace damips::assembler
