// Running and stepping, and the events that tell the client how each motion ended.

#include <fmt/core.h>

#include "tools/debugger/dap/session.hpp"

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
    if (guest_->stop_on_entry) return stop("entry");
    if (const int id = guest_->debugger.hit_here()) return stop("breakpoint", {}, id);
    guest_->debugger.start(Direction::Forward, Stride::Continue);
    state_ = State::Moving;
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
        state_ = State::Moving;
    }
    return {{"allThreadsContinued", true}};
}

Json Session::pause(const Json& /*arguments*/) {
    if (state_ != State::Moving && state_ != State::NeedsInput) return {};
    guest_->debugger.interrupt();
    state_ = State::Moving;
    return {};
}

Json Session::terminate(const Json& /*arguments*/) {
    state_ = State::Over;
    notify("terminated", Json::object());
    return {};
}

void Session::work() {
    if (!busy()) return;
    const auto event = guest_->debugger.work();
    flush_console(false);
    if (event) arrive(*event);
    for (Json& each : std::exchange(events_, {})) send(std::move(each));
}

void Session::arrive(const debug::Event& event) {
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
    for (const auto& [stream, text] : guest_->output.take_output(last)) {
        notify("output", {{"category", stream == Stream::Output ? "stdout" : "stderr"}, {"output", text}});
    }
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
