#pragma once

#include "emulator/machine/semantics/control.hpp"
#include "emulator/machine/semantics/floating.hpp"
#include "emulator/machine/semantics/integer.hpp"
#include "emulator/machine/semantics/memory.hpp"
#include "emulator/machine/semantics/system.hpp"
