#include "tools/grader/transcript/settings.hpp"

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/tidy.hpp"

namespace damips {
namespace {

std::string set_spaces(Spaces& spaces, std::string_view value) {
    constexpr std::array<std::string_view, 4> names = {"exact", "trim", "collapse", "ignore"};
    const auto index = std::find(names.begin(), names.end(), value) - names.begin();
    if (index == std::ssize(names)) return "`spaces` is `exact`, `trim`, `collapse` or `ignore`";
    spaces = static_cast<Spaces>(index);
    return "";
}

std::string set_ignored(bool& ignored, std::string_view name, std::string_view value) {
    if (value != "exact" && value != "ignore") return quoted_name(name) + " is `exact` or `ignore`";
    ignored = value == "ignore";
    return "";
}

std::string set_tolerance(std::optional<Tolerance>& tolerance, std::string_view value) {
    const bool relative = value.ends_with('%');
    const std::optional<matching::Number> number = matching::number_at(value, 0);
    if (value == "none") {
        tolerance.reset();
    } else if (number && number->value >= 0 && number->size + (relative ? 1 : 0) == value.size()) {
        tolerance = {relative ? number->value / 100 : number->value, relative};
    } else {
        return "`tolerance` is `none`, a number such as 0.001, or a percentage such as 0.5%";
    }
    return "";
}

std::string set_skip(std::string& skip, std::string_view value) {
    if (value == "none") value = "//";
    if (value.empty() || matching::slashed_size(value) != value.size()) return "`skip` is `none` or a /pattern/";
    const std::string_view source = value.substr(1, value.size() - 2);
    std::string problem = matching::parse_pattern(source).problem.text;
    if (problem.empty()) skip = source;
    return problem;
}

std::string set_tidy(TidyRules& rules, std::string_view value) {
    if (value != "none") return matching::add_tidy_rule(rules, value);
    rules.clear();
    return "";
}

}  // namespace

std::string apply_setting(MatchSettings& settings, std::string_view name, std::string_view value) {
    if (name == "spaces") return set_spaces(settings.spaces, value);
    if (name == "blank-lines") return set_ignored(settings.ignore_blank_lines, name, value);
    if (name == "case") return set_ignored(settings.ignore_case, name, value);
    if (name == "tolerance") return set_tolerance(settings.tolerance, value);
    if (name == "skip") return set_skip(settings.skip, value);
    if (name == "tidy") return set_tidy(settings.tidy, value);
    return "unknown setting " + quoted_name(name) +
           "; the settings are `spaces`, `blank-lines`, `case`, `tolerance`, `skip` and `tidy`";
}

}  // namespace damips
