// How a command ends when it cannot do its job.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace damips::cli {

namespace exit_status {
constexpr int success = 0;
constexpr int tests_failed = 1;
constexpr int usage = 64;
constexpr int does_not_assemble = 65;
constexpr int cannot_read = 66;
constexpr int no_window = 69;
constexpr int fault = 70;
constexpr int cannot_write = 74;
constexpr int limit = 124;
constexpr int interrupted = 130;
}  // namespace exit_status

// Ends the command with "damips: error: MESSAGE" and "help: HELP". An empty message means that the cause is already
// on standard error. The text is made printable when it is shown.
class Failure : public std::runtime_error {
public:
    explicit Failure(int status, const std::string& message = {}, std::string help = {})
        : std::runtime_error(message), status_(status), help_(std::move(help)) {}

    [[nodiscard]] int status() const { return status_; }
    [[nodiscard]] const std::string& help() const { return help_; }

private:
    int status_;
    std::string help_;
};

}  // namespace damips::cli
