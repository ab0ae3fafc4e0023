// Descriptors: 0, 1 and 2 are the console, and the rest stand for the host's files.
#include <algorithm>

#include "emulator/machine/calls/call.hpp"
#include "emulator/machine/devices/console_io.hpp"

namespace damips::calls {
namespace {

constexpr Word failure = 0xffffffff;
constexpr std::size_t first_file = 3;
constexpr std::size_t most_descriptors = 256;

// SPIM passes its flags to the host; these are Linux's.
std::optional<OpenMode> mode_of(Word flags, Dialect dialect) {
    if (dialect == Dialect::Mars) {
        if (flags == 0) return OpenMode{.read = true};
        if (flags != 1 && flags != 9) return std::nullopt;
        return OpenMode{.write = true, .create = true, .truncate = flags == 1, .append = flags == 9};
    }
    const Word access = flags % 4;
    return OpenMode{.read = access == 0 || access == 2,
                    .write = access == 1 || access == 2,
                    .create = (flags & 0x40) != 0,
                    .truncate = (flags & 0x200) != 0,
                    .append = (flags & 0x400) != 0,
                    .exclusive = (flags & 0x80) != 0};
}

int handle_of(Call& call, Word descriptor) {
    const auto& descriptors = call.services().descriptors;
    return descriptor < descriptors.size() ? descriptors[descriptor] : Services::closed;
}

// Like a pipe, this waits for the first line and then takes whatever else has arrived.
bool read_console(Call& call, Address buffer, std::size_t most) {
    const Line first = most == 0 ? Line{true} : call.read(most);
    if (!first.completed) return false;
    std::string bytes(first.text.value_or(""));
    Hardware& hardware = call.hardware();
    while (bytes.ends_with('\n') && bytes.size() < most && hardware.host.input->has_input_ready() &&
           await_input(hardware, most - bytes.size()) == Input::Ready) {
        bytes += take_input(hardware, most - bytes.size());
    }
    return call.store(buffer, bytes) && call.set(Reg::V0, static_cast<Word>(bytes.size()));
}

}  // namespace

bool open(Call& call) {
    const auto path = call.string_at(call.get(Reg::A0));
    if (!path) return false;
    const auto mode = mode_of(call.get(Reg::A1), call.dialect());
    Files* files = call.hardware().host.files;
    auto& descriptors = call.services().descriptors;
    const auto free = static_cast<std::size_t>(
        std::find(descriptors.begin() + first_file, descriptors.end(), Services::closed) - descriptors.begin());
    const auto handle = mode && files != nullptr && free < most_descriptors ? files->open(*path, *mode) : std::nullopt;
    if (!handle) return call.set(Reg::V0, failure);
    descriptors.resize(std::max(descriptors.size(), free + 1));
    descriptors[free] = *handle;
    return call.set(Reg::V0, static_cast<Word>(free));
}

bool read(Call& call) {
    const Word descriptor = call.get(Reg::A0);
    const Address buffer = call.get(Reg::A1);
    const std::int32_t most = call.get_signed(Reg::A2);
    const int handle = handle_of(call, descriptor);
    if (most < 0 || (handle < 0 && (descriptor != 0 || handle == Services::closed))) return call.set(Reg::V0, failure);
    if (most > 0 && !call.check_writable(buffer, 1)) return false;
    if (handle == Services::console) return read_console(call, buffer, static_cast<std::size_t>(most));

    const auto bytes = call.hardware().host.files->read(handle, static_cast<std::size_t>(most));
    if (!bytes) return call.set(Reg::V0, failure);
    return call.store(buffer, *bytes) && call.set(Reg::V0, static_cast<Word>(bytes->size()));
}

bool write(Call& call) {
    const Word descriptor = call.get(Reg::A0);
    const Address buffer = call.get(Reg::A1);
    const std::int32_t size = call.get_signed(Reg::A2);
    const int handle = handle_of(call, descriptor);
    if (size < 0 || descriptor == 0 || handle == Services::closed) return call.set(Reg::V0, failure);
    const auto bytes = call.bytes_at(buffer, static_cast<Word>(size));
    if (!bytes) return false;
    if (handle == Services::console) {
        write_output(call.hardware(), descriptor == 1 ? Stream::Output : Stream::Error, *bytes);
    } else if (!call.hardware().host.files->write(handle, *bytes)) {
        return call.set(Reg::V0, failure);
    }
    return call.set(Reg::V0, static_cast<Word>(size));
}

bool close(Call& call) {
    const Word descriptor = call.get(Reg::A0);
    const int handle = handle_of(call, descriptor);
    if (handle >= 0) call.hardware().host.files->close(handle);
    if (handle >= 0 || (handle == Services::console && !call.is_mars())) {
        call.services().descriptors[descriptor] = Services::closed;
    }
    return call.is_mars() || call.set(Reg::V0, handle == Services::closed ? failure : 0);
}

}  // namespace damips::calls
