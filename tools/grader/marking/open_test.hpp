// One test of an assignment, for a front end that runs it by itself, as a debugger does.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "emulator/machine/memory_console.hpp"
#include "tools/grader/assignment/assignment.hpp"
#include "tools/grader/transcript/typing.hpp"
#include "tools/launch/memory_files.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

struct ScreenTest;

// One run of the program. A test has one or more.
struct CaseInfo {
    std::string name;
    std::size_t item;             // The test's place in the scheme.
    std::string transcript_path;  // In the assignment's folder. Empty for a call test that has none.
};

std::vector<CaseInfo> cases_of(const Assignment& assignment);

// By a case's name, or a test's for its first.
std::optional<CaseInfo> find_case(const Assignment& assignment, std::string_view name);

// With these, a run takes the very steps that marking counted.
struct OpenedTest {
    PreparedProgram prepared;  // With the test's limits, arguments and checks.
    std::shared_ptr<const Transcript> transcript;
    std::shared_ptr<const Folder> files = std::make_shared<const Folder>();
    std::size_t file_bytes = 0;
    Typing typing{};                             // As marking settles it for this submission.
    std::shared_ptr<const ScreenTest> screen{};  // For a TestScreen.

    [[nodiscard]] std::string input() const { return typing.input(*transcript); }
    [[nodiscard]] TypedInput fresh_input() const {
        return TypedInput(input(), transcript->redirection ? TypedInput::Pace::File : TypedInput::Pace::Keyboard);
    }
    [[nodiscard]] MemoryFiles fresh_files() const { return {*files, file_bytes}; }
};

OpenedTest open_test(const Assignment& assignment, const Submission& submission, const CaseInfo& test);

}  // namespace damips::grading
