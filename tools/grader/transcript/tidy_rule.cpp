#include "tools/grader/transcript/tidy_rule.hpp"

#include "tools/grader/transcript/notation.hpp"

namespace damips::matching {
namespace {

// A search for the longest match starts afresh at each byte, so the length of a line is bounded.
constexpr std::size_t longest_line = 256;
constexpr std::string_view rule_form = R"(`tidy` is `none`, or a /line/ and then pairs of a /part/ and its new "text")";

void skip_blanks(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(notation::blanks), text.size()));
}

std::string take_pattern(std::string_view& text, std::shared_ptr<const Pattern>& pattern) {
    const std::size_t size = text.starts_with('/') ? slashed_size(text) : 0;
    if (size == 0) return std::string(rule_form);
    const ParsedPattern parsed = parse_pattern(text.substr(1, size - 2));
    pattern = parsed.pattern;
    text.remove_prefix(size);
    skip_blanks(text);
    return parsed.problem.text;
}

void replace(const TidyRule::Replacement& replacement, std::string& line, Origins* origins) {
    std::string result;
    Origins result_origins;
    Positions start{{0, 0}};
    Positions ends;
    for (std::uint32_t at = 0; at < line.size();) {
        ends.clear();
        start.front() = {at, at};
        if (replacement.part->starts_with[static_cast<unsigned char>(line[at])]) {
            replacement.part->find_ends(line, start, ends);
        }
        const bool found = !ends.empty() && ends.back().last > at;
        result += found ? std::string_view(replacement.text) : std::string_view(line).substr(at, 1);
        if (origins != nullptr) result_origins.resize(result.size(), (*origins)[at]);
        at = found ? ends.back().last : at + 1;
    }
    line = std::move(result);
    if (origins != nullptr) *origins = std::move(result_origins);
}

}  // namespace

// rule = "/" pattern "/" replacement { replacement }
// replacement = "/" pattern "/" string
std::string add_tidy_rule(TidyRules& rules, std::string_view value) {
    TidyRule rule;
    if (std::string problem = take_pattern(value, rule.line); !problem.empty()) return problem;
    while (!value.empty() || rule.replacements.empty()) {
        TidyRule::Replacement& replacement = rule.replacements.emplace_back();
        if (std::string problem = take_pattern(value, replacement.part); !problem.empty()) return problem;
        if (!value.starts_with('"')) return std::string(rule_form);
        notation::Unquoted text = notation::unquote(value, 0);
        if (!text.problem.empty()) return text.problem;
        if (text.bytes.find('\n') != std::string::npos) return "the new text must stay within its line";
        replacement.text = std::move(text.bytes);
        value.remove_prefix(text.end);
        skip_blanks(value);
    }
    rules.push_back(std::make_shared<const TidyRule>(std::move(rule)));
    return "";
}

void apply_rules(const TidyRules& rules, std::string& line, Origins* origins) {
    for (const auto& rule : rules) {
        if (line.size() > longest_line || !rule->line->matches_whole(line)) continue;
        for (const TidyRule::Replacement& replacement : rule->replacements) {
            if (line.size() <= longest_line) replace(replacement, line, origins);
        }
    }
}

const std::string& TidiedLines::get(const TidyRules& rules, std::string_view line) {
    constexpr std::size_t most_kept = 4096;
    if (rules != rules_ || known_.size() == most_kept) {
        rules_ = rules;
        known_.clear();
    }
    key_ = line;
    const auto [entry, is_new] = known_.try_emplace(key_, key_);
    if (is_new) apply_rules(rules, entry->second, nullptr);
    return entry->second;
}

}  // namespace damips::matching
