// socket.hpp on Winsock.

#include <winsock2.h>

#include <algorithm>
#include <system_error>
#include <utility>

#include "tools/system/socket.hpp"

namespace damips::system {
namespace {

[[noreturn]] void throw_socket_error(int error = WSAGetLastError()) {
    if (error == WSAEADDRINUSE) throw std::system_error(std::make_error_code(std::errc::address_in_use));
    throw std::system_error(error, std::system_category());
}

void throw_unless_client_has_gone() {
    const int error = WSAGetLastError();
    if (error != WSAECONNRESET && error != WSAECONNABORTED && error != WSAESHUTDOWN) throw_socket_error(error);
}

std::intptr_t checked(SOCKET opened) {
    if (opened == INVALID_SOCKET) throw_socket_error();
    return static_cast<std::intptr_t>(opened);
}

std::intptr_t open_socket() {
    WSADATA library;
    if (const int error = WSAStartup(MAKEWORD(2, 2), &library)) throw_socket_error(error);
    return checked(socket(AF_INET, SOCK_STREAM, IPPROTO_TCP));
}

void switch_on(SOCKET handle, int level, int option) {
    const BOOL on = TRUE;
    setsockopt(handle, level, option, reinterpret_cast<const char*>(&on), sizeof on);
}

}  // namespace

LoopbackServer::Handle::~Handle() { closesocket(value); }

LoopbackServer::LoopbackServer(std::uint16_t port) : socket_(open_socket()) {
    // Here SO_REUSEADDR would let another program take over the port.
    switch_on(socket_.value, SOL_SOCKET, SO_EXCLUSIVEADDRUSE);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {}, .sin_zero = {}};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    if (bind(socket_.value, reinterpret_cast<sockaddr*>(&address), size) != 0 || listen(socket_.value, 1) != 0 ||
        getsockname(socket_.value, reinterpret_cast<sockaddr*>(&address), &size) != 0) {
        throw_socket_error();
    }
    port_ = ntohs(address.sin_port);
}

void LoopbackServer::accept() {
    const Handle listener(std::exchange(socket_.value, checked(::accept(socket_.value, nullptr, nullptr))));
    switch_on(socket_.value, IPPROTO_TCP, TCP_NODELAY);
}

bool LoopbackServer::wait(std::chrono::milliseconds most) const {
    WSAPOLLFD wanted{static_cast<SOCKET>(socket_.value), POLLRDNORM, 0};
    return WSAPoll(&wanted, 1, static_cast<int>(most.count())) > 0;
}

std::string LoopbackServer::receive() const {
    std::string bytes(4096, '\0');
    const int size = recv(socket_.value, bytes.data(), static_cast<int>(bytes.size()), 0);
    if (size < 0) throw_unless_client_has_gone();
    bytes.resize(std::max(size, 0));
    return bytes;
}

void LoopbackServer::send(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto most = static_cast<int>(std::min<std::size_t>(bytes.size(), 1U << 20));
        const int sent = ::send(socket_.value, bytes.data(), most, 0);
        if (sent < 0) return throw_unless_client_has_gone();
        bytes.remove_prefix(sent);
    }
}

}  // namespace damips::system
