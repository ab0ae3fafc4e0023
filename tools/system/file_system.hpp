// The operating system's side of files. Paths are UTF-8 with forward slashes, and failures throw std::system_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "emulator/machine/host.hpp"

namespace damips::system {

enum class FileKind { Missing, Ordinary, Folder, Special, Link };

// These follow symbolic links.
FileKind kind_of(const std::string& path);
bool same_file(const std::string& one, const std::string& other);

// The standard stream that a path such as /dev/stdout leads to.
std::optional<Stream> stream_at(const std::string& path);

// What is there itself: a link, or a Windows junction, is not followed. Throws if that cannot be told.
FileKind own_kind_of(const std::string& path);

std::uint64_t size_of(const std::string& path);

bool is_link(const std::string& path);
bool is_absolute(std::string_view path);

// False where the spelling alone leads off the disk, as it can on Windows: to a device or another computer.
bool is_plain_path(std::string_view path);

// Up to and including the last separator; empty for a bare name.
std::string folder_of(std::string_view path);

// Absolute, and free of links and dots. Nullopt when nothing is there.
std::optional<std::string> real_path(const std::string& path);

// Absolute and free of dots, but a failure throws its cause, and on Windows a junction may remain.
std::string canonical_path(const std::string& path);

// By spelling alone, from `folder` or else the current one. It has the system's own separators, as editors expect.
std::string absolute_path(const std::string& path, const std::string& folder);

// For the end of a message, such as "no space left on device".
std::string cause_of(const std::system_error& error);

// For a reader that seeks.
std::unique_ptr<std::streambuf> open_to_read(const std::string& path);

// Returns once these files and folders would survive a power cut. They are all on one disk.
void flush_to_disk(std::span<const std::string> paths);

class File {
public:
    static File open(const std::string& path, OpenMode mode);

    // Follows no final link, and waits for no pipe or device.
    static File open_ordinary(const std::string& path, OpenMode mode);

    // Claims a folder until the File closes or the process ends, however it ends. Nullopt if another has the claim.
    static std::optional<File> lock_folder(const std::string& path);

    File(File&& other) noexcept : handle_(std::exchange(other.handle_, closed)) {}
    File& operator=(File&&) = delete;
    ~File();

    // Fewer than `most` bytes only at the end. Memory grows with what is there, not with `most`.
    std::string read(std::size_t most);
    void write(std::string_view bytes);
    std::uint64_t seek(std::int64_t offset, SeekFrom from);  // Gives the new position.

private:
    friend class Replacement;
    static constexpr std::intptr_t closed = -1;

    explicit File(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

// New content, kept on the disk beside a path until commit() puts it there in one step.
class Replacement {
public:
    explicit Replacement(const std::string& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    void write(std::string_view content);
    void commit();

private:
    std::string target_;
    std::string temporary_;
};

}  // namespace damips::system
