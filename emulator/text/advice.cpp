#include "emulator/text/advice.hpp"

#include "emulator/text/text.hpp"

namespace damips {
namespace {

bool in_word(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '%'; }

std::size_t find_word(std::string_view text, std::string_view word) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + word.size())) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !in_word(text[at - 1])) && (end == text.size() || !in_word(text[end]))) return at;
    }
    return std::string_view::npos;
}

}  // namespace

Advice respell(std::string_view written, std::string_view meant) {
    return meant.empty() ? Advice() : Advice(did_you_mean(meant), written, meant);
}

Diagnostic diagnose(Span span, std::string_view spanned, Message message, Advice advice) {
    Diagnostic result{
        .span = span, .message = std::move(message), .help = std::move(advice.text), .limit = advice.limit};
    if (advice.wrong_at.known()) result.edits.push_back({advice.wrong_at, advice.right});
    if (advice.wrong.empty() || advice.wrong_at.known()) return result;
    std::size_t at = find_word(spanned, advice.wrong);
    if (at == std::string_view::npos) at = find_word(lower_case(spanned), advice.wrong);
    if (at == std::string_view::npos) return result;
    const Span word{span.file, span.offset + static_cast<std::uint32_t>(at),
                    static_cast<std::uint32_t>(advice.wrong.size())};
    result.edits.push_back({word, std::move(advice.right)});
    return result;
}

std::string_view text_at(const Sources& sources, Span span) {
    if (!span.known() || span.offset > sources[span.file].text().size()) return {};
    return std::string_view(sources[span.file].text()).substr(span.offset, span.length);
}

}  // namespace damips
