// Messages in and out: parsing, arguments, dispatch, responses and events.

#include "tools/debugger/dap/session.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "emulator/text/text.hpp"

namespace damips::dap {
namespace {

using debug::RequestError;

const Json& typed_field(const Json& object, const char* name, bool (Json::*is_right)() const noexcept,
                        const char* expected) {
    const Json& value = field(object, name);
    if (value.is_null() || (value.*is_right)()) return value;
    throw RequestError(fmt::format("`{}` must be {}", name, expected));
}

}  // namespace

const Json& field(const Json& object, const char* name) {
    static const Json absent;
    const auto found = object.find(name);
    return found != object.end() ? *found : absent;
}

std::string text_of(const Json& object, const char* name) {
    const Json& value = typed_field(object, name, &Json::is_string, "a string");
    return value.is_null() ? "" : value.get<std::string>();
}

std::int64_t number_of(const Json& object, const char* name) {
    const Json& value = typed_field(object, name, &Json::is_number_integer, "a whole number");
    if (value.is_null()) return 0;
    if (std::abs(value.get<double>()) > 0xffffffff) throw RequestError(fmt::format("`{}` is too large", name));
    return value.get<std::int64_t>();
}

std::size_t count_of(const Json& object, const char* name) {
    const std::int64_t number = number_of(object, name);
    if (number < 0) throw RequestError(fmt::format("`{}` must not be negative", name));
    return static_cast<std::size_t>(number);
}

bool flag_of(const Json& object, const char* name) {
    return typed_field(object, name, &Json::is_boolean, "true or false") == true;
}

const Json& list_of(const Json& object, const char* name) {
    return typed_field(object, name, &Json::is_array, "a list");
}

Address address_of(const Json& object, const char* name) {
    const std::string text = text_of(object, name);
    char* end = nullptr;
    const unsigned long long address = std::strtoull(text.c_str(), &end, 0);
    if (text.empty() || *end != 0 || address > 0xffffffff) throw RequestError(quoted_name(text) + " is not an address");
    return static_cast<Address>(address + number_of(object, "offset"));
}

void Session::receive(std::string_view bytes) {
    reader_.add(bytes);
    while (!disconnected_) {
        const auto packet = reader_.next();
        if (!packet) break;
        handle(*packet);
    }
}

void Session::handle(const protocol::Packet& packet) {
    Json response = {{"type", "response"}, {"request_seq", 0}, {"command", ""}, {"success", true}};
    std::string command;
    try {
        const Json request = protocol::message_in(packet);
        response["request_seq"] = number_of(request, "seq");
        response["command"] = command = text_of(request, "command");
        if (Json body = dispatch(command, field(request, "arguments")); !body.is_null()) {
            response["body"] = std::move(body);
        }
    } catch (const std::exception& error) {
        response["success"] = false;
        response["message"] = error.what();
        response["body"] = Json::object();
        // A client stops listening when a launch fails, so the assembler's errors go first.
        for (Json& event : std::exchange(events_, {})) send(std::move(event));
    }
    send(std::move(response));
    for (Json& event : std::exchange(events_, {})) send(std::move(event));
}

Json Session::dispatch(const std::string& command, const Json& arguments) {
    static constexpr std::pair<std::string_view, Json (Session::*)(const Json&)> handlers[] = {
        {"initialize", &Session::initialize},
        {"launch", &Session::launch},
        {"restart", &Session::restart},
        {"configurationDone", &Session::configuration_done},
        {"disconnect", &Session::disconnect},
        {"terminate", &Session::terminate},
        {"pause", &Session::pause},
        {"dataBreakpointInfo", &Session::data_breakpoint_info},
        {"stackTrace", &Session::stack_trace},
        {"scopes", &Session::scopes},
        {"variables", &Session::variables},
        {"setVariable", &Session::set_variable},
        {"setExpression", &Session::set_expression},
        {"evaluate", &Session::evaluate},
        {"readMemory", &Session::read_memory},
        {"writeMemory", &Session::write_memory},
        {"disassemble", &Session::disassemble},
        {"source", &Session::source},
        {"exceptionInfo", &Session::exception_info},
        {"damips/displayInput", &Session::display_input},
    };
    for (const auto& [name, handler] : handlers) {
        if (name == command) return (this->*handler)(arguments);
    }
    if (command == "threads") return {{"threads", Json::array({{{"id", 1}, {"name", "MIPS"}}})}};
    if (command == "setExceptionBreakpoints") return {};
    if (command == "setBreakpoints") return set_breakpoints(BreakKind::Line, arguments);
    if (command == "setFunctionBreakpoints") return set_breakpoints(BreakKind::Function, arguments);
    if (command == "setInstructionBreakpoints") return set_breakpoints(BreakKind::Instruction, arguments);
    if (command == "setDataBreakpoints") return set_breakpoints(BreakKind::Data, arguments);

    using debug::Direction;
    using debug::Stride;
    const bool fine = text_of(arguments, "granularity") == "instruction";
    if (command == "continue") return move(Direction::Forward, Stride::Continue);
    if (command == "next") return move(Direction::Forward, fine ? Stride::InstructionOver : Stride::LineOver);
    if (command == "stepIn") return move(Direction::Forward, fine ? Stride::Instruction : Stride::Line);
    if (command == "stepOut") return move(Direction::Forward, Stride::Out);
    if (command == "stepBack") return move(Direction::Backward, fine ? Stride::Instruction : Stride::Line);
    if (command == "reverseContinue") return move(Direction::Backward, Stride::Continue);
    throw RequestError("there is no request " + quoted_name(command));
}

void Session::send(Json message) {
    message["seq"] = ++last_sequence_;
    output_ += protocol::packet_of(message);
}

void Session::notify(const char* event, Json body) {
    events_.push_back({{"type", "event"}, {"event", event}, {"body", std::move(body)}});
}

void Session::say(const std::string& text) { notify("output", {{"category", "console"}, {"output", text}}); }

void Session::report(const Diagnostic& diagnostic, const Sources& sources) {
    Json body = {{"category", "stderr"}, {"output", render(diagnostic, sources)}};
    locate(body, sources, diagnostic.span);
    notify("output", std::move(body));
}

// Our own start-up code is in no file, so the client asks for its text by reference.
void Session::locate(Json& object, const Sources& sources, Span span) const {
    if (!span.known()) return;
    const SourceFile& file = sources[span.file];
    Json& place = object["source"];
    place["name"] = file.name().substr(file.name().find_last_of("/\\") + 1);
    if (file.built_in()) {
        place["sourceReference"] = span.file + 1;
    } else {
        place["path"] = workspace_.absolute(file.name(), {});
    }
    object["line"] = file.line_at(span.offset) - 1 + first_line_;
    object["column"] = file.column_at(span.offset) - 1 + first_column_;
}

Guest& Session::guest() {
    if (!guest_) throw RequestError("no program has been launched");
    return *guest_;
}

debug::Debugger& Session::stopped_debugger() {
    debug::Debugger& debugger = guest().debugger;
    if (state_ == State::Over) throw RequestError("the program has ended");
    if (state_ != State::Stopped) throw RequestError("the program is not paused");
    return debugger;
}

Json Session::initialize(const Json& arguments) {
    first_line_ = field(arguments, "linesStartAt1") == false ? 0 : 1;
    first_column_ = field(arguments, "columnsStartAt1") == false ? 0 : 1;
    Json capabilities;
    for (const char* name :
         {"ConfigurationDoneRequest", "FunctionBreakpoints", "ConditionalBreakpoints", "HitConditionalBreakpoints",
          "InstructionBreakpoints", "DataBreakpoints", "EvaluateForHovers", "StepBack", "SteppingGranularity",
          "SetVariable", "SetExpression", "RestartRequest", "TerminateRequest", "ExceptionInfoRequest",
          "ReadMemoryRequest", "WriteMemoryRequest", "DisassembleRequest"}) {
        capabilities[std::string("supports") + name] = true;
    }
    return capabilities;
}

Json Session::disconnect(const Json& /*arguments*/) {
    disconnected_ = true;
    state_ = State::Over;
    return {};
}

Adapter::Adapter(Workspace& workspace) : session_(std::make_unique<Session>(workspace)) {}
Adapter::~Adapter() = default;
void Adapter::receive(std::string_view bytes) { session_->receive(bytes); }
bool Adapter::busy() const { return session_->busy(); }
std::chrono::milliseconds Adapter::rest() const { return session_->rest(); }
void Adapter::work() { session_->work(); }
std::string Adapter::take_output() { return session_->take_output(); }
bool Adapter::disconnected() const { return session_->disconnected(); }

}  // namespace damips::dap
