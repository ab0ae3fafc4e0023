#include "tools/checks/shadow.hpp"

namespace damips::checks {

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
        data.resize(std::size_t{address - data_base_} + size);
    } else if (area == Area::Stack) {
        stack.resize(static_cast<std::size_t>(stack_top_ - address));
    } else {
        return nullptr;
    }
    return find(address, size);
}

}  // namespace damips::checks
