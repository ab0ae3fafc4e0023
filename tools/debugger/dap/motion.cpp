// Running and stepping, and the events that tell the client how each motion ended.

#include <fmt/core.h>
#include <algorithm>

#include "emulator/text/base64.hpp"
#include "tools/debugger/dap/session.hpp"
#include "tools/screen/png.hpp"

namespace damips::dap {
namespace {

using debug::Direction;
using debug::Stride;
using Kind = debug::Event::Kind;

// As for `damips run`.
int status_of(const Stop& stop) {
    if (stop.reason == StopReason::Exited) return stop.exit_status;
    return stop.reason == StopReason::Fault ? 70 : 124;
}

}  // namespace

Json Session::configuration_done(const Json& /*arguments*/) {
    guest();
    if (state_ == State::Configuring) begin();
    return {};
}

void Session::begin() {
    trouble_.reset();
    pausing_ = false;
    send_frame(true);
    if (guest_->stop_on_entry) return stop("entry");
    if (const int id = guest_->debugger.hit_here()) return stop("breakpoint", {}, id);
    guest_->debugger.start(Direction::Forward, Stride::Continue);
    state_ = State::Moving;
    runs_on_ = true;
}

// Stepping at a fault stays there; only continuing gives up the history.
Json Session::move(Direction direction, Stride stride) {
    debug::Debugger& debugger = stopped_debugger();
    trouble_.reset();
    if (const auto& ending = debugger.ending();
        ending && direction == Direction::Forward && stride == Stride::Continue) {
        finish(status_of(*ending));
    } else {
        debugger.start(direction, stride);
        runs_on_ = direction == Direction::Forward && stride == Stride::Continue;
        guest_->keep_pace(false);
        state_ = State::Moving;
    }
    return {{"allThreadsContinued", true}};
}

Json Session::pause(const Json& /*arguments*/) {
    if (state_ != State::Moving && state_ != State::NeedsInput) return {};
    guest_->debugger.interrupt();
    pausing_ = true;
    state_ = State::Moving;
    return {};
}

Json Session::terminate(const Json& /*arguments*/) {
    if (guest_) {
        guest_->output.catch_up();
        flush_console(true);
    }
    state_ = State::Over;
    notify("terminated", Json::object());
    return {};
}

std::chrono::milliseconds Session::rest() const {
    using std::chrono::milliseconds;
    if (!busy() || pausing_) return {};
    const auto left = std::chrono::ceil<milliseconds>(guest_->due() - std::chrono::steady_clock::now());
    return std::clamp(left, milliseconds(0), milliseconds(1000));
}

void Session::work() {
    if (!busy() || rest().count() > 0) return;
    const auto event = guest_->debugger.work();
    guest_->keep_pace(runs_on_ && !event);
    if (event) guest_->output.catch_up();
    flush_console(false);
    if (event || runs_on_) send_frame(event.has_value());
    if (event) arrive(*event);
    for (Json& each : std::exchange(events_, {})) send(std::move(each));
}

void Session::arrive(const debug::Event& event) {
    pausing_ = false;
    guest_->wake();
    for (const Finding& finding : event.findings) report(finding.diagnostic, guest_->program.sources);
    switch (event.kind) {
        case Kind::Arrived:
            return stop("step");
        case Kind::Breakpoint:
            return stop("breakpoint", {}, event.breakpoint);
        case Kind::Watchpoint:
            return stop("data breakpoint", {}, event.breakpoint);
        case Kind::HistoryStart:
            return stop("entry", "This is the start of the program");
        case Kind::Interrupted:
            return stop("pause");
        case Kind::Ended:
            return reach_end(event.stop);
        case Kind::Finding:
            trouble_ = event.findings.front().diagnostic;
            trouble_kind_ = all_checks()[static_cast<std::size_t>(event.findings.front().check)].name;
            return stop("exception", trouble_->message.text);
        case Kind::NeedsInput:
            state_ = State::NeedsInput;
            if (!std::exchange(input_explained_, true)) say("[Type the program's input here. ^D ends it.]\n");
    }
}

void Session::reach_end(const Stop& ending) {
    if (ending.reason == StopReason::Exited) {
        if (!guest_->stop_on_exit) return finish(ending.exit_status);
        return stop("exit", fmt::format("The program exited with status {}", ending.exit_status));
    }
    trouble_ = guest_->debugger.explain(ending);
    trouble_kind_ = ending.reason == StopReason::Fault ? "fault" : "limit";
    report(*trouble_, guest_->program.sources);
    if (guest_->no_debug) return finish(status_of(ending));
    stop("exception", trouble_->message.text);
}

void Session::stop(const char* reason, const std::string& text, int engine_id) {
    state_ = State::Stopped;
    Json body = {{"reason", reason}, {"threadId", 1}, {"allThreadsStopped", true}};
    if (!text.empty()) body["text"] = text;
    for (const Wanted& wanted : wanted_) {
        if (engine_id == 0 || wanted.engine_id != engine_id) continue;
        body["hitBreakpointIds"] = Json::array({wanted.id});
        if (wanted.kind == BreakKind::Function) body["reason"] = "function breakpoint";
        if (wanted.kind == BreakKind::Instruction) body["reason"] = "instruction breakpoint";
    }
    notify("stopped", std::move(body));
}

void Session::finish(int status) {
    flush_console(true);
    notify("exited", {{"exitCode", status}});
    terminate({});
}

void Session::flush_console(bool last) {
    for (const auto& [stream, text, is_notice] : guest_->output.take_output(last)) {
        notify("output", {{"category", is_notice                  ? "console"
                                       : stream == Stream::Output ? "stdout"
                                                                  : "stderr"},
                          {"output", text}});
    }
}

void Session::send_frame(bool stopped) {
    if (const auto frame = guest_->take_frame(stopped))
        notify("damips/frame", {{"png", to_base64(display::encode_png(*frame))}});
}

Json Session::display_input(const Json& arguments) {
    const auto small = [&](const char* name) {
        return static_cast<Word>(std::min<std::size_t>(count_of(arguments, name), 0xffff));
    };
    guest().take_input({text_of(arguments, "kind"), text_of(arguments, "key"), flag_of(arguments, "held"),
                        small("button"), small("x"), small("y")});
    return {};
}

void Session::type(std::string_view line) {
    TypedInput& input = guest().input;
    if (input.ended()) throw debug::RequestError("the program's input has ended");
    if (line == "^D") {
        input.end();
    } else {
        input.type(std::string(line.substr(line.starts_with('>') ? 1 : 0)) + '\n');
    }
    if (state_ == State::NeedsInput) state_ = State::Moving;
}

}  // namespace damips::dap
