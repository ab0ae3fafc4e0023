#include "emulator/machine/snapshot.hpp"

#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {
namespace {

std::span<std::byte> bytes_of(const Window& window) {
    return std::as_writable_bytes(std::span(window.bytes, window.size));
}

auto& code_in(auto& hardware, Area area) { return area == Area::Text ? hardware.text : hardware.kernel_text; }

}  // namespace

void settle(Machine& machine, Observer& observer) {
    Hardware& hardware = machine.hardware();
    if (machine.steps() >= hardware.state.next_event) handle_events(hardware, observer);
}

Snapshot::Snapshot(const Machine& machine, const Snapshot* earlier) : state_(machine.hardware().state) {
    const Hardware& hardware = machine.hardware();
    for (const Area area : areas) {
        const auto index = static_cast<std::size_t>(area);
        const Region& region = hardware.memory[area];
        regions_[index] = {
            region.range(),
            PagedCopy(bytes_of(region.window()), earlier != nullptr ? &earlier->regions_[index].contents : nullptr,
                      area == Area::Stack ? PagedCopy::Anchor::End : PagedCopy::Anchor::Start),
            holds_code(area) ? code_in(hardware, area).save() : std::nullopt};
    }
}

void Snapshot::restore(Machine& machine) const {
    Hardware& hardware = machine.hardware();
    hardware.state = state_;
    for (const Area area : areas) {
        const SavedRegion& saved = regions_[static_cast<std::size_t>(area)];
        Region& region = hardware.memory[area];
        region.reshape(saved.range, static_cast<std::uint32_t>(saved.contents.size()));
        saved.contents.copy_to(bytes_of(region.window()));
        if (holds_code(area)) code_in(hardware, area).restore(saved.instructions);
    }
}

std::size_t Snapshot::size() const {
    std::size_t bytes = 0;
    for (const SavedRegion& region : regions_) bytes += region.contents.size();
    return bytes;
}

std::size_t Snapshot::share_of_memory() const {
    std::size_t bytes = sizeof *this + state_.services.input.size();
    for (const SavedRegion& region : regions_) {
        bytes += region.contents.share_of_memory() + (region.instructions ? region.instructions->size() / 8 : 0);
    }
    return bytes;
}

}  // namespace damips
