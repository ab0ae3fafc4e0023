// What SPIM itself prints around a program's output. Scripts compare these lines, so they are SPIM's to the byte.
#pragma once

#include <string>
#include <string_view>

#include "emulator/machine/machine.hpp"

namespace damips::cli::spim {

// For standard output. `lines` is the value of DAMIPS_SPIM_BANNER, and `handler` is empty when none is loaded.
std::string banner(std::string_view lines, std::string_view handler);
std::string undefined_symbols(const Program& program);

// For standard error: a fault that goes to the handler, and one that ends the run.
std::string exception_notice(const Machine& machine, const Fault& fault);
std::string last_words(const Machine& machine, const Fault& fault, bool quiet);

}  // namespace damips::cli::spim
