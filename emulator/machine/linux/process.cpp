// What a process is told of itself and its machine, and its end.
#include <algorithm>

#include "emulator/machine/linux/linux.hpp"
#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

std::optional<Word> limit_on(const Request& request, Word resource) {
    constexpr Word data = 2, stack = 3, open_files = 5;
    const MemoryLimits& limits = request.hardware.options.memory_limits;
    if (resource == data) return limits.data;
    if (resource == stack) return limits.stack;
    return resource == open_files ? std::optional(most_descriptors) : std::nullopt;
}

}  // namespace

std::vector<Word> auxiliary_vector(const Program& program, Address random_bytes) {
    enum Type : Word {
        Null,
        Phdr = 3,
        Phent,
        Phnum,
        Pagesz,
        Entry = 9,
        Uid,
        Euid,
        Gid,
        Egid,
        Clktck = 17,
        Secure = 23,
        Random = 25
    };
    constexpr Word program_header_size = 32;
    const LinuxImage image = program.linux_image.value_or(LinuxImage{});
    // clang-format off
    return {Phdr, image.program_headers,  Phent, program_header_size,  Phnum, image.program_header_count,
            Pagesz, page_size,  Entry, program.entry,  Clktck, 100,  Secure, 0,  Random, random_bytes,
            Uid, user_id,  Euid, user_id,  Gid, user_id,  Egid, user_id,  Null, 0};
    // clang-format on
}

// SplitMix64, whose whole state is one word of the snapshot. As in Linux, a large request is answered in part.
std::string random_bytes(Request& request, std::size_t count) {
    std::optional<std::uint64_t>& state = request.kernel.random_state;
    if (!state) state = request.hardware.host.clock->random_seed();
    count = std::min<std::size_t>(count, 1U << 20);
    Record record(count + 8);
    for (std::size_t at = 0; at < count; at += 8) {
        std::uint64_t bits = *state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        record.long_word(at, bits ^ bits >> 31);
    }
    return record.bytes().substr(0, count);
}

Result getrandom(Request& request) {
    if (!request.can_store(request.argument(0), request.argument(1))) return efault;
    const std::string bytes = random_bytes(request, request.argument(1));
    return request.store(request.argument(0), bytes, static_cast<Result>(bytes.size()));
}

Result exit(Request& request) {
    calls::exit2(request.call);
    return 0;
}

Result getpid(Request& /*request*/) { return process_id; }
Result getppid(Request& /*request*/) { return 1; }
Result getuid(Request& /*request*/) { return user_id; }

Result set_thread_area(Request& request) {
    request.hardware.state.cpu.thread_pointer = request.argument(0);
    return 0;
}

// With one thread there is nobody to wake, and nobody to wait for.
Result futex(Request& request) {
    constexpr Word wait = 0, wait_bitset = 9;
    const Word operation = request.argument(1) % 128;
    return operation == wait || operation == wait_bitset ? eagain : 0;
}

Result getrlimit(Request& request) {
    const Word limit = limit_on(request, request.argument(0)).value_or(INT32_MAX);
    return request.store(request.argument(1), Record(8).word(0, limit).word(4, limit));
}

Result prlimit64(Request& request) {
    if (request.argument(3) == 0) return 0;
    const auto finite = limit_on(request, request.argument(1));
    const std::uint64_t limit = finite ? *finite : UINT64_MAX;
    return request.store(request.argument(3), Record(16).long_word(0, limit).long_word(8, limit));
}

// qsort asks how much memory there is.
Result sysinfo(Request& request) {
    const Word memory = request.hardware.options.memory_limits.data;
    return request.store(request.argument(0), Record(64).word(16, memory).word(20, memory).word(40, 1).word(52, 1));
}

Result uname(Request& request) {
    constexpr std::size_t field = 65;
    Record record(6 * field);
    record.text(0, "Linux")
        .text(field, "damips")
        .text(2 * field, "6.1.0")
        .text(3 * field, "#1")
        .text(4 * field, "mips");
    return request.store(request.argument(0), record);
}

}  // namespace damips::o32
