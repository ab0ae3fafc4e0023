#pragma once

#include <string>
#include <string_view>

#include "tests/support/catch.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips {

inline const std::string version_line = "%% damips transcript 1\n";

inline Transcript parse_file(const std::string& file) {
    ParsedTranscript parsed = parse_transcript(SourceFile("t.transcript", file));
    INFO(file);
    REQUIRE(render(parsed.diagnostics, parsed.transcript.sources).empty());
    return std::move(parsed.transcript);
}

inline Transcript parse_body(const std::string& body) { return parse_file(version_line + body); }

inline Exchange start(std::string output) { return {Cue::Start, "", std::move(output)}; }
inline Exchange typed(std::string input, std::string output) {
    return {Cue::Line, std::move(input), std::move(output)};
}
inline Exchange input_ends(std::string output) { return {Cue::EndOfInput, "", std::move(output)}; }

// Prompts for numbers until it reads 0 or the input ends, then prints their sum and exits with status 3.
inline const std::string summing_program = R"(
        .data
prompt: .asciiz "n? "
        .text
main:   li    $s0, 0
again:  la    $a0, prompt
        li    $v0, 4
        syscall
        li    $v0, 5
        syscall
        add   $s0, $s0, $v0
        bnez  $v0, again
        move  $a0, $s0
        li    $v0, 1
        syscall
        li    $a0, 3
        li    $v0, 17
        syscall
)";

}  // namespace damips
