// What the prompt's commands share: their state, and the ways in which they read words and show things.
#pragma once

#include <fmt/core.h>

#include <array>
#include <bitset>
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

using CommandList = std::vector<std::string>;

enum class Style : std::uint8_t { Strong, Faint, Changed, Label, Operation, Register, Literal };

struct Session {
    const PreparedProgram* prepared;
    Host host;
    DebuggerOptions debugger_options;
    PromptOptions options;
    std::unique_ptr<PreparedProgram> reloaded{};
    std::unique_ptr<Debugger> own_debugger{};
    Debugger* debugger = nullptr;

    std::array<Word, register_count> shown_registers{};  // As they were at the last stop.
    std::bitset<register_count> changed_registers{};     // By the last motion.
    std::size_t frame = 0;                               // The one that `up` and `down` have chosen.
    Address first_stack_pointer = 0;
    std::map<int, Display> displays{};
    int last_display = 0;
    int last_breakpoint = 0;
    std::optional<SourceLine> next_listed{};
    std::optional<Address> next_examined{};
    std::optional<Address> first_examined{};
    char examined_format = 'x';
    char examined_unit = 'w';
    std::string repeated{};  // What an empty line stands for.
    bool finished = false;

    std::map<int, std::string> traces{};  // The arguments of each `dprintf`, after its location.
    std::map<int, CommandList> lists{};   // What `commands` has given to each breakpoint.
    std::optional<std::vector<int>> listing_for{};
    CommandList due{};  // The list of the breakpoint that has just been reached.
    std::uint64_t stops = 0;
    unsigned script_depth = 0;

    [[nodiscard]] const Machine& machine() const { return debugger->machine(); }
    [[nodiscard]] const Program& program() const { return prepared->program; }
    [[nodiscard]] Viewpoint view() const { return debugger->viewpoint(frame); }
    [[nodiscard]] Expression parse(std::string_view text) const { return {text, program(), view().pc}; }
    [[nodiscard]] std::string paint(Style style, std::string_view text) const;
    void say(const std::string& line) const { options.write(Stream::Output, line + '\n'); }
    void report(const Diagnostic& diagnostic) const;
    void remember_registers();
    void restart();

    // One line, and then the lists of the breakpoints that it reaches. Throws RequestError.
    void obey(std::string_view line);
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
std::string format_briefly(Word word);  // In hex if it looks like an address, and otherwise in decimal.
std::string format_place(const Place& place, std::string_view bytes, const Program& program);
std::string format_register(Reg reg, Word word, const Program& program);
std::string format_value(const Value& value, char format, const Viewpoint& view);
std::string format_object(const Symbol& label, char format, const Machine& machine);

// source.cpp.
std::string describe_frame(const Program& program, const StackFrame& frame);
std::string source_line(const Session& session, SourceLine line, bool marked, bool has_breakpoint = false);
std::string instruction_line(const Session& session, Address address);
void show_statement(const Session& session, Address address);
void show_surroundings(const Session& session);
std::optional<SourceLine> line_of(const Program& program, Span span);
std::uint32_t last_line(const SourceFile& file);
std::vector<std::string> expansion_at(const Session& session, Address address);  // Empty for a real instruction.

// frames.cpp.
void show_frames(const Session& session, std::span<const StackFrame> frames);
std::vector<std::string> stack_lines(const Session& session, std::uint64_t most_words, bool brief);

// Elsewhere.
std::string cost_of_line(const Session& session, SourceLine line);  // Empty unless the run is timed.
std::string highlighted(const Session& session, std::string_view source);
std::string describe(const Session& session, const Breakpoint& breakpoint);
void set_trace(Session& session, Breakpoint& breakpoint, std::string_view format_and_values);
void add_to_list(Session& session, std::string_view line);
std::vector<Breakpoint> carry_over(Session& session, const Program& old_program, std::vector<Breakpoint> breakpoints);
void show_stop(Session& session, const std::string& cause);
void show_displays(const Session& session);
void show_breakpoints(Session& session, std::string_view arguments);

}  // namespace damips::debug::prompt
