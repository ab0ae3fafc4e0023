// The commands `info` and `who`.

#include <algorithm>
#include "tools/debugger/prompt/commands.hpp"
#include "tools/debugger/prompt/print_format.hpp"

namespace damips::debug::prompt {
namespace {

constexpr Address most_stack_words = 32;
constexpr std::size_t most_callers = 8;

void show_register(const Session& session, std::string_view name, Word word) {
    session.say(fmt::format("{:<5} {}", name, format_word(word, session.program())));
}

void show_registers(Session& session, std::string_view names) {
    const Viewpoint view = session.view();
    if (names.empty()) {
        const auto cell = [&](std::string_view name, Word word) {
            return fmt::format("{:<5} 0x{:08x} {:>11}", name, word, static_cast<std::int32_t>(word));
        };
        const auto of = [&](Reg reg) { return cell(name_of(reg), view.get(reg)); };
        for (unsigned i = 0; i < 16; ++i) session.say(of(gpr(i)) + "      " + of(gpr(i + 16)));
        session.say(of(Reg::Hi) + "      " + of(Reg::Lo));
        show_register(session, "$pc", view.pc);
    }
    while (!names.empty()) {
        const std::string_view name = take_word(names);
        const Expression expression = session.parse((name.starts_with('$') ? "" : "$") + std::string(name));
        session.say(
            fmt::format("{:<5} {}", printable(expression.text()), format_value(expression.evaluate(view), 0, view)));
    }
}

void show_floats(Session& session, std::string_view /*arguments*/) {
    for (unsigned i = 0; i < 32; ++i) {
        const std::string single = format_register(fpr(i), session.machine().get(fpr(i)), session.program());
        const std::string row = fmt::format("{:<5} {}", name_of(fpr(i)), single);
        const std::string pair = i % 2 == 0 ? contents_of(Place::of(fpr(i), 8), session.machine()).value_or("") : "";
        session.say(pair.empty() ? row : fmt::format("{:<36} $d{} = {}", row, i, format_bytes(pair, 'f')));
    }
    show_register(session, "$fcsr", session.machine().get(Reg::Fcsr));
}

void show_all_registers(Session& session, std::string_view /*arguments*/) {
    show_registers(session, "");
    show_floats(session, "");
}

void show_symbols(Session& session, std::string_view part) {
    bool any = false;
    for (const Symbol& symbol : session.program().symbols) {
        const bool built_in = symbol.span.known() && session.program().sources[symbol.span.file].built_in();
        if (built_in || symbol.name.find(part) == std::string::npos) continue;
        session.say(
            fmt::format("0x{:08x}  {:<5}  {}", symbol.address, name_of(symbol.segment), printable(symbol.name)));
        any = true;
    }
    if (!any) session.say("No such labels");
}

void show_stack(Session& session, std::string_view arguments) {
    for (const std::string& line :
         stack_lines(session, arguments.empty() ? most_stack_words : parse_number(arguments), false)) {
        if (!session.options.interrupted()) session.say(line);
    }
}

void info(Session& session, std::string_view arguments) {
    using Topic = void (*)(Session&, std::string_view);
    constexpr Topic displays = [](Session& own, std::string_view) { show_displays(own); };
    constexpr std::array<Topic, info_topics.size()> topics = {show_registers,   show_floats,  show_breakpoints,
                                                              show_breakpoints, show_symbols, show_stack,
                                                              show_stack,       displays,     show_all_registers};
    const std::string_view word = take_word(arguments);
    topics[choose(word == "s" ? "stack" : word, info_topics, "info")](session, arguments);
}

void show_culprit(const Session& session, const std::string& deed, const Provenance& provenance) {
    const StackFrame& frame = provenance.backtrace.front();
    session.say(fmt::format("{} in {}, step {}", deed, describe_frame(session.program(), frame), provenance.step));
    show_statement(session, frame.pc);
    if (provenance.backtrace.size() > 1)
        show_frames(session, {provenance.backtrace.data(), std::min(provenance.backtrace.size(), most_callers)});
    session.say(fmt::format("`goto {}` goes there.", provenance.step));
}

// Text is looked for from the end. Quotes are needed only for digits, outer spaces and \n.
std::uint64_t offset_in_output(std::string_view output, std::string_view text) {
    if (text.find_first_not_of("0123456789") == std::string_view::npos) return parse_number(text);
    const bool quoted = text.size() > 2 && text.front() == '"' && text.back() == '"';
    const std::string wanted = quoted ? without_escapes(text.substr(1, text.size() - 2)) : std::string(text);
    const std::size_t offset = output.rfind(wanted);
    require(offset != std::string_view::npos, "the program has not printed " + format_text(wanted));
    return offset;
}

void who_printed(Session& session, std::string_view arguments) {
    const std::uint64_t printed = session.machine().bytes_printed();
    require(printed > 0, "the program has printed nothing up to this step");
    const std::string_view output = session.debugger->output();
    const std::uint64_t offset = arguments.empty() ? printed - 1 : offset_in_output(output, arguments);
    require(offset < printed,
            fmt::format("the output so far is bytes 0 to {}; to look for digits, put them in quotes", printed - 1));
    const std::string byte =
        offset < output.size() ? ", " + format_text(output.substr(static_cast<std::size_t>(offset), 1)) + "," : "";
    const auto provenance = session.debugger->who_printed(offset, session.options.interrupted);
    if (!provenance) return session.say("Interrupted");
    show_culprit(session, fmt::format("Byte {}{} was printed", offset, byte), *provenance);
}

void who(Session& session, std::string_view arguments) {
    require(!arguments.empty(), "ask about a register, a label or an address, or say `who printed`");
    std::string_view rest = arguments;
    const std::string_view first = take_word(rest);
    if (first == "printed") return who_printed(session, rest);
    const Place place = session.parse(first == "wrote" && !rest.empty() ? rest : arguments).place(session.view());
    require(place.kind != Place::Kind::Pc, "every instruction sets $pc; `reverse-stepi` goes to the last one");
    const std::string name = printable(name_of(place, session.program()));
    if (const auto provenance = session.debugger->who_wrote(place, session.options.interrupted)) {
        return show_culprit(session, name + " was last written", *provenance);
    }
    session.say(session.options.interrupted() ? "Interrupted" : "No instruction of the program has written " + name);
}

constexpr Command commands[] = {
    {"info", "i", "TOPIC", "Show registers, float, breakpoints, symbols or stack", info},
    {"who", "", "PLACE|printed [N|TEXT]", "Find what last wrote a place, or printed a byte or text", who},
};

}  // namespace

std::span<const Command> question_commands() { return commands; }

}  // namespace damips::debug::prompt
