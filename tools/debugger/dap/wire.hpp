// The protocol's framing below JSON: a Content-Length header before each message.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace damips::dap {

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

std::string packet_of(std::string_view body);

}  // namespace damips::dap
