// Places bytes and labels in the segments of a program, within the limits on their size.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"
#include "tools/assembler/names.hpp"

namespace damips::assembler {

// Where bytes were stored, so that the second pass can complete them.
struct Slot {
    SegmentKind segment = SegmentKind::Text;
    std::uint32_t chunk = 0;
    Address address = 0;
};

class Layout {
public:
    Layout(Program& program, MemoryLimits limits, Names& names, Reporter& report);

    [[nodiscard]] SegmentKind segment() const { return segment_; }
    [[nodiscard]] Address next_in(SegmentKind segment) const { return next_[static_cast<std::size_t>(segment)]; }
    [[nodiscard]] Address here() const { return small_ ? next_extern_ : next_in(segment_); }

    // Small data goes below the data segment's usual start, within reach of $gp.
    void switch_to(SegmentKind segment, std::optional<Address> address = {}, bool small = false);
    [[nodiscard]] bool in_small_data() const { return small_; }

    // The labels that nothing follows yet, and a switch that takes them along.
    [[nodiscard]] std::span<const NameId> pending_labels() const { return pending_labels_; }
    void carry_labels_to(SegmentKind segment, bool small = false);

    // What is placed between these two calls becomes one entry of the line map.
    void begin_statement(Place place);
    void end_statement();
    [[nodiscard]] Address statement_address() const { return statement_address_.value_or(here()); }

    void define_label(const Token& name);

    // Labels that nothing follows yet move along to the aligned address.
    void align(std::uint32_t boundary);

    // These fail, with a report, when the segment is full.
    std::optional<Slot> put_bytes(std::string_view bytes, std::uint32_t times = 1);
    std::optional<Slot> put(std::uint64_t value, unsigned size, std::uint32_t times = 1);
    void skip(std::uint64_t size);

    // Storage for `.extern`, below the data segment's usual start.
    Address reserve_extern(std::uint32_t size);

    // For the second pass: adds words to the small data, and returns their address.
    Address put_near_gp(std::span<const Word> words);

    // Sets bits in `times` values that were stored with them clear.
    void complete(Slot slot, Word bits, unsigned size = 4, std::uint32_t times = 1);

private:
    bool claim(SegmentKind kind, Address address, std::uint64_t size);
    bool advance(std::uint64_t size);
    Chunk& chunk_ending_at(Address address);
    [[nodiscard]] bool at_devices() const;

    Program& program_;
    MemoryLimits limits_;
    Names& names_;
    Reporter& report_;
    SegmentKind segment_ = SegmentKind::Text;
    std::array<Address, segment_kinds.size()> next_;
    std::array<std::uint64_t, segment_kinds.size()> claimed_{};
    Address next_extern_;
    bool small_ = false;
    bool in_order_ = true;  // No chunk has been placed below an earlier one.
    std::vector<NameId> pending_labels_;
    Place statement_;
    std::optional<Address> statement_address_;
};

}  // namespace damips::assembler
