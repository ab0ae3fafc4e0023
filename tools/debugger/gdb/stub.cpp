#include "tools/debugger/gdb/stub.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "tools/debugger/gdb/monitor.hpp"

namespace damips::debug::gdb {
namespace {

constexpr std::string_view executable_name = "/damips/program";

// Small enough to fit in a packet as hexadecimal, or with every byte escaped.
constexpr std::size_t largest_transfer = largest_packet / 2 - 32;
constexpr std::uint64_t largest_watch = 1U << 20;

// For the packets Z2, Z3 and Z4.
constexpr std::array watch_kinds = {Access::Write, Access::Read, Access::ReadOrWrite};

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view slice(std::string_view whole, std::uint64_t offset, std::uint64_t size) {
    return whole.substr(static_cast<std::size_t>(std::min<std::uint64_t>(offset, whole.size())),
                        static_cast<std::size_t>(std::min<std::uint64_t>(size, largest_transfer)));
}

// request = annex ":" offset "," size
std::string transfer(std::string_view whole, std::string_view request) {
    request.remove_prefix(request.find(':') + 1);
    const std::uint64_t offset = take_number(request);
    const std::string_view part = slice(whole, offset, take_number(request));
    return (offset + part.size() < whole.size() ? "m" : "l") + std::string(part);
}

std::string stopped_by(Signal signal) { return fmt::format("T{:02x}", static_cast<unsigned>(signal)); }

// A function that GDB calls returns to a breakpoint on the stack, and GDB expects the fault that follows.
bool returns_to_gdb(const Debugger& debugger, const Stop& stop) {
    const std::vector<Breakpoint>& all = debugger.breakpoints();
    return stop.reason == StopReason::Fault && stop.fault.kind == FaultKind::BadJump &&
           std::any_of(all.begin(), all.end(), [&](const Breakpoint& each) { return each.is_at(stop.fault.address); });
}

}  // namespace

void Stub::receive(std::string_view bytes) {
    for (const char byte : bytes) {
        const auto message = reader_.take(byte);
        if (!message) continue;
        if (message->kind == Message::Kind::Interrupt) {
            if (state_ == State::Running) debugger_.interrupt();
        } else if (message->kind == Message::Kind::Packet) {
            if (acknowledging_) output_ += '+';
            if (state_ == State::Stopped) handle(message->body);
        } else if (acknowledging_) {
            output_ += message->kind == Message::Kind::Resend ? last_sent_ : "-";
        }
    }
}

void Stub::send(std::string_view body) {
    last_sent_ = frame(body);
    output_ += last_sent_;
}

void Stub::print(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += largest_transfer) {
        send("O" + to_hex(text.substr(at, largest_transfer)));
    }
}

void Stub::handle(std::string_view packet) {
    try {
        dispatch(packet.empty() ? ' ' : packet[0], packet.substr(packet.empty() ? 0 : 1));
    } catch (const RequestError&) {
        send("E01");
    }
}

// An empty reply means that the packet is not supported, and GDB finds another way.
void Stub::dispatch(char command, std::string_view rest) {
    switch (command) {
        case '?':
            return send(last_stop_);
        case 'g': {
            std::string bytes;
            for (unsigned i = 0; i < register_total; ++i) bytes += register_bytes(debugger_.machine(), i);
            return send(to_hex(bytes));
        }
        case 'G':
            write_registers(from_hex(rest));
            return send("OK");
        case 'P': {
            const std::uint64_t number = take_number(rest);
            write_register(number, from_hex(rest));
            return send("OK");
        }
        case 'm':
            return send(read_memory(rest));
        case 'M': {
            const auto address = static_cast<Address>(take_number(rest));
            const auto size = static_cast<std::uint32_t>(take_number(rest));
            write(Place::at(address, size), from_hex(rest));
            return send("OK");
        }
        case 'Z':
        case 'z':
            return send(change_breakpoint(command == 'Z', rest));
        case 'c':
        case 'C':  // The signal is dropped: a fault that has not been repaired comes again.
            return start(Direction::Forward, Stride::Continue);
        case 's':
        case 'S':
            return start(Direction::Forward, Stride::Instruction);
        case 'b':
            if (rest != "c" && rest != "s") return send("");
            return start(Direction::Backward, rest == "c" ? Stride::Continue : Stride::Instruction);
        case 'q':
        case 'Q':
            return send(query(rest));
        case 'v':
            return send(take(rest, "File:") ? serve_file(rest) : "");
        case 'H':
            return send("OK");
        case 'D':
            state_ = State::Detached;
            return send("OK");
        case 'k':
            state_ = State::Killed;
            return;
        default:
            return send("");
    }
}

std::string Stub::query(std::string_view packet) {
    if (take(packet, "Supported")) {
        return fmt::format("PacketSize={:x};QStartNoAckMode+;ReverseStep+;ReverseContinue+;qXfer:features:read+{}",
                           largest_packet, executable_.empty() ? "" : ";qXfer:exec-file:read+");
    }
    if (take(packet, "Xfer:features:read:")) return transfer(target_description(), packet);
    if (take(packet, "Xfer:exec-file:read:")) return transfer(executable_name, packet);
    if (take(packet, "Attached")) return "0";
    if (take(packet, "Rcmd,")) {
        print(monitor(debugger_, from_hex(packet)));
        return "OK";
    }
    if (packet != "StartNoAckMode") return "";
    acknowledging_ = false;
    return "OK";
}

std::string Stub::serve_file(std::string_view request) const {
    if (take(request, "open:")) return request.starts_with(to_hex(executable_name) + ",") ? "F1" : "F-1,2";
    if (take(request, "close:") || take(request, "setfs:")) return "F0";
    if (take(request, "fstat:")) {
        // The protocol's struct stat is big-endian, and only the size matters here.
        std::string size = bytes_of(executable_.size(), 8);
        std::reverse(size.begin(), size.end());
        return "F40;" + bytes_of(0, 28) + size + bytes_of(0, 28);
    }
    if (!take(request, "pread:1,")) return "";
    const std::uint64_t size = take_number(request);
    const std::string_view part = slice(executable_, take_number(request), size);
    return fmt::format("F{:x};{}", part.size(), part);
}

std::string Stub::read_memory(std::string_view request) const {
    const auto address = static_cast<Address>(take_number(request));
    const auto size = static_cast<std::uint32_t>(std::min<std::uint64_t>(take_number(request), largest_transfer));
    const std::string bytes = memory_bytes(debugger_.machine(), address, size);
    return bytes.empty() ? "E01" : to_hex(bytes);
}

// A write that changes nothing keeps the later history.
void Stub::write(const Place& place, std::string_view bytes) {
    if (bytes.size() != place.size) throw RequestError("the size is wrong");
    if (contents_of(place, debugger_.machine()) == bytes) return;
    if (!debugger_.edit(place, bytes)) throw RequestError("that cannot be written");
}

void Stub::write_register(std::uint64_t number, std::string_view bytes) {
    if (const auto place = place_of_register(number)) return write(*place, bytes);
    if (bytes != register_bytes(debugger_.machine(), number)) throw RequestError("that register is read-only");
}

// All are checked before any is written.
void Stub::write_registers(std::string_view bytes) {
    if (bytes.size() != std::size_t{4} * register_total) throw RequestError("the size is wrong");
    for (const bool writable : {false, true}) {
        for (std::size_t i = 0; i < register_total; ++i) {
            if (place_of_register(i).has_value() == writable) write_register(i, bytes.substr(4 * i, 4));
        }
    }
}

// request = type "," address "," size
std::string Stub::change_breakpoint(bool insert, std::string_view request) {
    Breakpoint wanted{.label = std::string(request)};
    const std::uint64_t type = take_number(request);
    const auto address = static_cast<Address>(take_number(request));
    const std::uint64_t size = take_number(request);
    if (type >= 2 + watch_kinds.size()) return "";
    if (size > largest_watch) return "E01";
    if (type < 2) {
        wanted.addresses = {address};
    } else {
        wanted.watch = {Place::at(address, static_cast<std::uint32_t>(size)), watch_kinds[type - 2]};
    }
    const auto& all = debugger_.breakpoints();
    const auto old = std::find_if(all.begin(), all.end(), [&](const auto& each) { return each.label == wanted.label; });
    if (old != all.end()) debugger_.remove(old->id);
    if (insert) debugger_.add(std::move(wanted));
    return "OK";
}

void Stub::start(Direction direction, Stride stride) {
    direction_ = direction;
    state_ = State::Running;
    debugger_.start(direction, stride);
}

bool Stub::work() {
    if (state_ != State::Running) return true;
    const std::optional<Event> event = debugger_.work();
    if (!event) return true;
    for (const Finding& finding : event->findings) print(render(finding.diagnostic, debugger_.program().sources));
    if (event->kind == Event::Kind::NeedsInput) return false;
    // As on real processors, a taken branch and its delay slot are one step.
    if (event->kind == Event::Kind::Arrived && debugger_.machine().in_delay_slot()) {
        debugger_.start(direction_, Stride::Instruction);
    } else {
        report(*event);
    }
    return true;
}

void Stub::report(const Event& event) {
    state_ = State::Stopped;
    last_stop_ = stopped_by(event.kind == Event::Kind::Interrupted ? Signal::Interrupt : Signal::Trap);
    if (event.kind == Event::Kind::HistoryStart) last_stop_ += "replaylog:begin;";
    if (const Breakpoint* hit = debugger_.find(event.breakpoint); hit != nullptr && hit->watch) {
        last_stop_ += describe_watch(*hit->watch);
    }
    if (event.kind == Event::Kind::Ended && event.stop.reason == StopReason::Exited) {
        state_ = State::Exited;
        last_stop_ = fmt::format("W{:02x}", event.stop.exit_status);
    } else if (event.kind == Event::Kind::Ended) {
        if (!returns_to_gdb(debugger_, event.stop))
            print(render(debugger_.explain(event.stop), debugger_.program().sources));
        last_stop_ = stopped_by(signal_for(event.stop));
    }
    send(last_stop_);
}

// On MIPS, GDB expects to be stopped short of the access, and takes that step itself.
std::string Stub::describe_watch(const Watch& watch) {
    debugger_.go_to(direction_ == Direction::Forward ? debugger_.step() - 1 : debugger_.step() + 1);
    const char* prefix = watch.access == Access::Write ? "" : watch.access == Access::Read ? "r" : "a";
    return fmt::format("{}watch:{:x};", prefix, watch.place.address);
}

}  // namespace damips::debug::gdb
