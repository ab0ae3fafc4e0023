// The guest's address space: a region for each segment, laid out for one program.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "emulator/isa/program.hpp"
#include "emulator/machine/memory/region.hpp"

namespace damips {

// The first four are the SegmentKinds.
enum class Area : std::uint8_t { Text, Data, KernelText, KernelData, Devices, Stack };

constexpr std::array areas = {Area::Text, Area::Data, Area::KernelText, Area::KernelData, Area::Devices, Area::Stack};

constexpr bool holds_code(Area area) { return area == Area::Text || area == Area::KernelText; }

class Memory {
public:
    // Lays the regions out and copies the program in.
    void load(const Program& program, const MemoryLimits& limits);

    Region& operator[](Area area) { return regions_[static_cast<std::size_t>(area)]; }
    const Region& operator[](Area area) const { return regions_[static_cast<std::size_t>(area)]; }

    // The area that holds all of the given bytes.
    [[nodiscard]] std::optional<Area> area_of(Address address, std::uint32_t size = 1) const;

    // Neither allocates. The string is without its NUL, and is nullopt when memory ends before one.
    [[nodiscard]] std::optional<std::string> read(Address address, std::uint32_t size) const;
    [[nodiscard]] std::optional<std::string_view> string_at(Address address) const;

    // From the first sbrk result to the most that sbrk may give.
    [[nodiscard]] const AddressRange& heap() const { return heap_; }

private:
    std::array<Region, areas.size()> regions_;
    AddressRange heap_;
};

}  // namespace damips
