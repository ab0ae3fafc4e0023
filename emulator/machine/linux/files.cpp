// Descriptors, and the bytes that pass through them.
#include <algorithm>
#include <array>

#include "emulator/machine/devices/console_io.hpp"
#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

using Kind = Descriptor::Kind;

constexpr Word o_wronly = 1, o_append = 0x8, o_creat = 0x100, o_trunc = 0x200, o_excl = 0x400;

bool can_read(const Descriptor* file) { return file != nullptr && file->flags % 4 != o_wronly; }
bool can_write(const Descriptor* file) { return file != nullptr && file->flags % 4 != 0; }

// The C library looks in these for time zones and locales. Asking the host would warn of a file that the user never
// named.
bool is_system_file(std::string_view path) {
    constexpr std::array<std::string_view, 6> starts = {
        "/etc/localtime", "/usr/share/zoneinfo/", "/usr/share/locale/", "/usr/lib/locale/", "/proc/", "/sys/"};
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return path.starts_with(start); });
}

std::optional<Kind> device_at(std::string_view path) {
    if (path == "/dev/null") return Kind::Null;
    if (path == "/dev/urandom" || path == "/dev/random") return Kind::Random;
    if (path == "/dev/stdin") return Kind::Input;
    if (path == "/dev/stdout") return Kind::Output;
    return path == "/dev/stderr" ? std::optional(Kind::Error) : std::nullopt;
}

Result free_number(const Kernel& kernel, Word lowest) {
    while (kernel.descriptors.contains(lowest)) ++lowest;
    return lowest < most_descriptors ? Result{lowest} : emfile;
}

Result open_as_descriptor(Request& request, Address name, Word flags) {
    const Result number = free_number(request.kernel, 0);
    Descriptor opened;
    if (const Result result = number < 0 ? number : open_path(request, name, flags, opened); result < 0) return result;
    request.kernel.descriptors[static_cast<Word>(number)] = opened;
    return number;
}

Result close_number(Request& request, Word number) {
    auto& all = request.kernel.descriptors;
    const auto closed = all.extract(number);
    if (closed.empty()) return ebadf;
    const Descriptor& file = closed.mapped();
    const auto shares = [&](const auto& each) {
        return each.second.kind == Kind::File && each.second.handle == file.handle;
    };
    if (file.kind == Kind::File && std::none_of(all.begin(), all.end(), shares))
        request.hardware.host.files->close(file.handle);
    return 0;
}

Result duplicate(Request& request, Word lowest) {
    const Descriptor* file = request.descriptor(0);
    const Result number = file != nullptr ? free_number(request.kernel, lowest) : ebadf;
    if (number >= 0) request.kernel.descriptors[static_cast<Word>(number)] = *file;
    return number;
}

// Like a terminal, the console gives one line at a time.
Result read_into(Request& request, const Descriptor* file, Address buffer, Word most) {
    if (!can_read(file)) return ebadf;
    if (most == 0) return 0;
    if (!request.can_store(buffer, 1)) return efault;
    std::optional<std::string> bytes = "";
    if (file->kind == Kind::Input) {
        const calls::Line line = request.call.read(most);
        if (!line.completed) return unfinished;
        bytes = line.text.value_or("");
    }
    if (file->kind == Kind::Random) bytes = random_bytes(request, most);
    if (file->kind == Kind::File) bytes = request.hardware.host.files->read(file->handle, most);
    return bytes ? request.store(buffer, *bytes, static_cast<Result>(bytes->size())) : einval;
}

Result write_from(Request& request, const Descriptor* file, Address buffer, Word size) {
    if (!can_write(file)) return ebadf;
    const auto bytes = request.load(buffer, size);
    if (!bytes) return efault;
    if (file->kind == Kind::Output || file->kind == Kind::Error)
        write_output(request.hardware, file->kind == Kind::Output ? Stream::Output : Stream::Error, *bytes);
    if (file->kind == Kind::File && !request.hardware.host.files->write(file->handle, *bytes)) return enospc;
    return size;
}

Result transfer_parts(Request& request, decltype(read_into)* transfer) {
    constexpr Word most_parts = 1024;
    const Descriptor* file = request.descriptor(0);
    if (file == nullptr) return ebadf;
    const Word count = request.argument(2);
    if (count > most_parts) return einval;
    const auto parts = request.load(request.argument(1), 8 * count);
    if (!parts) return efault;
    Result total = 0;
    for (std::size_t at = 0; at < parts->size(); at += 8) {
        const Word size = read_as<Word>(&(*parts)[at + 4]);
        const Result moved = transfer(request, file, read_as<Word>(&(*parts)[at]), size);
        if (moved < 0) return total > 0 ? total : moved;
        total += moved;
        if (moved < size || (file->kind == Kind::Input && moved > 0)) break;  // A second read might wait.
    }
    return total;
}

Result seek(Request& request, const Descriptor* file, std::int64_t offset, Word whence) {
    // Far enough for any real file, and so near that no sum overflows.
    constexpr std::int64_t farthest = std::int64_t{1} << 32;
    if (file == nullptr) return ebadf;
    if (file->kind != Kind::File) return file->kind == Kind::Null ? 0 : espipe;
    if (whence > static_cast<Word>(SeekFrom::End) || offset > farthest || offset < -farthest) return einval;
    const auto position = request.hardware.host.files->seek(file->handle, offset, static_cast<SeekFrom>(whence));
    return position ? static_cast<Result>(*position) : einval;
}

// Does something at another position, and comes back.
Result at_position(Request& request, const Descriptor* file, std::int64_t position, auto work) {
    const Result before = seek(request, file, 0, static_cast<Word>(SeekFrom::Current));
    if (const Result moved = before < 0 ? before : seek(request, file, position, 0); moved < 0) return moved;
    const Result result = work();
    seek(request, file, before, 0);
    return result;
}

Result transfer_at(Request& request, decltype(read_into)* transfer) {
    const Descriptor* file = request.descriptor(0);
    return at_position(request, file, request.long_argument(4, 5),
                       [&] { return transfer(request, file, request.argument(1), request.argument(2)); });
}

}  // namespace

// The host does not say why it failed, so the error is the likeliest one.
Result open_path(Request& request, Address name, Word flags, Descriptor& opened) {
    const auto path = request.string_at(name);
    if (!path) return efault;
    opened = {device_at(*path).value_or(Kind::File), flags};
    if (opened.kind != Kind::File) return 0;
    const OpenMode mode{.read = can_read(&opened),
                        .write = can_write(&opened),
                        .create = (flags & o_creat) != 0,
                        .truncate = (flags & o_trunc) != 0,
                        .append = (flags & o_append) != 0,
                        .exclusive = (flags & o_excl) != 0};
    Files* files = is_system_file(*path) ? nullptr : request.hardware.host.files;
    if (const auto handle = files != nullptr ? files->open(*path, mode) : std::nullopt) {
        opened.handle = *handle;
        return 0;
    }
    if (!mode.create) return enoent;
    // mkstemp tries for ever while it is told that the name is taken, so that must be true.
    const auto existing = files != nullptr && mode.exclusive ? files->open(*path, {.read = true}) : std::nullopt;
    if (existing) files->close(*existing);
    return existing ? eexist : eacces;
}

std::optional<std::string> read_at(Request& request, const Descriptor& file, std::uint64_t position, std::size_t most) {
    std::optional<std::string> bytes;
    at_position(request, &file, static_cast<std::int64_t>(position), [&] {
        bytes = request.hardware.host.files->read(file.handle, most);
        return Result{0};
    });
    return bytes;
}

// No folder can be opened, so every path starts from the one working folder.
Result open(Request& request) { return open_as_descriptor(request, request.argument(0), request.argument(1)); }
Result openat(Request& request) { return open_as_descriptor(request, request.argument(1), request.argument(2)); }
Result creat(Request& request) {
    return open_as_descriptor(request, request.argument(0), o_wronly | o_creat | o_trunc);
}
Result close(Request& request) { return close_number(request, request.argument(0)); }

Result read(Request& request) {
    return read_into(request, request.descriptor(0), request.argument(1), request.argument(2));
}

Result write(Request& request) {
    return write_from(request, request.descriptor(0), request.argument(1), request.argument(2));
}

Result readv(Request& request) { return transfer_parts(request, read_into); }
Result writev(Request& request) { return transfer_parts(request, write_from); }
Result pread64(Request& request) { return transfer_at(request, read_into); }
Result pwrite64(Request& request) { return transfer_at(request, write_from); }

Result lseek(Request& request) {
    const Result position = seek(request, request.descriptor(0), request.signed_argument(1), request.argument(2));
    return position > INT32_MAX ? eoverflow : position;
}

Result llseek(Request& request) {
    const Result position = seek(request, request.descriptor(0), request.long_argument(2, 1), request.argument(4));
    if (position < 0) return position;
    return request.store(request.argument(3), Record(8).long_word(0, static_cast<std::uint64_t>(position)));
}

Result dup(Request& request) { return duplicate(request, 0); }

Result dup2(Request& request) {
    const Word number = request.argument(1);
    if (request.descriptor(0) == nullptr || number >= most_descriptors) return ebadf;
    if (number == request.argument(0)) return number;
    close_number(request, number);
    return duplicate(request, number);
}

Result fcntl(Request& request) {
    constexpr Word f_dupfd = 0, f_getfl = 3, f_setfl = 4, f_dupfd_cloexec = 1030;
    const Descriptor* file = request.descriptor(0);
    if (file == nullptr) return ebadf;
    const Word command = request.argument(1);
    if (command == f_dupfd || command == f_dupfd_cloexec) return duplicate(request, request.argument(2));
    if (command == f_getfl) return file->flags & ~(o_creat | o_trunc | o_excl);
    return command <= f_setfl ? 0 : einval;
}

// The console is always a terminal. The C library then shows a prompt before it reads, in a test as for a person.
Result ioctl(Request& request) {
    constexpr Word tcgets = 0x540d, tcsetsf = 0x5410, tiocgwinsz = 0x40087468;
    const Descriptor* file = request.descriptor(0);
    if (file == nullptr) return ebadf;
    if (file->kind > Kind::Error) return enotty;
    const Word command = request.argument(1);
    if (command == tcgets) {
        constexpr Word icanon_and_echo = 0xa;
        return request.store(request.argument(2), Record(40).word(12, icanon_and_echo));
    }
    constexpr Word rows = 24, columns = 80;
    if (command == tiocgwinsz) return request.store(request.argument(2), Record(8).word(0, columns << 16 | rows));
    return command > tcgets && command <= tcsetsf ? 0 : enotty;  // New settings are accepted, and change nothing.
}

}  // namespace damips::o32
