// The `tidy` setting: replacements within the lines that a pattern picks out.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tools/grader/transcript/pattern.hpp"
#include "tools/grader/transcript/settings.hpp"

namespace damips::matching {

// For each byte of a derived text, its offset in the original.
using Origins = std::vector<std::uint32_t>;

struct TidyRule {
    struct Replacement {
        std::shared_ptr<const Pattern> part;
        std::string text;
    };

    std::shared_ptr<const Pattern> line;
    std::vector<Replacement> replacements{};
};

// Adds the rule that `value` spells. Returns what is wrong with it, or nothing.
std::string add_tidy_rule(TidyRules& rules, std::string_view value);

// Rewrites a line that has no newline. `origins`, if given, has an entry for each of its bytes, before and after.
void apply_rules(const TidyRules& rules, std::string& line, Origins* origins);

// A program prints the same lines again and again, so each is rewritten only once.
class TidiedLines {
public:
    const std::string& get(const TidyRules& rules, std::string_view line);

private:
    TidyRules rules_;
    std::unordered_map<std::string, std::string> known_;
    std::string key_;
};

}  // namespace damips::matching
