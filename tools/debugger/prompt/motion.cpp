// The commands that move through the run, and what is shown when they stop.

#include <algorithm>
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr int until_breakpoint = -1;
constexpr std::size_t most_changes = 8;

void show_changes(Session& session) {
    std::size_t count = 0;
    std::string rest;
    for (unsigned i = 0; i <= index_of(Reg::Lo); ++i) {
        const auto reg = static_cast<Reg>(i);
        const Word now = session.machine().get(reg);
        const Word before = session.shown_registers[i];
        if (now == before) continue;
        if (++count > most_changes) {
            rest += fmt::format(" {}", name_of(reg));
            continue;
        }
        session.say(fmt::format("  {} = {}, was {}", session.paint(Style::Changed, name_of(reg)),
                                format_register(reg, now, session.program()),
                                is_fpr(reg) ? format_bytes(bytes_of(before, 4), 'f') : format_briefly(before)));
    }
    if (!rest.empty()) session.say("  also changed:" + rest);
}

// Of a large object, only the item that changed is shown.
void show_access(const Session& session, const Event& event) {
    const Breakpoint* breakpoint = session.debugger->find(event.breakpoint);
    if (breakpoint == nullptr || !breakpoint->watch) return;
    Place place = breakpoint->watch->place;
    std::string_view before = event.old_bytes;
    std::string_view after = event.new_bytes;
    const Span span = session.program().span_at(event.accessed_at);
    session.say(printable(fmt::format("Watchpoint {}, {}, {} at {}", breakpoint->id, breakpoint->label,
                                      before == after ? "accessed" : "changed",
                                      span.known() ? file_and_line(session.program().sources, span)
                                                   : session.program().describe(event.accessed_at))));
    const Symbol* label = place.kind == Place::Kind::Memory ? session.program().symbol_before(place.address) : nullptr;
    const ItemType type = label != nullptr ? item_type_of(session.program(), *label) : ItemType::Integer;
    if (label != nullptr && place.size > 4 && place.size > size_of(type)) {
        if (before == after) return;
        const auto differs = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
        const auto offset = static_cast<Address>(differs - before.begin()) / size_of(type) * size_of(type);
        place = Place::at(place.address + offset, size_of(type));
        before = before.substr(offset, place.size);
        after = after.substr(offset, place.size);
        session.say("  Item at " + printable(name_of(place, session.program())));
    }
    const auto text = [&](std::string_view bytes) {
        const bool real = type == ItemType::Float || type == ItemType::Double;
        return real ? format_bytes(bytes, 'f') : format_place(place, bytes, session.program());
    };
    if (before != after) session.say("  Old value = " + text(before));
    session.say((before != after ? "  New value = " : "  Value = ") + text(after));
}

std::string cause_of(const Event& event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::Breakpoint && event.breakpoint > 0) return fmt::format("Breakpoint {}", event.breakpoint);
    if (event.kind == Kind::Finding) return "Stopped by a check";
    if (event.kind == Kind::HistoryStart) return "Start of the run";
    if (event.kind == Kind::Interrupted) return "Interrupted";
    if (event.kind == Kind::Ended) return event.stop.reason == StopReason::Fault ? "Fault" : "Limit reached";
    return "";
}

void show_event(Session& session, const Event& event) {
    session.next_listed.reset();
    ++session.stops;
    for (unsigned i = 0; i < index_of(Reg::Discard); ++i) {
        session.changed_registers[i] = session.machine().get(static_cast<Reg>(i)) != session.shown_registers[i];
    }
    if (const auto list = session.lists.find(event.breakpoint); list != session.lists.end()) session.due = list->second;
    if (!session.due.empty() && session.due.front() == "silent") return session.remember_registers();
    if (event.kind == Event::Kind::Watchpoint) show_access(session, event);
    if (event.kind == Event::Kind::Ended && event.stop.reason == StopReason::Exited) {
        session.remember_registers();
        return session.say(fmt::format("The program exited with status {} at step {}. You can still go back.",
                                       event.stop.exit_status, session.debugger->step()));
    }
    if (event.kind == Event::Kind::Ended) session.report(session.debugger->explain(event.stop));
    show_stop(session, cause_of(event));
}

// Carries the motion that has been started to its end.
Event complete_motion(Session& session) {
    session.frame = 0;
    for (;;) {
        Event event = session.debugger->resume(session.options.interrupted);
        for (const Finding& finding : event.findings) session.report(finding.diagnostic);
        if (event.kind == Event::Kind::NeedsInput) continue;
        if (event.kind == Event::Kind::Arrived && !event.findings.empty()) event.kind = Event::Kind::Finding;
        if (event.kind == Event::Kind::Arrived && session.options.interrupted()) event.kind = Event::Kind::Interrupted;
        return event;
    }
}

Event move(Session& session, Direction direction, Stride stride) {
    session.debugger->start(direction, stride);
    return complete_motion(session);
}

template <Direction direction, Stride stride>
void repeat(Session& session, std::string_view arguments) {
    const std::uint64_t count = arguments.empty() ? 1 : parse_number(arguments);
    const auto usual = stride == Stride::Continue ? Event::Kind::Breakpoint : Event::Kind::Arrived;
    Event event{.kind = count == 0 ? Event::Kind::Arrived : usual};
    for (std::uint64_t i = 0; i < count && event.kind == usual; ++i) {
        const bool cut_short = i > 0 && session.options.interrupted();
        event = cut_short ? Event{.kind = Event::Kind::Interrupted} : move(session, direction, stride);
    }
    show_event(session, event);
}

template <Direction direction>
void finish(Session& session, std::string_view /*arguments*/) {
    const std::size_t calls = session.frame + 1;
    require(session.debugger->backtrace(calls + 1).size() > calls,
            "this code was not called by any function of the program");
    Event event;
    for (std::size_t i = 0; i < calls && event.kind == Event::Kind::Arrived; ++i)
        event = move(session, direction, Stride::Out);
    if (direction == Direction::Forward && event.kind == Event::Kind::Arrived) {
        session.say("Returned with $v0 = " + format_word(session.machine().get(Reg::V0), session.program()));
    }
    show_event(session, event);
}

void until(Session& session, std::string_view arguments) {
    Debugger& debugger = *session.debugger;
    Event event;
    if (arguments.empty()) {
        const Address start = session.machine().pc();
        const std::size_t depth = debugger.checker().depth();
        do {
            event = move(session, Direction::Forward, Stride::LineOver);
        } while (event.kind == Event::Kind::Arrived && session.machine().pc() <= start &&
                 debugger.checker().depth() >= depth);
    } else {
        debugger.add({.id = until_breakpoint, .addresses = resolve_location(arguments, session.machine())});
        event = move(session, Direction::Forward, Stride::Out);
        debugger.remove(until_breakpoint);
    }
    show_event(session, event);
}

void start(Session& session, std::string_view /*arguments*/) {
    session.restart();
    show_event(session, {});
}

void run(Session& session, std::string_view /*arguments*/) {
    session.restart();
    if (const int id = session.debugger->hit_here()) {
        return show_event(session, {.kind = Event::Kind::Breakpoint, .breakpoint = id});
    }
    show_event(session, move(session, Direction::Forward, Stride::Continue));
}

void go_to(Session& session, std::string_view arguments) {
    session.debugger->start_going_to(arguments == "end" ? session.debugger->furthest_step() : parse_number(arguments));
    Event event = complete_motion(session);
    if (event.kind == Event::Kind::Finding) event.kind = Event::Kind::Arrived;
    show_event(session, event);
}

constexpr auto ahead = Direction::Forward;
constexpr auto back = Direction::Backward;

constexpr Command forward[] = {
    {"run", "r", "", "Start afresh, with any changes to the source, and run", run},
    {"start", "", "", "Start afresh, and stop at the first instruction", start},
    {"continue", "c cont", "[N]", "Run to the next stop, or the Nth breakpoint", repeat<ahead, Stride::Continue>,
     Repeat::Same},
    {"step", "s", "[N]", "Run one line, going into calls", repeat<ahead, Stride::Line>, Repeat::Same},
    {"next", "n", "[N]", "Run one line, going over calls", repeat<ahead, Stride::LineOver>, Repeat::Same},
    {"stepi", "si", "[N]", "Run one real instruction", repeat<ahead, Stride::Instruction>, Repeat::Same},
    {"nexti", "ni", "[N]", "Run one real instruction, going over calls", repeat<ahead, Stride::InstructionOver>,
     Repeat::Same},
    {"finish", "fin", "", "Run until this function returns", finish<ahead>, Repeat::Same},
    {"until", "u advance", "[LOCATION]", "Run to a place, or out of a loop, or until a return", until, Repeat::Same},
};

constexpr Command backward[] = {
    {"reverse-continue", "rc", "[N]", "Go back to the last breakpoint or watchpoint", repeat<back, Stride::Continue>,
     Repeat::Same},
    {"reverse-step", "rs", "[N]", "Go back one line, into calls", repeat<back, Stride::Line>, Repeat::Same},
    {"reverse-next", "rn", "[N]", "Go back one line, over calls", repeat<back, Stride::LineOver>, Repeat::Same},
    {"reverse-stepi", "rsi", "[N]", "Go back one real instruction", repeat<back, Stride::Instruction>, Repeat::Same},
    {"reverse-nexti", "rni", "[N]", "Go back one real instruction, over calls", repeat<back, Stride::InstructionOver>,
     Repeat::Same},
    {"reverse-finish", "rf", "", "Go back to the call of this function", finish<back>, Repeat::Same},
    {"goto", "", "STEP|end", "Go to a step, or the furthest reached, past breakpoints", go_to},
};

}  // namespace

std::span<const Command> forward_commands() { return forward; }
std::span<const Command> backward_commands() { return backward; }

void show_stop(Session& session, const std::string& cause) {
    session.say(session.paint(Style::Strong,
                              fmt::format("{} {}, step {}", cause.empty() ? "In" : cause + ", in",
                                          describe_frame(session.program(), session.debugger->backtrace(1).front()),
                                          session.debugger->step())));
    if (!session.options.shows_panes()) {
        show_surroundings(session);
        show_changes(session);
    }
    session.remember_registers();
    show_displays(session);
}

}  // namespace damips::debug::prompt
