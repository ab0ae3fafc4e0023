#include "tools/launch/second_opinion.hpp"

namespace damips {

SecondOpinion::SecondOpinion(const PreparedProgram& prepared, Host host)
    : prepared_(prepared),
      journal_(std::move(host), {.output = 0, .answers = most_recorded}),
      process_(prepared, journal_.host()) {
    journal_.attach(process_.machine());
}

void SecondOpinion::add_to(Diagnostic& explanation, const Stop& stop) {
    if (prepared_.settings.checks.any()) return;
    const std::uint64_t end = process_.machine().steps();
    journal_.rewind(0);
    journal_.seal();
    Process again(prepared_, journal_.host(), default_checks());
    journal_.attach(again.machine());
    // An instruction that faults is not counted.
    const std::uint64_t steps =
        std::min({end + (stop.reason == StopReason::Fault ? 1 : 0), most_steps, journal_.recorded_until()});
    const Stop second = again.run(steps);
    again.checker().explain(second == stop ? stop : Stop{}, explanation);
    journal_.attach(process_.machine());
}

}  // namespace damips
