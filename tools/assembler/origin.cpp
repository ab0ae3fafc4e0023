// People paste bits of compiler output into programs for SPIM, and copy `.set noreorder` from examples. So a sign
// counts only if the code also has the shape of code with delay slots: an instruction with no label after every branch.
#include "tools/assembler/origin.hpp"

#include "emulator/text/text.hpp"
#include "tools/assembler/value.hpp"

namespace damips::assembler {
namespace {

bool is_compilers_label(std::string_view name) {
    return name.starts_with("$L") || name.starts_with("$BB") || name.starts_with("$.") || name.starts_with(".LBB");
}

bool is_unconditional(std::string_view name, TokenView body) {
    if (name == "beq") return body.size() > 2 && body[1].text == body[2].text;
    return name == "j" || name == "jr" || name == "b";
}

void keep_first(std::optional<Token>& kept, const std::optional<Token>& token) {
    if (!kept) kept = token;
}

}  // namespace

void ReorderMode::set(std::string_view option) {
    if (option == "reorder" || option == "noreorder") reorders_ = option == "reorder";
    if (option == "push") pushed_.push_back(reorders_);
    if (option == "pop" && !pushed_.empty()) {
        reorders_ = pushed_.back();
        pushed_.pop_back();
    }
}

void OriginSurvey::File::count(std::size_t Slots::*kind) {
    if (!branch) return;
    ++(slots.*kind);
    if (branch->in_noreorder) ++(noreorder_slots.*kind);
}

void OriginSurvey::File::end_slot(std::size_t Slots::*kind) {
    count(kind);
    branch.reset();
}

// A compiler makes no system call, so a file with one may have been edited for a simulator.
bool OriginSurvey::File::is_compiled() const {
    const bool edited = has_syscall && (noreorder ? noreorder_slots.misfits > noreorder_slots.proven : !has_gnu_syntax);
    return compiler_directive && (has_ent || !has_main) && !edited;
}

bool OriginSurvey::File::is_listing() const {
    if (noreorder || says_reorder || !slots.all_written()) return false;
    if (has_segments || has_syscall) return compiler_name && (has_gnu_syntax || slots.proven > 0);
    return compiler_name || (result_register && (has_main || slots.proven > 0));
}

void OriginSurvey::read(const Statement& statement) {
    File& file = files_.back();
    file.has_gnu_syntax |= !statement.block_comments.empty();
    const TokenView body = statement.body();
    for (std::size_t i = 0; i < statement.tokens.size() - body.size(); i += 2) label(file, statement.tokens[i]);
    if (body.empty() || (body.size() > 1 && body[1].is('='))) return;
    if (body[0].is_directive()) {
        directive(file, body);
    } else {
        instruction(file, body);
    }
}

void OriginSurvey::label(File& file, const Token& name) {
    const bool is_demangled = name.text.back() == ')' || name.text.ends_with(" const");
    if (is_demangled || is_compilers_label(name.text)) keep_first(file.compiler_name, name);
    file.has_gnu_syntax |= is_demangled || name.kind == TokenKind::Number;
    file.has_main |= name.text == "main";
    // Clang marks places for debuggers even within a delay slot.
    if (file.branch && !name.text.starts_with("$tmp")) file.end_slot(&Slots::misfits);
}

void OriginSurvey::directive(File& file, TokenView body) {
    const std::string_view name = body[0].text;
    const std::string_view operand = body.size() > 1 ? body[1].text : "";
    if (name == ".set") {
        file.mode.set(operand);
        file.says_reorder |= operand == "reorder";
        if (operand == "noreorder") keep_first(file.noreorder, body[1]);
    } else if (name == ".ident" || operand.starts_with(".mdebug.")) {
        keep_first(file.compiler_directive, body[name == ".ident" ? 0 : 1]);
    } else if (name == ".cprestore") {
        file.end_slot(&Slots::busy);
    }
    file.has_ent |= name == ".ent";
    file.has_segments |= name == ".text" || name == ".data";
    file.has_gnu_syntax |= name == ".cpload" || (name == ".type" && body.back().kind == TokenKind::Percent);
}

void OriginSurvey::instruction(File& file, TokenView body) {
    const std::string_view name = lower_case(body[0].text, buffer_);
    if (has_delay_slot(name)) {
        file.end_slot(&Slots::misfits);
        file.branch = {is_unconditional(name, body), !file.mode.reorders()};
    } else if (file.branch) {
        if (name != "nop" && file.branch->always) file.count(&Slots::proven);
        file.end_slot(name == "nop" ? &Slots::nops : &Slots::busy);
    }
    file.has_syscall |= name == "syscall";
    if (body.size() > 1 && body[1].text == "$2") keep_first(file.result_register, body[1]);
    for (std::size_t i = 1; i + 2 < body.size(); ++i) {
        // In a macro, `%offset($sp)` is a parameter.
        if (body[i].kind != TokenKind::Percent || !relocation_named(body[i].text)) continue;
        file.has_gnu_syntax = true;
        if (body[i].text == "%gp_rel") found_.small_names.insert(body[i + 2].text);
    }
}

Origins OriginSurvey::finish(bool guessing) {
    for (File& file : files_) {
        file.end_slot(&Slots::misfits);
        if (file.is_compiled() || file.is_listing()) {
            found_.files[file.file] = file.is_compiled() ? Origin::Compiler : Origin::Listing;
            found_.compiled_main |= file.has_main;
            for (const auto& sign : {file.compiler_directive, file.compiler_name, file.result_register})
                keep_first(found_.compiler_sign, sign);
        } else if (file.noreorder || file.says_reorder) {
            found_.files[file.file] = Origin::Gnu;
            const Slots& slots = file.noreorder_slots;
            if (slots.in_use() || (file.has_gnu_syntax && slots.busy > 0 && slots.misfits == 0)) {
                keep_first(found_.noreorder_with_slots, file.noreorder);
            } else if (slots.busy > 0 && slots.misfits == 0) {
                keep_first(found_.doubtful_noreorder, file.noreorder);
            }
        }
    }
    // A file without delay slots may be joined to one that has them.
    for (const File& file : files_) {
        if ((guessing || found_.compiler_sign) && !file.slots.in_use()) found_.files.emplace(file.file, Origin::Gnu);
    }
    return std::move(found_);
}

}  // namespace damips::assembler
