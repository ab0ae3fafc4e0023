// Commands that run other commands, and the printing that scripts use.

#include "emulator/text/source.hpp"
#include "tools/debugger/prompt/commands.hpp"
#include "tools/debugger/prompt/print_format.hpp"

namespace damips::debug::prompt {
namespace {

constexpr unsigned deepest_script = 16;

// Such text may end in the middle of a line, but what the prompt writes is whole lines.
void say_text(const Session& session, std::string_view text) {
    for (; !text.empty(); text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1)) {
        session.say(printable(text.substr(0, text.find('\n'))));
    }
}

void print_formatted(Session& session, std::string_view arguments) {
    say_text(session, PrintFormat(arguments, session.program(), session.view().pc).fill(session.view()));
}

void echo(Session& session, std::string_view arguments) { say_text(session, without_escapes(arguments)); }

// As in GDB, an error ends the script.
void source(Session& session, std::string_view arguments) {
    require(!arguments.empty(), "name a file of commands");
    require(session.options.read_script != nullptr, "there are no files here to read commands from");
    require(session.script_depth < deepest_script, fmt::format("scripts are nested more than {} deep", deepest_script));
    const std::string path(damips::trim(arguments, "\""));
    const SourceFile script(path, session.options.read_script(path));
    std::string problem;
    ++session.script_depth;
    for (std::uint32_t line = 1; line <= script.line_count() && problem.empty(); ++line) {
        if (session.finished || session.options.interrupted()) break;
        try {
            session.obey(script.line_text(line));
        } catch (const RequestError& error) {
            const std::string place = fmt::format("{}:{}: ", path, line);
            problem = std::string_view(error.what()).starts_with(place) ? error.what() : place + error.what();
        }
    }
    --session.script_depth;
    session.listing_for.reset();
    require(problem.empty(), problem);
}

constexpr Command commands[] = {
    {"source", "", "FILE", "Run the commands in a file", source, Repeat::Nothing, true},
    {"printf", "", "\"FORMAT\"[,EXPR...]", "Print values, with %d, %u, %x, %o, %c, %s, %f, %e and %g", print_formatted,
     Repeat::Nothing, true},
    {"echo", "", "TEXT", "Print text", echo, Repeat::Nothing, true},
};

}  // namespace

std::span<const Command> script_commands() { return commands; }

void add_to_list(Session& session, std::string_view line) {
    if (line == "end") return session.listing_for.reset();
    if (line.empty() || line.starts_with('#') || !session.listing_for) return;
    std::string_view rest = line;
    require(line == "silent" || find_command(take_word(rest)).name != "commands",
            "`commands` cannot be in a list of commands");
    for (const int id : *session.listing_for) session.lists[id].emplace_back(line);
}

void set_trace(Session& session, Breakpoint& breakpoint, std::string_view format_and_values) {
    const PrintFormat format(format_and_values, session.program(), breakpoint.addresses.front());
    session.traces[breakpoint.id] = std::string(format_and_values);
    breakpoint.trace = [&session, format](const Machine& machine) {
        try {
            say_text(session, format.fill(machine));
        } catch (const RequestError& error) {
            session.say(printable(fmt::format("dprintf: {}", error.what())));
        }
    };
}

}  // namespace damips::debug::prompt
