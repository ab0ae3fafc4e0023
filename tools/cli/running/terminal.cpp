#include "tools/cli/running/terminal.hpp"

#include <fmt/core.h>

#include "emulator/machine/ending.hpp"
#include "emulator/machine/explain.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/files/confined_files.hpp"
#include "tools/screen/window/speaker.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {

using namespace std::chrono_literals;

std::unique_ptr<Files> files_under(const std::string& folder, std::function<void(const Diagnostic&)> warn) {
    if (system::kind_of(folder) != system::FileKind::Folder) {
        throw Failure(exit_status::cannot_read, fmt::format("there is no folder `{}`", folder));
    }
    return std::make_unique<ConfinedFiles>(folder, [tell = std::move(warn)](Diagnostic warning) {
        if (!accepts_flag("--files")) warning.help.clear();
        tell(warning);
    });
}

Terminal::Terminal(const std::string& files_folder) : real_time_(system::input_is_terminal()) {
    if (files_folder.empty()) return;
    files_ = files_under(files_folder, [this](const Diagnostic& warning) { output.say(warning); });
}

Terminal::~Terminal() {
    output.flush();
    system::set_single_keys(false);
}

Host Terminal::host(Screen* screen) {
    return {.input = &input,
            .output = &output,
            .clock = this,
            .files = files_.get(),
            .screen = screen,
            .speaker = this,
            .on_note = [this](const Diagnostic& note) { output.say(note); }};
}

Stop Terminal::run(Process& process, const std::function<std::uint64_t()>& next_slice) {
    process.on_finding([&](const Finding& finding) { output.say(finding.diagnostic, process.sources()); });
    system::catch_interruptions();
    stop_request.running = &process.machine();
    Stop stop;
    while (stop.resumable() && !stop_request.made()) {
        stop = process.run(next_slice());
        output.flush();
    }
    stop_request.running = nullptr;
    system::set_single_keys(false);
    // Ctrl-C also ends the reader of our pipe, which is no news.
    if (stop_request.failure && !system::interrupted()) {
        output.say("");
        throw Failure(*stop_request.failure);
    }
    return stop_request.window_closed && stop.resumable() ? Stop{.reason = StopReason::Exited} : stop;
}

int Terminal::report(const Machine& machine, const Stop& stop, const Process* process, SecondOpinion* second) {
    const Program& program = machine.program();
    if (stop.reason == StopReason::Exited) {
        if (const auto remark = remark_on_ending(machine)) output.say(*remark, program.sources);
        return stop.exit_status;
    }
    if (stop.resumable() && stop.reason != StopReason::Paused) return exit_status::interrupted;
    // Where a busy program was is the clue to an endless loop; leaving one at its prompt needs no comment.
    Diagnostic explanation{.severity = Severity::Warning,
                           .span = program.span_at(machine.pc()),
                           .message = {"interrupted", "interrupted here, after {} instructions", machine.steps()}};
    if (!stop.resumable()) explanation = process != nullptr ? process->explain(stop) : explain(machine, stop);
    if (second != nullptr) second->add_to(explanation, stop);
    output.say(explanation, program.sources);
    if (stop.resumable()) return exit_status::interrupted;
    const bool fault = stop.reason == StopReason::Fault && stop.fault.kind != FaultKind::HeapLimit;
    return fault || (process != nullptr && process->lost_its_way(stop)) ? exit_status::fault : exit_status::limit;
}

std::optional<std::uint64_t> Terminal::real_time() {
    if (!real_time_) return clock_ ? clock_() : std::nullopt;
    return std::chrono::system_clock::now().time_since_epoch() / 1ms;
}

void Terminal::sleep(std::uint32_t milliseconds) {
    if (!real_time_) return;
    output.flush();
    system::sleep(std::chrono::milliseconds(milliseconds));
    stop_request.pause_if_made();
}

// Notes sound only for a person, as the clock is real only for one.
void Terminal::play(const MidiNote& note) {
    if (!real_time_) return;
    if (!speaker_) speaker_ = window::open_speaker([this] { return !stop_request.made(); });
    speaker_->play(note);
}

std::uint64_t Terminal::random_seed() {
    return real_time_ ? std::chrono::system_clock::now().time_since_epoch().count() : 0;
}

}  // namespace damips::cli
