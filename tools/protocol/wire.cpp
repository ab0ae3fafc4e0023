#include "tools/protocol/wire.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace damips::protocol {
namespace {

constexpr std::size_t longest_header = 1024;
constexpr std::size_t longest_body = 4U << 20;
constexpr std::string_view length_field = "Content-Length:";
constexpr std::string_view header_end = "\r\n\r\n";

std::optional<std::size_t> length_in(std::string_view header) {
    const std::size_t field = header.rfind(length_field);
    if (field == std::string_view::npos) return std::nullopt;
    header.remove_prefix(field + length_field.size());
    while (header.starts_with(' ')) header.remove_prefix(1);
    std::size_t length = 0;
    if (std::from_chars(header.data(), header.data() + header.size(), length).ec != std::errc{}) return std::nullopt;
    return length;
}

}  // namespace

void PacketReader::add(std::string_view bytes) {
    buffer_.erase(0, position_);
    position_ = 0;
    buffer_ += bytes;
}

std::optional<Packet> PacketReader::next() {
    const std::size_t skipped = std::min(to_skip_, buffer_.size() - position_);
    position_ += skipped;
    to_skip_ -= skipped;

    const std::string_view rest = std::string_view(buffer_).substr(position_);
    const std::size_t end = rest.substr(0, longest_header).find(header_end);
    if (end == std::string_view::npos) {
        if (rest.size() < longest_header) return std::nullopt;
        // Keep whatever may be the start of a good header.
        position_ += std::min(rest.find(length_field, 1), rest.size() - length_field.size());
        return Packet{.problem = fmt::format("a header is longer than {} bytes", longest_header)};
    }
    const std::size_t start = end + header_end.size();
    const auto length = length_in(rest.substr(0, end));
    if (!length || *length > longest_body) {
        position_ += start;
        to_skip_ = length.value_or(0);
        return Packet{.problem = length ? fmt::format("a message is longer than {} MB", longest_body >> 20)
                                        : "a header has no valid Content-Length"};
    }
    if (rest.size() - start < *length) return std::nullopt;
    position_ += start + *length;
    return Packet{.body = std::string(rest.substr(start, *length))};
}

nlohmann::json message_in(const Packet& packet) {
    using Json = nlohmann::json;
    if (!packet.problem.empty()) throw std::runtime_error(packet.problem);
    // Copying a value recurses, so its depth is limited.
    const auto shallow = [](int depth, Json::parse_event_t, Json&) {
        if (depth > 64) throw std::runtime_error("a message is nested too deeply");
        return true;
    };
    Json message = Json::parse(packet.body, shallow, false);
    if (!message.is_object()) throw std::runtime_error("a message is not a JSON object");
    return message;
}

std::string packet_of(const nlohmann::json& message) {
    const std::string body = message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return fmt::format("{} {}{}{}", length_field, body.size(), header_end, body);
}

}  // namespace damips::protocol
