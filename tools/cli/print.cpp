#include "tools/cli/print.hpp"

#include "tools/cli/advice.hpp"
#include "tools/cli/diagnostics_json.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

bool diagnostics_are_json = false;  // Like standard error itself, this belongs to the process.

}  // namespace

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
    print_message(diagnostics_are_json ? json_lines(diagnostics, sources, setting_for)
                                       : render(diagnostics, sources, rendering_for(Stream::Error)));
}

void print_diagnostics_as_json(bool wanted) { diagnostics_are_json = wanted; }

}  // namespace damips::cli
