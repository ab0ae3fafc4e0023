// The engine's one export: call(name, arguments). ../src/engine/module.ts lists the calls.
#include <emscripten/bind.h>

#include <algorithm>
#include <new>

#include "tools/launch/display_choice.hpp"
#include "tools/launch/memory_files.hpp"
#include "tools/web/engine/catalogue.hpp"
#include "tools/web/engine/run.hpp"
#include "tools/web/engine/state.hpp"
#include "tools/web/engine/testing.hpp"
#include "tools/web/engine/writing.hpp"

namespace damips::web {
namespace {

using debug::Direction;
using debug::RequestError;
using debug::Stride;

constexpr std::size_t most_file_bytes = 16U << 20;
constexpr double most_memory_words = 4096;

std::uint64_t whole_number(const val& value, double most) {
    const double given = value.as<double>();
    return given > 0 ? static_cast<std::uint64_t>(std::min(given, most)) : 0;
}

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

class Session {
public:
    val call(const std::string& name, const val& args) {
        if (name == "programs") return bundled_programs();
        if (name == "language") return language();
        if (name == "decode") return list_of(items_in(args[0]), text_file);
        if (name == "encode") return byte_array(bytes_of_file(args[0]));
        if (name == "assemble") return assembled_value(build(args[0]));
        if (name == "runTests") return run_tests(args[0], args[1]);
        if (name == "findFailure") return find_failure(args[0], args[1], bytes_in(args[2]));
        if (name == "start") return start(args[0], bytes_in(args[1]) == "fast", args[2].isTrue(), args[3].isTrue());
        if (name == "openTest") return open(args[0], args[1], args[2]);
        if (name == "memory") return memory(args[0], args[1]);
        if (name == "work") return run().work(args[0].as<double>());
        if (name == "console") return run().console_update();
        if (name == "frame") return run_ ? run_->frame() : val::null();
        if (name == "tones") return run().page().take_tones();
        if (auto answer = help_with_writing(name, args)) return *answer;
        command(name, args);
        return val::undefined();
    }

private:
    void command(const std::string& name, const val& args) {
        if (name == "stop") return run_.reset();
        if (name == "setBreakpoints") return set_breakpoints(args[0]);
        if (name == "goTo") return run().go_to(whole_number(args[0], 0x1p53));
        if (name == "move") {
            const bool forward = bytes_in(args[0]) == "forward";
            return run().move(forward ? Direction::Forward : Direction::Backward, stride_named(bytes_in(args[1])));
        }
        // These may cross with the end of a run.
        if (!run_) return;
        if (name == "pause") run_->pause();
        if (name == "input") run_->page().type(bytes_in(args[0]));
        if (name == "endInput") run_->page().end_input();
        if (name == "displayInput") run_->page().queue(args[0]);
        if (name == "setSpeed") run_->set_speed(speed_in(args[0]));
        if (name == "setView") run_->set_view(view_in(args[0]));
    }

    Run& run() {
        if (!run_) throw RequestError("no program is running");
        return *run_;
    }

    val replace_run(PreparedProgram prepared, MemoryFiles files, const std::optional<std::string>& test_input,
                    bool fast) {
        val assembled = assembled_value(prepared);
        if (!prepared.ok()) return assembled;
        run_.reset();
        run_ = std::make_unique<Run>(std::move(prepared), std::move(files), test_input, fast);
        run_->set_breakpoints(breakpoints_);
        return assembled;
    }

    val start(const val& project, bool fast, bool go, bool with_display) {
        PreparedProgram prepared = build(project);
        if (prepared.ok()) display::offer_display(prepared, with_display);
        val assembled = replace_run(std::move(prepared), {{}, most_file_bytes}, std::nullopt, fast);
        if (assembled["ok"].isTrue() && (fast || go)) run_->set_off();
        return assembled;
    }

    val open(const val& project, const val& tests, const val& failure) {
        grading::OpenedTest test = open_test(project, tests, bytes_in(failure["name"]));
        val assembled = replace_run(std::move(test.prepared), test.fresh_files(), test.input(), false);
        if (assembled["ok"].isTrue()) run_->go_to(whole_number(failure["step"], 0x1p53));
        return assembled;
    }

    val memory(const val& where, const val& words) {
        const Machine& machine = run().machine();
        const Address start =
            where.isString()
                ? debug::Expression(bytes_in(where), machine.program(), machine.pc()).evaluate(machine).word
                : static_cast<Address>(whole_number(where, 0xffffffff));
        return memory_value(machine, start, static_cast<std::uint32_t>(whole_number(words, most_memory_words)));
    }

    void set_breakpoints(const val& lines) {
        breakpoints_.clear();
        for (const val& each : items_in(lines))
            breakpoints_.push_back({bytes_in(each["file"]), each["line"].as<std::uint32_t>()});
        if (run_) run_->set_breakpoints(breakpoints_);
    }

    std::unique_ptr<Run> run_;
    std::vector<SourceLine> breakpoints_;
};

// After anything but a RequestError, the state is not to be trusted.
val call(const std::string& name, const val& args) {
    static Session session;
    try {
        return object({{"answer", session.call(name, args)}});
    } catch (const RequestError& error) {
        return object({{"error", text(error.what())}});
    } catch (const std::bad_alloc&) {
        return object({{"fatal", val("The program needs more memory than the browser will give it.")}});
    } catch (const std::exception& error) {
        return object({{"fatal", text(std::string("The engine failed: ") + error.what())}});
    }
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("call", &call); }

}  // namespace damips::web
