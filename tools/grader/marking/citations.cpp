#include "tools/grader/marking/citations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::grading {
namespace {

std::string shell_word(std::string_view text) {
    std::string safe = printable(text.substr(0, 400));
    const auto plain = [](char c) {
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '-' && c <= ':') || c == '_' || c == '+';
    };
    if (!safe.empty() && std::all_of(safe.begin(), safe.end(), plain)) return safe;
    std::string word = "'";
    for (const char c : safe) word += c == '\'' ? "'\\''" : std::string(1, c);
    return word + '\'';
}

}  // namespace

std::vector<PlacedMessage> placed(std::span<const Diagnostic> diagnostics, const Sources& sources) {
    std::vector<PlacedMessage> messages;
    for (const Diagnostic& each : diagnostics.first(std::min(diagnostics.size(), most_findings))) {
        PlacedMessage& message = messages.emplace_back(PlacedMessage{each.message});
        if (!each.span.known()) continue;
        message.file = sources[each.span.file].name();
        message.line = sources[each.span.file].line_at(each.span.offset);
    }
    return messages;
}

std::vector<PlacedMessage> errors_of(const PreparedProgram& prepared) {
    std::vector<Diagnostic> errors = prepared.diagnostics;
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    return placed(errors, prepared.program.sources);
}

std::string debug_command(const Assignment& assignment, const Submission& submission, const Selection& selection,
                          const FailingStep& at) {
    constexpr std::size_t most_files = 20;
    std::string files;
    for (std::size_t i = 0; i < std::min(selection.files.size(), most_files); ++i) {
        const std::string& name = selection.files[i].name();
        files += shell_word(name.starts_with('-') ? "./" + name : name) + ' ';
    }
    if (!submission.folder.empty()) files = shell_word(submission.folder) + ' ';
    return fmt::format("damips debug {}--assignment {} --test {} --step {}", files, shell_word(assignment.location),
                       shell_word(at.test_case), at.step);
}

}  // namespace damips::grading
