// Position-independent code works out $gp from its own address, which it expects in $t9. A whole program has only one
// $gp, so here it is a constant, and a plain `jal` can call such a function too.
#include "tools/assembler/gnu_code.hpp"

#include <algorithm>

#include "tools/assembler/parser.hpp"

namespace damips::assembler {
namespace {

bool reloads_gp(const Mnemonic& mnemonic, TokenView statement) {
    if (mnemonic.name != "lw" || statement.size() != 6 || register_of(statement[1]) != Reg::Gp) return false;
    return register_of(statement[4]) == Reg::Sp || register_of(statement[4]) == Reg::Fp;
}

}  // namespace

void GnuCode::begin_file() {
    mode_ = ReorderMode(context_.origin == Origin::Gnu || context_.origin == Origin::Compiler);
    position_independent_ = true;
}

bool GnuCode::directive(TokenView statement) {
    const std::string_view name = statement[0].text;
    const std::string_view option = statement.size() == 2 ? statement[1].text : "";
    if (name == ".set" && context_.program.dialect == Dialect::Mips32) {
        mode_.set(option);
        if (option == "mips16" || option == "micromips") {
            context_.report.fatal(statement[1].place, {"compressed-code", "{} code cannot be run", Quoted{option}},
                                  "compile without -mips16 and -mmicromips");
        }
    }
    if (name == ".option" && option.starts_with("pic")) position_independent_ = option != "pic0";
    if (name != ".cpload" && name != ".cprestore" && name != ".cpadd") return false;
    if (!position_independent_) return true;
    if (name == ".cpload") insert("lui $gp, %hi(_gp); addiu $gp, $gp, %lo(_gp)", statement);
    if (name == ".cprestore") insert("sw $gp, _($sp)", statement);
    if (name == ".cpadd") insert("addu _, _, $gp", statement);
    return true;
}

void GnuCode::instruction(const Mnemonic& mnemonic, TokenView statement) {
    // A listing lacks the `.cprestore` that saved $gp, but nothing has changed $gp since.
    if (context_.origin == Origin::Listing && reloads_gp(mnemonic, statement)) return insert("nop", statement);
    // Clang goes on to add $t9 to this.
    if (statement.size() == 6 && statement[4].text == "_gp_disp" && mnemonic.name == "lui")
        insert("move $t9, $zero", statement);
    instructions_.assemble(mnemonic, statement);
    if (mode_.reorders() && has_delay_slot(mnemonic.name)) insert("nop", statement);
}

void GnuCode::insert(std::string_view text, TokenView statement) {
    StatementReader reader(text);
    for (Statement made; reader.next_code(made);) {
        Tokens tokens;
        for (const Token& token : made.tokens) {
            const TokenView parts = token.text == "_" ? statement.subspan(1) : TokenView(&token, 1);
            tokens.insert(tokens.end(), parts.begin(), parts.end());
        }
        for (Token& token : tokens) token.place = place_of(statement);
        instructions_.assemble(*find_mnemonic(tokens[0].text), tokens);
    }
}

}  // namespace damips::assembler
