#include "tools/cli/spim/session.hpp"

#include <fmt/core.h>

#include "asm/bundled.hpp"
#include "emulator/machine/explain.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/spim/notices.hpp"

namespace damips::cli::spim {
namespace {

constexpr std::string_view handler_path = "asm/runtime/handler.s";
constexpr unsigned most_stray_words = 20;

}  // namespace

std::string handler_name(const Flags& flags) {
    if (!flags.load_handler) return "";
    return flags.handler_file.empty() ? "(built in)/exceptions.s" : flags.handler_file;
}

PreparedProgram load(const Flags& flags, std::span<const std::string> paths) {
    RunSettings settings = flags.settings;
    AssemblyOptions& options = settings.assembly;
    options.start_up_code = flags.load_handler && flags.handler_file.empty();
    Sources handler;
    if (options.start_up_code) {
        handler.emplace_back(std::string(handler_path), std::string(bundled_file(handler_path).value_or("")), true);
    } else if (flags.load_handler) {
        handler.emplace_back(flags.handler_file, read_file(flags.handler_file, options.max_source, "--max-source"),
                             true);
    }
    return load_program(paths, settings, std::move(handler));
}

Session::Session(const PreparedProgram& prepared, const Flags& flags)
    : flags_(flags), terminal_(flags.files_folder), process_(prepared, host()) {}

Host Session::host() {
    Host parts = terminal_.host();
    parts.on_exception = [this](const Fault& fault) { exception_taken(fault); };
    return parts;
}

int Session::run_to_end() {
    terminal_.output.write(Stream::Output, undefined_symbols(machine_.program()));
    const Stop stop = terminal_.run(process_);
    if (flood_) {
        terminal_.output.say(*flood_, machine_.program().sources);
        return exit_status::limit;
    }
    return stop.reason == StopReason::Fault ? report_fault(stop) : terminal_.report(process_, stop);
}

// SPIM's status after a fault is 0, and Makefiles rely on that for programs that just run off their end.
int Session::report_fault(const Stop& stop) {
    terminal_.output.say(last_words(machine_, stop.fault, flags_.quiet));
    const int status = terminal_.report(process_, stop);
    if (stop.fault.kind == FaultKind::UndefinedLabel) return exit_status::does_not_assemble;
    return status == exit_status::fault ? exit_status::success : status;
}

void Session::exception_taken(const Fault& fault) {
    if (!flags_.quiet) terminal_.output.write(Stream::Error, exception_notice(machine_, fault));
    const auto cause = [&] { return explain(machine_, {.reason = StopReason::Fault, .fault = fault}); };

    if (fault.kind != FaultKind::BadJump || fault.address != next_stray_word_) stray_words_ = 0;
    if (fault.kind == FaultKind::BadJump) {
        if (stray_words_++ == 0) bad_jump_ = cause();
        next_stray_word_ = (fault.address & ~3U) + 4;
    }
    if (stray_words_ > most_stray_words) {
        stop_flood(bad_jump_, "the run was stopped, since each word from there on would raise another exception");
    } else if (++exceptions_ > flags_.max_exceptions) {
        stop_flood(cause(), fmt::format("the run was stopped after {} exceptions; --max-exceptions raises the limit",
                                        flags_.max_exceptions));
    }
}

void Session::stop_flood(Diagnostic cause, std::string reason) {
    cause.notes.push_back({{}, std::move(reason)});
    flood_ = std::move(cause);
    machine_.pause({.reason = StopReason::StepLimit});
}

}  // namespace damips::cli::spim
