#include "tools/grader/marking/labels.hpp"

#include <algorithm>

#include "emulator/machine/machine.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {
namespace {

void report_missing(PreparedProgram& prepared, const std::string& name, Message message) {
    Speller speller(name);
    for (const Symbol& each : prepared.program.symbols) {
        if (each.name != name && !each.name.starts_with("test_")) speller.offer(each.name);
    }
    prepared.diagnostics.push_back(
        {.message = std::move(message),
         .help = speller.best().empty() ? "" : "is it " + quoted_name(speller.best()) + "? The name must be exact"});
}

bool require_own(PreparedProgram& prepared, const LabelMap& labels, const Block& block) {
    const Symbol* symbol = labels.submitted(block.name);
    const Address caller_data = labels.in_caller(data_start_label);
    const Address end = caller_data != 0 ? caller_data : prepared.program.segment(SegmentKind::Data).end;
    if (symbol != nullptr && symbol->segment == SegmentKind::Data &&
        std::uint64_t{symbol->address} + block.size() <= end)
        return true;
    report_missing(prepared, block.name,
                   {"missing-data", "the test needs {} to label {} bytes of data", Quoted{block.name}, block.size()});
    return false;
}

// The data segment grows to take in the block, so that the heap starts after it.
bool require_address(PreparedProgram& prepared, const Block& block) {
    Program& program = prepared.program;
    Segment& data = program.segment(SegmentKind::Data);
    const Address at = block.at.value_or(0);
    const std::uint64_t end = std::uint64_t{at} + block.size();
    const Address low = std::min(program.map.extern_data, program.map.data);
    if (at >= program.map.data && end - low <= prepared.settings.machine.memory_limits.data) {
        if (data.empty()) data.start = data.end = program.map.data;
        data.end = std::max(data.end, static_cast<Address>(end));
    }
    const Machine machine(program, {}, prepared.settings.machine);
    if (!machine.is_text(at) && machine.read_bytes(at, block.size())) return true;
    prepared.diagnostics.push_back(
        {.message = {"missing-memory", "the test puts {} at 0x{:08x}, where there is no data memory",
                     Quoted{block.name}, at}});
    return false;
}

}  // namespace

std::string label_of(const std::string& block) { return "test_" + block; }

LabelMap::LabelMap(const Program& program) {
    for (const Symbol& symbol : program.symbols) {
        if (!symbol.span.known() || program.sources[symbol.span.file].built_in()) continue;
        if (program.sources[symbol.span.file].name() == caller_file) {
            in_caller_.emplace(symbol.name, symbol.address);
        } else if (const Symbol*& found = submitted_[symbol.name]; found == nullptr || symbol.global) {
            found = &symbol;
        }
    }
}

const Symbol* LabelMap::submitted(std::string_view name) const {
    const auto found = submitted_.find(name);
    return found != submitted_.end() ? found->second : nullptr;
}

Address LabelMap::in_caller(std::string_view name) const {
    const auto found = in_caller_.find(name);
    return found != in_caller_.end() ? found->second : 0;
}

Address LabelMap::address_of(const Block& block) const {
    if (block.at) return *block.at;
    if (!block.own) return address_of(block.name);
    const Symbol* symbol = submitted(block.name);
    return symbol != nullptr ? symbol->address : 0;
}

void put(Segment& segment, Address address, const std::vector<std::uint64_t>& values, std::uint32_t size) {
    Chunk& chunk = segment.chunks.emplace_back(Chunk{address});
    for (const std::uint64_t value : values) {
        for (std::uint32_t i = 0; i < size; ++i) chunk.bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
}

const Symbol* require_function(PreparedProgram& prepared, const LabelMap& labels, const std::string& name) {
    const Symbol* symbol = labels.submitted(name);
    if (symbol != nullptr && symbol->segment == SegmentKind::Text) return symbol;
    report_missing(prepared, name,
                   {"missing-function", "the test calls {}, but there is no such function", Quoted{name}});
    return nullptr;
}

void give_memory(PreparedProgram& prepared, const LabelMap& labels, const CallState& before) {
    for (const Block& block : before.memory) {
        if (block.at ? !require_address(prepared, block) : !block.own || !require_own(prepared, labels, block))
            continue;
        std::vector<std::uint64_t> values;
        values.reserve(block.values.size());
        for (const Value& value : block.values)
            values.push_back(value.bits + (value.block.empty() ? 0 : labels.address_of(value.block)));
        put(prepared.program.segment(SegmentKind::Data), labels.address_of(block), values, block.type.size);
    }
}

void require_memory(PreparedProgram& prepared, const LabelMap& labels, const CallState& after) {
    for (const Block& block : after.memory) {
        if (block.own && prepared.ok()) require_own(prepared, labels, block);
    }
}

}  // namespace damips::grading
