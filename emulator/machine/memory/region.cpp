#include "emulator/machine/memory/region.hpp"

#include <algorithm>
#include <cstring>
#include <new>

namespace damips {
namespace {

constexpr std::uint64_t page = 4096;
constexpr std::uint32_t largest_reused_buffer = 1U << 20;

// glibc clears anything smaller by hand. The usual data has 64 KB below its first label that are never touched.
constexpr std::uint32_t least_lazy_allocation = 128U << 10;

constexpr std::uint64_t round_up(std::uint64_t value, std::uint64_t unit) { return (value + unit - 1) / unit * unit; }

}  // namespace

void Region::reset(AddressRange range, Growth growth) {
    if (capacity_ > largest_reused_buffer) {
        buffer_.reset();
        capacity_ = 0;
    } else if (window_.size != 0) {
        std::memset(window_.bytes, 0, window_.size);
    }
    range_ = {range.low / 8 * 8, round_up(std::max(range.low, range.high), 8)};
    growth_ = growth;
    place_window(0);
}

void Region::extend_to(std::uint64_t high) { range_.high = std::max(range_.high, round_up(high, 8)); }

void Region::reshape(AddressRange range, std::uint32_t size) {
    if (size > capacity_) reallocate(size);
    if (size < window_.size) std::memset(window_.bytes + (growth_ == Growth::Up ? size : 0), 0, window_.size - size);
    range_ = range;
    place_window(size);
}

std::uint8_t* Region::commit(Address address, std::uint32_t size) {
    const std::uint64_t needed = growth_ == Growth::Up ? address - range_.low + size : range_.high - address;
    if (needed > window_.size) {
        const auto wanted = static_cast<std::uint32_t>(std::min(round_up(needed, page), range_.high - range_.low));
        if (wanted > capacity_) reallocate(std::max(wanted, capacity_ + std::min(capacity_, 256U << 20)));
        place_window(wanted);
    }
    return window_.at(address);
}

// calloc, unlike a vector, leaves untouched pages to the operating system.
void Region::reallocate(std::uint32_t capacity) {
    if (capacity > least_lazy_allocation / 2) capacity = std::max(capacity, least_lazy_allocation);
    std::unique_ptr<std::uint8_t, Free> larger(static_cast<std::uint8_t*>(std::calloc(capacity, 1)));
    if (!larger) throw std::bad_alloc();
    const std::uint32_t offset = growth_ == Growth::Up ? 0 : capacity - window_.size;
    if (window_.size != 0) std::memcpy(larger.get() + offset, window_.bytes, window_.size);
    buffer_ = std::move(larger);
    capacity_ = capacity;
}

void Region::place_window(std::uint32_t size) {
    if (growth_ == Growth::Up) {
        window_ = {buffer_.get(), static_cast<Address>(range_.low), size};
    } else {
        window_ = {buffer_.get() + (capacity_ - size), static_cast<Address>(range_.high - size), size};
    }
}

}  // namespace damips
