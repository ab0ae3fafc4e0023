// The four kinds of breakpoint. Each request replaces all of its kind or, for lines, all in one file.

#include "emulator/text/text.hpp"
#include "tools/debugger/dap/session.hpp"
#include "tools/debugger/dap/variables.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::dap {
namespace {

using debug::RequestError;

std::uint64_t hits_to_ignore(const std::string& text) {
    if (text.empty()) return 0;
    const std::uint64_t hit = parse_unsigned(text).value_or(0);
    if (hit == 0) throw RequestError("a hit count is a number from 1: the first hit to stop at");
    return hit - 1;
}

debug::Access access_of(const std::string& name) {
    if (name == "read") return debug::Access::Read;
    return name == "readWrite" ? debug::Access::ReadOrWrite : debug::Access::Write;
}

debug::CodeLine find_line(Workspace& workspace, const Program& program, const std::string& path, std::uint32_t line) {
    for (std::uint32_t file = 0; file < program.sources.size(); ++file) {
        if (program.sources[file].built_in() || !workspace.same_file(program.sources[file].name(), path)) continue;
        if (auto found = debug::code_at_or_after(program, file, line)) return std::move(*found);
        throw RequestError("there is no instruction at or after this line");
    }
    throw RequestError("this file is not part of the program");
}

}  // namespace

Json Session::set_breakpoints(BreakKind kind, const Json& arguments) {
    debug::Debugger& debugger = guest().debugger;
    const std::string path = text_of(field(arguments, "source"), "path");
    const Json& requests = list_of(arguments, "breakpoints");
    if (requests.size() > 1000) throw RequestError("there are more than 1000 breakpoints");
    std::erase_if(wanted_, [&](const Wanted& each) {
        if (each.kind != kind || each.path != path) return false;
        debugger.remove(each.engine_id);
        return true;
    });
    Json answers = Json::array();
    for (const Json& request : requests) {
        wanted_.push_back({++last_breakpoint_, kind, path, request});
        answers.push_back(place(wanted_.back()));
    }
    return {{"breakpoints", std::move(answers)}};
}

Json Session::place(Wanted& wanted) {
    Json answer = {{"id", wanted.id}, {"verified", false}};
    wanted.engine_id = 0;
    try {
        if (guest_->no_debug) throw RequestError("the program is running without debugging");
        debug::Breakpoint breakpoint = resolve(wanted, answer);
        const Address near = breakpoint.watch ? guest_->debugger.machine().pc() : breakpoint.addresses.front();
        const std::string condition = text_of(wanted.request, "condition");
        if (!condition.empty()) breakpoint.condition.emplace(condition, guest_->program, near);
        breakpoint.ignore = hits_to_ignore(text_of(wanted.request, "hitCondition"));
        wanted.engine_id = guest_->debugger.add(std::move(breakpoint));
        answer["verified"] = true;
    } catch (const RequestError& error) {
        answer["message"] = error.what();
    }
    return answer;
}

debug::Breakpoint Session::resolve(const Wanted& wanted, Json& answer) {
    const Program& program = guest_->program;
    const Machine& machine = guest_->debugger.machine();
    const Json& request = wanted.request;
    if (wanted.kind == BreakKind::Data) {
        const debug::Expression target(text_of(request, "dataId"), program, machine.pc());
        return {.watch = debug::Watch{target.place(machine), access_of(text_of(request, "accessType"))}};
    }
    if (wanted.kind == BreakKind::Line) {
        const auto line = static_cast<std::uint32_t>(count_of(request, "line") + 1 - first_line_);
        debug::CodeLine found = find_line(workspace_, program, wanted.path, line);
        answer["source"]["path"] = wanted.path;
        answer["line"] = found.line - 1 + first_line_;
        return {.addresses = std::move(found.addresses)};
    }
    const std::string location = wanted.kind == BreakKind::Function
                                     ? text_of(request, "name")
                                     : "*" + hex(address_of(request, "instructionReference"));
    std::vector<Address> addresses = debug::resolve_location(location, machine);
    locate(answer, program.sources, program.span_at(addresses.front()));
    answer["instructionReference"] = hex(addresses.front());
    return {.addresses = std::move(addresses)};
}

Json Session::data_breakpoint_info(const Json& arguments) {
    const debug::Debugger& debugger = guest().debugger;
    const std::string name = text_of(arguments, "name");
    try {
        const std::size_t parent = count_of(arguments, "variablesReference");
        const std::string target = parent == 0 ? name : find_variable(debugger, parent, name).expression;
        const Machine& machine = debugger.machine();
        const debug::Place where = debug::Expression(target, debugger.program(), machine.pc()).place(machine);
        if (where.kind == debug::Place::Kind::Pc) throw RequestError("to stop at an address, set a breakpoint there");
        return {{"dataId", target},
                {"description", debug::name_of(where, debugger.program())},
                {"accessTypes", Json::array({"write", "read", "readWrite"})}};
    } catch (const RequestError& error) {
        return {{"dataId", nullptr}, {"description", error.what()}};
    }
}

}  // namespace damips::dap
