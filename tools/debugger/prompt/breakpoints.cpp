// The commands for breakpoints, watchpoints and checks.

#include <algorithm>
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

// Takes "if CONDITION" off the end.
std::string_view take_condition(std::string_view& arguments) {
    const std::string padded = " " + std::string(arguments) + " ";
    const std::size_t at = std::min(padded.find(" if "), padded.find(" if("));
    if (at == std::string::npos) return {};
    const std::string_view condition = trim(arguments.substr(at + 2));
    require(!condition.empty(), "`if` needs a condition, such as `$t0 == 3`");
    arguments = trim(arguments.substr(0, at));
    return condition;
}

void set_condition(const Session& session, Breakpoint& breakpoint, std::string_view text) {
    const Address near = breakpoint.addresses.empty() ? session.machine().pc() : breakpoint.addresses.front();
    breakpoint.condition = text.empty() ? std::nullopt : std::optional(Expression(text, session.program(), near));
}

void add(Session& session, Breakpoint breakpoint, std::string_view condition) {
    set_condition(session, breakpoint, condition);
    breakpoint.id = ++session.last_breakpoint;
    session.say(describe(session, breakpoint));
    session.debugger->add(std::move(breakpoint));
}

template <bool temporary>
void add_breakpoint(Session& session, std::string_view arguments) {
    const std::string_view condition = take_condition(arguments);
    Breakpoint breakpoint{.label = std::string(arguments), .temporary = temporary};
    breakpoint.addresses =
        arguments.empty() ? std::vector{session.view().pc} : resolve_location(arguments, session.machine());
    add(session, std::move(breakpoint), condition);
}

void add_trace(Session& session, std::string_view arguments) {
    const std::size_t comma = arguments.find(',');
    require(comma != std::string_view::npos,
            R"(expected LOCATION,"FORMAT",VALUE..., as in `dprintf loop,"i=%d\n",$t0`)");
    Breakpoint breakpoint{.id = session.last_breakpoint + 1, .label = std::string(trim(arguments.substr(0, comma)))};
    breakpoint.addresses = resolve_location(breakpoint.label, session.machine());
    set_trace(session, breakpoint, trim(arguments.substr(comma + 1)));
    add(session, std::move(breakpoint), {});
}

template <Access access>
void add_watchpoint(Session& session, std::string_view arguments) {
    const std::string_view condition = take_condition(arguments);
    require(!arguments.empty(), "say what to watch: a register, a label or an address");
    const Place place = session.parse(arguments).place(session.view());
    require(place.kind != Place::Kind::Pc, "$pc changes at every step; use `break` or `stepi`");
    add(session, {.label = std::string(arguments), .watch = Watch{place, access}}, condition);
}

Breakpoint& take_breakpoint(Session& session, std::string_view& arguments) {
    const std::uint64_t id = parse_number(take_word(arguments));
    Breakpoint* found = id <= static_cast<std::uint64_t>(session.last_breakpoint)
                            ? session.debugger->find(static_cast<int>(id))
                            : nullptr;
    if (found == nullptr) throw RequestError(fmt::format("there is no breakpoint {}; see `info breakpoints`", id));
    return *found;
}

// All of them when none is named.
std::vector<int> chosen_breakpoints(Session& session, std::string_view arguments) {
    std::vector<int> ids;
    if (arguments.empty()) {
        for (const Breakpoint& each : session.debugger->breakpoints()) ids.push_back(each.id);
    }
    while (!arguments.empty()) ids.push_back(take_breakpoint(session, arguments).id);
    return ids;
}

void begin_list(Session& session, std::string_view arguments) {
    require(!arguments.empty() || session.debugger->find(session.last_breakpoint) != nullptr, "set a breakpoint first");
    session.listing_for =
        arguments.empty() ? std::vector{session.last_breakpoint} : chosen_breakpoints(session, arguments);
    for (const int id : *session.listing_for) session.lists.erase(id);
    if (session.options.empty_line_repeats && session.script_depth == 0)
        session.say("Type one command on each line, and then `end`.");
}

void condition(Session& session, std::string_view arguments) {
    Breakpoint& breakpoint = take_breakpoint(session, arguments);
    set_condition(session, breakpoint, arguments);
    session.say(describe(session, breakpoint));
}

void ignore(Session& session, std::string_view arguments) {
    Breakpoint& breakpoint = take_breakpoint(session, arguments);
    breakpoint.ignore = parse_number(arguments);
    session.say(describe(session, breakpoint));
}

void remove(Session& session, std::string_view arguments) {
    for (const int id : chosen_breakpoints(session, arguments)) {
        if (session.debugger->remove(id)) session.say(fmt::format("Deleted {}", id));
    }
}

template <bool enabled>
void enable(Session& session, std::string_view arguments) {
    for (const int id : chosen_breakpoints(session, arguments)) session.debugger->find(id)->enabled = enabled;
    show_breakpoints(session, arguments);
}

void check(Session& session, std::string_view arguments) {
    CheckSet checks = session.debugger->checker().enabled();
    if (!arguments.empty()) {
        constexpr std::array<std::string_view, 2> switches = {"on", "off"};
        const bool on = choose(take_word(arguments), switches, "check") == 0;
        if (arguments.empty()) checks = on ? checks | default_checks() : CheckSet{};
        std::vector<std::string_view> names;
        for (const CheckInfo& info : all_checks()) names.push_back(info.name);
        while (!arguments.empty()) {
            const CheckInfo& info = all_checks()[choose(take_word(arguments), names, on ? "check on" : "check off")];
            checks.set(static_cast<std::size_t>(info.check), on);
        }
        session.debugger->enable_checks(checks);
    }
    for (const CheckInfo& info : all_checks()) {
        session.say(fmt::format("{:<3} {:<16} {}", checks[static_cast<std::size_t>(info.check)] ? "on" : "off",
                                info.name, info.summary));
    }
}

constexpr Command commands[] = {
    {"break", "b br", "[LOCATION] [if EXPR]", "Stop at a line, FILE:LINE, label or *ADDRESS", add_breakpoint<false>},
    {"tbreak", "tb", "[LOCATION] [if EXPR]", "Stop there once", add_breakpoint<true>},
    {"watch", "wa", "PLACE [if EXPR]", "Stop when a register, label or address changes",
     add_watchpoint<Access::Change>},
    {"rwatch", "", "PLACE [if EXPR]", "Stop when a place is read", add_watchpoint<Access::Read>},
    {"awatch", "", "PLACE [if EXPR]", "Stop when a place is read or written", add_watchpoint<Access::ReadOrWrite>},
    {"dprintf", "", "LOCATION,\"FORMAT\"[,EXPR...]", "Print at a place, as `printf` does, and carry on", add_trace,
     Repeat::Nothing, true},
    {"commands", "", "[N...]", "Give a breakpoint commands to run, up to a line `end`", begin_list, Repeat::Nothing,
     true},
    {"condition", "", "N [EXPR]", "Set or remove the condition of breakpoint N", condition},
    {"ignore", "", "N COUNT", "Pass over the next hits of breakpoint N", ignore},
    {"delete", "d", "[N...]", "Remove breakpoints; all by default", remove},
    {"enable", "en", "[N...]", "Switch breakpoints on", enable<true>},
    {"disable", "dis disa", "[N...]", "Switch breakpoints off", enable<false>},
    {"check", "", "[on|off [NAME...]]", "List the checks, or switch them", check},
};

}  // namespace

std::span<const Command> breakpoint_commands() { return commands; }

std::string describe(const Session& session, const Breakpoint& breakpoint) {
    std::string text;
    if (breakpoint.watch) {
        constexpr std::array<std::string_view, 4> accesses = {"changes to", "writes to", "reads of",
                                                              "reads of and writes to"};
        const Place& place = breakpoint.watch->place;
        text = fmt::format("Watchpoint {} on {} {}", breakpoint.id,
                           accesses[static_cast<std::size_t>(breakpoint.watch->access)],
                           name_of(place, session.program()));
        if (place.kind == Place::Kind::Memory && place.size != 4) text += fmt::format(", size {}", place.size);
    } else {
        const Address address = breakpoint.addresses.front();
        const Span span = session.program().span_at(address);
        text = fmt::format("{} {} at {}",
                           breakpoint.trace       ? "Dprintf"
                           : breakpoint.temporary ? "Temporary breakpoint"
                                                  : "Breakpoint",
                           breakpoint.id, session.program().describe(address));
        if (span.known()) text += ", " + file_and_line(session.program().sources, span);
        if (breakpoint.addresses.size() > 1) text += fmt::format(", in {} places", breakpoint.addresses.size());
    }
    if (breakpoint.condition) text += " if " + breakpoint.condition->text();
    if (breakpoint.hits > 0) text += fmt::format("; hits: {}", breakpoint.hits);
    if (breakpoint.ignore > 0) text += fmt::format("; hits to ignore: {}", breakpoint.ignore);
    return printable(breakpoint.enabled ? text : text + "; disabled");
}

void show_breakpoints(Session& session, std::string_view arguments) {
    const std::vector<int> ids = chosen_breakpoints(session, arguments);
    if (ids.empty()) session.say("No breakpoints or watchpoints");
    for (const int id : ids) {
        session.say(describe(session, *session.debugger->find(id)));
        if (session.traces.count(id) != 0) session.say("    printf " + printable(session.traces[id]));
        if (session.lists.count(id) == 0) continue;
        for (const std::string& line : session.lists[id]) session.say("    " + printable(line));
    }
}

}  // namespace damips::debug::prompt
