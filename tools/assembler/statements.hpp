// The first pass: takes each statement of a file, defines its labels, and hands the rest to whoever knows it.
#pragma once

#include "tools/assembler/directives.hpp"
#include "tools/assembler/gnu_code.hpp"
#include "tools/assembler/instructions.hpp"
#include "tools/assembler/preprocessor.hpp"
#include "tools/assembler/string_check.hpp"

namespace damips::assembler {

class Statements {
public:
    Statements(Context& context, Files& files, bool single_file, const std::vector<bool>& long_branches)
        : context_(context),
          files_(files),
          preprocessor_(context, files),
          directives_(context, single_file),
          instructions_(context, long_branches) {}

    void assemble_file(std::uint32_t file);

    // The address of the first thing in the text segment that is not our own code.
    [[nodiscard]] std::optional<Address> first_instruction() const { return first_instruction_; }

private:
    void assemble(TokenView tokens);
    void define_label(const Token& name);
    void dispatch(TokenView statement);
    [[nodiscard]] const Mnemonic* instruction_of(TokenView statement) const;
    bool resume_list(TokenView statement);
    void assemble_instruction(const Mnemonic& mnemonic, TokenView statement);
    void report_unknown(TokenView statement);
    Advice help_for_unknown(TokenView statement);

    Context& context_;
    Files& files_;
    Preprocessor preprocessor_;
    Directives directives_;
    Instructions instructions_;
    GnuCode gnu_code_{context_, instructions_};
    StringCheck strings_;
    std::optional<Address> first_instruction_;
    std::string_view last_list_;  // The directive that last placed values in this file.
    bool has_begun_frame_ = false;
    bool warned_of_code_in_data_ = false;
};

}  // namespace damips::assembler
