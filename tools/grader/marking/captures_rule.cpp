#include "tools/grader/marking/captures_rule.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {

std::string check_captures(const CaptureRule& rule, const std::vector<Case>& cases,
                           const std::vector<std::optional<Captures>>& captures) {
    const auto show = [](std::string_view text) { return notation::quote(text.substr(0, 100)); };
    std::map<std::string_view, std::string> seen;  // Each text, and the case that first gave it.
    for (const std::size_t index : rule.cases) {
        const std::string name = quoted_name(cases[index].name);
        if (!captures[index]) {
            return fmt::format("the test {} must first pass\n", name);
        }
        const auto found = captures[index]->find(rule.capture);
        if (found == captures[index]->end()) {
            return fmt::format("the test {} must show its {}\n", name, quoted_name(rule.capture));
        }
        const auto same = seen.find(found->second);
        if (rule.differ && same != seen.end()) {
            return fmt::format("{} should differ, but is {} in both {} and {}\n", quoted_name(rule.capture),
                               show(same->first), same->second, name);
        }
        if (!rule.differ && !seen.empty() && same == seen.end()) {
            return fmt::format("{} should be the same, but is {} in {} and {} in {}\n", quoted_name(rule.capture),
                               show(seen.begin()->first), seen.begin()->second, show(found->second), name);
        }
        seen.emplace(found->second, name);
    }
    return "";
}

}  // namespace damips::grading
