// The checks at the command line: the options that choose them, and a run that reports what they find.
#pragma once

#include "tools/analysis/checks/checker.hpp"
#include "tools/cli/options/command.hpp"
#include "tools/cli/running/console_host.hpp"

namespace damips::cli {

struct CheckSettings {
    bool wanted = false;  // A command that checks unless told not to sets this first.
    CheckSet added{};
    CheckSet removed{};

    [[nodiscard]] CheckSet chosen() const { return wanted ? (default_checks() | added) & ~removed : CheckSet(); }
};

// --check, --also-check and --no-check.
OptionGroup check_options(CheckSettings& settings);

// A checker whose findings go to standard error as they are made.
class ConsoleChecker {
public:
    // The machine must be at its start.
    ConsoleChecker(Machine& machine, CheckSet checks, ConsoleHost& console)
        : machine_(machine), console_(console), checker_(machine, checks) {}

    // An engine for ConsoleHost::run.
    Stop run(std::uint64_t budget) { return after(checker_.run(budget)); }

    // For a run under another observer, which passes its events on: call after() with each of its stops.
    [[nodiscard]] Checker& checker() { return checker_; }
    Stop after(const Stop& stop);

    // Like the free report_stop, and it also explains a run that was ended for being stuck.
    int report_stop(const Stop& stop);

private:
    Machine& machine_;
    ConsoleHost& console_;
    Checker checker_;
    std::size_t said_ = 0;
};

}  // namespace damips::cli
