// The functions of windows.hpp that belong to neither files nor the console.

#include <algorithm>

#include "tools/system/windows.hpp"

namespace damips::system {
namespace {

DWORD at_once(std::size_t size) { return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 24)); }

}  // namespace

void throw_error(DWORD error) {
    if (error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED) error = ERROR_BROKEN_PIPE;
    throw std::system_error(static_cast<int>(error), std::system_category());
}

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

bool same_disk_file(HANDLE one, HANDLE other) {
    const auto describe = [](HANDLE handle, BY_HANDLE_FILE_INFORMATION& file) {
        return GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &file) != 0;
    };
    BY_HANDLE_FILE_INFORMATION first{};
    BY_HANDLE_FILE_INFORMATION second{};
    return describe(one, first) && describe(other, second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber && first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

std::size_t read_some(HANDLE handle, char* bytes, std::size_t most) {
    for (DWORD size = 0; ReadFile(handle, bytes, at_once(most), &size, nullptr) != 0;) {
        // A pipe passes on even an empty write, which is not its end.
        const bool pipe_goes_on = size == 0 && GetFileType(handle) == FILE_TYPE_PIPE &&
                                  PeekNamedPipe(handle, nullptr, 0, nullptr, nullptr, nullptr) != 0;
        if (!pipe_goes_on) return size;
    }
    const DWORD error = GetLastError();
    if (error != ERROR_BROKEN_PIPE && error != ERROR_HANDLE_EOF) throw_error(error);
    return 0;
}

void write_all(HANDLE handle, std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        if (WriteFile(handle, bytes.data(), at_once(bytes.size()), &written, nullptr) == 0) throw_error();
        if (written == 0) Sleep(1);  // The parent may have left a pipe non-blocking.
    }
}

}  // namespace damips::system
