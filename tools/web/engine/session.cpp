#include "tools/web/engine/session.hpp"

#include <algorithm>
#include <new>

#include "tools/grader/marking/lone_program.hpp"
#include "tools/launch/display_choice.hpp"
#include "tools/web/engine/catalogue.hpp"
#include "tools/web/engine/questions.hpp"
#include "tools/web/engine/timing.hpp"
#include "tools/web/engine/writing.hpp"

namespace damips::web {
namespace {

using debug::Direction;
using debug::RequestError;
using debug::Stride;

Stride stride_named(const std::string& name) {
    if (name == "instruction") return Stride::Instruction;
    if (name == "line") return Stride::Line;
    if (name == "over") return Stride::LineOver;
    return name == "out" ? Stride::Out : Stride::Continue;
}

Speed speed_in(const val& speed) {
    if (speed.isNumber()) return std::max<std::uint64_t>(whole_number(speed, 0x1p40), 1);
    return speed.isString() ? Speed(unlimited) : std::nullopt;
}

DisplaySettings view_in(const val& view) {
    const auto field = [&](const char* name) { return static_cast<Word>(whole_number(view[name], 0xffffffff)); };
    return {field("width"), field("height"), field("cellWidth"), field("cellHeight"), field("base")};
}

}  // namespace

val Session::call(const std::string& name, const val& args) {
    try {
        return object({{"answer", answer(name, args)}});
    } catch (const RequestError& error) {
        return object({{"error", text(error.what())}});
    } catch (const std::bad_alloc&) {
        return object({{"fatal", val("The program needs more memory than the browser will give it.")}});
    } catch (const std::exception& error) {
        return object({{"fatal", text(std::string("The engine failed: ") + error.what())}});
    }
}

val Session::answer(const std::string& name, const val& args) {
    if (name == "work") return run().work(args[0].as<double>());
    if (name == "console") return run().console_update();
    if (name == "frame") return run_ ? run_->frame() : val::null();
    if (name == "tones") return run().page().take_tones();
    if (name == "programs") return bundled_programs();
    if (name == "checks") return checks();
    if (name == "decode") return list_of(folder_in(args[0]), text_file);
    if (name == "encode") return byte_array(bytes_of_file(args[0]));
    if (name == "assemble") return assembled_value(build(args[0]).prepared);
    if (name == "start") return start(args[0], bytes_in(args[1]) == "fast", args[2].isTrue(), args[3].isTrue());
    if (name == "setStops") return set_stops(args[0]);
    if (auto help = help_with_writing(name, args)) return *help;
    if (obey(name, args)) return val::undefined();
    if (auto found = answer_question(run(), name, args)) return *found;
    throw RequestError("there is no request " + name);
}

// Those that use `run_` and not run() may cross with the end of a run.
bool Session::obey(const std::string& name, const val& args) {
    if (name == "stop") {
        run_.reset();
    } else if (name == "setSpeed") {
        speed_ = speed_in(args[0]);
        if (run_) run_->set_speed(speed_);
    } else if (name == "goTo") {
        run().go_to(whole_number(args[0]));
    } else if (name == "move") {
        const bool forward = bytes_in(args[0]) == "forward";
        run().move(forward ? Direction::Forward : Direction::Backward, stride_named(bytes_in(args[1])));
    } else if (name == "observeAll") {
        run().observe_all();
    } else if (name == "checkTiming") {
        timing_in(args[0]);
    } else if (name == "retime") {
        run().retime(args[0]);
    } else if (name == "assign") {
        run().assign(bytes_in(args[0]), bytes_in(args[1]));
    } else if (name == "pause") {
        if (run_) run_->pause();
    } else if (name == "input") {
        if (run_) run_->page().type(bytes_in(args[0]));
    } else if (name == "endInput") {
        if (run_) run_->page().end_input();
    } else if (name == "displayInput") {
        if (run_) run_->page().queue(args[0]);
    } else if (name == "setView") {
        if (run_) run_->set_view(view_in(args[0]));
    } else {
        return false;
    }
    return true;
}

Launch Session::build(const val& project) const {
    const Folder files = files_in(project);
    return {grading::prepare_lone_program(files, settings_in(project)), files};
}

Run& Session::run() {
    if (!run_) throw RequestError("no program is running");
    return *run_;
}

val Session::replace_run(Launch launch, bool fast) {
    val assembled = assembled_value(launch.prepared);
    if (!launch.prepared.ok()) return assembled;
    run_.reset();
    run_ = std::make_unique<Run>(std::move(launch), fast);
    run_->set_stops(stops_);
    run_->set_speed(speed_);
    return assembled;
}

val Session::start(const val& project, bool fast, bool go, bool with_display) {
    Launch launch = build(project);
    if (launch.prepared.ok()) display::offer_display(launch.prepared, with_display);
    val assembled = replace_run(std::move(launch), fast);
    if (assembled["ok"].isTrue() && (fast || go)) run_->set_off();
    return assembled;
}

val Session::set_stops(const val& stops) {
    stops_.clear();
    for (const val& each : items_in(stops)) {
        const auto words = [&](const char* name) { return each[name].isString() ? bytes_in(each[name]) : ""; };
        const bool is_line = each["line"].isNumber();
        stops_.push_back(
            {words("file"), is_line ? each["line"].as<std::uint32_t>() : 0, words(is_line ? "condition" : "watch")});
    }
    if (run_) run_->set_stops(stops_);
    return run_ ? list_of(run_->stop_problems(), text) : val::array();
}

}  // namespace damips::web
