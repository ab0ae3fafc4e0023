#include "tools/cli/debugging/conversation.hpp"

#include "tools/cli/advice.hpp"
#include "tools/cli/debugging/command_reader.hpp"
#include "tools/cli/debugging/full_screen_view.hpp"
#include "tools/cli/debugging/history.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t largest_script = 1U << 20;
constexpr std::size_t most_errors = 10;

// What goes wrong in one command does not end the session.
auto as_request(const auto& action) {
    try {
        return action();
    } catch (const Failure& failure) {
        throw debug::RequestError(failure.what());
    }
}

// It stands between the guest and the terminal, so that the view can change while a run goes on.
class Conversation final : private InputSource, private OutputSink {
public:
    Conversation(const PreparedProgram& prepared, Host host, Terminal& terminal, const ConversationOptions& options)
        : terminal_(terminal),
          options_(options),
          prompt_(prepared, through_this(std::move(host)), {}, prompt_options()) {}

    void run(Display& display) {
        system::catch_ctrl_c();
        CommandReader reader(
            [&](std::string_view before, std::string_view word) { return prompt_.complete(before, word); },
            [&] { return terminal_.input.await_command(); });
        if (at_terminal_) history_.load();
        for (const std::string& line : history_.lines()) reader.recall(line);
        if (options_.full_screen) prompt_.execute("tui");
        if (at_terminal_) show(Stream::Output, "Type `help` for the commands, and `quit` to leave.\n");
        if (options_.first_step == 0) {
            prompt_.greet();
        } else {
            prompt_.execute("goto " + std::to_string(options_.first_step));
        }
        for (;;) {
            display.show_memory(prompt_.machine());
            const char* prompt_text = prompt_.is_reading_list() ? "> " : "(damips) ";
            const auto line = view_ ? view_->next_command(prompt_text) : reader.next(prompt_text);
            terminal_.output.flush();
            if (line && at_terminal_ && history_.add(*line)) reader.recall(*line);
            if (!line || !prompt_.execute(*line)) break;
        }
        view_.reset();
        display.finish_debugging(prompt_.machine());
    }

private:
    Host through_this(Host host) {
        if (host.input == &terminal_.input) host.input = this;
        host.output = this;
        return host;
    }

    debug::PromptOptions prompt_options() {
        return {.write = [this](Stream stream, std::string_view lines) { show(stream, lines); },
                .interrupted = [this] { return is_interrupted(); },
                .restarting = options_.restarting,
                .screenshot = [](const Machine& machine,
                                 const std::string& path) { as_request([&] { Display::save_memory(machine, path); }); },
                .empty_line_repeats = at_terminal_,
                .rendering = rendering_for(Stream::Error),
                .colour = rendering_for(Stream::Output).colour,
                .reload = [this] { return reload(); },
                .read_script =
                    [](const std::string& path) { return as_request([&] { return read_file(path, largest_script); }); },
                .use_full_screen = [this](std::optional<bool> wanted) { use_full_screen(wanted.value_or(!view_)); },
                .shows_panes = [this] { return view_.has_value(); }};
    }

    void show(Stream stream, std::string_view lines) {
        if (view_) return view_->say(lines);
        terminal_.output.show(stream, lines);
    }

    bool is_interrupted() {
        if (view_) view_->refresh();
        terminal_.output.flush();
        return terminal_.stop_request.made();
    }

    std::optional<PreparedProgram> reload() {
        std::optional<PreparedProgram> changed = as_request(options_.reload);
        if (!changed) return std::nullopt;
        const std::span<const Diagnostic> all = changed->diagnostics;
        show(Stream::Error, render(all.first(std::min(all.size(), most_errors)), changed->program.sources,
                                   rendering_for(Stream::Error)));
        if (!changed->ok())
            throw debug::RequestError("the source has changed and does not assemble, so nothing was run");
        return changed;
    }

    void use_full_screen(bool wanted) {
        if (!wanted) return view_.reset();
        if (!at_terminal_ || !system::is_terminal(Stream::Output))
            throw debug::RequestError("the full-screen view needs a terminal");
        if (view_) return;
        try {
            view_.emplace(prompt_, history_.lines(), [this] { terminal_.input.visit_window(); });
        } catch (const std::runtime_error& error) {
            throw debug::RequestError(error.what());
        }
    }

    InputSource& keyboard() { return view_ ? static_cast<InputSource&>(*view_) : terminal_.input; }
    Input read_line(std::string& input) override { return keyboard().read_line(input); }
    Input poll_keys(std::string& input) override { return keyboard().poll_keys(input); }
    bool has_input_ready() override { return keyboard().has_input_ready(); }

    void write(Stream stream, std::string_view bytes) override {
        if (view_) return view_->guest_printed(bytes);
        terminal_.output.write(stream, bytes);
    }

    Terminal& terminal_;
    const ConversationOptions& options_;
    bool at_terminal_ = system::input_is_terminal();
    CommandHistory history_;
    std::optional<FullScreenView> view_;
    debug::Prompt prompt_;
};

}  // namespace

void converse(const PreparedProgram& prepared, Host host, Terminal& terminal, Display& display,
              const ConversationOptions& options) {
    Conversation(prepared, std::move(host), terminal, options).run(display);
}

}  // namespace damips::cli
