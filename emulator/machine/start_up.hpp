#pragma once

namespace damips {

struct Hardware;

// Sets the registers, and puts the program's arguments on the stack, as the dialect has them at the entry point.
void prepare_start(Hardware& hardware);

}  // namespace damips
