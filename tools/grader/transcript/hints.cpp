#include "tools/grader/transcript/hints.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

using notation::blanks;

constexpr std::string_view no_break_space = "\xc2\xa0";

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

bool is_blank(std::string_view text) { return text.find_first_not_of(blanks) == std::string_view::npos; }

std::string without_blanks(std::string_view text) {
    std::string kept;
    std::copy_if(text.begin(), text.end(), std::back_inserter(kept), [](char c) { return c != ' ' && c != '\t'; });
    return kept;
}

// Whether `longer` is `byte` and then more of the line that `other` starts, or the reverse.
bool has_extra(char byte, std::string_view longer, std::string_view other) {
    if (!longer.starts_with(byte)) return false;
    const std::string_view next = first_line(longer.substr(1));
    return next.empty() ? first_line(other).empty() : other.starts_with(next);
}

bool starts_with_stray_byte(std::string_view text) { return !text.empty() && !first_character(text).valid; }

// Both texts start at their first difference.
std::string cause_in_text(std::string_view expected, std::string_view actual, bool has_markers) {
    const std::string_view wanted = first_line(expected);
    const std::string_view printed = first_line(actual);
    if (actual.starts_with('\r')) return R"(the program prints a carriage return, \r; a line ends with \n alone)";
    if (actual.starts_with('\0'))
        return R"(the program prints a zero byte, \0; does a loop run one past a string's end?)";
    if (wanted.empty() && !printed.empty() && is_blank(printed)) {
        std::string cause = "the program prints an extra space or tab at the end of the line";
        if (!has_markers) return cause;
        return cause + '\n' + R"(if that is right, write it in the transcript as {{" "}} or {{"\t"}})";
    }
    if (printed.empty() && !wanted.empty() && is_blank(wanted))
        return "a space or tab is missing at the end of the line";
    if (has_extra('\n', expected, actual)) return R"(a newline, \n, is missing here)";
    if (has_extra('\n', actual, expected)) return R"(the program prints an extra newline, \n, here)";
    if (wanted == printed) return "";
    if (wanted.starts_with(no_break_space) && printed.starts_with(' '))
        return "the transcript has a no-break space here, as text copied from a web page may; type a plain one";
    if (printed.starts_with(no_break_space) && wanted.starts_with(' '))
        return "the program prints a no-break space here, as text copied from a web page may; type a plain one";
    if (lower_case(wanted) == lower_case(printed)) return "this line differs only in upper and lower case";
    if (without_blanks(wanted) == without_blanks(printed)) return "this line differs only in its spaces and tabs";
    if (!wanted.empty() && !printed.empty() && (wanted[0] & printed[0] & 0x80) != 0 &&
        starts_with_stray_byte(wanted) != starts_with_stray_byte(printed)) {
        return "the program and the transcript seem to be saved in different encodings; save both as UTF-8";
    }
    return "";
}

}  // namespace

std::string likely_cause(const Transcript& transcript, const Console& console, const Mismatch& mismatch) {
    const std::size_t next = mismatch.exchange + 1;
    const Exchange& exchange = console[mismatch.exchange];
    const std::string whole = transcript.exchanges[mismatch.exchange].output_text();
    const std::string_view expected = std::string_view(whole).substr(mismatch.expected_offset);
    const std::string_view actual = std::string_view(exchange.output).substr(mismatch.actual_offset);

    if (next < console.size()) {
        if (actual.empty() && console[next].output.starts_with(expected)) {
            return "the program prints this only after it has read; print a prompt before its read";
        }
        if (expected.empty() && transcript.exchanges[next].output_text().starts_with(actual) && !is_blank(actual)) {
            return "the program prints this before it reads, but should read first";
        }
    }
    if (exchange.cue == Cue::Line && exchange.input != "\n" && exchange.output == exchange.input + whole) {
        return "the program prints back the line that it read; the console already shows what is typed";
    }
    return cause_in_text(expected, actual, !transcript.redirection);
}

}  // namespace damips
