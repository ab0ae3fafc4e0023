// When the source has changed: breakpoints and displays are made again from what the user wrote.

#include "tools/debugger/prompt/session.hpp"

namespace damips::debug::prompt {
namespace {

// A bare line number or an address meant something only where the old program stood, so it becomes FILE:LINE.
std::string location_of(const Breakpoint& breakpoint, const Program& old_program) {
    const std::string& label = breakpoint.label;
    const Span span = old_program.span_at(breakpoint.addresses.front());
    const bool by_name = !label.empty() && !is_digit(label.front()) && label.front() != '*';
    if (by_name || !span.known()) return label;
    const SourceFile& file = old_program.sources[span.file];
    return fmt::format("{}:{}", file.name(), file.line_at(span.offset));
}

void place_again(Session& session, const Program& old_program, Breakpoint& breakpoint) {
    if (!breakpoint.watch) {
        breakpoint.addresses = resolve_location(location_of(breakpoint, old_program), session.machine());
    } else if (breakpoint.label.find('$') == std::string::npos) {
        breakpoint.watch->place = session.parse(breakpoint.label).place(session.machine());
    }
    const Address near = breakpoint.watch ? session.machine().pc() : breakpoint.addresses.front();
    if (breakpoint.condition) breakpoint.condition = Expression(breakpoint.condition->text(), session.program(), near);
    if (breakpoint.trace) set_trace(session, breakpoint, session.traces[breakpoint.id]);
    breakpoint.hits = 0;
}

}  // namespace

std::vector<Breakpoint> carry_over(Session& session, const Program& old_program, std::vector<Breakpoint> breakpoints) {
    session.say("The source has changed, and has been assembled again.");
    session.first_examined = session.next_examined = std::nullopt;
    std::vector<Breakpoint> kept;
    for (Breakpoint& each : breakpoints) {
        try {
            place_again(session, old_program, each);
            session.say(describe(session, each));
            kept.push_back(std::move(each));
        } catch (const RequestError& error) {
            session.say(printable(fmt::format("Deleted {}: {}", each.id, error.what())));
        }
    }
    for (const auto& [id, display] : std::exchange(session.displays, {})) {
        try {
            session.displays.emplace(id, Display{session.parse(display.expression.text()), display.format});
        } catch (const RequestError& error) {
            session.say(printable(fmt::format("Deleted display {}: {}", id, error.what())));
        }
    }
    return kept;
}

}  // namespace damips::debug::prompt
