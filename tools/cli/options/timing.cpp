#include "tools/cli/options/timing.hpp"

#include <fmt/core.h>

#include <vector>

#include "tools/cli/failure.hpp"

namespace damips::cli {
namespace {

// An option's name is a view, so these must last.
const std::vector<std::string>& flags() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names;
        for (const timing::SettingInfo& info : timing::all_settings()) names.push_back(fmt::format("--{}", info.name));
        return names;
    }();
    return all;
}

}  // namespace

OptionGroup timing_options(std::optional<timing::Settings>& settings) {
    const auto model = [&settings]() -> timing::Settings& { return settings ? *settings : settings.emplace(); };
    OptionGroup group{
        "Pipeline and caches",
        {{.name = "--pipeline",
          .help = "Count the cycles and stalls of the five-stage pipeline; the other options here imply it",
          .bind = [model](const std::string&) { model(); }},
         {.name = "--no-forwarding",
          .help = "Let a result reach other instructions only through the registers",
          .bind = [model](const std::string&) { model().forwarding = false; }}}};
    auto flag = flags().begin();
    for (const timing::SettingInfo& info : timing::all_settings()) {
        const std::string& name = *flag++;
        const auto bind = [model, &info, &name](const std::string& value) {
            try {
                timing::apply(model(), info.name, value);
            } catch (const timing::SettingError& error) {
                throw Failure(exit_status::usage, fmt::format("in {} {}, {}", name, value, error.what()));
            }
        };
        if (info.name != "forwarding")
            group.options.push_back(
                {.name = name, .value = info.value, .help = std::string(info.summary), .bind = bind});
    }
    return group;
}

}  // namespace damips::cli
