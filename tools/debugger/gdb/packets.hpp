// The framing of GDB's remote protocol: "$body#checksum", and the single bytes that come between packets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace damips::debug::gdb {

constexpr std::size_t largest_packet = 0x4000;

struct Message {
    enum class Kind : std::uint8_t { Packet, Damaged, Resend, Interrupt };

    Kind kind;
    std::string body{};
};

class PacketReader {
public:
    // The message that this byte completes.
    std::optional<Message> take(char byte);

private:
    enum class Part : std::uint8_t { Outside, Body, Checksum };

    Part part_ = Part::Outside;
    std::string body_;
    std::string checksum_;
};

// Escapes the body, so it may hold any bytes.
std::string frame(std::string_view body);

std::string to_hex(std::string_view bytes);

// These throw RequestError for text that is not hexadecimal. take_number also removes the separator that follows.
std::string from_hex(std::string_view digits);
std::uint64_t take_number(std::string_view& text);

}  // namespace damips::debug::gdb
