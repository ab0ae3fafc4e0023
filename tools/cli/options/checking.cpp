#include "tools/cli/options/checking.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace damips::cli {
namespace {

CheckSet parse_checks(std::string_view names) {
    CheckSet checks;
    for (std::size_t start = 0; start <= names.size();) {
        const std::size_t end = std::min(names.find(',', start), names.size());
        const std::string_view name = names.substr(start, end - start);
        if (const CheckInfo* info = find_check(name)) {
            checks.set(static_cast<std::size_t>(info->check));
        } else if (name == "all") {
            checks.set();
        } else {
            std::vector<std::string_view> known;
            for (const CheckInfo& each : all_checks()) known.push_back(each.name);
            known.emplace_back("all");
            throw BadValue{"a list, with commas, of " + list_choices(known)};
        }
        start = end + 1;
    }
    return checks;
}

std::string names_of(CheckSet checks) {
    std::string names;
    for (const CheckInfo& info : all_checks()) {
        if (checks[static_cast<std::size_t>(info.check)]) names.append(info.name).append(", ");
    }
    return names + "or all";
}

}  // namespace

OptionGroup check_options(CheckSet& checks) {
    const auto begin = [&checks, begun = std::make_shared<bool>(false)] {
        if (!std::exchange(*begun, true)) checks = default_checks();
    };
    const auto turn = [&checks, begin](bool on) {
        return [&checks, begin, on](const std::string& names) {
            begin();
            checks = on ? checks | parse_checks(names) : checks & ~parse_checks(names);
        };
    };
    return {"Checks",
            {{.name = "--check",
              .help = "Warn of mistakes that do not fault, such as a clobbered $s0 or an unset register",
              .bind = [begin](const std::string&) { begin(); }},
             {.name = "--no-check",
              .value = "NAMES",
              .help = "Check, but not these: " + names_of(default_checks()),
              .bind = turn(false)},
             {.name = "--also-check",
              .value = "NAMES",
              .help = "Check these too: " + names_of(~default_checks()),
              .bind = turn(true)}}};
}

}  // namespace damips::cli
