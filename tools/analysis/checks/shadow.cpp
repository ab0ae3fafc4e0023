#include "tools/analysis/checks/shadow.hpp"

namespace damips::checks {

namespace {

// A vector that doubles holds both copies for a moment. Once it is large it takes address space in big strides
// instead, which costs no memory until it is used.
void enlarge(std::vector<Tag>& tags, std::size_t size, std::uint64_t most) {
    constexpr std::size_t large = 16U << 20;
    constexpr std::uint64_t stride = 16;
    if (size > large && size > tags.capacity())
        tags.reserve(static_cast<std::size_t>(std::max<std::uint64_t>(size, std::min(most, size * stride))));
    tags.resize(size);
}

}  // namespace

void Shadow::reset(const Memory& memory) {
    memory_ = &memory;
    data_base_ = static_cast<Address>(memory[Area::Data].range().low);
    stack_top_ = memory[Area::Stack].range().high;
    data.clear();
    stack.clear();
}

Tag* Shadow::grow(Address address, std::uint32_t size) {
    const auto area = memory_->area_of(address, size);
    if (area == Area::Data) {
        enlarge(data, std::size_t{address - data_base_} + size, memory_->heap().high - data_base_);
    } else if (area == Area::Stack) {
        stack.resize(static_cast<std::size_t>(stack_top_ - address));
    } else {
        return nullptr;
    }
    return find(address, size);
}

}  // namespace damips::checks
