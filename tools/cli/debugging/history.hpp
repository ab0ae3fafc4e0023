// The commands typed at a terminal, kept in a file from one session to the next.
#pragma once

#include <string>
#include <vector>

namespace damips::cli {

// A file that cannot be read or written costs only the history, so that is not reported.
class CommandHistory {
public:
    void load();

    // False for an empty line, or a repeat of the last.
    bool add(const std::string& line);

    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

private:
    std::string path_;
    std::vector<std::string> lines_;
};

}  // namespace damips::cli
