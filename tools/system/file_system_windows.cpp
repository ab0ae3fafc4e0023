// file_system.hpp on Windows, where a path may also have backslashes and a drive, or name a device in any folder.
// MinGW's std::filesystem knows nothing of links or devices, so those questions go to the system.

#include <algorithm>
#include <atomic>

#include "tools/system/file_system.hpp"
#include "tools/system/windows.hpp"

namespace damips::system {
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number, and is never followed.
HANDLE as_handle(std::intptr_t value) { return reinterpret_cast<HANDLE>(value); }

bool is_separator(char character) { return character == '/' || character == '\\'; }

std::size_t drive_size(std::string_view path) {
    const bool has_drive = path.size() >= 2 && path[1] == ':' && (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z';
    return has_drive ? 2 : 0;
}

// For the calls that give the size needed when the buffer is too small. Empty on failure.
template <typename Call>
std::wstring sized_text(const Call& call) {
    std::wstring text(call(nullptr, 0), L'\0');
    const DWORD size = call(text.data(), static_cast<DWORD>(text.size()));
    text.resize(size < text.size() ? size : 0);
    return text;
}

// Which names are devices, such as CON and nul.txt, depends on the version of Windows, so it is asked.
bool is_device(const std::string& path) {
    const std::wstring wide = to_utf16(path);
    const auto full = [&](wchar_t* text, DWORD size) { return GetFullPathNameW(wide.c_str(), size, text, nullptr); };
    return sized_text(full).starts_with(LR"(\\.\)");
}

// For questions about a file or folder. Null when there is none.
OwnedHandle inspect(const std::string& path, DWORD flags = 0) {
    if (is_device(path)) return nullptr;
    HANDLE handle = CreateFileW(to_utf16(path).c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

DWORD access_for(OpenMode mode) {
    if (!mode.write) return GENERIC_READ;
    const DWORD writing = mode.append && !mode.truncate ? FILE_GENERIC_WRITE & ~FILE_WRITE_DATA : GENERIC_WRITE;
    return mode.read ? GENERIC_READ | writing : writing;
}

DWORD disposition_for(OpenMode mode) {
    if (!mode.create) return OPEN_EXISTING;
    return mode.exclusive ? CREATE_NEW : OPEN_ALWAYS;
}

}  // namespace

FileKind kind_of(const std::string& path) {
    if (is_device(path)) return FileKind::Special;
    const OwnedHandle file = inspect(path);
    if (!file) return FileKind::Missing;
    BY_HANDLE_FILE_INFORMATION about{};
    if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileInformationByHandle(file.get(), &about) == 0) {
        return FileKind::Special;
    }
    return (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::Ordinary;
}

bool same_file(const std::string& one, const std::string& other) {
    const OwnedHandle first = inspect(one);
    const OwnedHandle second = inspect(other);
    return first && second && same_disk_file(first.get(), second.get());
}

std::optional<Stream> stream_at(const std::string& path) {
    if (path == "/dev/stdout") return Stream::Output;
    if (path == "/dev/stderr") return Stream::Error;
    const OwnedHandle file = inspect(path);
    if (file && same_disk_file(file.get(), GetStdHandle(STD_OUTPUT_HANDLE))) return Stream::Output;
    if (file && same_disk_file(file.get(), GetStdHandle(STD_ERROR_HANDLE))) return Stream::Error;
    return std::nullopt;
}

// A file that OneDrive keeps is a reparse point too, but not one that stands for another name.
bool is_link(const std::string& path) {
    const OwnedHandle file = inspect(path, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO tag{};
    return file && GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

bool is_absolute(std::string_view path) { return drive_size(path) > 0 || (!path.empty() && is_separator(path[0])); }

// Merely looking at \\host\share would log in to that host. A later colon names a hidden stream of a file.
bool is_plain_path(std::string_view path) {
    const bool prefixed = path.size() >= 2 && is_separator(path[0]) && (is_separator(path[1]) || path[1] == '?');
    return !prefixed && path.find(':', drive_size(path)) == std::string_view::npos && !is_device(std::string(path));
}

std::string folder_of(std::string_view path) {
    return std::string(path.substr(0, std::max(path.find_last_of("/\\") + 1, drive_size(path))));
}

std::optional<std::string> real_path(const std::string& path) {
    const OwnedHandle file = inspect(path);
    if (!file) return std::nullopt;
    std::string real = to_utf8(sized_text(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, VOLUME_NAME_DOS); }));
    std::replace(real.begin(), real.end(), '\\', '/');
    constexpr std::string_view local = "//?/", remote = "//?/UNC/";
    if (!real.starts_with(local)) return std::nullopt;
    return real.starts_with(remote) ? "//" + real.substr(remote.size()) : real.substr(local.size());
}

// NTFS journals the changes to a folder by itself.
void flush_to_disk(std::span<const std::string> paths) {
    for (const std::string& path : paths) {
        if (kind_of(path) != FileKind::Ordinary) continue;
        HANDLE handle = CreateFileW(to_utf16(path).c_str(), GENERIC_WRITE, share_all, nullptr, OPEN_EXISTING,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
        if (handle == INVALID_HANDLE_VALUE) throw_error();
        const OwnedHandle file(handle);
        if (FlushFileBuffers(handle) == 0) throw_error();
    }
}

File File::open(const std::string& path, OpenMode mode) {
    HANDLE handle = CreateFileW(to_utf16(path).c_str(), access_for(mode), share_all, nullptr, disposition_for(mode),
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) throw_error();
    File file(reinterpret_cast<std::intptr_t>(handle));
    if (mode.write && mode.truncate && GetFileType(handle) == FILE_TYPE_DISK && SetEndOfFile(handle) == 0)
        throw_error();
    return file;
}

File File::open_ordinary(const std::string& path, OpenMode mode) {
    const FileKind kind = kind_of(path);
    if (kind == FileKind::Folder || kind == FileKind::Special || is_link(path)) throw_error(ERROR_INVALID_PARAMETER);
    return open(path, mode);
}

// A folder cannot be locked here, so an unshared file in it stands for the claim.
std::optional<File> File::lock_folder(const std::string& path) {
    HANDLE handle = CreateFileW(to_utf16(path + "/.damips-lock").c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE) return File(reinterpret_cast<std::intptr_t>(handle));
    if (GetLastError() != ERROR_SHARING_VIOLATION) throw_error();
    return std::nullopt;
}

File::~File() {
    if (handle_ != closed) CloseHandle(as_handle(handle_));
}

std::string File::read(std::size_t most) {
    std::string bytes;
    std::string block(std::min<std::size_t>(most, 64U << 10), '\0');
    while (bytes.size() < most) {
        const std::size_t size =
            read_some(as_handle(handle_), block.data(), std::min(block.size(), most - bytes.size()));
        if (size == 0) break;
        bytes.append(block, 0, size);
    }
    return bytes;
}

void File::write(std::string_view bytes) { write_all(as_handle(handle_), bytes); }

std::uint64_t File::seek(std::int64_t offset, SeekFrom from) {
    const DWORD origin = from == SeekFrom::End ? FILE_END : FILE_CURRENT;
    LARGE_INTEGER distance{};
    LARGE_INTEGER position{};
    distance.QuadPart = offset;
    if (SetFilePointerEx(as_handle(handle_), distance, &position, from == SeekFrom::Start ? FILE_BEGIN : origin) == 0)
        throw_error();
    return static_cast<std::uint64_t>(position.QuadPart);
}

void Replacement::write(std::string_view content) {
    // A file that is read-only, or open in Excel, is refused now, before any other is replaced.
    if (kind_of(target_) == FileKind::Ordinary) File::open(target_, {.write = true});

    static std::atomic<unsigned> count = 0;
    const std::string stem = folder_of(target_) + ".damips-" + std::to_string(GetCurrentProcessId()) + '-';
    std::string name;
    do {
        name = stem + std::to_string(count++);
    } while (kind_of(name) == FileKind::Ordinary);
    File file = File::open(name, {.write = true, .create = true, .exclusive = true});
    temporary_ = std::move(name);
    file.write(content);
    if (FlushFileBuffers(as_handle(file.handle_)) == 0) throw_error();
}

// Virus scanners and indexers hold a new file for a moment.
void Replacement::commit() {
    const std::wstring from = to_utf16(temporary_);
    const std::wstring to = to_utf16(target_);
    for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0; ++attempt) {
        const DWORD error = GetLastError();
        if (attempt == 10 || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) throw_error(error);
        Sleep(50);
    }
    temporary_.clear();
}

}  // namespace damips::system
