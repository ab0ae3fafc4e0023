// Carries bytes between a socket and the GDB stub, and keeps listening for Ctrl-C while the guest runs or waits.
#include "tools/cli/running/gdb_server.hpp"

#include <fmt/core.h>

#include "emulator/machine/scripted_host.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/debugger/gdb/stub.hpp"
#include "tools/images/elf/reader.hpp"
#include "tools/images/elf/writer.hpp"
#include "tools/images/error.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/socket.hpp"

namespace damips::cli {
namespace {

using namespace std::chrono_literals;
using debug::gdb::Stub;

// Never waits for a line, since GDB may want to interrupt the wait.
class PatientConsole final : public ConsoleHost {
public:
    PatientConsole(const ConsoleOptions& options, std::optional<std::string> input) : ConsoleHost(options) {
        if (input) script_.emplace(std::move(*input));
    }

    Input read_line(std::string& input) override {
        if (script_) return script_->read_line(input);
        return has_input_ready() || system::wait_for_input(0ms) ? ConsoleHost::read_line(input) : Input::Waiting;
    }
    Input poll_keys(std::string& input) override { return script_ ? read_line(input) : ConsoleHost::poll_keys(input); }
    bool has_input_ready() override { return script_ || ConsoleHost::has_input_ready(); }

private:
    std::optional<ScriptedHost> script_;
};

// A compiler's own file has more for GDB than we keep of it.
std::string executable_for(const Program& program, const std::string& path, ConsoleHost& console) {
    if (system::kind_of(path) == system::FileKind::Ordinary) {
        std::string bytes = read_file(path, std::size_t{1} << 30);
        if (is_elf(bytes)) return bytes;
    }
    try {
        return images::write_elf(program);
    } catch (const ImageError& error) {
        console.say(fmt::format("GDB will have no symbols: {}\n", printable(error.what())));
        return "";
    }
}

void converse(system::LoopbackServer& server, Stub& stub, ConsoleHost& console) {
    while (stub.state() == Stub::State::Stopped || stub.state() == Stub::State::Running) {
        const bool progressed = stub.work();
        const bool busy = progressed && stub.state() == Stub::State::Running;
        console.flush();
        if (!busy) system::set_single_keys(false);
        server.send(stub.take_output());
        if (!server.wait(busy ? 0ms : 20ms)) continue;
        const std::string bytes = server.receive();
        if (bytes.empty()) return;
        stub.receive(bytes);
    }
    server.send(stub.take_output());
}

int run_alone(debug::Debugger& debugger, ConsoleHost& console) {
    while (!debugger.breakpoints().empty()) debugger.remove(debugger.breakpoints().back().id);
    debugger.enable_checks({});
    debugger.start(debug::Direction::Forward, debug::Stride::Continue);
    for (;;) {
        const std::optional<debug::Event> event = debugger.work();
        console.flush();
        if (!event) continue;
        if (event->kind == debug::Event::Kind::Ended) return report_stop(debugger.machine(), event->stop, console);
        if (event->kind == debug::Event::Kind::NeedsInput) system::wait_for_input();
    }
}

}  // namespace

int serve_gdb(const Program& program, const std::string& path, debug::DebuggerOptions options,
              const ConsoleOptions& console_options, std::optional<std::string> input, std::uint16_t port) {
    // GDB takes a stop that it did not ask for as the end of a step, so findings are printed and the run goes on.
    options.stop_at_findings = false;
    options.repeat_output = false;
    PatientConsole console(console_options, std::move(input));
    debug::Debugger debugger(program, console, std::move(options));
    Stub stub(debugger, executable_for(program, path, console));
    try {
        system::LoopbackServer server(port);
        console.say(
            fmt::format("Waiting for GDB on 127.0.0.1:{0}. It fetches the symbols by itself. In this folder, type:\n"
                        "  gdb-multiarch -ex 'target remote 127.0.0.1:{0}'\n",
                        server.port()));
        server.accept();
        converse(server, stub, console);
    } catch (const std::system_error& error) {
        throw Failure(exit_status::cannot_write, fmt::format("cannot serve GDB on port {}: {}", port, cause_of(error)),
                      "--gdb 0 picks a free port");
    }
    if (stub.state() == Stub::State::Detached) return run_alone(debugger, console);
    return debugger.ending() ? debugger.ending()->exit_status : exit_status::success;
}

}  // namespace damips::cli
