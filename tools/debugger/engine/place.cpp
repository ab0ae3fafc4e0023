#include "tools/debugger/engine/place.hpp"

namespace damips::debug {

std::optional<std::string> contents_of(const Place& place, const Viewpoint& view) {
    if (place.kind == Place::Kind::Memory) return view.machine.read_bytes(place.address, place.size);
    if (place.kind == Place::Kind::Pc) return bytes_of(view.pc, 4);
    const std::string low = bytes_of(view.get(place.reg), 4);
    return place.size == 8 ? low + bytes_of(view.get(partner_of(place.reg)), 4) : low;
}

std::string name_of(const Place& place, const Program& program) {
    if (place.kind == Place::Kind::Memory) return program.describe(place.address);
    return place.kind == Place::Kind::Pc ? "$pc" : std::string(damips::name_of(place.reg));
}

std::string bytes_of(std::uint64_t value, std::uint32_t size) {
    std::string bytes;
    for (; bytes.size() < size; value >>= 8) bytes += static_cast<char>(value);
    return bytes;
}

std::uint64_t number_in(std::string_view bytes) {
    std::uint64_t value = 0;
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    return value;
}

}  // namespace damips::debug
