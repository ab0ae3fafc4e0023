#pragma once

namespace damips::bench {

// Prints a Markdown table of what a step back costs the debugger, 100 million instructions into each kernel.
void report_going_back();

}  // namespace damips::bench
