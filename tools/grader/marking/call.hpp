// A call test is a small program that sets up the arguments and calls the function. The checks and the debugger thus
// see an ordinary call, with ordinary labelled data.
#pragma once

#include <string>
#include <string_view>

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

constexpr std::string_view caller_file = "the test";

// It is an error for the sources to lack the function, or a label that the call uses. A call with no function's name
// only shows whether they assemble.
PreparedProgram prepare_with_caller(const SourceTree& tree, Sources sources, RunSettings settings, const Call& call);

// Where the caller has put things.
struct CallLayout {
    struct Area {
        std::string name;
        Address start;
        Address end;
    };

    Address function;
    Address call_site;
    Address data_start;  // Of the caller's own data, which holds the blocks.
    Address data_end;
    std::uint32_t argument_bytes;  // Above $sp at the call.
    std::vector<Area> blocks{};
};

CallLayout layout_of(const Program& program, const Call& call);

// Such as "gcd($a0 = 12, $a1 = 18)", and a line for each block.
std::string describe(const Call& call);

// For a machine that has exited.
bool has_returned(const Machine& machine);

// A line for each register and block that is not as expected.
std::string wrong_results(const Machine& machine, const Call& call);

// How many instructions the caller runs from the function's return to the exit.
std::uint64_t steps_after_return(const Machine& machine);

}  // namespace damips::grading
