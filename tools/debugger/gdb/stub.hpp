// GDB's remote protocol on the engine: bytes in, bytes out. Whoever owns the connection calls work() while it runs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "tools/debugger/engine/debugger.hpp"
#include "tools/debugger/gdb/packets.hpp"
#include "tools/debugger/gdb/target.hpp"

namespace damips::debug::gdb {

class Stub {
public:
    enum class State : std::uint8_t { Stopped, Running, Exited, Detached, Killed };

    // `executable` is the program as an ELF file, which GDB fetches for its symbols; it is the only file served, and
    // may be empty. The debugger must not repeat output, since a watchpoint has its instruction run twice.
    Stub(Debugger& debugger, std::string executable) : debugger_(debugger), executable_(std::move(executable)) {}

    void receive(std::string_view bytes);

    // Does a few milliseconds of the motion. False when the guest is waiting for input.
    bool work();

    std::string take_output() { return std::exchange(output_, {}); }
    [[nodiscard]] State state() const { return state_; }

private:
    void handle(std::string_view packet);
    void dispatch(char command, std::string_view rest);
    void send(std::string_view body);
    void print(std::string_view text);

    std::string query(std::string_view packet);
    [[nodiscard]] std::string serve_file(std::string_view request) const;
    [[nodiscard]] std::string read_memory(std::string_view request) const;
    void write(const Place& place, std::string_view bytes);
    void write_registers(std::string_view bytes);
    void write_register(std::uint64_t number, std::string_view bytes);
    std::string change_breakpoint(bool insert, std::string_view request);

    void start(Direction direction, Stride stride);
    void report(const Event& event);
    std::string describe_watch(const Watch& watch);

    Debugger& debugger_;
    std::string executable_;
    PacketReader reader_;
    std::string output_;
    std::string last_sent_;
    std::string last_stop_ = "S05";
    bool acknowledging_ = true;
    State state_ = State::Stopped;
    Direction direction_ = Direction::Forward;
};

}  // namespace damips::debug::gdb
