#include "tools/debugger/dap/guest.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::dap {
namespace {

using namespace std::chrono_literals;

constexpr auto between_frames = 40ms;
constexpr auto longest_inspection = 10s;
constexpr std::size_t longest_answer = 64U << 10;

Time now() { return std::chrono::steady_clock::now(); }

}  // namespace

Guest::Guest(PreparedProgram loaded, std::unique_ptr<Files> folder, debug::DebuggerOptions options, bool with_screen)
    : prepared(std::move(loaded)),
      has_screen(with_screen),
      files(std::move(folder)),
      debugger(prepared,
               {.input = &input,
                .output = &output,
                .clock = this,
                .files = files.get(),
                .screen = has_screen ? &screen : nullptr},
               std::move(options)),
      prompt_(
          prepared, debugger,
          {.write =
               [this](Stream stream, std::string_view lines) {
                   answer_ += lines;
                   refused_ = stream == Stream::Error;
               },
           .interrupted =
               [this] { return answer_.size() > longest_answer || now() - inspection_began_ > longest_inspection; }}) {}

Time Guest::due() const { return std::max(asleep_until_, output.held_until()); }

void Guest::rest(display::Rest wanted) {
    asleep_until_ = now() + std::chrono::milliseconds(wanted.milliseconds);
    wakes_at_event_ = wanted.ends_at_event;
    debugger.yield();
}

void Guest::keep_pace(bool runs_on) {
    if (!runs_on) return pace_.skip(debugger.machine());
    using Milliseconds = std::chrono::duration<double, std::milli>;
    const Milliseconds delay(pace_.delay(debugger.machine(), Milliseconds(now().time_since_epoch()).count()));
    asleep_until_ = std::max(asleep_until_, now() + std::chrono::duration_cast<std::chrono::microseconds>(delay));
}

std::optional<std::uint64_t> Guest::real_time() {
    if (!has_screen) return std::nullopt;
    const auto milliseconds = static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch() / 1ms);
    screen.clock_was_read(milliseconds);
    return milliseconds;
}

void Guest::take_input(const display::BrowserInput& done) {
    screen.queue(done);
    if (std::exchange(wakes_at_event_, false)) wake();
}

// A guest that is about to rest for long has finished its picture.
std::optional<Bitmap> Guest::take_frame(bool stopped) {
    if (!has_screen || (!stopped && std::max(now(), asleep_until_) - frame_taken_ < between_frames))
        return std::nullopt;
    frame_taken_ = now();
    if (stopped || !debugger.machine().presents_frames()) screen.keep_frame(debugger.machine().bitmap());
    return screen.take_frame();
}

std::string Guest::inspect(std::string_view line, std::size_t frame) {
    answer_.clear();
    refused_ = false;
    inspection_began_ = now();
    prompt_.select_frame(frame);
    prompt_.execute(line);
    const std::string answer(trim(answer_, "\n"));
    if (refused_) throw debug::RequestError(answer);
    // The last line of `who` names a command that only the terminal has.
    return answer.substr(0, answer.rfind("\n`goto "));
}

}  // namespace damips::dap
