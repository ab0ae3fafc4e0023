// TCP for a debugger on this computer: it listens on 127.0.0.1 and nowhere else. Failures throw std::system_error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace damips::system {

class LoopbackServer {
public:
    // Port 0 picks a free one.
    explicit LoopbackServer(std::uint16_t port);

    [[nodiscard]] std::uint16_t port() const { return port_; }

    // Waits for the one client, and stops listening.
    void accept();

    // Whether receive() would return at once.
    [[nodiscard]] bool wait(std::chrono::milliseconds most) const;

    // Empty when the client has gone.
    [[nodiscard]] std::string receive() const;

    // A client that has gone is no error here; receive() tells of it.
    void send(std::string_view bytes) const;

private:
    struct Handle {
        explicit Handle(std::intptr_t opened) : value(opened) {}
        Handle(const Handle&) = delete;
        Handle& operator=(const Handle&) = delete;
        ~Handle();

        std::intptr_t value;
    };

    Handle socket_;
    std::uint16_t port_ = 0;
};

}  // namespace damips::system
