// What the Windows files of this folder share. Text crosses into the system as UTF-16, whatever the code page.
#pragma once

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace damips::system {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWindowsHandle>;

[[noreturn]] void throw_error(DWORD error = GetLastError());

// What is not valid becomes U+FFFD.
std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

bool is_console(HANDLE handle);
bool same_disk_file(HANDLE one, HANDLE other);

// Zero at the end of a file or pipe.
std::size_t read_some(HANDLE handle, char* bytes, std::size_t most);
void write_all(HANDLE handle, std::string_view bytes);

// Signalled while interrupted() holds.
HANDLE interruption_event();

}  // namespace damips::system

#endif
