// The transcript writer. It quotes only what would be misread, could not be seen, or an editor might change.
#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips {
namespace notation {
namespace {

std::string marker(std::string_view inside) { return fmt::format("{}{}{}", open_marker, inside, close_marker); }

// Which bytes of a line need quotes. `next` is what the file has straight after it.
std::vector<bool> bytes_to_quote(std::string_view text, std::string_view next) {
    std::vector<bool> quoted(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = text[at] == '\t' ? 1 : visible_size(text.substr(at));
        quoted[at] = size == 0;
        at += std::max<std::size_t>(size, 1);
    }
    if (next.empty()) std::fill(quoted.begin() + std::ssize(trim_end(text)), quoted.end(), true);
    if (text.starts_with(directive)) quoted[0] = quoted[1] = true;

    char following = next.empty() ? '\n' : next[0];
    for (std::size_t at = text.size(); at-- > 0;) {
        const char byte = text[at];
        const bool doubled = (at > 0 && text[at - 1] == byte) || text.substr(at + 1).starts_with(byte);
        if ((byte == '{' || byte == '<') && (doubled || following == byte)) quoted[at] = true;
        following = quoted[at] ? '{' : byte;
    }
    return quoted;
}

std::string spell(std::string_view text, std::string_view next) {
    const std::vector<bool> quoted = bytes_to_quote(text, next);
    std::string spelt;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        while (end < text.size() && quoted[end] == quoted[at]) ++end;
        const std::string_view run = text.substr(at, end - at);
        spelt += quoted[at] ? marker(quote(run)) : std::string(run);
    }
    return spelt.append(next);
}

std::string spell_read(const Exchange& exchange) {
    if (exchange.cue == Cue::EndOfInput) return marker(end_of_input);
    const std::string_view typed = exchange.input;
    return std::string(open_input) + (typed.ends_with('\n') ? spell(typed.substr(0, typed.size() - 1), close_input)
                                                            : spell(typed, marker(no_newline).append(close_input)));
}

// `read` is the marker that follows the output, or empty at the end of the console.
void write_output(std::string& file, std::string_view output, std::string_view read) {
    while (output.find('\n') != std::string_view::npos) {
        const std::string_view line = take_line(output);
        const bool last_and_blank = line == "\n" && output.empty() && read.empty();
        file += last_and_blank ? marker(quote("")) : spell(line.substr(0, line.size() - 1), "");
        file += '\n';
    }
    if (output.empty() && read.empty()) return;
    file += spell(output, read.empty() ? marker(no_newline) : std::string(read)) + '\n';
}

std::string spell_argument(const std::string& argument) {
    const bool plain = !argument.empty() && argument.find(' ') == std::string::npos && escape(argument) == argument;
    return plain ? argument : quote(argument);
}

}  // namespace
}  // namespace notation

std::string write_transcript(const Console& console, const RunFacts& facts, std::string_view comment) {
    std::string file = fmt::format("%% damips transcript {}\n", transcript_version);
    if (!facts.arguments.empty()) {
        file += "%% args";
        for (const std::string& argument : facts.arguments) file += ' ' + notation::spell_argument(argument);
        file += '\n';
    }
    if (facts.exit_status) file += fmt::format("%% exit {}\n", *facts.exit_status);
    for (std::size_t i = 0; i < console.size(); ++i) {
        notation::write_output(file, console[i].output,
                               i + 1 < console.size() ? notation::spell_read(console[i + 1]) : "");
    }
    if (facts.unfinished) file += "%% unfinished\n";
    if (!comment.empty()) file += "%% # " + printable(comment) + '\n';
    return file;
}

}  // namespace damips
