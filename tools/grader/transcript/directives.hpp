// The lines of a transcript that start with %%.
#pragma once

#include <set>
#include <string>

#include "tools/grader/transcript/line_scanner.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::notation {

// version = "%%" "damips" "transcript" number
// Consumes all but the number.
bool accept_version_words(LineScanner& line);
void parse_version(LineScanner& line);

class DirectiveParser {
public:
    explicit DirectiveParser(Transcript& transcript) : transcript_(transcript) {}

    // Just after the %%.
    void parse(LineScanner& line);

private:
    static void append_words(LineScanner& line, Span name, std::string& lines);
    void setting(LineScanner& line);
    void exit_status(LineScanner& line);
    void arguments(LineScanner& line);

    Transcript& transcript_;
    std::set<std::string, std::less<>> seen_;
};

}  // namespace damips::notation
