// One client's conversation. Each request is a member function that returns the body of its response, or throws.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tools/debugger/dap/adapter.hpp"
#include "tools/debugger/dap/guest.hpp"
#include "tools/protocol/wire.hpp"

namespace damips::dap {

using Json = nlohmann::json;

// An argument that is absent or null is empty, zero or false. One of the wrong type throws debug::RequestError.
const Json& field(const Json& object, const char* name);
std::string text_of(const Json& object, const char* name);
std::int64_t number_of(const Json& object, const char* name);
std::size_t count_of(const Json& object, const char* name);
bool flag_of(const Json& object, const char* name);
const Json& list_of(const Json& object, const char* name);

// A reference to memory, plus the "offset" argument.
Address address_of(const Json& object, const char* name);

class Session {
public:
    explicit Session(Workspace& workspace) : workspace_(workspace) {}

    void receive(std::string_view bytes);
    void work();
    [[nodiscard]] bool busy() const { return state_ == State::Moving; }
    [[nodiscard]] std::chrono::milliseconds rest() const;
    [[nodiscard]] bool disconnected() const { return disconnected_; }
    std::string take_output() { return std::exchange(output_, {}); }

private:
    enum class State : std::uint8_t { Configuring, Stopped, Moving, NeedsInput, Over };
    enum class BreakKind : std::uint8_t { Line, Function, Instruction, Data };

    // What the client asked for, kept so that a restart can place it in the new program.
    struct Wanted {
        int id;
        BreakKind kind;
        std::string path;
        Json request;
        int engine_id = 0;
    };

    // session.cpp
    void handle(const protocol::Packet& packet);
    Json dispatch(const std::string& command, const Json& arguments);
    void send(Json message);
    void notify(const char* event, Json body);
    void say(const std::string& text);
    void report(const Diagnostic& diagnostic, const Sources& sources);
    void locate(Json& object, const Sources& sources, Span span) const;
    Guest& guest();
    debug::Debugger& stopped_debugger();
    Json initialize(const Json& arguments);
    Json disconnect(const Json& arguments);

    // launch.cpp
    std::unique_ptr<Guest> load(const Json& arguments);
    Json launch(const Json& arguments);
    Json restart(const Json& arguments);

    // motion.cpp
    Json configuration_done(const Json& arguments);
    Json pause(const Json& arguments);
    Json terminate(const Json& arguments);
    Json move(debug::Direction direction, debug::Stride stride);
    void begin();
    void arrive(const debug::Event& event);
    void reach_end(const Stop& ending);
    void stop(const char* reason, const std::string& text = {}, int engine_id = 0);
    void finish(int status);
    void flush_console(bool last);
    void send_frame(bool stopped);
    Json display_input(const Json& arguments);
    void type(std::string_view line);

    // breakpoints.cpp
    Json set_breakpoints(BreakKind kind, const Json& arguments);
    Json place(Wanted& wanted);
    debug::Breakpoint resolve(const Wanted& wanted, Json& answer);
    Json data_breakpoint_info(const Json& arguments);

    // inspection.cpp
    Json stack_trace(const Json& arguments);
    Json scopes(const Json& arguments);
    Json variables(const Json& arguments);
    Json set_variable(const Json& arguments);
    Json set_expression(const Json& arguments);
    Json assign(const std::string& target, const std::string& text);
    Json evaluate(const Json& arguments);
    Json obey(const std::string& command, std::size_t frame_id);
    Json read_memory(const Json& arguments);
    Json write_memory(const Json& arguments);
    Json disassemble(const Json& arguments);
    Json source(const Json& arguments);
    Json exception_info(const Json& arguments);

    Workspace& workspace_;
    protocol::PacketReader reader_;
    std::string output_;
    std::vector<Json> events_;  // They follow the response to the request that caused them.
    std::int64_t last_sequence_ = 0;
    int first_line_ = 1;
    int first_column_ = 1;
    bool disconnected_ = false;

    Json launch_arguments_;
    std::unique_ptr<Guest> guest_;
    State state_ = State::Configuring;
    bool input_explained_ = false;
    bool runs_on_ = false;  // The motion is a plain run, which keeps to the program's pace.
    bool pausing_ = false;
    std::string trouble_kind_;
    std::optional<Diagnostic> trouble_;  // The fault or finding that the guest is stopped at.
    std::vector<Wanted> wanted_;
    int last_breakpoint_ = 0;
};

}  // namespace damips::dap
