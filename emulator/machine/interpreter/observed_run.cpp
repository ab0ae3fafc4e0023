// The careful loop for any observer, through virtual calls.
#include "emulator/machine/interpreter/careful_loop.hpp"

namespace damips {

Stop Machine::run(Observer& observer, std::uint64_t budget) { return run_observed(*this, observer, budget); }

}  // namespace damips
