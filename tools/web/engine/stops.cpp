#include "tools/web/engine/stops.hpp"

#include <fmt/core.h>

#include "tools/debugger/engine/symbols.hpp"

namespace damips::web {

using debug::Expression;
using debug::RequestError;

void Stops::replace(const std::vector<WantedStop>& wanted) {
    while (!debugger_.breakpoints().empty()) debugger_.remove(debugger_.breakpoints().back().id);
    problems_.clear();
    lines_.clear();
    for (const WantedStop& each : wanted) {
        std::string& problem = problems_.emplace_back();
        if (each.line != 0) {
            add_line(each, problem);
            continue;
        }
        try {
            const Machine& machine = debugger_.machine();
            const debug::Place place = Expression(each.expression, machine.program(), machine.pc()).place(machine);
            debugger_.add({.label = each.expression, .watch = debug::Watch{place}});
        } catch (const RequestError& error) {
            problem = error.what();
        }
    }
}

// A file that is included twice is two sources.
void Stops::add_line(const WantedStop& wanted, std::string& problem) {
    const Program& program = debugger_.program();
    for (std::uint32_t file = 0; file < program.sources.size(); ++file) {
        if (program.sources[file].name() != wanted.file) continue;
        const auto code = debug::code_at_or_after(program, file, wanted.line);
        if (!code) continue;
        debug::Breakpoint breakpoint{.addresses = code->addresses};
        try {
            if (!wanted.expression.empty())
                breakpoint.condition.emplace(wanted.expression, program, code->addresses[0]);
        } catch (const RequestError& error) {
            problem = error.what();
        }
        lines_[debugger_.add(std::move(breakpoint))] = {file, code->line};
    }
}

bool Stops::is_in_macro_body(int id) const {
    const Program& program = debugger_.program();
    const auto found = lines_.find(id);
    const Span span = program.span_at(debugger_.machine().pc());
    return found != lines_.end() && span.known() &&
           found->second == std::pair(span.file, program.sources[span.file].line_at(span.offset));
}

std::string Stops::describe_change(const debug::Event& event) const {
    const debug::Breakpoint* watch = debugger_.find(event.breakpoint);
    if (watch == nullptr) return "";
    const debug::Place& place = watch->watch->place;
    if (place.size != 4 || (place.kind == debug::Place::Kind::Register && is_fpr(place.reg)))
        return watch->label + " changes";
    const auto value = [](const std::string& bytes) { return static_cast<std::int32_t>(debug::number_in(bytes)); };
    return fmt::format("{} changes from {} to {}", watch->label, value(event.old_bytes), value(event.new_bytes));
}

bool starts_macro(const Program& program, Address address) {
    const LineEntry* here = program.line_at(address);
    if (here == nullptr || here->address != address || !here->expanded_at.known()) return false;
    const LineEntry* before = program.line_at(address - 4);
    return before == nullptr || before->expanded_at != here->expanded_at;
}

}  // namespace damips::web
