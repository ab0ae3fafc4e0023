// One Linux call: its arguments, and the guest's memory. A bad address is an error to return, and never a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "emulator/machine/calls/call.hpp"

namespace damips::o32 {

// A value, or one of the errors, which are negative.
using Result = std::int64_t;

// As numbered on MIPS.
constexpr Result enoent = -2, esrch = -3, ebadf = -9, eagain = -11, enomem = -12, eacces = -13, efault = -14;
constexpr Result eexist = -17, enodev = -19, einval = -22, emfile = -24, enotty = -25, enospc = -28, espipe = -29;
constexpr Result erange = -34, eoverflow = -79, enosys = -89;

// The run has stopped, as for input, and the call will be made again.
constexpr Result unfinished = INT64_MIN;

constexpr Word page_size = 4096;
constexpr Word process_id = 1000;
constexpr Word user_id = 1000;
constexpr Word most_descriptors = 256;

// A C structure as the guest lays it out, with zeros between the fields that are set.
class Record {
public:
    explicit Record(std::size_t size) : bytes_(size, '\0') {}
    Record& word(std::size_t offset, std::uint64_t value) { return put(offset, value, 4); }
    Record& long_word(std::size_t offset, std::uint64_t value) { return put(offset, value, 8); }
    Record& text(std::size_t offset, std::string_view value);
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    Record& put(std::size_t offset, std::uint64_t value, std::size_t size);

    std::string bytes_;
};

class Request {
public:
    explicit Request(calls::Call& made) : call(made), hardware(made.hardware()), kernel(hardware.state.kernel) {}

    // From 0. Those after the fourth are on the stack.
    Word argument(unsigned index);
    std::int32_t signed_argument(unsigned index) { return static_cast<std::int32_t>(argument(index)); }
    std::int64_t long_argument(unsigned low, unsigned high);

    std::optional<std::string> load(Address address, std::uint32_t size);
    std::optional<std::string> string_at(Address address);
    [[nodiscard]] bool can_store(Address address, std::uint32_t size) const;

    // Gives `result`, or efault.
    Result store(Address address, std::string_view bytes, Result result = 0);
    Result store(Address address, const Record& record) { return store(address, record.bytes()); }

    // Null unless it is open.
    Descriptor* descriptor(unsigned index);

    calls::Call& call;
    Hardware& hardware;
    Kernel& kernel;
};

#define LINUX_CALL(number, name) Result name(Request& request);
#include "emulator/machine/linux/calls.def"
#undef LINUX_CALL

// files.cpp
std::optional<std::string> read_at(Request& request, const Descriptor& file, std::uint64_t position, std::size_t most);
Result open_path(Request& request, Address name, Word flags, Descriptor& opened);

// process.cpp
std::string random_bytes(Request& request, std::size_t count);

// signals.cpp. A pending signal that ends the program, which stays pending.
std::optional<Word> fatal_signal(const Kernel& kernel);

// After a call that has completed: false if it has entered a handler or ended the run instead.
bool take_pending_signal(calls::Call& call);

}  // namespace damips::o32
