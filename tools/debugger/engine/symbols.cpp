#include "tools/debugger/engine/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::debug {
namespace {

const Symbol& label_in_file(const Program& program, std::string_view name, std::uint32_t file) {
    for (const Symbol& symbol : program.symbols) {
        if (symbol.name == name && symbol.span.file == file) return symbol;
    }
    if (const Symbol* symbol = program.find_symbol(name)) return *symbol;
    Speller speller(name);
    for (const Symbol& symbol : program.symbols) speller.offer(symbol.name);
    const std::string guess = parse_register(name) ? "$" + std::string(name) : speller.best();
    throw RequestError("there is no label " + quoted_name(name) + (guess.empty() ? "" : "; " + did_you_mean(guess)));
}

bool ends_with_path(std::string_view whole, std::string_view tail) {
    while (tail.starts_with("./")) tail.remove_prefix(2);
    if (!whole.ends_with(tail)) return false;
    return whole.size() == tail.size() || whole.substr(whole.size() - tail.size() - 1).find_first_of("/\\") == 0;
}

std::uint32_t current_file(const Machine& machine) {
    const Program& program = machine.program();
    const Span here = program.span_at(machine.pc());
    if (here.known() && !program.is_built_in(machine.pc())) return here.file;
    for (std::uint32_t file = 0; file < program.sources.size(); ++file) {
        if (!program.sources[file].built_in()) return file;
    }
    throw RequestError("this program has no source lines; use a label or *ADDRESS");
}

std::vector<Address> line_location(const Program& program, std::uint32_t file, std::string_view digits) {
    const auto line = static_cast<std::uint32_t>(parse_unsigned(digits, 10, UINT32_MAX).value_or(0));
    if (auto found = code_at_or_after(program, file, line)) return std::move(found->addresses);
    throw RequestError(
        fmt::format("{} has no instruction at or after line {}", quoted_name(program.sources[file].name()), digits));
}

}  // namespace

const Symbol& find_label(const Program& program, std::string_view name, Address near) {
    return label_in_file(program, name, program.span_at(near).file);
}

std::uint32_t size_of_object(const Program& program, const Symbol& label) {
    const auto next = std::upper_bound(program.symbols.begin(), program.symbols.end(), label.address,
                                       [](Address address, const Symbol& symbol) { return address < symbol.address; });
    Address end = std::max(program.segment(label.segment).end, label.address);
    if (next != program.symbols.end()) end = std::min(end, next->address);
    return end > label.address ? end - label.address : 4;
}

ItemType item_type_of(const Program& program, const Symbol& label) {
    const Span span = program.span_at(label.address);
    const std::string directive =
        span.known() ? lower_case(program.sources[span.file].text().substr(span.offset, 4)) : "";
    if (directive == ".asc" || directive == ".str") return ItemType::Text;
    if (directive == ".hal" || directive == ".sho" || directive == ".2by") return ItemType::Half;
    if (directive == ".flo") return ItemType::Float;
    if (directive == ".dou") return ItemType::Double;
    const bool words_fit = label.address % 4 == 0 && size_of_object(program, label) % 4 == 0;
    return directive == ".wor" || (directive != ".byt" && words_fit) ? ItemType::Integer : ItemType::Byte;
}

std::uint32_t size_of(ItemType type) {
    if (type == ItemType::Byte || type == ItemType::Text) return 1;
    if (type == ItemType::Half) return 2;
    return type == ItemType::Double ? 8 : 4;
}

std::optional<std::uint32_t> find_source(const Program& program, std::string_view name) {
    std::optional<std::uint32_t> found;
    for (std::uint32_t file = 0; file < program.sources.size(); ++file) {
        const std::string& own = program.sources[file].name();
        if (own == name) return file;
        if (!found && !program.sources[file].built_in() && (ends_with_path(own, name) || ends_with_path(name, own)))
            found = file;
    }
    return found;
}

std::optional<CodeLine> code_at_or_after(const Program& program, std::uint32_t file, std::uint32_t line) {
    if (line == 0) return std::nullopt;
    const auto line_of = [&](Span span) { return span.file == file ? program.sources[file].line_at(span.offset) : 0; };
    std::optional<CodeLine> best;
    const LineEntry* previous = nullptr;
    for (const LineEntry& entry : program.lines) {
        if (!program.is_code(entry.address)) continue;
        for (const auto member : {&LineEntry::span, &LineEntry::expanded_at}) {
            const std::uint32_t own = line_of(entry.*member);
            const bool continues =
                previous != nullptr && line_of(previous->*member) == own && previous->expanded_at == entry.expanded_at;
            if (own < line || continues || (best && own > best->line)) continue;
            if (!best || own < best->line) best = CodeLine{own, {}};
            best->addresses.push_back(entry.address);
        }
        previous = &entry;
    }
    return best;
}

std::vector<Address> resolve_location(std::string_view text, const Machine& machine) {
    const Program& program = machine.program();
    const auto is_line = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (is_line(text)) return line_location(program, current_file(machine), text);

    Address address = 0;
    if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
        const auto file = find_source(program, text.substr(0, colon));
        if (!file) throw RequestError("the program has no source file " + quoted_name(text.substr(0, colon)));
        const std::string_view rest = text.substr(colon + 1);
        if (is_line(rest)) return line_location(program, *file, rest);
        address = label_in_file(program, rest, *file).address;
    } else {
        address = Expression(text.substr(text.starts_with('*') ? 1 : 0), program, machine.pc()).evaluate(machine).word;
    }
    if (!machine.holds_instruction(address)) {
        throw RequestError(fmt::format("there is no instruction at {}; to stop when data changes, watch it",
                                       printable(program.describe(address))));
    }
    return {address};
}

std::string function_name(const Program& program, const StackFrame& frame) {
    const Address start = frame.function.value_or(program.entry);
    const Symbol* symbol = program.function_at(start);
    if (symbol == nullptr) symbol = program.symbol_before(start);
    if (symbol == nullptr) symbol = program.symbol_before(frame.pc);
    return symbol != nullptr ? symbol->name : fmt::format("0x{:08x}", frame.function.value_or(frame.pc));
}

}  // namespace damips::debug
