#pragma once

#include <string>

#include "tests/support/catch.hpp"
#include "tools/grader/marking/mark.hpp"

namespace damips::grading {

inline NamedFile transcript_file(const std::string& path, const std::string& body) {
    return {path, "%% damips transcript 1\n" + body};
}

// The format's line comes first, so `toml` starts at line 2.
inline ParsedAssignment parse_with(const std::string& toml, Folder files) {
    files.push_back({"assignment.toml", "format = 1\n" + toml});
    return parse_assignment(files, "course/hw 1");
}

inline Assignment assignment_of(const std::string& toml, Folder files = {}) {
    ParsedAssignment parsed = parse_with(toml, std::move(files));
    const std::string mistakes = render(parsed.diagnostics, parsed.sources);
    INFO(mistakes);
    REQUIRE(mistakes.empty());
    return std::move(parsed.assignment);
}

inline Marks mark_files(const Assignment& assignment, Folder files) {
    return mark(assignment, {.identity = {"student"}, .files = std::move(files)});
}

inline Marks mark_source(const Assignment& assignment, const std::string& source) {
    return mark_files(assignment, {{"a.s", source}});
}

inline void check_has(const std::string& text, const std::string& part) {
    INFO(text);
    INFO(part);
    CHECK(text.find(part) != std::string::npos);
}

// Reads a number and prints its double.
inline const std::string doubler =
    "main: li $v0, 5\nsyscall\nadd $a0, $v0, $v0\nli $v0, 1\nsyscall\n"
    "li $a0, 10\nli $v0, 11\nsyscall\nli $v0, 10\nsyscall\n";

inline const Folder doubles = {transcript_file("t/10.transcript", "<<10>>\n20\n"),
                               transcript_file("t/2.transcript", "<<2>>\n4\n")};

inline const std::string each_double = "[[test]]\neach = 't/*.transcript'\n";

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace damips::grading
