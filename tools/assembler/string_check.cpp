#include "tools/assembler/string_check.hpp"

#include "emulator/text/text.hpp"
#include "tools/assembler/parser.hpp"

namespace damips::assembler {

void StringCheck::statement(TokenView tokens) {
    std::string buffer;
    const std::string_view name = lower_case(tokens[0].text, buffer);
    if (tokens[0].is_directive()) {
        directive(name, tokens);
    } else {
        open_.reset();
        instruction(name, tokens);
    }
    label_.clear();
}

void StringCheck::directive(std::string_view name, TokenView tokens) {
    const bool is_labelled_string = !label_.empty() && name.starts_with(".ascii");
    if (open_ && is_labelled_string) unended_.push_back(*open_);
    if (name != ".ascii" || tokens.back().text.find("\\0") != std::string_view::npos) {
        open_.reset();
    } else if (is_labelled_string) {
        open_ = {label_, tokens[0].place};
    }
}

void StringCheck::instruction(std::string_view name, TokenView tokens) {
    if (name == "syscall" && printing_ && !argument_.empty()) printed_.insert(argument_);
    if (name.starts_with('j')) argument_.clear();
    if (tokens.size() < 3) return;
    const auto target = register_of(tokens[1]);
    if (target == Reg::A0) argument_ = name == "la" && tokens.size() == 3 ? tokens[2].text : "";
    if (target == Reg::V0) printing_ = tokens.back().text == "4";
}

void StringCheck::end_file(Reporter& report) {
    for (const auto& [label, place] : unended_) {
        if (!printed_.contains(label)) continue;
        report.warning(place,
                       {"unended-string", "{} has no end, so printing it prints the next string too", Quoted{label}},
                       "use `.asciiz`, which ends a string with a zero byte");
    }
    *this = {};
}

}  // namespace damips::assembler
