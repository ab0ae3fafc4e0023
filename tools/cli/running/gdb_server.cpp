// Carries bytes between a socket and the GDB stub, and keeps listening for Ctrl-C while the guest runs or waits.
#include "tools/cli/running/gdb_server.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/debugger/gdb/executable.hpp"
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

// A compiler's own file has more for GDB than we keep of it.
std::string executable_for(const Program& program, const std::string& path, Terminal& terminal) {
    if (system::kind_of(path) == system::FileKind::Ordinary) {
        std::string bytes = read_file(path, std::size_t{1} << 30);
        if (is_elf(bytes)) return debug::gdb::adapt_executable(std::move(bytes));
    }
    try {
        return images::write_elf(program);
    } catch (const ImageError& error) {
        terminal.output.say(fmt::format("GDB will have no symbols: {}\n", printable(error.what())));
        return "";
    }
}

void converse(system::LoopbackServer& server, Stub& stub, Terminal& terminal) {
    while (stub.state() == Stub::State::Stopped || stub.state() == Stub::State::Running) {
        const bool progressed = stub.work();
        const bool busy = progressed && stub.state() == Stub::State::Running;
        terminal.output.flush();
        if (!busy) system::set_single_keys(false);
        server.send(stub.take_output());
        if (!server.wait(busy ? 0ms : 20ms)) continue;
        const std::string bytes = server.receive();
        if (bytes.empty()) return;
        stub.receive(bytes);
    }
    server.send(stub.take_output());
}

int run_alone(debug::Debugger& debugger, Terminal& terminal) {
    while (!debugger.breakpoints().empty()) debugger.remove(debugger.breakpoints().back().id);
    debugger.enable_checks({});
    debugger.start(debug::Direction::Forward, debug::Stride::Continue);
    for (;;) {
        const std::optional<debug::Event> event = debugger.work();
        terminal.output.flush();
        if (!event) continue;
        if (event->kind == debug::Event::Kind::Ended) return terminal.report(debugger.machine(), event->stop);
        if (event->kind == debug::Event::Kind::NeedsInput) system::wait_for_input();
    }
}

}  // namespace

int serve_gdb(const PreparedProgram& prepared, const std::string& path, Host host, Terminal& terminal,
              std::uint16_t port) {
    terminal.input.never_wait();  // GDB may want to interrupt the wait.
    // GDB takes a stop that it did not ask for as the end of a step, so findings are printed and the run goes on.
    debug::Debugger debugger(prepared, std::move(host), {.stop_at_findings = false, .repeat_output = false});
    Stub stub(debugger, executable_for(prepared.program, path, terminal));
    try {
        system::LoopbackServer server(port);
        terminal.output.say(
            fmt::format("Waiting for GDB on 127.0.0.1:{0}. It fetches the symbols by itself. In this folder, type:\n"
                        "  gdb-multiarch -ex 'target remote 127.0.0.1:{0}'\n",
                        server.port()));
        server.accept();
        converse(server, stub, terminal);
    } catch (const std::system_error& error) {
        throw Failure(exit_status::cannot_write, fmt::format("cannot serve GDB on port {}: {}", port, cause_of(error)),
                      "--gdb 0 picks a free port");
    }
    if (stub.state() == Stub::State::Detached) return run_alone(debugger, terminal);
    return debugger.ending() ? debugger.ending()->exit_status : exit_status::success;
}

}  // namespace damips::cli
