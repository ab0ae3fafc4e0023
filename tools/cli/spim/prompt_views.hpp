// What the (spim) prompt shows of a machine, in SPIM's layouts.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/machine/machine.hpp"

namespace damips::cli::spim {

// Nullopt if `name`, such as "$t0", "$f2" or "pc", is no register.
std::optional<std::string> show_register(const Machine& machine, std::string_view name);

std::string show_all_registers(const Machine& machine, bool hex);
std::string show_instruction(const Machine& machine, Address address);
std::string show_data(const Machine& machine, Address address);
std::string show_symbols(const Program& program);

}  // namespace damips::cli::spim
