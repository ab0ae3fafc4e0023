#include "tools/cli/options/checking.hpp"

#include <algorithm>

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

// Naming a check asks for checking, and the last mention of a name wins.
Binding bind_checks(bool& wanted, CheckSet& target, CheckSet& opposite) {
    return [&wanted, &target, &opposite](const std::string& text) {
        const CheckSet named = parse_checks(text);
        wanted = true;
        target |= named;
        opposite &= ~named;
    };
}

std::string names_of(CheckSet checks) {
    std::string names;
    for (const CheckInfo& info : all_checks()) {
        if (checks[static_cast<std::size_t>(info.check)]) names.append(info.name).append(", ");
    }
    return names + "or all";
}

}  // namespace

OptionGroup check_options(CheckSettings& settings) {
    return {"Checks",
            {{.name = "--check",
              .help = "Warn of mistakes that do not fault, such as a clobbered $s0 or an unset register",
              .bind = bind_flag(settings.wanted)},
             {.name = "--no-check",
              .value = "NAMES",
              .help = "Check, but not these: " + names_of(default_checks()),
              .bind = bind_checks(settings.wanted, settings.removed, settings.added)},
             {.name = "--also-check",
              .value = "NAMES",
              .help = "Check these too: " + names_of(~default_checks()),
              .bind = bind_checks(settings.wanted, settings.added, settings.removed)}}};
}

Stop ConsoleChecker::after(const Stop& stop) {
    for (; said_ < checker_.findings().size(); ++said_)
        console_.say(checker_.findings()[said_].diagnostic, machine_.program().sources);
    return stop.resumable() && checker_.is_stuck() ? Stop{.reason = StopReason::StepLimit} : stop;
}

int ConsoleChecker::report_stop(const Stop& stop) {
    if (stop.reason == StopReason::Exited || stop.reason == StopReason::Fault || !checker_.is_stuck())
        return cli::report_stop(machine_, stop, console_);
    console_.say(Diagnostic{.message = "the run was ended: with $ra lost, it keeps returning to the wrong place",
                            .help = "see the [return-address] warning above"});
    return exit_status::fault;
}

}  // namespace damips::cli
