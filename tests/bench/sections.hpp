// The sections of the benchmark. Each prints Markdown tables, and throws if a run fails.

#pragma once

#include <string>
#include <vector>

namespace damips::bench {

struct Options {
    std::vector<std::string> kernels;  // Empty for all.
    int milliseconds = 200;            // The least CPU time of a timed run of a kernel.
    int launches = 300;
    int lines = 1'000'000;
    int class_size = 1000;
    int scale = 100'000;
    int depth = 100'199'999;  // Just short of a snapshot, where a step back has the most to replay.
};

void report_speed(const Options& options);
void report_cliffs(const Options& options);
void report_start_up(const Options& options);
void report_assembling(const Options& options);
void report_scaling(const Options& options);
void report_grading(const Options& options);
void report_editing(const Options& options);
void report_going_back(const Options& options);

}  // namespace damips::bench
