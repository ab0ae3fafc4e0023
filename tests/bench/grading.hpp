#pragma once

namespace damips::bench {

// Prints a Markdown table of the time and memory that grading a class takes. False if a run failed.
bool report_grading();

}  // namespace damips::bench
