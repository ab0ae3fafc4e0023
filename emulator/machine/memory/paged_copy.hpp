// A copy of a buffer that shares its unchanged pages with an earlier copy.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace damips {

class PagedCopy {
public:
    // Which end of the buffer stays put when it grows, so that pages still line up with an earlier copy's.
    enum class Anchor { Start, End };

    PagedCopy() = default;
    PagedCopy(std::span<const std::byte> bytes, const PagedCopy* earlier, Anchor anchor = Anchor::Start);

    [[nodiscard]] std::size_t size() const { return size_; }

    // The destination has size() bytes.
    void copy_to(std::span<std::byte> bytes) const;

    // In bytes, with each page split between the copies that hold it, so that the shares add up to the total.
    [[nodiscard]] std::size_t share_of_memory() const;

private:
    static constexpr std::size_t page_size = 4096;
    using Page = std::array<std::byte, page_size>;

    template <class Byte>
    std::span<Byte> page_of(std::span<Byte> bytes, std::size_t index) const;

    std::vector<std::shared_ptr<const Page>> pages_;  // Null for a page of zeros.
    std::size_t size_ = 0;
    Anchor anchor_ = Anchor::Start;
};

}  // namespace damips
