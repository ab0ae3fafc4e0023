// What the prompt's commands share: their state, and the ways in which they read words and show things.
#pragma once

#include <fmt/core.h>

#include <array>
#include <map>
#include <span>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/symbols.hpp"
#include "tools/debugger/prompt/prompt.hpp"

namespace damips::debug::prompt {

struct Display {
    Expression expression;
    char format;
};

struct SourceLine {
    std::uint32_t file;
    std::uint32_t line;
};

struct Session {
    const PreparedProgram& prepared;
    const Program& program;
    Host host;
    DebuggerOptions debugger_options;
    PromptOptions options;
    std::unique_ptr<Debugger> debugger{};

    std::array<Word, register_count> shown_registers{};  // As they were at the last stop.
    Address first_stack_pointer = 0;
    std::map<int, Display> displays{};
    int last_display = 0;
    int last_breakpoint = 0;
    std::optional<SourceLine> next_listed{};
    std::optional<Address> next_examined{};
    char examined_format = 'x';
    char examined_unit = 'w';
    std::string repeated{};  // What an empty line stands for.
    bool finished = false;

    [[nodiscard]] const Machine& machine() const { return debugger->machine(); }
    [[nodiscard]] Expression parse(std::string_view text) const { return {text, program, machine().pc()}; }
    void say(const std::string& line) const { options.write(Stream::Output, line + '\n'); }
    void report(const Diagnostic& diagnostic) const;
    void remember_registers();
    void restart();
};

// words.cpp. Whatever fails throws RequestError.
std::string_view trim(std::string_view text);
std::string_view take_word(std::string_view& text);  // Up to a space or a slash. The rest is trimmed.
std::uint64_t parse_number(std::string_view text);
std::size_t choose(std::string_view word, std::span<const std::string_view> names, std::string_view what);
void require(bool condition, const std::string& message);

// formats.cpp. A format is one of GDB's letters, or 0 for decimal and hex.
std::string format_bytes(std::string_view bytes, char format);
std::string format_text(std::string_view bytes);
std::string format_word(Word word, const Program& program);
std::string format_place(const Place& place, std::string_view bytes, const Program& program);
std::string format_register(Reg reg, Word word, const Program& program);
std::string format_value(const Value& value, char format, const Machine& machine);
std::string format_object(const Symbol& label, char format, const Machine& machine);

// source.cpp.
std::string describe_frame(const Program& program, const StackFrame& frame);
std::string source_line(const Session& session, SourceLine line, bool marked);
std::string instruction_line(const Session& session, Address address);
void show_statement(const Session& session, Address address);
void show_frames(const Session& session, std::span<const StackFrame> frames);
void show_surroundings(const Session& session);

// Elsewhere.
void show_stop(Session& session, const std::string& cause);
void show_displays(const Session& session);
void show_breakpoints(Session& session, std::string_view arguments);

}  // namespace damips::debug::prompt
