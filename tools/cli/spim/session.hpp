// Loading and running a program as SPIM does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/cli/running/terminal.hpp"
#include "tools/cli/spim/flags.hpp"

namespace damips::cli::spim {

// What the banner calls the handler; empty when none is loaded.
std::string handler_name(const Flags& flags);

// The handler and the start-up code, then the files.
PreparedProgram load(const Flags& flags, std::span<const std::string> paths);

// A machine on the console that reports each exception, and stops when they do not end.
class Session {
public:
    // The program and the flags must outlive the session.
    Session(const PreparedProgram& prepared, const Flags& flags);

    // Gives the exit status.
    int run_to_end();

private:
    Host host();
    void exception_taken(const Fault& fault);
    int report_fault(const Stop& stop);
    void stop_flood(Diagnostic cause, std::string reason);

    const Flags& flags_;
    Terminal terminal_;
    Process process_;
    Machine& machine_ = process_.machine();
    std::uint64_t exceptions_ = 0;

    // After a bad jump, a handler that skips one word meets the same fault at the next, and so on.
    Diagnostic bad_jump_;
    Address next_stray_word_ = 0;
    unsigned stray_words_ = 0;

    std::optional<Diagnostic> flood_;
};

}  // namespace damips::cli::spim
