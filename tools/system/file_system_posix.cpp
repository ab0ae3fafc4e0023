// file_system.hpp on POSIX.

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "tools/system/file_system.hpp"
#include "tools/system/native_path.hpp"
#include "tools/system/posix.hpp"

namespace damips::system {
namespace {

using Status = struct stat;

std::optional<Status> status_of(const std::string& path) {
    Status status{};
    if (stat(path.c_str(), &status) != 0) return std::nullopt;
    return status;
}

bool same(const Status& one, const Status& other) { return one.st_dev == other.st_dev && one.st_ino == other.st_ino; }

int open_descriptor(const std::string& path, OpenMode mode, int flags) {
    if (mode.write) flags |= mode.read ? O_RDWR : O_WRONLY;
    if (mode.create) flags |= O_CREAT;
    if (mode.truncate && mode.write) flags |= O_TRUNC;
    if (mode.append) flags |= O_APPEND;
    if (mode.exclusive) flags |= O_EXCL;
    const int descriptor = open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666);
    if (descriptor < 0) throw_errno();
    return descriptor;
}

// Some file systems cannot flush, which is no reason to lose the work.
void flush(const std::string& path, int (*call)(int)) {
    const int descriptor = open_descriptor(path, {.read = true}, 0);
    const int error = call(descriptor) == 0 ? 0 : errno;
    close(descriptor);
    if (error != 0 && error != EINVAL && error != ENOSYS && error != ENOTSUP)
        throw std::system_error(error, std::generic_category());
}

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
    constexpr std::size_t most_at_once = 1U << 30;
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), std::min(bytes.size(), most_at_once));
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno == EAGAIN) {  // The parent may have left a pipe non-blocking.
            pollfd request{descriptor, POLLOUT, 0};
            poll(&request, 1, -1);
        } else if (errno != EINTR) {
            throw_errno();
        }
    }
}

FileKind kind_of(const std::string& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (!fs::exists(status)) return FileKind::Missing;
    if (fs::is_directory(status)) return FileKind::Folder;
    return fs::is_regular_file(status) ? FileKind::Ordinary : FileKind::Special;
}

bool same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

std::optional<Stream> stream_at(const std::string& path) {
    const auto status = status_of(path);
    if (!status) return std::nullopt;
    Status stream{};
    if (fstat(STDOUT_FILENO, &stream) == 0 && same(*status, stream)) return Stream::Output;
    if (fstat(STDERR_FILENO, &stream) == 0 && same(*status, stream)) return Stream::Error;
    return std::nullopt;
}

bool is_link(const std::string& path) {
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

bool is_absolute(std::string_view path) { return path.starts_with('/'); }

bool is_plain_path(std::string_view /*path*/) { return true; }

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

std::optional<std::string> real_path(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    return error ? std::nullopt : std::optional(real.string());
}

void flush_to_disk(std::span<const std::string> paths) {
#ifdef __linux__
    // Each fsync waits for the disk, which for a large class would take longer than the marking.
    constexpr std::size_t most_one_by_one = 64;
    if (paths.size() > most_one_by_one) return flush(paths.front(), syncfs);
#endif
    for (const std::string& path : paths) flush(path, fsync);
}

File File::open(const std::string& path, OpenMode mode) { return File(open_descriptor(path, mode, 0)); }

File File::open_ordinary(const std::string& path, OpenMode mode) {
    const FileKind kind = kind_of(path);
    if (kind == FileKind::Folder || kind == FileKind::Special) throw std::system_error(EINVAL, std::generic_category());
    return File(open_descriptor(path, mode, O_NOFOLLOW | O_NONBLOCK));
}

// Where the file system has no locks, every claim succeeds.
std::optional<File> File::lock_folder(const std::string& path) {
    File folder(open_descriptor(path, {.read = true}, O_DIRECTORY));
    if (flock(static_cast<int>(folder.handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return folder;
}

File::~File() {
    if (handle_ != closed) close(static_cast<int>(handle_));
}

std::string File::read(std::size_t most) {
    std::string bytes;
    std::size_t filled = 0;
    while (filled < most) {
        if (filled == bytes.size()) bytes.resize(std::min(most, 2 * filled + 8192));
        const ssize_t size = ::read(static_cast<int>(handle_), bytes.data() + filled, bytes.size() - filled);
        if (size == 0) break;
        if (size < 0 && errno != EINTR) throw_errno();
        if (size > 0) filled += size;
    }
    bytes.resize(filled);
    return bytes;
}

void File::write(std::string_view bytes) { write_all(static_cast<int>(handle_), bytes); }

std::uint64_t File::seek(std::int64_t offset, SeekFrom from) {
    const int origin = from == SeekFrom::End ? SEEK_END : SEEK_CUR;
    const off_t position = lseek(static_cast<int>(handle_), offset, from == SeekFrom::Start ? SEEK_SET : origin);
    if (position < 0) throw_errno();
    return static_cast<std::uint64_t>(position);
}

void Replacement::write(std::string_view content) {
    const auto old = status_of(target_);
    if (old && access(target_.c_str(), W_OK) != 0) throw_errno();

    std::string name = folder_of(target_) + ".damips-XXXXXX";
    const int descriptor = mkstemp(name.data());
    if (descriptor < 0) throw_errno();
    File file(descriptor);
    temporary_ = std::move(name);

    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    file.write(content);
    if (fsync(descriptor) != 0 && errno != EINVAL) throw_errno();
}

void Replacement::commit() {
    fs::rename(temporary_, target_);
    temporary_.clear();
}

}  // namespace damips::system
