// Turns an instruction statement into words: chooses its form, expands it if it is a pseudo-instruction, encodes it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/assembler/context.hpp"
#include "tools/assembler/forms.hpp"

namespace damips::assembler {

class Instructions {
public:
    // `long_branches` marks, by their order in the program, the branches that an earlier try found too far.
    Instructions(Context& context, const std::vector<bool>& long_branches)
        : context_(context), long_branches_(long_branches) {}

    void assemble(const Mnemonic& mnemonic, TokenView statement);

private:
    using Arguments = std::span<const Argument>;

    [[nodiscard]] const Expansion* expansion_of(const Form& form) const;
    [[nodiscard]] const Form* choose(const Mnemonic& mnemonic, Arguments arguments) const;
    void wrap_shift(const Mnemonic& mnemonic);
    void wrap_half(const Mnemonic& mnemonic);
    void join_index(const Mnemonic& mnemonic);
    [[nodiscard]] bool has_compact_forms() const;
    const Mnemonic& shorten_address(const Mnemonic& mnemonic, TokenView statement);
    const Mnemonic& as_in_gnu(const Mnemonic& mnemonic);
    const Form* choose_odd(const Mnemonic*& mnemonic);
    [[nodiscard]] bool keeps_long_address(const Form& form) const;
    void check_doubles(const Form& form);
    void wrap_pair(Argument& argument);
    void check_constants(const Form& form);
    bool emit(const Mnemonic& mnemonic, const Form* form, Arguments arguments);
    bool expand(const Mnemonic& mnemonic, const Expansion& expansion, Arguments arguments);
    [[nodiscard]] Argument make(const Recipe& recipe, Arguments arguments) const;
    bool emit_real(const Form& form, Arguments arguments);
    void emit_branch(Op op, Word word, const Argument& target);
    void fill_delay_slot();

    Context& context_;
    const std::vector<bool>& long_branches_;
    std::uint32_t branches_ = 0;
    std::vector<Argument> arguments_;
    const Mnemonic* written_ = nullptr;
    Place statement_;
    std::optional<Slot> last_word_;
};

}  // namespace damips::assembler
