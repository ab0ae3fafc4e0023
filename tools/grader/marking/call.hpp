// A call test is a small program that sets up the arguments and calls the function. The checks and the debugger thus
// see an ordinary call, with ordinary labelled data.
#pragma once

#include <string>
#include <string_view>

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

constexpr std::string_view caller_file = "the test";

// It is an error for the sources to lack a function, or a label that a call uses. A call with no function's name only
// shows whether they assemble.
PreparedProgram prepare_with_caller(const SourceTree& tree, Sources sources, RunSettings settings, const Call& call);

// The functions and data labels that a submission must have.
std::vector<std::string> labels_used(const Call& call);

// Where the caller has put things.
struct CallLayout {
    struct Area {
        std::string name;
        Address start;
        Address end;
    };

    struct Site {
        Address function;
        Address call;
        std::uint32_t argument_bytes;  // Above $sp at the call.
    };

    Address data_start;  // Of the caller's own data, which holds the blocks.
    Address data_end;
    std::vector<Site> sites{};
    std::vector<Area> blocks{};  // In order of address.
    std::vector<Area> fixed{};   // Those that the test has at addresses of its choice.
};

CallLayout layout_of(const Program& program, const Call& call);

// Such as "the test calls gcd($a0 = 12, $a1 = 18)" and a line for each block, for the calls up to number `last`.
std::string describe(const Call& call, std::size_t last);

}  // namespace damips::grading
