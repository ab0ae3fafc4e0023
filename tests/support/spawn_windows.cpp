// The Windows side of spawn.hpp. Names and arguments are UTF-8 through the manifest that test programs carry.

#include "tests/support/spawn.hpp"

#include <windows.h>
// This one needs windows.h first.
#include <psapi.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <system_error>

namespace damips {
namespace {

constexpr int could_not_start = 127;
constexpr UINT killed = 128 + 9;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle inheritable(const std::string& path, DWORD access) {
    SECURITY_ATTRIBUTES inherit{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE file =
        CreateFileA(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherit, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), path);
    return {file, CloseHandle};
}

// The C runtime halves the backslashes that come before a quotation mark, and no others.
std::string command_line(const std::vector<std::string>& argv) {
    std::string line;
    for (const std::string& word : argv) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"') line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line.append(backslashes, '\\') += '"';
    }
    return line;
}

std::string environment_block(const ProcessOptions& options) {
    std::string block;
    for (const auto& [name, value] : options.env) block.append(name).append("=").append(value).push_back('\0');
    const std::unique_ptr<char, decltype(&FreeEnvironmentStringsA)> own(GetEnvironmentStrings(),
                                                                        FreeEnvironmentStringsA);
    for (const char* entry = own.get(); *entry != '\0'; entry += std::strlen(entry) + 1) {
        const auto replaces = [&](const auto& added) {
            return _strnicmp(entry, (added.first + '=').c_str(), added.first.size() + 1) == 0;
        };
        if (std::none_of(options.env.begin(), options.env.end(), replaces)) block.append(entry) += '\0';
    }
    return block + '\0';
}

double seconds(const FILETIME& time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7; }

void measure(HANDLE process, ProcessResult& result) {
    FILETIME start{}, end{}, kernel{}, user{};
    GetProcessTimes(process, &start, &end, &kernel, &user);
    result.cpu_seconds = seconds(kernel) + seconds(user);
    PROCESS_MEMORY_COUNTERS memory{};
    K32GetProcessMemoryInfo(process, &memory, sizeof memory);
    result.peak_megabytes = static_cast<double>(memory.PeakWorkingSetSize) / 1e6;
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the POSIX version needs its own copy.
ProcessResult spawn_and_wait(std::vector<std::string> argv, const StreamFiles& streams, const ProcessOptions& options) {
    const Handle in = inheritable(streams.in, GENERIC_READ);
    const Handle out = inheritable(streams.out, GENERIC_WRITE);
    const Handle err = inheritable(streams.err, GENERIC_WRITE);
    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = in.get();
    startup.hStdOutput = out.get();
    startup.hStdError = err.get();

    ProcessResult result;
    PROCESS_INFORMATION child{};
    if (CreateProcessA(nullptr, command_line(argv).data(), nullptr, nullptr, TRUE, 0, environment_block(options).data(),
                       options.cwd.empty() ? nullptr : options.cwd.c_str(), &startup, &child) == 0) {
        result.status = could_not_start;
        return result;
    }
    const Handle process(child.hProcess, CloseHandle);
    CloseHandle(child.hThread);
    if (WaitForSingleObject(process.get(), static_cast<DWORD>(options.timeout * 1000)) == WAIT_TIMEOUT) {
        result.timed_out = TerminateProcess(process.get(), killed) != 0;
        WaitForSingleObject(process.get(), INFINITE);
    }
    DWORD status = 0;
    GetExitCodeProcess(process.get(), &status);
    result.status = static_cast<int>(status);
    measure(process.get(), result);
    return result;
}

}  // namespace damips
