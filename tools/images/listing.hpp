#pragma once

#include <string>

#include "emulator/isa/program.hpp"

namespace damips::images {

// For reading: each segment in address order, every statement beside what it made, and then the labels.
std::string write_listing(const Program& program);

}  // namespace damips::images
