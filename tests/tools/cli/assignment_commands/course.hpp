// A folder that holds the starter assignment as hw/.
#pragma once

#include "tests/tools/cli/workspace.hpp"

namespace damips {

inline bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

inline std::string with(std::string text, std::string_view old, std::string_view replacement) {
    REQUIRE(has(text, old));
    return text.replace(text.find(old), old.size(), replacement);
}

class Course : public Workspace {
public:
    Course() { REQUIRE(damips({"new", "hw"}).status == 0); }

    // Saves the solution, with one change, as gcd.s.
    void mutate(std::string_view old, std::string_view replacement) const {
        write("gcd.s", with(read("hw/solution.s"), old, replacement));
    }
};

}  // namespace damips
