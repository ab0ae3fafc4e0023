#include "emulator/isa/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace damips {
namespace {

template <class Item>
void sort_by_address(std::vector<Item>& items) {
    const auto earlier = [](const Item& a, const Item& b) { return a.address < b.address; };
    if (!std::is_sorted(items.begin(), items.end(), earlier)) std::stable_sort(items.begin(), items.end(), earlier);
}

template <class Item>
const Item* last_at_or_before(const std::vector<Item>& items, Address address) {
    const auto after = std::upper_bound(items.begin(), items.end(), address,
                                        [](Address wanted, const Item& item) { return wanted < item.address; });
    return after == items.begin() ? nullptr : &*(after - 1);
}

}  // namespace

std::string_view name_of(SegmentKind kind) {
    constexpr std::array<std::string_view, segment_kinds.size()> names = {"text", "data", "ktext", "kdata"};
    return names[static_cast<std::size_t>(kind)];
}

void Program::sort() {
    sort_by_address(symbols);
    sort_by_address(lines);
    sort_by_address(undefined);
}

const Symbol* Program::find_symbol(std::string_view name) const {
    const Symbol* local = nullptr;
    for (const Symbol& symbol : symbols) {
        if (symbol.name != name) continue;
        if (symbol.global) return &symbol;
        if (local == nullptr) local = &symbol;
    }
    return local;
}

const Symbol* Program::symbol_before(Address address) const {
    const Symbol* symbol = last_at_or_before(symbols, address);
    if (symbol == nullptr) return nullptr;
    return symbol->address == address || segment(symbol->segment).contains(address) ? symbol : nullptr;
}

const Symbol* Program::function_at(Address address) const {
    const auto rank = [](const Symbol& label) { return std::tuple(label.called, label.name == "main", label.global); };
    const Symbol* best = nullptr;
    auto each = std::partition_point(symbols.begin(), symbols.end(),
                                     [&](const Symbol& label) { return label.address < address; });
    for (; each != symbols.end() && each->address == address; ++each) {
        if (best == nullptr || rank(*each) > rank(*best)) best = &*each;
    }
    return best;
}

std::optional<Word> Program::word_at(Address address) const {
    for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::KernelText}) {
        const std::vector<Chunk>& chunks = segment(kind).chunks;
        const auto last = std::find_if(chunks.rbegin(), chunks.rend(), [&](const Chunk& chunk) {
            return address >= chunk.address && std::uint64_t{address} + sizeof(Word) <= chunk.end();
        });
        if (last == chunks.rend()) continue;
        Word word = 0;
        for (unsigned i = 0; i < sizeof word; ++i)
            word |= Word{last->bytes[address - last->address + i]} << shift_of_byte(i, sizeof word, byte_order);
        return word;
    }
    return std::nullopt;
}

const LineEntry* Program::line_at(Address address) const {
    const LineEntry* line = last_at_or_before(lines, address);
    return line != nullptr && address - line->address < line->size ? line : nullptr;
}

const UndefinedReference* Program::undefined_at(Address address) const {
    const UndefinedReference* reference = last_at_or_before(undefined, address);
    return reference != nullptr && reference->address == address ? reference : nullptr;
}

Span Program::span_at(Address address) const {
    const LineEntry* line = line_at(address);
    return line != nullptr ? line->span : Span{};
}

bool Program::is_code(Address address) const {
    return segment(SegmentKind::Text).contains(address) || segment(SegmentKind::KernelText).contains(address);
}

std::string Program::describe_dialect() const {
    return fmt::format("the dialect is {}, because {}", name_of(dialect), dialect_reason);
}

bool Program::is_built_in(Address address) const {
    const Span span = span_at(address);
    return span.known() && sources[span.file].built_in();
}

std::string Program::describe(Address address) const {
    const Symbol* symbol = symbol_before(address);
    if (symbol == nullptr) return fmt::format("0x{:08x}", address);
    if (symbol->address == address) return fmt::format("0x{:08x} ({})", address, symbol->name);
    return fmt::format("0x{:08x} ({}+{})", address, symbol->name, address - symbol->address);
}

}  // namespace damips
