#include "emulator/machine/memory/paged_copy.hpp"

#include <algorithm>
#include <cstring>

namespace damips {

template <class Byte>
std::span<Byte> PagedCopy::page_of(std::span<Byte> bytes, std::size_t index) const {
    const std::size_t distance = index * page_size;
    const std::size_t length = std::min(page_size, size_ - distance);
    return bytes.subspan(anchor_ == Anchor::Start ? distance : size_ - distance - length, length);
}

PagedCopy::PagedCopy(std::span<const std::byte> bytes, const PagedCopy* earlier, Anchor anchor)
    : pages_((bytes.size() + page_size - 1) / page_size), size_(bytes.size()), anchor_(anchor) {
    static constexpr Page zeros{};
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        const auto now = page_of(bytes, i);
        if (earlier != nullptr && i < earlier->pages_.size()) pages_[i] = earlier->pages_[i];
        if (std::memcmp(now.data(), (pages_[i] ? *pages_[i] : zeros).data(), now.size()) == 0) continue;
        auto page = std::make_shared<Page>();
        std::memcpy(page->data(), now.data(), now.size());
        pages_[i] = std::move(page);
    }
}

void PagedCopy::copy_to(std::span<std::byte> bytes) const {
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        const auto part = page_of(bytes, i);
        if (pages_[i]) {
            std::memcpy(part.data(), pages_[i]->data(), part.size());
        } else {
            std::memset(part.data(), 0, part.size());
        }
    }
}

std::size_t PagedCopy::share_of_memory() const {
    std::size_t bytes = pages_.size() * sizeof(std::shared_ptr<const Page>);
    for (const auto& page : pages_) bytes += page ? page_size / static_cast<std::size_t>(page.use_count()) : 0;
    return bytes;
}

}  // namespace damips
