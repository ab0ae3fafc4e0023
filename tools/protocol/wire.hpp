// What the debug adapter and the language server share: JSON messages, each after a Content-Length header.
#pragma once

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace damips::protocol {

struct Packet {
    std::string body{};
    std::string problem{};  // Why there is no body.
};

// After a bad header or an oversized message it carries on with the next one.
class PacketReader {
public:
    void add(std::string_view bytes);
    std::optional<Packet> next();

private:
    std::string buffer_;
    std::size_t position_ = 0;
    std::size_t to_skip_ = 0;
};

// Throws std::runtime_error, in words for the user, unless the packet holds an object.
nlohmann::json message_in(const Packet& packet);

// Bytes that are not UTF-8 become U+FFFD.
std::string packet_of(const nlohmann::json& message);

}  // namespace damips::protocol
