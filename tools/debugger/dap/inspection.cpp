// Looking at the guest, and changing it: frames, variables, expressions, memory and code.

#include <algorithm>

#include "emulator/isa/disassemble.hpp"
#include "emulator/text/base64.hpp"
#include "emulator/text/text.hpp"
#include "tools/debugger/dap/session.hpp"
#include "tools/debugger/dap/variables.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::dap {
namespace {

using debug::RequestError;

constexpr std::size_t most_bytes = 1U << 20;
constexpr std::size_t most_instructions = 10'000;

Json describe(const Variable& variable, const char* value_key) {
    Json json = {{value_key, variable.value}, {"variablesReference", variable.reference}};
    if (variable.items != 0) json["indexedVariables"] = variable.items;
    if (variable.address) json["memoryReference"] = hex(*variable.address);
    return json;
}

// Where the user wrote it: for a statement in a macro, the call.
Span statement_at(const Program& program, Address address) {
    const LineEntry* entry = program.line_at(address);
    if (entry == nullptr) return {};
    return entry->expanded_at.known() ? entry->expanded_at : entry->span;
}

// A label may be called `x`, and then `x` and `x + 4` are expressions.
bool is_command(const std::string& text, const Program& program) {
    const std::size_t space = text.find(' ');
    const std::size_t next = text.find_first_not_of(' ', space);
    const bool reads_as_expression = next == std::string::npos || text.find_first_of("+-*/%<>=!&|^[", next) == next;
    return debug::Prompt::inspects(text) &&
           !(reads_as_expression && program.find_symbol(text.substr(0, space)) != nullptr);
}

}  // namespace

Json Session::stack_trace(const Json& arguments) {
    const debug::Debugger& debugger = guest().debugger;
    const Program& program = debugger.program();
    std::vector<debug::StackFrame> frames = debugger.backtrace();
    // After a jump to nowhere, the line to show is the jump's.
    const auto& ending = debugger.ending();
    if (ending && ending->reason == StopReason::Fault) frames.front().pc = ending->fault.pc;

    const std::size_t levels = count_of(arguments, "levels");
    Json list = Json::array();
    for (std::size_t i = count_of(arguments, "startFrame"); i < frames.size(); ++i) {
        if (levels != 0 && list.size() == levels) break;
        Json frame = {{"id", i + 1}, {"name", debug::function_name(program, frames[i])}, {"line", 0}, {"column", 0}};
        frame["instructionPointerReference"] = hex(frames[i].pc);
        locate(frame, program.sources, program.span_at(frames[i].pc));
        list.push_back(std::move(frame));
    }
    return {{"stackFrames", std::move(list)}, {"totalFrames", frames.size()}};
}

Json Session::scopes(const Json& arguments) {
    const std::size_t frame = count_of(arguments, "frameId") - 1;
    if (frame >= guest().debugger.backtrace().size()) throw RequestError("there is no such frame");
    const auto scope = [](const char* name, std::size_t parent) {
        return Json{{"name", name}, {"variablesReference", parent}, {"expensive", false}};
    };
    return {{"scopes",
             Json::array({scope("Registers", reference::registers), scope("Floating point", reference::floating_point),
                          scope("Data", reference::data), scope("Stack", reference::first_frame + frame)})}};
}

Json Session::variables(const Json& arguments) {
    const std::size_t parent = count_of(arguments, "variablesReference");
    Json list = Json::array();
    if (text_of(arguments, "filter") == (parent >= reference::first_label ? "named" : "indexed")) {
        return {{"variables", list}};
    }
    for (const Variable& variable :
         variables_of(guest().debugger, parent, count_of(arguments, "start"), count_of(arguments, "count"))) {
        Json json = describe(variable, "value");
        json["name"] = variable.name;
        json["evaluateName"] = variable.expression;
        list.push_back(std::move(json));
    }
    return {{"variables", std::move(list)}};
}

Json Session::set_variable(const Json& arguments) {
    const Variable variable =
        find_variable(guest().debugger, count_of(arguments, "variablesReference"), text_of(arguments, "name"));
    if (variable.items != 0) throw RequestError("expand " + quoted_name(variable.name) + ", and set one of its items");
    return assign(variable.expression, text_of(arguments, "value"));
}

Json Session::set_expression(const Json& arguments) {
    return assign(text_of(arguments, "expression"), text_of(arguments, "value"));
}

Json Session::assign(const std::string& target, const std::string& text) {
    debug::Debugger& debugger = stopped_debugger();
    const Machine& machine = debugger.machine();
    // Editors offer the shown value for editing, such as "5 (0x00000005)"; only its first number counts.
    const std::size_t aside = text.find(" (");
    const bool as_shown = aside != std::string::npos && text.find_first_not_of("-0123456789abcdefx", 0) == aside;
    const debug::Expression value(as_shown ? text.substr(0, aside) : text, debugger.program(), machine.pc());
    const auto [where, bytes] =
        debug::Expression(target, debugger.program(), machine.pc()).assignment(value.evaluate(machine), machine);
    if (!debugger.edit(where, bytes)) throw RequestError(quoted_name(target) + " cannot be changed now");
    return describe(evaluate_variable(debugger, target), "value");
}

// The debug console is the guest's keyboard while it runs, and a calculator while it is paused.
Json Session::evaluate(const Json& arguments) {
    const std::string text = text_of(arguments, "expression");
    const bool running = state_ == State::Moving || state_ == State::NeedsInput;
    if (text_of(arguments, "context") == "repl" && (running || text.starts_with('>') || text == "^D")) {
        type(text);
        return describe({}, "result");
    }
    if (text_of(arguments, "context") == "repl" && is_command(text, guest().program)) {
        return obey(text, count_of(arguments, "frameId"));
    }
    return describe(evaluate_variable(guest().debugger, text), "result");
}

Json Session::obey(const std::string& command, std::size_t frame_id) {
    stopped_debugger();
    const std::string answer = guest_->inspect(command, frame_id > 0 ? frame_id - 1 : 0);
    if (trim(command, " ").starts_with("set")) {
        notify("invalidated", {{"areas", {"variables"}}});
        send_frame(true);
    }
    return describe({.value = answer}, "result");
}

Json Session::read_memory(const Json& arguments) {
    const Machine& machine = guest().debugger.machine();
    const Address start = address_of(arguments, "memoryReference");
    const std::size_t count = std::min(count_of(arguments, "count"), most_bytes);
    std::string bytes;
    std::size_t unreadable = 0;
    while (bytes.size() + unreadable < count) {
        const auto byte = machine.read_bytes(static_cast<Address>(start + bytes.size() + unreadable), 1);
        if (byte && unreadable != 0) break;
        if (byte) bytes += *byte;
        if (!byte) ++unreadable;
    }
    return {{"address", hex(start)}, {"data", to_base64(bytes)}, {"unreadableBytes", unreadable}};
}

Json Session::write_memory(const Json& arguments) {
    debug::Debugger& debugger = stopped_debugger();
    const Address start = address_of(arguments, "memoryReference");
    const auto bytes = from_base64(text_of(arguments, "data"));
    if (!bytes) throw RequestError("`data` is not base64");
    if (!bytes->empty() && !debugger.edit(debug::Place::at(start, static_cast<std::uint32_t>(bytes->size())), *bytes)) {
        throw RequestError("the memory at " + hex(start) + " cannot be written");
    }
    return {{"bytesWritten", bytes->size()}};
}

// The protocol wants exactly the count that was asked for, so gaps are filled with invalid instructions.
Json Session::disassemble(const Json& arguments) {
    const Machine& machine = guest().debugger.machine();
    const Program& program = machine.program();
    const std::size_t count = count_of(arguments, "instructionCount");
    if (count > most_instructions) throw RequestError("at most 10000 instructions can be disassembled at once");
    Address address = address_of(arguments, "memoryReference") & ~3U;
    address += static_cast<Address>(4 * number_of(arguments, "instructionOffset"));
    Json list = Json::array();
    for (; list.size() < count; address += 4) {
        Json item = {{"address", hex(address)}, {"instruction", "??"}};
        if (const auto word = machine.read_word(address)) {
            item["instruction"] = damips::disassemble(*word, address, &program);
            item["instructionBytes"] = hex(*word).substr(2);
        } else {
            item["presentationHint"] = "invalid";
        }
        const Symbol* label = program.symbol_before(address);
        if (label != nullptr && label->address == address) item["symbol"] = label->name;
        locate(item, program.sources, statement_at(program, address));
        if (item.contains("source")) item["location"] = item["source"];
        item.erase("source");
        list.push_back(std::move(item));
    }
    return {{"instructions", std::move(list)}};
}

Json Session::source(const Json& arguments) {
    const Sources& sources = guest().program.sources;
    const std::size_t file = count_of(arguments, "sourceReference") - 1;
    if (file >= sources.size()) throw RequestError("there is no such source");
    return {{"content", sources[file].text()}};
}

Json Session::exception_info(const Json& /*arguments*/) {
    if (!trouble_) throw RequestError("the program is not stopped at a fault or a finding");
    return {{"exceptionId", trouble_kind_},
            {"description", trouble_->message.text},
            {"breakMode", "always"},
            {"details", {{"stackTrace", render(*trouble_, guest().program.sources)}}}};
}

}  // namespace damips::dap
