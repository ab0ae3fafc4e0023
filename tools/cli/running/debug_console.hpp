// The two users of the standard streams under `damips debug`: the guest, and the person who gives commands.
#pragma once

#include <optional>
#include <string>

#include "emulator/machine/scripted_host.hpp"
#include "tools/cli/running/console_host.hpp"
#include "tools/system/line_editor.hpp"

namespace damips::cli {

class DebugHost : public ConsoleHost {
public:
    // Without `input`, the guest reads standard input.
    DebugHost(const ConsoleOptions& options, std::optional<std::string> input);

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;
    Input poll_keys(std::string& input) override;
    bool has_input_ready() override;

    Files* files() override { return test_files_ ? test_files_.get() : ConsoleHost::files(); }

    // In place of the folder's.
    void use_files(std::unique_ptr<Files> test_files) { test_files_ = std::move(test_files); }

    void rewind_input();
    void begin_command() { echo_ended_ = false; }

    // The debugger's words, after the guest's output so far and on a line of their own.
    void show(Stream stream, std::string_view lines);

private:
    bool& is_mid_line(Stream stream);

    std::optional<std::string> whole_input_;
    std::optional<ScriptedHost> script_;
    std::unique_ptr<Files> test_files_;
    bool output_mid_line_ = false;
    bool errors_mid_line_ = false;
    bool echo_ended_ = false;  // The line that holds the terminal's ^C.
    bool joined_;
};

class CommandReader {
public:
    CommandReader(system::Completer complete, system::Waiter wait);

    // Nullopt at the end of input. At a terminal, Ctrl-C only drops the line being typed.
    std::optional<std::string> next();

private:
    std::optional<std::string> next_plain_line();
    void receive();

    system::Completer complete_;
    system::Waiter wait_;
    bool at_terminal_;
    bool editing_;
    std::string held_;
    bool first_line_ = true;
    bool ended_ = false;
};

}  // namespace damips::cli
