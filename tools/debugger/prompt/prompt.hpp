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
};

namespace prompt {
struct Session;
}

class Prompt {
public:
    // The program and the host's parts must outlive the prompt.
    Prompt(const PreparedProgram& prepared, Host host, DebuggerOptions debugger, PromptOptions options);
    ~Prompt();

    // Shows where the program stands.
    void greet();

    [[nodiscard]] const Machine& machine() const;

    // False after `quit`.
    bool execute(std::string_view line);

    // The words that could finish `word`, which follows `before` on the line.
    [[nodiscard]] std::vector<std::string> complete(std::string_view before, std::string_view word) const;

private:
    std::unique_ptr<prompt::Session> session_;
};

}  // namespace damips::debug
