// The input of console.hpp on Windows. No call there waits, with a deadline, for a pipe or for a whole typed line, so
// such a read is made on another thread. Single keys come from the console's queue of events, which can be waited on.

#include <algorithm>
#include <array>
#include <exception>
#include <thread>
#include <utility>

#include "tools/system/console.hpp"
#include "tools/system/line_editor.hpp"
#include "tools/system/windows.hpp"

namespace damips::system {
namespace {

constexpr std::size_t block_size = 16U << 10;
constexpr wchar_t ctrl_z = 0x1a;

HANDLE input() { return GetStdHandle(STD_INPUT_HANDLE); }

// With no bytes, no end and no failure, the read was cut short.
struct Received {
    std::string bytes{};
    bool ended = false;
    std::exception_ptr failure{};

    [[nodiscard]] bool any() const { return !bytes.empty() || ended || failure; }
};

Received read_typed_line() {
    std::wstring line(block_size, L'\0');
    DWORD size = 0;
    const bool read = ReadConsoleW(input(), line.data(), static_cast<DWORD>(line.size()), &size, nullptr) != 0;
    if (!read && GetLastError() != ERROR_OPERATION_ABORTED) throw_error();
    line.resize(read ? size : 0);
    if (line.starts_with(ctrl_z)) return {.ended = true};
    std::erase(line, L'\r');
    return {.bytes = to_utf8(line)};
}

Received read_block() {
    try {
        if (input_is_terminal()) return read_typed_line();
        std::string bytes(block_size, '\0');
        bytes.resize(read_some(input(), bytes.data(), bytes.size()));
        const bool ended = bytes.empty();
        return {.bytes = std::move(bytes), .ended = ended};
    } catch (const std::system_error&) {
        return {.failure = std::current_exception()};
    }
}

bool read_would_return() {
    if (input_is_terminal()) return false;
    if (GetFileType(input()) != FILE_TYPE_PIPE) return true;
    DWORD available = 0;
    if (PeekNamedPipe(input(), nullptr, 0, nullptr, &available, nullptr) != 0) return available > 0;
    return GetLastError() == ERROR_BROKEN_PIPE;
}

// False after `most` milliseconds, or on an interruption.
bool wait_on(HANDLE object, DWORD most) {
    const std::array objects = {interruption_event(), object};
    return WaitForMultipleObjects(objects.size(), objects.data(), FALSE, most) == WAIT_OBJECT_0 + 1;
}

class StandardInput {
public:
    bool wait(DWORD most) {
        const ULONGLONG deadline = GetTickCount64() + most;
        while (!interrupted() && !held_.any()) {
            const ULONGLONG left = most == INFINITE ? INFINITE : deadline - std::min(deadline, GetTickCount64());
            if (!receive(static_cast<DWORD>(left))) return false;
        }
        return !interrupted();
    }

    std::size_t read(std::span<char> buffer) {
        while (!held_.any()) {
            if (!receive(INFINITE) && interrupted()) return 0;
        }
        if (held_.failure) std::rethrow_exception(std::exchange(held_.failure, nullptr));
        const std::size_t size = held_.bytes.copy(buffer.data(), buffer.size());
        held_.bytes.erase(0, size);
        if (size == 0) held_.ended = false;
        return size;
    }

    void set_single_keys(bool wanted) {
        if (wanted == single_keys_) return;
        if (!wanted) {
            SetConsoleMode(input(), line_mode_);
        } else {
            if (GetConsoleMode(input(), &line_mode_) == 0) return;
            abandon_line();
            const DWORD key_mode = line_mode_ & ~(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT);
            if (SetConsoleMode(input(), key_mode | ENABLE_VIRTUAL_TERMINAL_INPUT) == 0)
                SetConsoleMode(input(), key_mode);
        }
        single_keys_ = wanted;
    }

private:
    // Shared with its thread, which may still be reading when the program ends.
    struct BackgroundRead {
        OwnedHandle done{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
        Received received;
    };

    // Whether anything happened, though it may have brought no input.
    bool receive(DWORD most) {
        if (single_keys_ && !reading_) return receive_keys(most);
        if (!reading_ && read_would_return()) {
            held_ = read_block();
            return true;
        }
        if (!reading_) start_reading();
        if (!wait_on(reading_->done.get(), most)) return false;
        held_ = std::move(std::exchange(reading_, nullptr)->received);
        // Ctrl-C ends the read a moment before its handler runs.
        if (!held_.any()) sleep(std::chrono::milliseconds(100));
        return true;
    }

    void start_reading() {
        reading_ = std::make_shared<BackgroundRead>();
        std::thread([read = reading_] {
            read->received = read_block();
            SetEvent(read->done.get());
        }).detach();
    }

    // The thread may not have reached its read yet, so one cancellation is not enough.
    void abandon_line() {
        for (int attempt = 0; reading_ && attempt < 50; ++attempt) {
            CancelIoEx(input(), nullptr);
            if (wait_on(reading_->done.get(), 10)) held_ = std::move(std::exchange(reading_, nullptr)->received);
        }
    }

    bool receive_keys(DWORD most) {
        if (!wait_on(input(), most)) return false;
        INPUT_RECORD record{};
        DWORD count = 0;
        held_.ended = ReadConsoleInputW(input(), &record, 1, &count) == 0;
        const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        const wchar_t unit = key.uChar.UnicodeChar;
        if (record.EventType != KEY_EVENT || key.bKeyDown == 0 || unit == 0) return true;
        typed_ += unit == L'\r' ? L'\n' : unit;
        if (!IS_HIGH_SURROGATE(unit)) held_.bytes += to_utf8(std::exchange(typed_, {}));
        return true;
    }

    Received held_;
    std::shared_ptr<BackgroundRead> reading_;
    std::wstring typed_;
    DWORD line_mode_ = 0;
    bool single_keys_ = false;
};

StandardInput& standard_input() {
    static StandardInput instance;
    return instance;
}

}  // namespace

bool input_is_terminal() { return is_console(input()); }

bool wait_for_input() { return standard_input().wait(INFINITE); }

bool wait_for_input(std::chrono::milliseconds most) { return standard_input().wait(static_cast<DWORD>(most.count())); }

std::size_t read_input(std::span<char> buffer) { return standard_input().read(buffer); }

void set_single_keys(bool wanted) { standard_input().set_single_keys(wanted); }

// There is no libedit here, and the console edits and recalls plain lines by itself.
bool load_line_editor() { return false; }

void add_to_history(const std::string& /*line*/) {}

std::optional<std::string> edit_line(const char* /*prompt*/, const Completer& /*complete*/, const Waiter& /*wait*/) {
    return std::nullopt;
}

}  // namespace damips::system
