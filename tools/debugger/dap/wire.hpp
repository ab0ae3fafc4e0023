// The protocol's encodings below JSON: a Content-Length header before each message, and base64 for memory.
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

std::string to_base64(std::string_view bytes);
std::optional<std::string> from_base64(std::string_view text);

}  // namespace damips::dap
