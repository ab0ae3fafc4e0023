// Showing code: source lines and instructions.

#include <algorithm>
#include "emulator/isa/disassemble.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::uint32_t lines_around = 2;
constexpr std::uint32_t lines_listed = 10;
constexpr std::size_t longest_line = 160;
constexpr std::uint32_t most_instructions = 200;

std::string instruction_at(const Session& session, Address address) {
    const auto word = session.machine().read_word(address);
    return word ? printable(disassemble(*word, address, &session.program())) : "(no instruction)";
}

bool is_pseudo(const Session& session, const LineEntry& entry) {
    std::string_view written = session.program().sources[entry.span.file].text();
    written = written.substr(entry.span.offset, entry.span.length);
    if (written.starts_with('.')) return entry.size == 4;
    const std::string real = instruction_at(session, entry.address);
    return entry.size > 4 || take_word(written) != real.substr(0, real.find(' '));
}

SourceLine line_to_list(const Session& session, std::string_view text) {
    const Program& program = session.program();
    const std::size_t colon = text.rfind(':');
    const std::string_view last = colon == std::string_view::npos ? text : text.substr(colon + 1);
    const Address pc = session.view().pc;
    Span span = program.span_at(pc);
    if (!span.known() || program.is_built_in(pc)) {
        const auto own = std::find_if(program.lines.begin(), program.lines.end(),
                                      [&](const LineEntry& entry) { return !program.is_built_in(entry.address); });
        if (own != program.lines.end()) span = own->span;
    }
    const bool numbered = !last.empty() && last.find_first_not_of("0123456789") == std::string_view::npos;
    if (numbered && colon != std::string_view::npos) {
        const auto file = find_source(program, text.substr(0, colon));
        if (!file) throw RequestError("the program has no source file " + quoted_name(text.substr(0, colon)));
        span = {*file};
    } else if (!numbered && !text.empty()) {
        const Symbol* label = program.find_symbol(text);
        span = label != nullptr && !holds_code(label->segment)
                   ? label->span
                   : program.span_at(resolve_location(text, session.machine()).front());
    }
    auto line = line_of(program, span);
    if (!line) throw RequestError("there is no source here; try `disassemble`");
    if (numbered) line->line = static_cast<std::uint32_t>(std::min<std::uint64_t>(parse_number(last), 1U << 30));
    return *line;
}

void list(Session& session, std::string_view arguments) {
    const std::size_t comma = arguments.find(',');
    const bool onward = arguments.empty() && session.next_listed;
    SourceLine at = onward ? *session.next_listed : line_to_list(session, trim(arguments.substr(0, comma)));
    const SourceFile& file = session.program().sources[at.file];
    require(at.line <= last_line(file), fmt::format("{} ends at line {}", quoted_name(file.name()), last_line(file)));
    const bool ranged = comma != std::string_view::npos;
    if (!onward && !ranged) at.line -= std::min(at.line, lines_listed / 2 - 1);
    at.line = std::max(at.line, 1U);
    const std::uint64_t last = ranged ? parse_number(trim(arguments.substr(comma + 1))) : at.line + lines_listed - 1;
    const auto here = line_of(session.program(), session.program().span_at(session.view().pc));
    for (; at.line <= std::min<std::uint64_t>(last, last_line(file)) && !session.options.interrupted(); ++at.line) {
        session.say(source_line(session, at, here && here->file == at.file && here->line == at.line));
    }
    session.next_listed = at;
}

// Assembly has no mark for a function's end, so this goes from label to label.
void show_instructions(Session& session, std::string_view arguments) {
    const Machine& machine = session.machine();
    const std::size_t comma = arguments.find(',');
    const std::string_view first = trim(arguments.substr(0, comma));
    Address address = first.empty() ? session.view().pc : resolve_location(first, machine).front();
    const Symbol* label = session.program().symbol_before(address);
    Address end = label != nullptr ? label->address + size_of_object(session.program(), *label) : address + 40;
    if (first.empty() && label != nullptr && address - label->address < 2 * most_instructions) address = label->address;
    end = std::min(end, address + 4 * most_instructions);
    if (comma != std::string_view::npos) {
        const std::string_view second = trim(arguments.substr(comma + 1));
        const bool relative = second.starts_with('+');
        end = session.parse(second.substr(relative ? 1 : 0)).evaluate(machine).word + (relative ? address : 0);
    }
    require(machine.holds_instruction(address), fmt::format("there is no instruction at 0x{:08x}", address));
    for (; address < end && machine.holds_instruction(address) && !session.options.interrupted(); address += 4) {
        const Symbol* symbol = session.program().symbol_before(address);
        if (symbol != nullptr && symbol->address == address) session.say(printable(symbol->name) + ":");
        const LineEntry* entry = session.program().line_at(address);
        const std::string text = instruction_line(session, address);
        const bool opens = entry != nullptr && entry->address == address && entry->span.known();
        session.say(
            opens ? fmt::format("{:<48} # {}", text, printable(file_and_line(session.program().sources, entry->span)))
                  : text);
    }
}

constexpr Command commands[] = {
    {"list", "l", "[LOCATION[, LAST]]", "Show source; again, the lines that follow", list, Repeat::Onward},
    {"disassemble", "disas", "[LOCATION[, END]]", "Show real instructions, up to the next label", show_instructions},
};

}  // namespace

std::span<const Command> source_commands() { return commands; }

std::optional<SourceLine> line_of(const Program& program, Span span) {
    if (!span.known()) return std::nullopt;
    return SourceLine{span.file, program.sources[span.file].line_at(span.offset)};
}

std::uint32_t last_line(const SourceFile& file) {
    const std::uint32_t count = file.line_count();
    return count > 1 && file.line_text(count).empty() ? count - 1 : count;
}

std::string describe_frame(const Program& program, const StackFrame& frame) {
    const Span span = program.span_at(frame.pc);
    return printable(fmt::format("{} at {}", function_name(program, frame),
                                 span.known() ? file_and_line(program.sources, span) : program.describe(frame.pc)));
}

std::string source_line(const Session& session, SourceLine line, bool marked, bool has_breakpoint) {
    const std::string_view text = session.program().sources[line.file].line_text(line.line);
    const std::string margin = fmt::format("{}{}{:>4}", marked ? "=>" : "  ", has_breakpoint ? '*' : ' ', line.line);
    const std::string cost = cost_of_line(session, line);
    return fmt::format("{}{}{}{}{}", session.paint(marked || has_breakpoint ? Style::Changed : Style::Faint, margin),
                       text.empty() ? "" : " ", highlighted(session, text.substr(0, longest_line)),
                       text.size() > longest_line ? "..." : "",
                       cost.empty() ? "" : session.paint(Style::Faint, "  [" + cost + "]"));
}

std::string instruction_line(const Session& session, Address address) {
    return fmt::format("{} 0x{:08x}  {}", address == session.machine().pc() ? "->" : "  ", address,
                       instruction_at(session, address));
}

void show_statement(const Session& session, Address address) {
    const auto line = line_of(session.program(), session.program().span_at(address));
    session.say(line ? source_line(session, *line, false) : instruction_line(session, address));
}

std::vector<std::string> expansion_at(const Session& session, Address address) {
    std::vector<std::string> lines;
    const LineEntry* entry = session.program().line_at(address);
    if (entry == nullptr || !entry->span.known() || !is_pseudo(session, *entry)) return lines;
    for (Address offset = 0; offset < std::min(entry->size, 64U); offset += 4) {
        lines.push_back("             " +
                        session.paint(Style::Faint, instruction_line(session, entry->address + offset)));
    }
    return lines;
}

void show_surroundings(const Session& session) {
    const Program& program = session.program();
    const Address pc = session.view().pc;
    const LineEntry* entry = program.line_at(pc);
    const auto here = entry != nullptr ? line_of(program, entry->span) : std::nullopt;
    if (!here) return session.say(instruction_line(session, pc));
    const std::uint32_t last = std::min(here->line + lines_around, last_line(program.sources[here->file]));
    for (std::uint32_t line = here->line - std::min(here->line - 1, lines_around); line <= last; ++line) {
        session.say(source_line(session, {here->file, line}, line == here->line));
        if (line != here->line) continue;
        for (const std::string& each : expansion_at(session, pc)) session.say(each);
    }
    if (entry->expanded_at.known()) {
        session.say("In the macro used at " + printable(file_and_line(program.sources, entry->expanded_at)));
    }
}

}  // namespace damips::debug::prompt
