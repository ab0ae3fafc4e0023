// Where the public types meet the inner ones. In damips::v1, NAME is the public type and damips::NAME the inner.
#pragma once

#include "emulator/jit/jit.hpp"
#include "emulator/machine/explain.hpp"
#include "emulator/machine/hardware.hpp"
#include "tools/launch/prepare.hpp"

// Last, because its names would be ambiguous in the headers above.
#include <damips/damips.hpp>

namespace damips::v1 {

struct Program::Parts {
    PreparedProgram prepared;
};

Diagnostic publish(damips::Diagnostic diagnostic, const Sources& sources);

}  // namespace damips::v1
