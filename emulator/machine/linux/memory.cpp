// brk and mmap share the heap, so that one limit holds for both and the engines' fast path reaches both. A mapping
// takes the first gap above the break. When that stops the break from growing, malloc turns to mmap by itself.
#include <algorithm>
#include <cstring>

#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

constexpr Word map_shared = 1, map_fixed = 0x10, map_anonymous = 0x800, prot_write = 2;

std::uint64_t whole_pages(std::uint64_t size) { return (size + page_size - 1) / page_size * page_size; }

// Fresh memory reads as zero. Only the part that has been used before needs clearing.
void provide(Request& request, std::uint64_t low, std::uint64_t high) {
    Region& data = request.hardware.memory[Area::Data];
    data.extend_to(high);
    const Window& window = data.window();
    const std::uint64_t used = std::min(high, std::uint64_t{window.base} + window.size);
    if (low >= used) return;
    std::memset(window.at(static_cast<Address>(low)), 0, static_cast<std::size_t>(used - low));
    request.call.services().bytes_handled += used - low;
}

// Where the free space that starts at an address ends.
std::uint64_t end_of_gap(const Request& request, std::uint64_t start) {
    const auto next = request.kernel.mappings.lower_bound(static_cast<Address>(start));
    return next != request.kernel.mappings.end() ? next->first : request.hardware.memory.heap().high;
}

void forget(Kernel& kernel, Address low, std::uint64_t high) {
    auto& mappings = kernel.mappings;
    auto each = mappings.upper_bound(low);
    if (each != mappings.begin() && std::prev(each)->second > low) --each;
    while (each != mappings.end() && each->first < high) {
        const auto [start, end] = *each;
        each = mappings.erase(each);
        if (start < low) mappings.emplace(start, low);
        if (end > high) mappings.emplace(static_cast<Address>(high), end);
    }
}

Result place(Request& request, std::uint64_t size, Word flags) {
    std::uint64_t start = whole_pages(request.call.services().heap_break);
    if ((flags & map_fixed) != 0) {
        if (request.argument(0) % page_size != 0) return einval;
        if (request.argument(0) < start) return enomem;
        start = request.argument(0);
    } else {
        for (const auto& [low, high] : request.kernel.mappings) {
            if (start + size <= low) break;
            start = high;
        }
    }
    return start + size <= request.hardware.memory.heap().high ? static_cast<Result>(start) : enomem;
}

// A file's mapping is a copy, so it cannot be one whose writes should reach the file.
Result map(Request& request, std::uint64_t offset_unit) {
    constexpr std::size_t most_mappings = 4096;
    const std::uint64_t size = whole_pages(request.argument(1));
    const Word flags = request.argument(3);
    if (size == 0) return einval;
    const Result start = request.kernel.mappings.size() < most_mappings ? place(request, size, flags) : enomem;
    if (start < 0) return start;
    std::optional<std::string> contents = "";
    if ((flags & map_anonymous) == 0) {
        const Descriptor* file = request.descriptor(4);
        if (file == nullptr) return ebadf;
        const bool writes_back = (flags & map_shared) != 0 && (request.argument(2) & prot_write) != 0;
        if (file->kind != Descriptor::Kind::File || writes_back) return enodev;
        contents = read_at(request, *file, request.argument(5) * offset_unit, static_cast<std::size_t>(size));
        if (!contents) return eacces;
    }
    const auto low = static_cast<Address>(start);
    forget(request.kernel, low, low + size);
    request.kernel.mappings.emplace(low, static_cast<Address>(low + size));
    provide(request, low, low + size);
    return request.store(low, *contents, start);
}

}  // namespace

// A break that cannot move is simply returned.
Result brk(Request& request) {
    Address& now = request.call.services().heap_break;
    const Address wanted = request.argument(0);
    if (wanted < request.hardware.memory.heap().low || wanted > end_of_gap(request, now)) return now;
    if (wanted > now) provide(request, now, wanted);
    return now = wanted;
}

Result mmap(Request& request) { return map(request, 1); }
Result mmap2(Request& request) { return map(request, page_size); }

Result munmap(Request& request) {
    const Address start = request.argument(0);
    const std::uint64_t size = whole_pages(request.argument(1));
    if (start % page_size != 0 || size == 0) return einval;
    forget(request.kernel, start, start + size);
    return 0;
}

// Only in place. realloc copies the block itself when this fails.
Result mremap(Request& request) {
    const auto mapping = request.kernel.mappings.find(request.argument(0));
    if (mapping == request.kernel.mappings.end()) return efault;
    auto& [start, end] = *mapping;
    const std::uint64_t new_end = start + whole_pages(request.argument(2));
    if (new_end == start || start + whole_pages(request.argument(1)) != end) return einval;
    if (new_end > end_of_gap(request, end)) return enomem;
    if (new_end > end) provide(request, end, new_end);
    end = static_cast<Address>(new_end);
    return start;
}

}  // namespace damips::o32
