// One range of guest addresses, backed by one buffer that grows as the range is used.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "emulator/isa/registers.hpp"

namespace damips {

static_assert(std::endian::native == std::endian::little, "guest words are copied to and from host words as they are");

template <class Value>
Value read_as(const void* bytes) {
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

// The allocated part of a region. Its base and size are multiples of 8, so an aligned access that starts inside ends
// inside, and one unsigned compare checks both ends.
struct Window {
    std::uint8_t* bytes = nullptr;
    Address base = 0;
    std::uint32_t size = 0;

    [[nodiscard]] bool contains(Address address) const { return address - base < size; }
    [[nodiscard]] std::uint8_t* at(Address address) const { return bytes + (address - base); }
};

// Ends are 64-bit, since a range may reach the top of the address space.
struct AddressRange {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    [[nodiscard]] bool contains(Address address, std::uint32_t size = 1) const {
        return address >= low && std::uint64_t{address} + size <= high;
    }
    bool operator==(const AddressRange&) const = default;
};

class Region {
public:
    enum class Growth { Up, Down };

    // Empties the region and gives it a new range, keeping a small buffer for reuse.
    void reset(AddressRange range, Growth growth);

    // Only for a region that grows up.
    void extend_to(std::uint64_t high);

    // Goes back to a range and window size that the region has had. The caller refills the window.
    void reshape(AddressRange range, std::uint32_t size);

    // Allocates through the given bytes, which must be in range. Throws std::bad_alloc when the host has no memory.
    std::uint8_t* commit(Address address, std::uint32_t size);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const AddressRange& range() const { return range_; }

private:
    struct Free {
        void operator()(std::uint8_t* bytes) const { std::free(bytes); }
    };

    void reallocate(std::uint32_t capacity);
    void place_window(std::uint32_t size);

    Window window_;
    AddressRange range_;
    Growth growth_ = Growth::Up;
    std::unique_ptr<std::uint8_t, Free> buffer_;  // Zero outside the window.
    std::uint32_t capacity_ = 0;
};

}  // namespace damips
