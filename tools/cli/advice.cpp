#include "tools/cli/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

std::vector<std::string> accepted_flags;
bool in_assignment = false;

}  // namespace

void advise_flags(std::vector<std::string> accepted) { accepted_flags = std::move(accepted); }

void advise_assignment_keys() { in_assignment = true; }

bool accepts_flag(std::string_view flag) {
    return std::find(accepted_flags.begin(), accepted_flags.end(), flag) != accepted_flags.end();
}

std::string setting_for(Limit limit) {
    const std::string flag = fmt::format("--{}", name_of(limit));
    if (!in_assignment) return accepts_flag(flag) ? flag : "";
    if (limit == Limit::EofReads || limit == Limit::Nesting) return "";
    return fmt::format("`{}` under [limits] in assignment.toml",
                       name_of(limit).substr(std::string_view("max-").size()));
}

RenderOptions rendering_for(Stream stream) {
    const bool colour =
        system::is_terminal(stream) && system::environment("NO_COLOR").empty() && system::environment("TERM") != "dumb";
    return {.colour = colour, .name_limit = setting_for};
}

}  // namespace damips::cli
