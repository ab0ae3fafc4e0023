#include "emulator/machine/memory/memory.hpp"

#include <algorithm>
#include <cstring>

namespace damips {
namespace {

constexpr std::uint64_t address_space = std::uint64_t{1} << 32;
constexpr std::uint64_t spim_segment_unit = 64U << 10;
constexpr std::uint64_t mars_segment_size = 4U << 20;

using Layout = std::array<AddressRange, areas.size()>;

// A region starts where its segment usually does, unless the program has put the segment elsewhere.
AddressRange range_for(const Segment& segment, Address usual_start, std::uint64_t usual_size, std::uint64_t limit) {
    if (segment.empty()) return {usual_start, usual_start + usual_size};
    const bool in_place = segment.start >= usual_start && segment.end - usual_start <= limit;
    const std::uint64_t low = in_place ? usual_start : segment.start;
    return {low, std::max<std::uint64_t>(low + usual_size, segment.end)};
}

// Where a region that starts at `low` meets the next one. A stack inside the data region simply shares it.
std::uint64_t ceiling_over(std::uint64_t low, const Layout& layout) {
    std::uint64_t ceiling = address_space;
    for (const Area area : areas) {
        const std::uint64_t other = layout[static_cast<std::size_t>(area)].low;
        if (area != Area::Stack && other > low) ceiling = std::min(ceiling, other);
    }
    return ceiling;
}

std::uint64_t heap_start(const Program& program, std::uint64_t data_low, std::uint64_t ceiling, std::uint64_t limit) {
    const Segment& data = program.segment(SegmentKind::Data);
    const std::uint64_t used = data.empty() ? data_low : data.end;
    const std::uint64_t usual = program.map.heap;
    if (usual >= used && usual - data_low <= limit && usual < ceiling) return usual;
    const std::uint64_t next_unit = (used / spim_segment_unit + 1) * spim_segment_unit;
    return next_unit < ceiling ? next_unit : (used + 7) / 8 * 8;  // Data may lie just below the text.
}

}  // namespace

void Memory::load(const Program& program, const MemoryLimits& limits) {
    const MemoryMap& map = program.map;
    const std::uint64_t unit = program.dialect == Dialect::Mars ? mars_segment_size : spim_segment_unit;
    Layout layout = {
        range_for(program.segment(SegmentKind::Text), map.text, spim_segment_unit, limits.text),
        range_for(program.segment(SegmentKind::Data), std::min(map.extern_data, map.data), unit, limits.data),
        range_for(program.segment(SegmentKind::KernelText), map.kernel_text, spim_segment_unit, limits.text),
        range_for(program.segment(SegmentKind::KernelData), map.kernel_data, unit, limits.data),
        AddressRange{map.devices, map.devices + spim_segment_unit},
        AddressRange{map.stack_end - std::min(limits.stack, map.stack_end), map.stack_end},
    };
    AddressRange& data = layout[static_cast<std::size_t>(Area::Data)];
    AddressRange& stack = layout[static_cast<std::size_t>(Area::Stack)];
    heap_.low = heap_start(program, data.low, ceiling_over(data.low, layout), limits.data);
    heap_.high = std::min(data.low + limits.data, ceiling_over(data.low, layout));
    if (stack.low > data.low) heap_.high = std::min(heap_.high, stack.low);
    data.high = std::max(data.high, heap_.low);

    for (const Area area : areas) {
        AddressRange& range = layout[static_cast<std::size_t>(area)];
        if (area != Area::Stack) {
            range.high = std::min(range.high, ceiling_over(range.low, layout));
            if (range.low < stack.high) stack.low = std::max(stack.low, std::min(range.high, stack.high));
        }
        (*this)[area].reset(range, area == Area::Stack ? Region::Growth::Down : Region::Growth::Up);
    }

    for (const Segment& segment : program.segments) {
        for (const Chunk& chunk : segment.chunks) {
            const auto size = static_cast<std::uint32_t>(chunk.bytes.size());
            const auto area = area_of(chunk.address, size);
            if (area && size != 0) std::memcpy((*this)[*area].commit(chunk.address, size), chunk.bytes.data(), size);
        }
    }
}

std::optional<Area> Memory::area_of(Address address, std::uint32_t size) const {
    for (const Area area : areas) {
        if ((*this)[area].range().contains(address, size)) return area;
    }
    return std::nullopt;
}

std::optional<std::string> Memory::read(Address address, std::uint32_t size) const {
    const auto area = area_of(address, size);
    if (!area) return std::nullopt;
    const Window& window = (*this)[*area].window();
    const std::uint64_t from = std::max(address, window.base);
    const std::uint64_t to = std::min(std::uint64_t{address} + size, std::uint64_t{window.base} + window.size);
    std::string bytes(size, '\0');
    if (from >= to) return bytes;
    const auto first = static_cast<Address>(from);
    std::memcpy(&bytes[first - address], window.at(first), static_cast<std::size_t>(to - from));
    return bytes;
}

std::optional<std::string_view> Memory::string_at(Address address) const {
    const auto area = area_of(address);
    if (!area) return std::nullopt;
    const Region& region = (*this)[*area];
    const Window& window = region.window();
    if (!window.contains(address)) return std::string_view();
    const std::string_view rest(reinterpret_cast<const char*>(window.at(address)),
                                window.size - (address - window.base));
    const std::size_t end = rest.find('\0');
    const bool zeros_follow = std::uint64_t{window.base} + window.size < region.range().high;
    if (end == std::string_view::npos && !zeros_follow) return std::nullopt;
    return rest.substr(0, end);
}

}  // namespace damips
