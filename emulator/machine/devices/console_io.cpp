#include "emulator/machine/devices/console_io.hpp"

#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

std::string_view unread(const Services& services) {
    return std::string_view(services.input).substr(services.input_position);
}

void drop_consumed(Services& services) {
    services.input.erase(0, services.input_position);
    services.input_position = 0;
}

}  // namespace

void write_output(Hardware& hardware, Stream stream, std::string_view bytes) {
    std::uint64_t& written = hardware.state.services.output_bytes;
    const std::uint64_t room = hardware.options.max_output - std::min(written, hardware.options.max_output);
    if (bytes.size() > room) {
        bytes = bytes.substr(0, static_cast<std::size_t>(room));
        hardware.stop = Stop{.reason = StopReason::OutputLimit};
    }
    written += bytes.size();
    if (!bytes.empty()) hardware.host.output->write(stream, bytes);
}

Input await_input(Hardware& hardware, std::size_t enough) {
    Services& services = hardware.state.services;
    while (unread(services).size() < enough && unread(services).find('\n') == std::string_view::npos) {
        drop_consumed(services);
        offer_bitmap(hardware);
        const Input input = hardware.host.input->read_line(services.input);
        if (input == Input::End && !services.input.empty()) break;
        if (input != Input::Ready) return input;
    }
    return Input::Ready;
}

Input poll_input(Hardware& hardware) {
    Services& services = hardware.state.services;
    if (!unread(services).empty()) return Input::Ready;
    drop_consumed(services);
    offer_bitmap(hardware);
    const Input input = hardware.host.input->poll_keys(services.input);
    return input == Input::Ready && services.input.empty() ? Input::Waiting : input;
}

std::string_view take_input(Hardware& hardware, std::size_t most) {
    Services& services = hardware.state.services;
    std::string_view taken = unread(services).substr(0, most);
    if (const std::size_t newline = taken.find('\n'); newline != std::string_view::npos) {
        taken = taken.substr(0, newline + 1);
    }
    services.input_position += taken.size();
    return taken;
}

bool count_read_past_end(Hardware& hardware) {
    std::uint64_t& reads = hardware.state.services.reads_past_end;
    if (reads >= hardware.options.max_reads_past_end) {
        hardware.stop = Stop{.reason = StopReason::ReadsPastEnd};
        return false;
    }
    ++reads;
    return true;
}

}  // namespace damips
