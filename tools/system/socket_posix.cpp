// socket.hpp on POSIX.

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "tools/system/posix.hpp"
#include "tools/system/socket.hpp"

namespace damips::system {
namespace {

void switch_on(int descriptor, int level, int option) {
    const int on = 1;
    setsockopt(descriptor, level, option, &on, sizeof on);
}

}  // namespace

LoopbackServer::Handle::~Handle() {
    if (value >= 0) close(static_cast<int>(value));
}

LoopbackServer::LoopbackServer(std::uint16_t port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const auto descriptor = static_cast<int>(socket_.value);
    if (descriptor < 0) throw_errno();
    switch_on(descriptor, SOL_SOCKET, SO_REUSEADDR);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(descriptor, general, size) != 0 || listen(descriptor, 1) != 0 ||
        getsockname(descriptor, general, &size) != 0) {
        throw_errno();
    }
    port_ = ntohs(address.sin_port);
}

void LoopbackServer::accept() {
    const int client = ::accept(static_cast<int>(socket_.value), nullptr, nullptr);
    if (client < 0) throw_errno();
    const Handle listener(std::exchange(socket_.value, client));
    switch_on(client, IPPROTO_TCP, TCP_NODELAY);
}

bool LoopbackServer::wait(std::chrono::milliseconds most) const {
    pollfd wanted{static_cast<int>(socket_.value), POLLIN, 0};
    return poll(&wanted, 1, static_cast<int>(most.count())) > 0;
}

std::string LoopbackServer::receive() const {
    std::array<char, 4096> block;
    const ssize_t size = read(static_cast<int>(socket_.value), block.data(), block.size());
    if (size < 0 && errno != ECONNRESET) throw_errno();
    return {block.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

void LoopbackServer::send(std::string_view bytes) const {
    try {
        write_all(static_cast<int>(socket_.value), bytes);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::broken_pipe && error.code() != std::errc::connection_reset) throw;
    }
}

}  // namespace damips::system
