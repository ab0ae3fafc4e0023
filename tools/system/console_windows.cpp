// console.hpp on Windows, apart from input. Files and pipes get bytes as they are, and a console gets UTF-16.
// The Ctrl-C handler, which runs on a thread of its own, needs the few globals here.

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <optional>

#include "emulator/text/text.hpp"
#include "tools/system/console.hpp"
#include "tools/system/windows.hpp"

// The C runtime's splitting of the command line for wmain, which no header declares.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int wildcards, int* new_mode);

namespace damips::system {
namespace {

enum class OnCtrlC { End, FinishSoon, Note };

constexpr DWORD milliseconds_to_finish = 3000;
constexpr std::array<DWORD, 3> standard_streams = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};

std::atomic<OnCtrlC> on_ctrl_c = OnCtrlC::End;
std::atomic<bool> pending = false;
std::array<std::optional<DWORD>, standard_streams.size()> original_modes;

HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

void restore_modes() {
    for (std::size_t i = 0; i < standard_streams.size(); ++i) {
        if (original_modes[i]) SetConsoleMode(GetStdHandle(standard_streams[i]), *original_modes[i]);
    }
}

void enable_escape_sequences() {
    for (std::size_t i = 0; i < standard_streams.size(); ++i) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(standard_streams[i]), &mode) != 0) original_modes[i] = mode;
    }
    std::atexit(restore_modes);
    for (const Stream stream : {Stream::Output, Stream::Error}) {
        DWORD mode = 0;
        if (GetConsoleMode(handle_of(stream), &mode) == 0) continue;
        mode = (mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) & ~DISABLE_NEWLINE_AUTO_RETURN;
        if (SetConsoleMode(handle_of(stream), mode) == 0) SetEnvironmentVariableW(L"TERM", L"dumb");
    }
}

[[noreturn]] void end_as_interrupted() {
    restore_modes();
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

BOOL WINAPI handle_event(DWORD event) {
    const OnCtrlC action = on_ctrl_c;
    if (action == OnCtrlC::End || (action == OnCtrlC::Note && event != CTRL_C_EVENT)) end_as_interrupted();
    pending = true;
    SetEvent(interruption_event());
    if (action == OnCtrlC::Note) return TRUE;
    Sleep(milliseconds_to_finish);
    end_as_interrupted();
}

// A guest may print a character a byte at a time, so the start of one waits for the rest.
void write_console(Stream stream, std::string_view bytes) {
    static std::mutex mutex;
    static std::array<std::string, 2> waiting;
    const std::lock_guard lock(mutex);
    std::string& held = waiting[stream == Stream::Output ? 0 : 1];
    held += bytes;
    const std::size_t whole = held.size() - unfinished_bytes(held);
    const std::wstring text = to_utf16(std::string_view(held).substr(0, whole));
    held.erase(0, whole);
    DWORD written = 0;
    for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
        if (WriteConsoleW(handle_of(stream), rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr) == 0) {
            throw_error();
        }
    }
}

// The function is in no import library.
bool same_object(HANDLE one, HANDLE other) {
    void* found = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CompareObjectHandles"));
    return one == other ||
           (found != nullptr && reinterpret_cast<BOOL(WINAPI*)(HANDLE, HANDLE)>(found)(one, other) != 0);
}

}  // namespace

HANDLE interruption_event() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

// Windows shells leave wildcards to the program.
std::vector<std::string> start_process(int argc, char** argv) {
    enable_escape_sequences();
    SetConsoleCtrlHandler(handle_event, TRUE);
    int count = 0;
    int new_mode = 0;
    wchar_t** words = nullptr;
    wchar_t** variables = nullptr;
    if (__wgetmainargs(&count, &words, &variables, 1, &new_mode) != 0) return {argv, argv + argc};
    std::vector<std::string> arguments(count);
    std::transform(words, words + count, arguments.begin(), to_utf8);
    return arguments;
}

std::string environment(const char* name) {
    const std::wstring wide_name = to_utf16(name);
    std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return to_utf8(value);
}

bool is_terminal(Stream stream) { return is_console(handle_of(stream)); }

bool streams_are_joined() {
    HANDLE output = handle_of(Stream::Output);
    HANDLE error = handle_of(Stream::Error);
    return (is_console(output) && is_console(error)) || same_object(output, error) || same_disk_file(output, error);
}

void write_stream(Stream stream, std::string_view bytes) {
    if (is_terminal(stream)) {
        write_console(stream, bytes);
    } else {
        write_all(handle_of(stream), bytes);
    }
}

void sleep(std::chrono::milliseconds time) {
    WaitForSingleObject(interruption_event(), static_cast<DWORD>(std::min<std::int64_t>(time.count(), INFINITE - 1)));
}

void catch_interruptions() { on_ctrl_c = OnCtrlC::FinishSoon; }

bool interrupted() { return pending; }

void without_interruption(const std::function<void()>& work) {
    if (on_ctrl_c != OnCtrlC::End) return work();
    struct Restore {
        ~Restore() {
            on_ctrl_c = OnCtrlC::End;
            end_if_interrupted();
        }
    };
    on_ctrl_c = OnCtrlC::FinishSoon;
    const Restore restore;
    work();
}

void catch_ctrl_c() { on_ctrl_c = OnCtrlC::Note; }

bool forget_ctrl_c() {
    ResetEvent(interruption_event());
    return pending.exchange(false);
}

void end_if_interrupted() {
    if (interrupted()) end_as_interrupted();
}

}  // namespace damips::system
