#include "tools/cli/running/display.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "emulator/machine/devices/lab_picture.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/window.hpp"
#include "tools/screen/png.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

bool names_png(const std::string& path) { return lower_case(path).ends_with(".png"); }

std::string title_of(const Program& program) {
    const auto own = std::find_if(program.sources.begin(), program.sources.end(),
                                  [](const SourceFile& source) { return !source.built_in(); });
    return own != program.sources.end() ? own->name() : "damips";
}

}  // namespace

OptionGroup display_options(DisplayOptions& options, RunSettings& settings) {
    const auto with_screen = [&options, &settings](Binding bind) {
        return [&options, &settings, store = std::move(bind)](const std::string& value) {
            store(value);
            settings.has_screen = true;
            if (options.window && !options.script.empty()) {
                throw Failure(exit_status::usage, "--display cannot be used with --display-script");
            }
        };
    };
    return {
        "Display",
        {{.name = "--display", .help = "Show the bitmap in a window", .bind = with_screen(bind_flag(options.window))},
         {.name = "--display-script",
          .value = "FILE",
          .help = "Take keys, clicks and screenshots from a script, with no window",
          .bind = with_screen(bind_text(options.script))},
         {.name = "--screenshot",
          .value = "FILE",
          .help = "Save the last frame as a PNG, however the run ends",
          .bind = with_screen([&options](const std::string& path) {
              if (!names_png(path)) throw BadValue{"a file name that ends in `.png`"};
              options.screenshot = path;
          })},
         {.name = "--display-size",
          .value = "WxH",
          .help = "In pixels (default: a comment in the source, or 512x256)",
          .bind = bind_text(settings.display.size)},
         {.name = "--display-cell",
          .value = "WxH",
          .help = "The pixels that one word colours (default: a comment, or 1x1)",
          .bind = bind_text(settings.display.cell)},
         {.name = "--display-base",
          .value = "ADDRESS",
          .help = "The bitmap's address or label (default: a comment, or where the program draws)",
          .bind = bind_text(settings.display.base)}}};
}

Option speed_option(Speed& speed) {
    return {.name = "--speed",
            .value = "N|max",
            .help = "Instructions a second (default: MARS's 10M for a display that is never presented, or max)",
            .bind = [&speed](const std::string& value) {
                constexpr std::uint64_t fastest = 1'000'000'000'000;
                try {
                    speed = value == "max" ? unlimited : parse_count(value, fastest);
                } catch (const BadValue&) {
                    speed = 0;
                }
                if (speed == 0U) throw BadValue{"`max`, or a number of instructions a second such as 500K"};
            }};
}

Display::Display(DisplayOptions options, const PreparedProgram& prepared, Terminal& terminal)
    : options_(std::move(options)), terminal_(terminal), has_screen_(prepared.settings.has_screen || options_.window) {
    if (!has_screen_) return;
    const DisplaySettings settings = prepared.settings.machine.display.value_or(DisplaySettings{});
    if (options_.window) {
        auto opened =
            open_window(settings, options_.title.empty() ? title_of(prepared.program) : options_.title, terminal);
        window_ = opened.get();
        capture_.attach(std::move(opened));
    } else if (!options_.script.empty()) {
        script_ =
            display::parse_script({options_.script, read_file(options_.script, display::largest_script)}, settings);
        print_diagnostics(script_.errors, script_.sources);
        if (!script_.errors.empty()) throw Failure(exit_status::cannot_read);
        terminal.use_real_time(false);
    }
    restart();
}

void Display::restart() {
    if (options_.window || !has_screen_) return;
    if (options_.script.empty()) return capture_.attach(std::make_unique<display::UnattendedScreen>());
    auto player = std::make_unique<display::ScriptedScreen>(script_.actions,
                                                            [this](const std::string& path) { take_screenshot(path); });
    player_ = player.get();
    capture_.attach(std::move(player));
}

Stop Display::run(Process& process, Speed speed, std::uint64_t longest_slice) {
    const Machine& machine = process.machine();
    Pace& pace = pace_.emplace(machine.program(), window_ != nullptr || player_ != nullptr, speed);
    if (window_ != nullptr) window_->control(machine, pace);
    if (player_ != nullptr) {
        // The guest's clock must agree with the script's. The machine's own does at the usual speeds.
        terminal_.use_clock([this, &machine, &pace]() -> std::optional<std::uint64_t> {
            constexpr std::uint64_t start_of_2020 = 1577836800000;
            if (pace.speed(machine) == unlimited || pace.speed(machine) == mars_speed) return std::nullopt;
            return start_of_2020 + player_->time_at(machine.steps());
        });
    }
    return terminal_.run(process, [&] {
        keep_pace(machine, pace);
        return pace.slice(machine, longest_slice);
    });
}

void Display::keep_pace(const Machine& machine, Pace& pace) {
    if (player_ != nullptr) player_->set_speed(pace.speed(machine));
    if (pace.speed(machine) == unlimited) return pace.skip(machine);
    if (has_screen_ && !machine.presents_frames()) capture_.show(machine.bitmap(), false);
    if (player_ != nullptr) return player_->reach(machine.steps());

    const std::chrono::duration<double, std::milli> now = std::chrono::steady_clock::now().time_since_epoch();
    const auto delay = static_cast<std::uint32_t>(std::lround(pace.delay(machine, now.count())));
    if (window_ == nullptr) {
        system::sleep(std::chrono::milliseconds(delay));
    } else {
        // The machine looks for a request to close only now and then, and should not be slow in getting there.
        window_->hold(window_->close_requests() == 0 ? delay : 0);
    }
}

// A failure waits for the end of the run, since it must not be thrown through the machine.
void Display::take_screenshot(const std::string& path) {
    try {
        write_file(path, display::encode_png(capture_.picture()));
    } catch (const Failure& failure) {
        if (!failure_) failure_ = failure;
    }
}

void Display::finish(const Machine& machine) {
    const bool lab_in_sight = options_.window && machine.options().lab == Lab::Shown;
    if (const auto digits = describe_lab_digits(machine); digits && !lab_in_sight) {
        terminal_.output.say("note: Digital Lab Sim shows " + *digits + "\n");
    }
    if (!has_screen_) return;
    if (!machine.presents_frames()) capture_.show(machine.bitmap(), false);
    if (!options_.screenshot.empty()) take_screenshot(options_.screenshot);
    capture_.finish();
    if (player_ != nullptr && !player_->unplayed().empty()) {
        terminal_.output.say({.severity = Severity::Warning,
                              .span = player_->unplayed().front().span,
                              .message = {"script-unplayed", "the run ended before this line of the script"}},
                             script_.sources);
    }
    if (failure_) throw Failure(*failure_);
}

void Display::show_memory(const Machine& machine) {
    if (options_.window) capture_.show(machine.bitmap(), true);
}

void Display::save_memory(const Machine& machine, const std::string& path) {
    if (!machine.options().display) {
        throw Failure(exit_status::usage, "the program has no display; give it a `# display:` comment");
    }
    if (!names_png(path)) throw Failure(exit_status::usage, "expected a file name that ends in `.png`");
    write_file(path, display::encode_png(machine.bitmap()));
}

void Display::finish_debugging(const Machine& machine) const {
    if (!options_.screenshot.empty()) save_memory(machine, options_.screenshot);
    if (failure_) throw Failure(*failure_);
}

}  // namespace damips::cli
