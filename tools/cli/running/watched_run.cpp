#include "tools/cli/running/watched_run.hpp"

#include "tools/analysis/observers.hpp"
#include "tools/analysis/profile/profiler.hpp"
#include "tools/analysis/profile/statistics.hpp"
#include "tools/analysis/profile/tracer.hpp"

namespace damips::cli {

OptionGroup measuring_options(WatchSettings& settings) {
    return {"Reports on standard error",
            {{.name = "--trace",
              .help = "Show each instruction as it runs, and what it changes",
              .bind = bind_flag(settings.trace)},
             {.name = "--stats", .help = "Count the instructions that ran, by kind", .bind = bind_flag(settings.stats)},
             {.name = "--profile", .help = "Count them by function and by line", .bind = bind_flag(settings.profile)}}};
}

int run_watched(Machine& machine, ConsoleHost& console, const WatchSettings& settings) {
    const CheckSet checks = settings.checks.chosen();
    const bool measuring = settings.trace || settings.stats || settings.profile;
    if (checks.none() && !measuring) return report_stop(machine, console.run(machine), console);

    ConsoleChecker checker(machine, checks, console);
    Tracer tracer(machine, [&](std::string_view line) { console.say(line); });
    Statistics statistics;
    Profiler profiler(machine, checker.checker());
    Observers observers;
    if (checks.any() || settings.profile) observers.add(checker.checker().observer());
    if (settings.trace) observers.add(tracer);
    if (settings.stats) observers.add(statistics);
    if (settings.profile) observers.add(profiler);

    // Tracing is slow, and Ctrl-C is noticed only between slices.
    const std::uint64_t longest_slice = settings.trace ? 1000 : unlimited;
    const Stop stop = console.run(machine, [&](std::uint64_t budget) {
        return measuring ? checker.after(machine.run(observers, std::min(budget, longest_slice))) : checker.run(budget);
    });
    const int status = checker.report_stop(stop);
    if (settings.stats) console.say(statistics.report(machine.steps()));
    if (settings.profile) console.say(profiler.report());
    return status;
}

}  // namespace damips::cli
