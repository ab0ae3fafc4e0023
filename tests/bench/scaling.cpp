// Does each job at one size and at ten times that, and prints how the cost grew.

#include <fmt/core.h>

#include <array>

#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {
namespace {

constexpr int trials = 3;
constexpr std::string_view version_line = "%% damips transcript 1\n";

// Prints each number that it reads, until a negative one.
constexpr std::string_view echo = R"(main: li $v0, 5
        syscall
        bltz $v0, done
        move $a0, $v0
        li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        b main
done:   jr $ra
)";

// In the pattern, {0} is the number of the repeat, and {1} that of one far from it.
std::string repeated(std::string_view pattern, int count) {
    std::string text;
    for (int number = 0; number < count; ++number)
        text += fmt::format(fmt::runtime(pattern), number, count - 1 - number);
    return text;
}

Words assemble(const TempDir& folder, const std::string& source) {
    folder.write("p.s", source + "main: jr $ra\n");
    return {"asm", "p.s", "--format", "bin", "-o", "p"};
}

Words test(const TempDir& folder, const std::string& exchanges) {
    folder.write("p.s", echo);
    folder.write("p.transcript", std::string(version_line) + exchanges + "<<-1>>\n");
    return {"test", "p.s", "p.transcript", "--max-output=1G"};
}

struct Job {
    std::string_view name;
    int divisor;                                        // Of the size, for work whose unit is large.
    Words (*prepare)(const TempDir& folder, int size);  // Writes the files, and gives the arguments.
};

constexpr std::array<Job, 8> jobs = {{
    {"lines", 1,
     [](const TempDir& folder, int size) { return assemble(folder, repeated("li $t0, {0} # {1}\n", size)); }},
    {"labels", 1, [](const TempDir& folder, int size) { return assemble(folder, repeated("l{0}: j l{1}\n", size)); }},
    {"branches", 1,
     [](const TempDir& folder, int size) { return assemble(folder, repeated("l{0}: beqz $t0, l{1}\n", size)); }},
    {"macros", 5,
     [](const TempDir& folder, int size) {
         return assemble(
             folder,
             repeated(".eqv c{0} {1}\n.macro m{0}(%r)\nown: addiu %r, %r, 1\nbnez %r, own\n.end_macro\n", size) +
                 repeated("m{1}($t0)\nli $t1, c{1}\n", size));
     }},
    {"listing", 1,
     [](const TempDir& folder, int size) {
         assemble(folder, repeated("l{0}: j l{1}\n", size));
         return Words{"asm", "p.s"};
     }},
    {"transcript", 1, [](const TempDir& folder, int size) { return test(folder, repeated("<<{0}>>\n{0}\n", size)); }},
    {"wildcards", 5,
     [](const TempDir& folder, int size) { return test(folder, repeated("<<{0}>>\n{{{{*}}}}{0}\n", size)); }},
    {"refresh", 5,
     [](const TempDir& folder, int size) {
         test(folder, repeated("<<{0}>>\nold\n", size));
         return Words{"record", "p.s", "p.transcript"};
     }},
}};

// The files are written afresh for each trial, since refreshing changes them.
Cost best_cost(const Job& job, int size) {
    Cost best;
    for (int trial = 0; trial < trials; ++trial) {
        const TempDir folder;
        Words command = job.prepare(folder, size);
        command.insert(command.begin(), damips_path());
        const Cost cost = cost_of(command, folder.path());
        if (trial == 0 || cost.cpu_seconds < best.cpu_seconds) best = cost;
    }
    return best;
}

}  // namespace

void report_scaling(const Options& options) {
    fmt::print("\nThe cost of a job, and how many times that at ten times its size\n\n");
    print_heading({"Job", "Size", "CPU seconds", "Peak MB", "Time ratio", "MB ratio"});
    // A child's peak memory starts from this process's size, so the small runs are done before any large file is made.
    std::vector<Cost> usual;
    usual.reserve(jobs.size());
    for (const Job& job : jobs) usual.push_back(best_cost(job, options.scale / job.divisor));
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const int size = options.scale / jobs[i].divisor;
        const Cost large = best_cost(jobs[i], 10 * size);
        print_row({std::string(jobs[i].name), std::to_string(size), figure(usual[i].cpu_seconds),
                   figure(usual[i].megabytes), figure(large.cpu_seconds / usual[i].cpu_seconds),
                   figure(large.megabytes / usual[i].megabytes)});
    }
}

}  // namespace damips::bench
