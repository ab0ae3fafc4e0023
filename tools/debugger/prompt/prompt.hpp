// The debugger's prompt, with GDB's commands: lines of text in, text out. It has no I/O of its own.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug {

struct PromptOptions {
    // Whole lines: results as Output; faults, findings and refusals as Error.
    std::function<void(Stream, std::string_view)> write;
    Interrupter interrupted = [] { return false; };
    std::function<void()> restarting = [] {};  // The program is about to run afresh, so its input should too.
    std::function<void(const Machine&, const std::string& path)> screenshot{};  // May throw RequestError.
    bool empty_line_repeats = false;
    RenderOptions rendering{};  // Of faults and findings.
    bool colour = false;        // Of results, with ANSI's codes.

    // These may throw RequestError too. `reload` gives the program anew if its files have changed.
    std::function<std::optional<PreparedProgram>()> reload = [] { return std::nullopt; };
    std::function<std::string(const std::string& path)> read_script{};
    std::function<void(std::optional<bool> wanted)> use_full_screen{};  // With no wish, it switches.
    std::function<bool()> shows_panes = [] { return false; };           // Then a stop need not repeat what they show.
};

enum class Pane : std::uint8_t { Source, Registers, Memory, Stack };

struct PaneText {
    std::string title;
    std::vector<std::string> lines;  // They may be wider than the pane.
};

namespace prompt {
struct Session;
}

class Prompt {
public:
    // The program and the host's parts must outlive the prompt.
    Prompt(const PreparedProgram& prepared, Host host, DebuggerOptions debugger, PromptOptions options);

    // For another face, which owns the debugger: only commands that look at values or change them are obeyed.
    Prompt(const PreparedProgram& prepared, Debugger& debugger, PromptOptions options);
    ~Prompt();

    // Whether a word is the name of such a command.
    [[nodiscard]] static bool inspects(std::string_view line);

    // As `frame N` does, but silently.
    void select_frame(std::size_t number);

    // Shows where the program stands.
    void greet();

    [[nodiscard]] const Machine& machine() const;

    // False after `quit`.
    bool execute(std::string_view line);

    // Whether the next line belongs to the list that `commands` began.
    [[nodiscard]] bool is_reading_list() const;

    // For a full-screen view: what fits in so many columns and rows. `scroll` is in lines, from its usual place.
    [[nodiscard]] PaneText pane(Pane which, std::size_t columns, std::size_t rows, int scroll = 0) const;

    // The words that could finish `word`, which follows `before` on the line.
    [[nodiscard]] std::vector<std::string> complete(std::string_view before, std::string_view word) const;

private:
    std::unique_ptr<prompt::Session> session_;
};

}  // namespace damips::debug
