#include "tools/debugger/gdb/packets.hpp"

#include <charconv>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/expression.hpp"

namespace damips::debug::gdb {
namespace {

constexpr char control_c = 3;

unsigned checksum_of(std::string_view body) {
    unsigned sum = 0;
    for (const char byte : body) sum += static_cast<std::uint8_t>(byte);
    return sum % 256;
}

std::optional<std::uint64_t> byte_in(std::string_view digits) {
    return digits.size() == 2 ? parse_unsigned(digits, 16) : std::nullopt;
}

}  // namespace

std::optional<Message> PacketReader::take(char byte) {
    if (byte == '$') {
        part_ = Part::Body;
        body_.clear();
        checksum_.clear();
    } else if (part_ == Part::Outside) {
        if (byte == control_c) return Message{Message::Kind::Interrupt};
        if (byte == '-') return Message{Message::Kind::Resend};
    } else if (part_ == Part::Body) {
        if (byte == '#') {
            part_ = Part::Checksum;
        } else if (body_.size() <= largest_packet) {
            body_ += byte;
        }
    } else if ((checksum_ += byte).size() == 2) {
        part_ = Part::Outside;
        const bool intact = body_.size() <= largest_packet && byte_in(checksum_) == checksum_of(body_);
        return Message{intact ? Message::Kind::Packet : Message::Kind::Damaged, std::exchange(body_, {})};
    }
    return std::nullopt;
}

std::string frame(std::string_view body) {
    std::string escaped;
    for (const char byte : body) {
        const bool special = byte == '$' || byte == '#' || byte == '}' || byte == '*';
        if (special) escaped += '}';
        escaped += special ? static_cast<char>(byte ^ 0x20) : byte;
    }
    return "$" + escaped + "#" + to_hex(bytes_of(checksum_of(escaped), 1));
}

std::string to_hex(std::string_view bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const char byte : bytes) text += {digits[byte >> 4 & 15], digits[byte & 15]};
    return text;
}

std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (std::size_t at = 0; at < digits.size(); at += 2) {
        const auto byte = byte_in(digits.substr(at, 2));
        if (!byte) throw RequestError("hexadecimal bytes were expected");
        bytes += static_cast<char>(*byte);
    }
    return bytes;
}

std::uint64_t take_number(std::string_view& text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (error != std::errc()) throw RequestError("a hexadecimal number was expected");
    text.remove_prefix(end - text.data());
    if (!text.empty()) text.remove_prefix(1);
    return value;
}

}  // namespace damips::debug::gdb
