#include <random>

#include "tests/emulator/machine/guest.hpp"
#include "tests/emulator/machine/random_code.hpp"
#include "tests/support/catch.hpp"

namespace damips {

TEST_CASE("the fast loop, in budgets of any size, agrees with the careful loop on random code") {
    const MachineOptions options{.max_steps = 3000};
    int long_runs = 0;
    for (std::uint32_t seed = 0; seed < 3000; ++seed) {
        INFO("seed " << seed);
        Guest fast(random_program(seed), "12\nabc\n", options);
        Guest careful(fast.program, "12\nabc\n", options);
        randomise_registers(fast.machine, seed);
        randomise_registers(careful.machine, seed);

        std::mt19937 budgets(seed);
        Stop stop;
        while (stop.reason == StopReason::Paused) stop = fast.machine.run(1 + budgets() % 300);
        Observer nobody;
        REQUIRE(stop == careful.machine.run(nobody));
        REQUIRE(difference(fast.machine, careful.machine).empty());
        REQUIRE(fast.host.output() == careful.host.output());
        long_runs += stop.reason == StopReason::StepLimit ? 1 : 0;
    }
    CHECK(long_runs > 500);
}

}  // namespace damips
