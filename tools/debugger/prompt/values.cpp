// The commands that show and change values.

#include <algorithm>
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::uint64_t most_examined = 1'000'000;

std::string_view take_letters(std::string_view& arguments) {
    return arguments.starts_with('/') ? take_word(arguments).substr(1) : std::string_view{};
}

char take_format(std::string_view& arguments) {
    const std::string_view letters = take_letters(arguments);
    if (letters.empty()) return 0;
    require(letters.size() == 1 && letters.find_first_of("xduotcfsa") == 0,
            quoted_name(letters) + " is not a format; use one of x, d, u, o, t, c, f, s and a");
    return letters.front();
}

std::string equation(const Session& session, const Expression& expression, char format) {
    return printable(expression.text()) + " = " +
           format_value(expression.evaluate(session.view()), format, session.view());
}

void print(Session& session, std::string_view arguments) {
    const char format = take_format(arguments);
    require(!arguments.empty(), "say what to print, such as `$t0`, a label or `4($sp)`");
    session.say(equation(session, session.parse(arguments), format));
}

std::string read_memory(const Session& session, Address address, std::uint32_t size) {
    auto bytes = session.machine().read_bytes(address, size);
    if (!bytes) throw RequestError("there is no memory at " + printable(session.program().describe(address)));
    return std::move(*bytes);
}

// Shows one row of at most `count` items, and takes them off the count. Returns the address that follows.
Address examine_row(const Session& session, Address address, std::uint64_t& count) {
    const char format = session.examined_format;
    std::string row = printable(session.program().describe(address)) + ":";
    if (format == 'i' || format == 's') {
        --count;
        read_memory(session, address, 1);
        session.say(format == 'i' ? instruction_line(session, address)
                                  : row + "  " + format_value({address}, 's', session.machine()));
        if (format == 'i') return address + 4;
        return address + static_cast<Address>(session.machine().read_string(address).value_or("").size()) + 1;
    }
    const std::uint32_t unit = 1U << std::string_view("bhwg").find(session.examined_unit);
    const std::uint32_t length = format == 't' ? 4 : unit == 1 ? 8 : 16;
    for (std::uint32_t offset = 0; offset < length && count > 0; offset += unit, address += unit, --count) {
        if (offset > 0 && !session.machine().read_bytes(address, unit)) break;
        const std::string bytes = read_memory(session, address, unit);
        row += "  " + (format == 'a' ? format_place({}, bytes, session.program()) : format_bytes(bytes, format));
    }
    session.say(row);
    return address;
}

void examine(Session& session, std::string_view arguments) {
    const std::string_view letters = take_letters(arguments);
    const std::size_t digits = std::min(letters.find_first_not_of("0123456789"), letters.size());
    std::uint64_t count = digits == 0 ? 1 : parse_number(letters.substr(0, digits));
    require(count <= most_examined, fmt::format("`x` shows at most {} items", most_examined));
    char unit = 0;
    for (const char& letter : letters.substr(digits)) {
        const std::size_t index = std::string_view("bhwgxduotcfsai").find(letter);
        require(index != std::string_view::npos,
                quoted_name({&letter, 1}) + " is neither a format nor a size; see `help x`");
        (index < 4 ? unit : session.examined_format) = letter;
    }
    if (unit == 0 && session.examined_format == 'c') unit = 'b';
    if (unit == 0 && digits < letters.size()) unit = 'w';
    if (unit != 0) session.examined_unit = unit;
    if (!arguments.empty())
        session.first_examined = session.next_examined = session.parse(arguments).evaluate(session.view()).word;
    if (!session.next_examined) throw RequestError("say where to look, as in `x/4d $sp`");
    while (count > 0 && !session.options.interrupted())
        session.next_examined = examine_row(session, *session.next_examined, count);
}

void set(Session& session, std::string_view arguments) {
    if (arguments.starts_with("var ") || arguments.starts_with("variable ")) take_word(arguments);
    const std::size_t equals = arguments.find('=');
    require(equals != std::string_view::npos, "expected PLACE = VALUE, as in `set $t0 = 5`");
    const Expression target = session.parse(trim(arguments.substr(0, equals)));
    const Value value = session.parse(trim(arguments.substr(equals + 1))).evaluate(session.view());
    const auto [place, bytes] = target.assignment(value, session.view());
    require(session.frame == 0 || place.kind == Place::Kind::Memory, "a register can be changed only in frame 0");
    const bool had_future = session.debugger->furthest_step() > session.debugger->step();
    const auto& ending = session.debugger->ending();
    require(!ending || ending->reason != StopReason::Exited, "the program has exited; go back first");
    require(session.debugger->edit(place, bytes), "cannot change " + printable(name_of(place, session.program())));
    session.remember_registers();
    const Value now = target.evaluate(session.view());
    session.say(now.place || now.label != nullptr ? equation(session, target, 0)
                                                  : printable(name_of(place, session.program())) + " = " +
                                                        format_place(place, bytes, session.program()));
    if (had_future) session.say("The steps after this one are forgotten.");
}

void show_display(const Session& session, int id, const Display& display) {
    try {
        session.say(fmt::format("{}: {}", id, equation(session, display.expression, display.format)));
    } catch (const RequestError& error) {
        session.say(fmt::format("{}: {}: {}", id, printable(display.expression.text()), printable(error.what())));
    }
}

void display(Session& session, std::string_view arguments) {
    const char format = take_format(arguments);
    if (arguments.empty()) return show_displays(session);
    const Display added{session.parse(arguments), format};
    session.displays.emplace(++session.last_display, added);
    show_display(session, session.last_display, added);
}

void undisplay(Session& session, std::string_view arguments) {
    if (arguments.empty()) session.displays.clear();
    while (!arguments.empty()) {
        const std::uint64_t id = parse_number(take_word(arguments));
        require(
            id <= static_cast<std::uint64_t>(session.last_display) && session.displays.erase(static_cast<int>(id)) != 0,
            fmt::format("there is no display {}", id));
    }
}

void screenshot(Session& session, std::string_view arguments) {
    require(session.options.screenshot != nullptr, "there are no files here to save a screenshot in");
    session.options.screenshot(session.machine(), std::string(arguments));
    session.say("Saved " + printable(arguments));
}

constexpr Command commands[] = {
    {"print", "p", "[/F] EXPR", "Show a value; F is x, d, u, o, t, c, f, s or a", print},
    {"x", "", "[/NFU] [ADDRESS]", "Show N items of memory; F also i; U is b, h, w or g", examine, Repeat::Onward},
    {"set", "", "PLACE = EXPR", "Change a register or memory", set},
    {"display", "", "[/F] [EXPR]", "Show a value at every stop", display},
    {"undisplay", "", "[N...]", "Stop showing it", undisplay},
    {"screenshot", "", "FILE", "Save the bitmap, as it is in memory, as a PNG", screenshot},
};

}  // namespace

std::span<const Command> value_commands() { return commands; }

void show_displays(const Session& session) {
    for (const auto& [id, each] : session.displays) show_display(session, id, each);
}

}  // namespace damips::debug::prompt
