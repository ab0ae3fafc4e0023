// What happened on a console, cut at each read. Transcripts are written from this and compared with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace damips {

// What starts an exchange.
enum class Cue {
    Start,       // The program starts. The first exchange, and only that, has this cue.
    Line,        // It reads a line.
    EndOfInput,  // It finds for the first time that input has ended. No exchange follows.
};

// A read, and all that was printed before the next one.
struct Exchange {
    Cue cue = Cue::Start;
    std::string input{};  // For Cue::Line: never empty, and with its newline unless it is the last.
    std::string output{};

    bool operator==(const Exchange&) const = default;
};

using Console = std::vector<Exchange>;

// What a transcript says besides the console.
struct RunFacts {
    std::vector<std::string> arguments{};
    std::optional<int> exit_status{};
    bool unfinished = false;  // The program may go on after the last output. Excludes an exit status.

    bool operator==(const RunFacts&) const = default;
};

}  // namespace damips
