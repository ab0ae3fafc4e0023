// The date is the host's if it has one. All other time is made from the steps and the sleeps, so that it repeats.
#include <algorithm>

#include "emulator/machine/devices/display_bus.hpp"
#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

constexpr std::uint64_t microsecond = 1000, millisecond = 1000 * microsecond, second = 1000 * millisecond;
constexpr std::uint64_t step_time = millisecond / calls::steps_per_millisecond;
constexpr Word realtime = 0, process_time = 2, thread_time = 3, realtime_coarse = 5, last_clock = 7;

// In nanoseconds.
std::uint64_t now(const Request& request, Word clock) {
    const State& state = request.hardware.state;
    const std::uint64_t working = state.cpu.steps * step_time;
    if (clock == process_time || clock == thread_time) return working;
    const std::uint64_t elapsed = working + state.services.slept_milliseconds * millisecond;
    if (clock != realtime && clock != realtime_coarse) return elapsed;
    const auto real = request.hardware.host.clock->real_time();
    return real ? *real * millisecond : calls::repeatable_epoch * millisecond + elapsed;
}

// A timespec has two fields, each of `width` bytes.
Result store_timespec(Request& request, std::size_t width, auto time) {
    const Word clock = request.argument(0);
    if (clock > last_clock) return einval;
    const std::uint64_t value = time(clock);
    Record record(2 * width);
    return request.store(request.argument(1), record.word(0, value / second).word(width, value % second));
}

Result get_time(Request& request, std::size_t width) {
    return store_timespec(request, width, [&](Word clock) { return now(request, clock); });
}

Result get_resolution(Request& request, std::size_t width) {
    return request.argument(1) == 0 ? 0 : store_timespec(request, width, [](Word /*clock*/) { return step_time; });
}

Result sleep_for(Request& request, Address timespec, Word width, std::uint64_t already_past = 0) {
    const auto bytes = request.load(timespec, 2 * width);
    if (!bytes) return efault;
    const auto seconds = read_as<std::int32_t>(bytes->data());
    const Word fraction = read_as<Word>(bytes->data() + width);
    if (seconds < 0 || fraction >= second) return einval;
    const std::uint64_t whole = static_cast<Word>(seconds) * second + fraction;
    const std::uint64_t milliseconds = (whole - std::min(whole, already_past) + millisecond - 1) / millisecond;
    sleep_guest(request.hardware, static_cast<Word>(std::min<std::uint64_t>(milliseconds, INT32_MAX)));
    return 0;
}

Result sleep_on_clock(Request& request, Word width) {
    const bool absolute = request.argument(1) % 2 != 0;
    return sleep_for(request, request.argument(2), width, absolute ? now(request, request.argument(0)) : 0);
}

Record timeval(std::size_t size, std::uint64_t time) {
    return Record(size).word(0, time / second).word(4, time % second / microsecond);
}

// A null pointer asks for nothing to be stored.
Result store_if_wanted(Request& request, const Record& record, std::uint64_t result) {
    const Address address = request.argument(0);
    return request.store(address, address != 0 ? record.bytes() : "", static_cast<Word>(result));
}

}  // namespace

Result clock_gettime(Request& request) { return get_time(request, 4); }
Result clock_gettime64(Request& request) { return get_time(request, 8); }
Result clock_getres(Request& request) { return get_resolution(request, 4); }
Result clock_getres_time64(Request& request) { return get_resolution(request, 8); }
Result nanosleep(Request& request) { return sleep_for(request, request.argument(0), 4); }
Result clock_nanosleep(Request& request) { return sleep_on_clock(request, 4); }
Result clock_nanosleep_time64(Request& request) { return sleep_on_clock(request, 8); }
Result gettimeofday(Request& request) { return store_if_wanted(request, timeval(8, now(request, realtime)), 0); }
Result getrusage(Request& request) {
    return request.store(request.argument(1), timeval(72, now(request, process_time)));
}

Result time(Request& request) {
    const std::uint64_t seconds = now(request, realtime) / second;
    return store_if_wanted(request, Record(4).word(0, seconds), seconds);
}

Result times(Request& request) {
    constexpr std::uint64_t tick = 10 * millisecond;
    return store_if_wanted(request, Record(16).word(0, now(request, process_time) / tick),
                           now(request, last_clock) / tick);
}

}  // namespace damips::o32
