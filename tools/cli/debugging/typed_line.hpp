// The line that is being typed in the full-screen view, and the keys that edit it.
#pragma once

#include <string>
#include <vector>

#include "tools/system/full_screen/full_screen.hpp"
#include "tools/system/line_editor.hpp"

namespace damips::cli {

class TypedLine {
public:
    // Up and Down go through `history`, which must outlive the line.
    explicit TypedLine(const std::vector<std::string>& history) : history_(history), recalled_(history.size()) {}

    void press(system::Key key);

    // Adds what all the candidates have in common, and gives them if there are several.
    std::vector<std::string> complete(const system::Completer& candidates);

    [[nodiscard]] std::string text() const { return before_ + after_; }
    [[nodiscard]] const std::string& before_cursor() const { return before_; }

private:
    std::string take_before();
    std::string take_after();
    void recall(std::size_t index);

    const std::vector<std::string>& history_;
    std::size_t recalled_;
    std::string before_;
    std::string after_;
};

}  // namespace damips::cli
