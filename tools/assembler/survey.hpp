// A quick look through the sources before they are assembled: where they start, and whose dialect they are in.
#pragma once

#include "emulator/isa/dialect.hpp"
#include "emulator/text/source.hpp"

namespace damips::assembler {

struct Survey {
    bool has_main = false;
    bool has_start = false;
    Dialect dialect = Dialect::Spim;
    bool function_first = false;  // A function stands above `main`, so MARS must be told to start at `main`.
};

Survey survey(const Sources& files);

}  // namespace damips::assembler
