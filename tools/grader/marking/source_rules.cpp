#include "tools/grader/marking/source_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/machine.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/assembler/syntax/statement.hpp"
#include "tools/grader/marking/build.hpp"

namespace damips::grading {
namespace {

class BannedSearch {
public:
    BannedSearch(const BannedRule& rule, const Program& program, const MachineOptions& options)
        : rule_(rule), program_(program), options_(options) {}

    // The banned instruction that a statement in the text stands for, or nothing.
    std::string in(const LineEntry& line) {
        assembler::StatementReader(text_at(program_.sources, line.span)).next(statement_);
        const assembler::Token* operation = statement_.operation();
        const std::string word = operation != nullptr ? lower_case(operation->text) : "";
        if (mnemonics().count(word) != 0) return rule_.instructions.count(word) != 0 ? word : "";
        if (!loaded_) loaded_.emplace(program_, Host{}, options_);
        for (Address address = line.address & ~3U; address < line.address + line.size; address += 4) {
            const Word bits = loaded_->read_word(address).value_or(0);
            const bool code_address = bits >> 16 == program_.map.text >> 16;  // As a jump table holds.
            const Instruction* planted = bits != 0 && !code_address ? identify(bits) : nullptr;
            if (planted != nullptr && rule_.instructions.count(planted->mnemonic) != 0) {
                return std::string(planted->mnemonic);
            }
        }
        return "";
    }

private:
    const BannedRule& rule_;
    const Program& program_;
    const MachineOptions& options_;
    assembler::Statement statement_;
    std::optional<Machine> loaded_;  // Only to read words from.
};

}  // namespace

std::string check_file_name(const FileNameRule& rule, const Sources& submitted) {
    const auto fits = [&](const SourceFile& file) { return rule.pattern.matches(base_name(file.name())); };
    if (std::any_of(submitted.begin(), submitted.end(), fits)) return "";
    return fmt::format(
        "the file is called {}, but its name should {}\n", quoted_name(base_name(submitted.front().name())),
        rule.example.empty() ? "match " + quoted_name(rule.pattern.source) : "be like " + quoted_name(rule.example));
}

std::string check_banned(const BannedRule& rule, const Assignment& assignment, const Part& part,
                         const Program& program) {
    BannedSearch search(rule, program, assignment.details->settings.machine);
    std::vector<Diagnostic> uses;
    for (const LineEntry& line : program.lines) {
        const bool in_code = program.segment(SegmentKind::Text).contains(line.address) ||
                             program.segment(SegmentKind::KernelText).contains(line.address);
        if (!in_code || !is_submitted(part, program, line.span)) continue;
        const std::string name = search.in(line);
        if (name.empty()) continue;
        uses.push_back({.span = line.span,
                        .message = {"banned-instruction", "{} is not allowed in this assignment", Quoted{name}}});
    }
    return render(uses, program.sources, {.most = 3});
}

}  // namespace damips::grading
