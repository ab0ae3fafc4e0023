// input = lines, each a packet's body. After "!" the bytes go as they are, and after "=" they are a monitor command.

#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tests/support/guests.hpp"
#include "tools/debugger/gdb/stub.hpp"

namespace damips::fuzz {
namespace {

using namespace debug::gdb;

constexpr std::size_t most_lines = 24;

std::string bytes_for(const std::string& line) {
    if (line.starts_with('!')) return line.substr(1);
    return frame(line.starts_with('=') ? "qRcmd," + to_hex(line.substr(1)) : line);
}

// Also checks what GDB would print.
int count_replies(std::string_view output) {
    PacketReader reader;
    int replies = 0;
    std::string printed;
    for (const char byte : output) {
        const auto message = reader.take(byte);
        if (!message || message->kind == debug::gdb::Message::Kind::Resend) continue;
        expect(message->kind == debug::gdb::Message::Kind::Packet, "a reply is intact and fits in a packet", output);
        if (message->body.starts_with('O') && message->body != "OK") {
            printed += from_hex(message->body.substr(1));
        } else {
            ++replies;
        }
    }
    expect_harmless(printed);
    return replies;
}

void run(std::string_view input) {
    ScriptedHost host("abc\n");
    debug::DebuggerOptions options = small_debugger();
    options.repeat_output = false;
    debug::Debugger debugger(guest_program(), host, options);
    Stub stub(debugger, "$#}* stands in for an ELF file");
    const Strings lines = split(input, "\n");
    for (std::size_t i = 0; i < lines.size() && i < most_lines && stub.state() == Stub::State::Stopped; ++i) {
        stub.receive(bytes_for(lines[i]));
        while (stub.state() == Stub::State::Running) stub.work();
        const int replies = count_replies(stub.take_output());
        if (lines[i].starts_with('!') || stub.state() == Stub::State::Killed) continue;
        expect(replies == 1, "a packet gets one reply", lines[i]);
    }
}

Strings words() {
    return split(
        "? g P25=24004000 P1d=00000000 m10010000,10 M10010000,4:01000000 M400030,4:0c000000 Z0,400030,4 z0,400030,4 "
        "Z2,10010000,4 Z3,7fffeff0,10 Z4,10010004,1 c s bc bs C05 Hg0 D k qSupported qAttached QStartNoAckMode "
        "qXfer:features:read:target.xml:0,fff qXfer:exec-file:read::0,fff vFile:open:2f,0,0 vFile:pread:1,10,0 "
        "vFile:fstat:1 vFile:close:1 =when =goto =who =printed =backtrace !$c#63\3 !- ffff0000 ffffffffffffffff",
        " ");
}

Strings seeds() {
    Strings all;
    for (const std::string& word : words()) all.push_back("s\n" + word + "\nc\n");
    return all;
}

}  // namespace

const Target gdb_target{"gdb", run, seeds, words};

}  // namespace damips::fuzz
