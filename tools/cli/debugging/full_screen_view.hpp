// The debugger on the whole terminal: panes above, and below them a console that the guest and the prompt share.
#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "tools/cli/debugging/cells.hpp"
#include "tools/cli/debugging/typed_line.hpp"
#include "tools/debugger/prompt/prompt.hpp"

namespace damips::cli {

class FullScreenView final : public InputSource {
public:
    // Throws std::runtime_error if the terminal cannot show it. `idle` is called all through a wait for a key.
    FullScreenView(const debug::Prompt& prompt, const std::vector<std::string>& history, std::function<void()> idle);

    void guest_printed(std::string_view bytes);
    void say(std::string_view lines);

    // While the guest runs: shows its output, if that has not been done just now.
    void refresh();

    // Nullopt for Ctrl-D.
    std::optional<std::string> next_command(std::string_view prompt_text);

    Input read_line(std::string& input) override;
    Input poll_keys(std::string& input) override;

private:
    struct Area {
        int row;
        int column;
        int rows;  // With the title.
        int columns;
    };

    enum class Outcome : std::uint8_t { Entered, Ended, Interrupted };

    Outcome edit(std::string_view prompt_text, bool is_command, std::string& text);
    std::optional<std::string_view> obey_view_key(system::Key key);
    void end_open_line();
    void keep(std::string line);

    void draw(std::string_view prompt_text = {}, const TypedLine* typed = nullptr);
    void draw_title(Area area, std::string_view title);
    void draw_pane(debug::Pane which, Area area);
    void draw_console(Area area, std::string_view prompt_text, const TypedLine* typed);

    const debug::Prompt& prompt_;
    const std::vector<std::string>& history_;
    std::function<void()> idle_;
    std::unique_ptr<system::FullScreen> screen_;
    std::deque<std::string> lines_;  // Printable, with colour codes.
    std::string open_line_;          // The guest's bytes since its last newline.
    std::chrono::steady_clock::time_point drawn_at_;
    int source_scroll_ = 0;
    int console_scroll_ = 0;
    bool only_console_ = false;
};

}  // namespace damips::cli
