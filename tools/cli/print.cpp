#include "tools/cli/print.hpp"

#include "tools/cli/failure.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {

void print_to(Stream stream, std::string_view bytes) {
    try {
        system::write_stream(stream, bytes);
    } catch (const std::system_error& error) {
        const std::string name = stream == Stream::Output ? "standard output" : "standard error";
        throw Failure(exit_status::cannot_write, "cannot write to " + name + ": " + cause_of(error));
    }
}

void print_result(std::string_view text) { print_to(Stream::Output, text); }

void print_message(std::string_view text) {
    try {
        system::write_stream(Stream::Error, text);
    } catch (const std::system_error&) {
        return;  // There is nowhere left to complain.
    }
}

void print_diagnostics(std::span<const Diagnostic> diagnostics, const Sources& sources) {
    if (diagnostics.empty()) return;
    print_message(render(diagnostics, sources, {.colour = wants_colour(Stream::Error), .name_limit = [](Limit limit) {
                                                    return fmt::format("--{}", name_of(limit));
                                                }}));
}

bool wants_colour(Stream stream) {
    return system::is_terminal(stream) && system::environment("NO_COLOR").empty() &&
           system::environment("TERM") != "dumb";
}

}  // namespace damips::cli
