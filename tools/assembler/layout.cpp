#include "tools/assembler/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "emulator/text/text.hpp"

namespace damips::assembler {
namespace {

// Gaps in data up to this size are stored as zeros, which costs less than another chunk.
constexpr Address longest_filled_gap = 64;

Address padding_at(Address address, std::uint32_t boundary) { return (0 - address) & (boundary - 1); }

}  // namespace

Layout::Layout(Program& program, MemoryLimits limits, Names& names, Reporter& report)
    : program_(program),
      limits_(limits),
      names_(names),
      report_(report),
      next_{program.map.text, program.map.data, program.map.kernel_text, program.map.kernel_data},
      next_extern_(program.map.extern_data) {}

void Layout::switch_to(SegmentKind segment, std::optional<Address> address, bool small) {
    if (segment != segment_ || small != small_ || address) pending_labels_.clear();
    segment_ = segment;
    small_ = small;
    if (address) next_[static_cast<std::size_t>(segment)] = *address;
}

void Layout::carry_labels_to(SegmentKind segment, bool small) {
    segment_ = segment;
    small_ = small;
    for (const NameId id : pending_labels_) {
        names_[id].value.number = here();
        names_[id].segment = segment;
    }
}

void Layout::begin_statement(Place place) {
    statement_ = place;
    statement_address_.reset();
}

void Layout::end_statement() {
    if (!statement_address_) return;
    const Address size = here() - *statement_address_;
    if (size != 0) {
        program_.lines.push_back({*statement_address_, size, statement_.span, report_.outermost_call(statement_)});
    }
    statement_address_.reset();
}

void Layout::define_label(const Token& name) {
    const NameId id = names_.define(name, Name::State::Label, {.number = here(), .labels = 1}, segment_);
    if (id != no_name) pending_labels_.push_back(id);
}

void Layout::align(std::uint32_t boundary) {
    const Address padding = padding_at(here(), boundary);
    if (padding == 0) return;
    std::vector<NameId> labels;
    labels.swap(pending_labels_);
    if (holds_code(segment_)) {
        put(0, 1, padding);  // Zero words are `nop`, so code can run through them.
    } else {
        skip(padding);
    }
    statement_address_.reset();
    for (const NameId id : labels) names_[id].value.number = here();
    pending_labels_.swap(labels);
}

// Programs name the device registers by putting labels on them, which takes no memory.
bool Layout::at_devices() const { return !holds_code(segment_) && here() >= program_.map.devices; }

bool Layout::claim(SegmentKind kind, Address address, std::uint64_t size) {
    Segment& segment = program_.segment(kind);
    const Address start = segment.empty() ? address : std::min(segment.start, address);
    const std::uint64_t end = std::max<std::uint64_t>(segment.end, address + size);
    std::uint64_t& claimed = claimed_[static_cast<std::size_t>(kind)];
    const std::uint32_t limit = holds_code(kind) ? limits_.text : limits_.data;
    if (std::max(end - start, claimed + size) > limit) {
        report_.fatal(
            statement_,
            {"segment-limit", "this takes the {} segment past its limit of {}", name_of(kind), describe_size(limit)},
            {fmt::format("it would reach from 0x{:08x} to 0x{:08x}", start, end),
             holds_code(kind) ? Limit::Text : Limit::Data});
        return false;
    }
    if (end > 0xffffffff) {
        report_.fatal(statement_, {"past-address-space", "this goes past the end of the address space"});
        return false;
    }
    claimed += size;
    segment.start = start;
    segment.end = static_cast<Address>(end);
    return true;
}

bool Layout::advance(std::uint64_t size) {
    if (small_ && here() + size > std::uint64_t{program_.map.global_pointer} + 0x8000) {
        report_.fatal(statement_, {"small-data-limit", "more than 64 KB must be within reach of $gp"},
                      "compile with -G0 and -fno-pic");
        return false;
    }
    const bool on_devices = at_devices() && here() + size <= 0xffffffff;
    if (size != 0 && !on_devices && !claim(segment_, here(), size)) return false;
    statement_address_ = statement_address();
    (small_ ? next_extern_ : next_[static_cast<std::size_t>(segment_)]) += static_cast<Address>(size);
    pending_labels_.clear();
    return size != 0 && !on_devices;
}

void Layout::skip(std::uint64_t size) { advance(size); }

Chunk& Layout::chunk_ending_at(Address address) {
    std::vector<Chunk>& chunks = program_.segment(segment_).chunks;
    // Once chunks are out of order, a gap may hold the bytes of an earlier one.
    const bool may_fill = !holds_code(segment_) && in_order_;
    if (chunks.empty() || address - chunks.back().end() > (may_fill ? longest_filled_gap : 0)) {
        in_order_ &= chunks.empty() || address > chunks.back().end();
        return chunks.emplace_back(Chunk{address});
    }
    chunks.back().bytes.resize(address - chunks.back().address);
    return chunks.back();
}

std::optional<Slot> Layout::put_bytes(std::string_view bytes, std::uint32_t times) {
    const Address address = here();
    if (!advance(std::uint64_t{times} * bytes.size())) return std::nullopt;
    std::vector<std::uint8_t>& stored = chunk_ending_at(address).bytes;
    std::size_t at = stored.size();
    stored.resize(at + times * bytes.size());
    for (; at < stored.size(); at += bytes.size()) std::memcpy(&stored[at], bytes.data(), bytes.size());
    return Slot{segment_, static_cast<std::uint32_t>(program_.segment(segment_).chunks.size() - 1), address};
}

std::optional<Slot> Layout::put(std::uint64_t value, unsigned size, std::uint32_t times) {
    std::array<char, sizeof value> bytes{};
    for (unsigned i = 0; i < size; ++i)
        bytes[i] = static_cast<char>(value >> shift_of_byte(i, size, program_.byte_order));
    return put_bytes({bytes.data(), size}, times);
}

Address Layout::reserve_extern(std::uint32_t size) {
    const Address address = next_extern_ + padding_at(next_extern_, size >= 4 ? 4 : 2);
    if (address < program_.map.data && std::uint64_t{address} + size > program_.map.data) {
        report_.error(statement_, {"no-room-for-extern", "there is no room for this below the data segment"},
                      "use .space in .data instead");
    } else if (claim(SegmentKind::Data, address, size)) {
        next_extern_ = address + size;
    }
    return address;
}

Address Layout::put_near_gp(std::span<const Word> words) {
    begin_statement({});
    switch_to(SegmentKind::Data, {}, true);
    align(4);
    const Address address = here();
    for (const Word word : words) put(word, 4);
    return address;
}

void Layout::complete(Slot slot, Word bits, unsigned size, std::uint32_t times) {
    Chunk& chunk = program_.segment(slot.segment).chunks[slot.chunk];
    std::size_t at = slot.address - chunk.address;
    for (; times > 0; --times) {
        for (unsigned i = 0; i < size; ++i)
            chunk.bytes[at++] |= static_cast<std::uint8_t>(bits >> shift_of_byte(i, size, program_.byte_order));
    }
}

}  // namespace damips::assembler
