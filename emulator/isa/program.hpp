// What the assembler or the ELF reader makes and a machine loads: memory contents, symbols and a line map.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/dialect.hpp"
#include "emulator/text/source.hpp"

namespace damips {

enum class SegmentKind : std::uint8_t { Text, Data, KernelText, KernelData };

constexpr std::array segment_kinds = {SegmentKind::Text, SegmentKind::Data, SegmentKind::KernelText,
                                      SegmentKind::KernelData};

constexpr bool holds_code(SegmentKind kind) { return kind == SegmentKind::Text || kind == SegmentKind::KernelText; }

// "text", "data", "ktext" or "kdata".
std::string_view name_of(SegmentKind kind);

// The machine is little-endian. A big-endian program is only for writing images.
enum class ByteOrder : std::uint8_t { Little, Big };

// Where in a value of `size` bytes the byte stored at `index` belongs.
constexpr unsigned shift_of_byte(unsigned index, unsigned size, ByteOrder order) {
    return 8 * (order == ByteOrder::Little ? index : size - 1 - index);
}

struct Chunk {
    Address address = 0;
    std::vector<std::uint8_t> bytes{};

    [[nodiscard]] Address end() const { return address + static_cast<Address>(bytes.size()); }
};

// Gaps between chunks read as zero, so a large .space costs nothing; in text they hold no instruction.
struct Segment {
    Address start = 0;  // The range in use, .space included. Empty when start == end.
    Address end = 0;
    std::vector<Chunk> chunks{};  // Loaded in order: where they overlap, the later one wins.

    [[nodiscard]] bool empty() const { return start == end; }
    [[nodiscard]] bool contains(Address address) const { return address - start < end - start; }
};

struct Symbol {
    std::string name;
    Address address = 0;
    SegmentKind segment = SegmentKind::Text;
    bool global = false;
    Span span{};          // Its definition.
    bool called = false;  // A `jal` in its own file names it.
};

// One statement and the bytes that it made; a pseudo-instruction's words share one entry, and data has entries too.
struct LineEntry {
    Address address = 0;
    std::uint32_t size = 0;
    Span span{};         // From the mnemonic or directive to its last operand.
    Span expanded_at{};  // For a statement in a macro, the outermost call.
};

// SPIM runs a program with undefined labels until it reaches one.
struct UndefinedReference {
    Address address = 0;  // The first word of the statement. Running it is a fault.
    std::string name;
    Span span{};
    std::string help{};  // Such as "did you mean `done`?".
};

// What Linux would know of an executable that other tools have linked.
struct LinuxImage {
    Address program_headers = 0;  // Zero when they are not loaded.
    Word program_header_count = 0;
    bool has_glibc = false;
};

struct Program {
    Dialect dialect = Dialect::Spim;
    std::string dialect_reason;    // Such as "it was asked for", or "`.eqv` on line 3 of a.s is MARS's".
    bool dialect_guessed = false;  // From the source, so an error that depends on it says so.
    bool delayed_branches = false;
    bool delayed_loads = false;
    ByteOrder byte_order = ByteOrder::Little;
    MemoryMap map;
    Address entry = 0;
    std::optional<LinuxImage> linux_image;

    std::array<Segment, segment_kinds.size()> segments;
    Sources sources;
    std::vector<Symbol> symbols;  // Labels only. Sorted by address, like the next two.
    std::vector<LineEntry> lines;
    std::vector<UndefinedReference> undefined;

    [[nodiscard]] Segment& segment(SegmentKind kind) { return segments[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] const Segment& segment(SegmentKind kind) const { return segments[static_cast<std::size_t>(kind)]; }

    // Puts symbols, lines and undefined references in order. Whoever builds a program calls this last.
    void sort();

    // A global symbol wins over local ones of the same name.
    [[nodiscard]] const Symbol* find_symbol(std::string_view name) const;

    // The last symbol at or before an address, within the segment that holds the address.
    [[nodiscard]] const Symbol* symbol_before(Address address) const;

    // Of the labels at just this address, the one that is called, or else `main`, a global one or the first.
    [[nodiscard]] const Symbol* function_at(Address address) const;

    // Of code, as it was assembled.
    [[nodiscard]] std::optional<Word> word_at(Address address) const;

    [[nodiscard]] const LineEntry* line_at(Address address) const;
    [[nodiscard]] const UndefinedReference* undefined_at(Address address) const;

    // The statement that made an address, or nowhere.
    [[nodiscard]] Span span_at(Address address) const;

    // Whether an address is in the text or the kernel's text.
    [[nodiscard]] bool is_code(Address address) const;

    // Whether an address was made by our start-up code or handler.
    [[nodiscard]] bool is_built_in(Address address) const;

    // Such as "the dialect is mars, because it was asked for".
    [[nodiscard]] std::string describe_dialect() const;

    // Such as "0x10010008 (board+8)".
    [[nodiscard]] std::string describe(Address address) const;
};

}  // namespace damips
