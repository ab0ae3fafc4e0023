// Which differences in output do not count. A transcript gives these with `%% set`, over an assignment's defaults.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damips {

namespace matching {
struct TidyRule;
}

using TidyRules = std::vector<std::shared_ptr<const matching::TidyRule>>;

enum class Spaces { Exact, Trim, Collapse, Ignore };

struct Tolerance {
    double amount = 0;
    bool relative = false;  // The amount is a fraction of the expected number.

    bool operator==(const Tolerance&) const = default;
};

struct MatchSettings {
    Spaces spaces = Spaces::Exact;
    bool ignore_blank_lines = false;
    bool ignore_case = false;
    std::optional<Tolerance> tolerance{};
    std::string skip{};  // A valid pattern without its slashes, or empty.
    TidyRules tidy{};

    bool operator==(const MatchSettings&) const = default;
};

// Does what `%% set NAME VALUE` does. Returns what is wrong with the name or the value, or nothing.
std::string apply_setting(MatchSettings& settings, std::string_view name, std::string_view value);

}  // namespace damips
