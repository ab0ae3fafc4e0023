#include "tools/assembler/statements.hpp"

#include <utility>

#include "emulator/text/text.hpp"
#include "tools/assembler/c_library.hpp"
#include "tools/assembler/hints.hpp"

namespace damips::assembler {
namespace {

const Mnemonic* mnemonic_of(const Token& token) {
    std::string buffer;
    return token.kind == TokenKind::Word ? find_mnemonic(lower_case(token.text, buffer)) : nullptr;
}

bool is_directive_without_dot(const Token& token) {
    std::string buffer;
    return Directives::exists("." + std::string(lower_case(token.text, buffer)));
}

// The name of a directive that MARS goes on with, or nothing.
std::string_view list_directive(const Token& token) {
    std::string buffer;
    const std::string_view name = lower_case(token.text, buffer);
    for (const std::string_view list : {".word", ".half", ".byte", ".float", ".double", ".ascii", ".asciiz"}) {
        if (name == list) return list;
    }
    return {};
}

// Such as `loop addi $t0, $t0, 1`.
bool lacks_colon(TokenView statement) {
    return statement.size() > 1 && !statement[1].after_comma &&
           (statement[1].is_directive() || (mnemonic_of(statement[1]) != nullptr && statement.size() > 2));
}

// For a statement that begins with an operand.
std::string help_for_stray(TokenView statement) {
    const Token& first = statement[0];
    if (first.after_semicolon) return "comments begin with #";
    if (statement.size() > 1 && statement[1].is(':')) return "a label cannot begin with a digit";
    if (first.kind == TokenKind::String) return "put `.asciiz` before a string";
    if (register_of(first)) return "the instruction comes first, as in `li $t0, 5` or `add $t0, $t1, $t2`";
    if (first.kind != TokenKind::Number) return "";
    return statement.size() > 1 && mnemonic_of(statement[1]) != nullptr
               ? "remove the line numbers that were copied with the code"
               : "put `.word`, `.byte` or `.float` before numbers";
}

}  // namespace

void Statements::assemble_file(std::uint32_t file) {
    const auto origin = context_.origins.files.find(file);
    const bool has_origin = origin != context_.origins.files.end() && context_.program.dialect == Dialect::Mips32;
    context_.origin = has_origin ? origin->second : Origin::Plain;
    context_.pseudo_instructions = context_.options.pseudo_instructions || files_[file].built_in();
    directives_.begin_file();
    gnu_code_.begin_file();
    last_list_ = ".word";
    has_begun_frame_ = false;
    preprocessor_.open(file);
    for (Tokens tokens; preprocessor_.next(tokens);) assemble(tokens);
    strings_.end_file(context_.report);
    context_.names.end_file();
}

// statement = { name ":" } [ name "=" expression | directive | macro-call | instruction | more-data ]
void Statements::assemble(TokenView tokens) {
    for (; starts_with_label(tokens); tokens = tokens.subspan(2)) define_label(tokens[0]);
    if (tokens.empty() || directives_.passes_over(tokens)) return;
    if (const Token& last = tokens.back(); last.kind == TokenKind::Invalid) {
        Complaint complaint = explain_invalid(last);
        context_.report.error(last.place, std::move(complaint.message), std::move(complaint.advice));
        // The body of a macro still has to be passed over.
        if (tokens[0].text != ".macro") return;
        tokens = tokens.first(tokens.size() - 1);
    }
    if (preprocessor_.handle(tokens)) return;

    Layout& layout = context_.layout;
    const std::size_t lines = context_.program.lines.size();
    layout.begin_statement(place_of(tokens));
    dispatch(tokens);
    if (context_.origin < Origin::Compiler) strings_.statement(tokens);
    if (context_.in_c_library) fill_delay_slot(context_, tokens[0]);
    layout.end_statement();
    if (!first_instruction_ && context_.program.lines.size() > lines && layout.segment() == SegmentKind::Text &&
        !files_[tokens[0].place.span.file].built_in() && tokens[0].text != ".space") {
        first_instruction_ = context_.program.lines.back().address;
    }
}

void Statements::define_label(const Token& name) {
    if (register_of(name)) {
        context_.report.error(name.place, {"register-as-label", "a register cannot be a label"});
    } else if (!directives_.passes_over({})) {
        context_.layout.define_label(name);
        if (context_.origin >= Origin::Compiler && (name.text.starts_with('$') || name.text.starts_with(".L")))
            context_.names[context_.names.mention(name.text)].local = true;
        strings_.label(name.text);
    }
}

void Statements::dispatch(TokenView statement) {
    const Token& first = statement[0];
    if (first.kind == TokenKind::Word && statement.size() > 1 && statement[1].is('=') && !register_of(first)) {
        Parser parser(context_, statement, 2);
        directives_.define_constant(first, parser);
    } else if (first.is_directive()) {
        if (const std::string_view list = list_directive(first); !list.empty()) last_list_ = list;
        if (!gnu_code_.directive(statement)) directives_.assemble(statement);
    } else if (const Mnemonic* mnemonic = instruction_of(statement)) {
        if (is_mipsy_word(mnemonic->name) && preprocessor_.report_bad_call(statement)) return;
        has_begun_frame_ |= mnemonic->name == "begin";
        assemble_instruction(*mnemonic, statement);
    } else if (directives_.continues_list(first) && !lacks_colon(statement) && !is_directive_without_dot(first)) {
        directives_.continue_list(statement);
    } else if (!preprocessor_.report_bad_call(statement) && !resume_list(statement)) {
        report_unknown(statement);
    }
}

// mipsy's mnemonics are common words, which are more often a label in a list, or one that has lost its colon.
const Mnemonic* Statements::instruction_of(TokenView statement) const {
    const Mnemonic* mnemonic = mnemonic_of(statement[0]);
    if (mnemonic == nullptr || !is_mipsy_word(mnemonic->name)) return mnemonic;
    const bool is_label = !holds_code(context_.layout.segment()) || lacks_colon(statement) ||
                          (mnemonic->name == "end" && !has_begun_frame_);
    return is_label ? nullptr : mnemonic;
}

// MARS gives values that have no directive the last one that it saw, however long ago, and at first `.word`.
bool Statements::resume_list(TokenView statement) {
    const Token& first = statement[0];
    if (context_.program.dialect != Dialect::Mars || holds_code(context_.layout.segment())) return false;
    if (first.after_semicolon || register_of(first) || lacks_colon(statement) || is_directive_without_dot(first))
        return false;
    if ((first.kind == TokenKind::String) != last_list_.starts_with(".ascii")) return false;
    context_.report.warning(first.place,
                            {"implied-directive", "this has no directive, so as in MARS it is `{}`", last_list_});
    Tokens tokens = {Token{last_list_, first.place, TokenKind::Word}};
    tokens.insert(tokens.end(), statement.begin(), statement.end());
    directives_.assemble(tokens);
    return true;
}

void Statements::assemble_instruction(const Mnemonic& mnemonic, TokenView statement) {
    if (context_.origin == Origin::Listing) context_.layout.carry_labels_to(SegmentKind::Text);
    const bool in_data = !holds_code(context_.layout.segment());
    // In a list that goes on, `b` or `add` is a label.
    if (in_data && statement.size() > 1 && statement[1].after_comma && directives_.continues_list(statement[0])) {
        directives_.continue_list(statement);
        return;
    }
    if (!std::exchange(warned_of_code_in_data_, in_data) && in_data) {
        context_.report.warning(statement[0].place,
                                {"code-in-data", "this instruction is in the data segment, where it cannot run"},
                                "put `.text` on a line before it");
    }
    directives_.end_list();
    gnu_code_.instruction(mnemonic, statement);
    const bool calls = (mnemonic.name == "jal" || mnemonic.name == "bal") && statement.size() == 2;
    if (calls && statement[1].kind == TokenKind::Word && !register_of(statement[1]))
        context_.names[context_.names.mention(statement[1].text)].called = true;
}

void Statements::report_unknown(TokenView statement) {
    const Token& first = statement[0];
    if (first.kind != TokenKind::Word || register_of(first)) {
        context_.report.error(
            first.place,
            {"expected-operation", "expected an instruction or a directive, but found {}", Quoted{first.text}},
            help_for_stray(statement));
    } else if (lacks_colon(statement) && !first.after_semicolon) {
        context_.report.error(first.place, {"missing-colon", "the label {} needs a colon after it", Quoted{first.text}},
                              {"", first.text, std::string(first.text) + ":"});
        define_label(first);
    } else {
        context_.report.error(first.place, {"unknown-instruction", "unknown instruction {}", Quoted{first.text}},
                              help_for_unknown(statement));
        // If it was meant as a label, its uses should draw no more errors.
        if (statement.size() == 1) context_.names[context_.names.mention(first.text)].excused = true;
    }
}

Advice Statements::help_for_unknown(TokenView statement) {
    const Token& first = statement[0];
    if (first.after_semicolon) return "comments begin with #; a semicolon separates statements";
    if (is_directive_without_dot(first)) return respell(first.text, "." + std::string(first.text));
    if (statement.size() > 3 && statement[1].is('-') && statement[3].is(':'))
        return "a label cannot have a hyphen in it; use _";
    if (statement.size() > 2 && statement[2].is(':')) return "a label cannot have a space in it";
    if (first.text.find('$', 1) != std::string_view::npos) return "put a space before the $";
    if (const auto hint = foreign_instruction_hint(first.text); !hint.empty()) return std::string(hint);
    if (first.text == "end") return "if it is a label, it needs a colon after it; mipsy's `end` comes after a `begin`";
    Speller speller(first.text);
    // A float's instruction with its dot left out, as in `lis` or `addd $f0`.
    const std::string dotted = std::string(first.text).insert(first.text.size() - 1, ".");
    if (statement.size() > 1 && statement[1].text.starts_with("$f") && find_mnemonic(dotted) != nullptr)
        return respell(first.text, dotted);
    preprocessor_.offer_macro_names(speller);
    for (const std::string_view name : mnemonic_names()) speller.offer(name);
    if (!speller.best().empty()) return respell(first.text, speller.best());
    if (statement.size() == 1) return "if it is a label, it needs a colon after it";
    return statement[1].is('(') ? "a macro must be defined before it is used" : "";
}

}  // namespace damips::assembler
