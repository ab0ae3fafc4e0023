#include "tools/grader/marking/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "emulator/isa/instruction.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {
namespace {

constexpr std::string_view entry_label = "damips_test";

// Lies between the blocks, so that a store just past one does not land in the next.
constexpr std::string_view gap = "        .space  32\n";

std::string label_of(const std::string& block) { return "test_" + block; }

std::string operand_of(const Value& value) {
    const auto number = static_cast<std::int32_t>(value.bits);
    if (value.block.empty()) return std::to_string(number);
    return label_of(value.block) + (number != 0 ? fmt::format("+{}", number) : "");
}

std::string load(std::string_view reg, const Value& value) {
    return fmt::format("        {}      {}, {}\n", value.block.empty() ? "li" : "la", reg, operand_of(value));
}

std::string data_of(const Block& block) {
    std::string text = fmt::format("        .align  3\n{}:\n", label_of(block.name));
    if (block.values.empty()) return text + fmt::format("        .space  {}\n", block.space);
    const std::uint32_t size = block.type.size;
    text += size == 1 ? "        .byte  " : size == 2 ? "        .half  " : "        .word  ";
    for (const Value& value : block.values) {
        text += ' ' + operand_of(value) + ',';
        if (size == 8) text += ' ' + operand_of({value.bits >> 32}) + ',';
    }
    text.back() = '\n';
    return text;
}

// The function may use the four words that the convention reserves for its arguments.
std::uint32_t argument_bytes(const Call& call) {
    return static_cast<std::uint32_t>(std::max<std::size_t>(16, (call.stack.size() * 4 + 7) / 8 * 8));
}

std::string set_up(const Call& call) {
    std::string text = fmt::format("        addiu   $sp, $sp, -{}\n", argument_bytes(call));
    for (std::size_t i = 0; i < call.stack.size(); ++i) {
        text += load("$t0", call.stack[i]) + fmt::format("        sw      $t0, {}($sp)\n", 4 * i);
    }
    for (const RegisterValue& given : call.before.registers) {
        for (unsigned half = 0; is_fpr(given.reg) && half < given.type.size / 4; ++half) {
            text += load("$t0", {given.value.bits >> (32 * half)});
            text += fmt::format("        mtc1    $t0, $f{}\n", number_of(given.reg) + half);
        }
    }
    for (const RegisterValue& given : call.before.registers) {
        if (is_gpr(given.reg)) text += load(name_of(given.reg), given.value);
    }
    return text;
}

std::string caller_source(const Call& call) {
    std::string text = "        .data\n        .align  2\ndamips_result:\n        .word   0\n";
    for (const Block& block : call.before.memory) {
        if (!block.own) text.append(gap).append(data_of(block));
    }
    text.append(gap).append("damips_end:\n        .word   0\n");
    text += fmt::format(
        "        .text\n        break   # Reached only by a function that runs past its end.\n"
        "        .globl  {0}\n{0}:\n{1}",
        entry_label, set_up(call));
    // The function's label may be local to its file, so this jump is aimed once both are assembled.
    text += fmt::format("damips_call:\n        jal     damips_call   # {}\n        nop\n", call.function);
    const auto& results = call.after.registers;
    if (std::any_of(results.begin(), results.end(), [](const RegisterValue& each) { return each.reg == Reg::V0; })) {
        text += "        sw      $v0, damips_result\n";
    }
    return text + "        li      $v0, 10\ndamips_exit:\n        syscall\n";
}

const Symbol* find_label(const Program& program, std::string_view name, bool in_caller) {
    const Symbol* found = nullptr;
    for (const Symbol& symbol : program.symbols) {
        if (symbol.name != name || !symbol.span.known()) continue;
        if ((program.sources[symbol.span.file].name() == caller_file) != in_caller) continue;
        if (found == nullptr || symbol.global) found = &symbol;
    }
    return found;
}

Address address_of(const Program& program, std::string_view name, bool in_caller = true) {
    const Symbol* symbol = find_label(program, name, in_caller);
    return symbol != nullptr ? symbol->address : 0;
}

Address address_of(const Program& program, const Block& block) {
    return block.own ? address_of(program, block.name, false) : address_of(program, label_of(block.name));
}

std::uint64_t resolve(const Program& program, const Value& value) {
    if (value.block.empty()) return value.bits;
    return static_cast<Word>(value.bits + address_of(program, label_of(value.block)));
}

void put(Segment& segment, Address address, const std::vector<std::uint64_t>& values, std::uint32_t size) {
    Chunk& chunk = segment.chunks.emplace_back(Chunk{address});
    for (const std::uint64_t value : values) {
        for (std::uint32_t i = 0; i < size; ++i) chunk.bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
    }
}

const Symbol* require_label(PreparedProgram& prepared, const std::string& name, SegmentKind segment,
                            std::uint32_t size) {
    const Program& program = prepared.program;
    const Symbol* symbol = find_label(program, name, false);
    const Address end = holds_code(segment) ? program.segment(segment).end : address_of(program, "damips_result");
    if (symbol != nullptr && symbol->segment == segment && std::uint64_t{symbol->address} + size <= end) return symbol;
    Speller speller(name);
    for (const Symbol& each : program.symbols) {
        if (each.name != name && !each.name.starts_with("test_")) speller.offer(each.name);
    }
    prepared.diagnostics.push_back(
        {.message = holds_code(segment)
                        ? Message("missing-function", "the test calls {}, but there is no such function", Quoted{name})
                        : Message("missing-data", "the test needs {} to label {} bytes of data", Quoted{name}, size),
         .help = speller.best().empty() ? "" : "is it " + quoted_name(speller.best()) + "? The name must be exact"});
    return nullptr;
}

void link(PreparedProgram& prepared, const Call& call) {
    Program& program = prepared.program;
    if (const Symbol* function = require_label(prepared, call.function, SegmentKind::Text, 0)) {
        const Address site = address_of(program, "damips_call");
        put(program.segment(SegmentKind::Text), site, {encode(Op::jal, {.values = {function->address}}, site)}, 4);
    }
    for (const Block& block : call.before.memory) {
        if (!block.own || require_label(prepared, block.name, SegmentKind::Data, block.size()) == nullptr) continue;
        std::vector<std::uint64_t> values;
        values.reserve(block.values.size());
        for (const Value& value : block.values) values.push_back(resolve(program, value));
        put(program.segment(SegmentKind::Data), address_of(program, block), values, block.type.size);
    }
    for (const Block& block : call.after.memory) {
        if (block.own && prepared.ok()) require_label(prepared, block.name, SegmentKind::Data, block.size());
    }
}

double real_of(std::uint64_t bits, ValueType type) {
    const auto narrow = static_cast<std::uint32_t>(bits);
    float single = 0;
    double wide = 0;
    std::memcpy(&single, &narrow, sizeof single);
    std::memcpy(&wide, &bits, sizeof wide);
    return type.size == sizeof single ? static_cast<double>(single) : wide;
}

std::string show(const Value& value, ValueType type) {
    if (!value.block.empty()) return value.block + (value.bits != 0 ? fmt::format("+{}", value.bits) : "");
    if (type.real) return fmt::format("{:.{}g}", real_of(value.bits, type), type.size == 4 ? 8 : 16);
    return std::to_string(static_cast<std::int32_t>(value.bits));
}

std::string show(const Block& block) {
    constexpr std::size_t most_values = 16;
    constexpr std::size_t most_text = 80;
    if (block.values.empty()) return fmt::format("{} bytes of space", block.space);
    std::string text;
    const std::size_t shown = std::min(block.values.size(), block.text ? most_text : most_values);
    for (std::size_t i = 0; i < shown; ++i) {
        if (block.text) {
            text += static_cast<char>(block.values[i].bits);
        } else {
            text += (i > 0 ? ", " : "") + show(block.values[i], block.type);
        }
    }
    if (block.text) text = notation::quote(text.substr(0, text.find('\0')));
    return text + (shown < block.values.size() ? " ..." : "");
}

class Results {
public:
    Results(const Machine& machine, const Call& call) : machine_(machine), program_(machine.program()), call_(call) {}

    [[nodiscard]] std::string of(const RegisterValue& expected) const {
        std::uint64_t bits = machine_.get(expected.reg);
        if (expected.reg == Reg::V0) bits = read(address_of(program_, "damips_result"), 4);
        if (expected.type.size == 8) bits |= std::uint64_t{machine_.get(partner_of(expected.reg))} << 32;
        if (agrees(bits, expected.value, expected.type)) return "";
        return fmt::format("{} is {}, but should be {}\n", name_of(expected.reg),
                           show(like(bits, expected.value), expected.type), show(expected.value, expected.type));
    }

    [[nodiscard]] std::string of(const Block& expected) const {
        Block actual = expected;
        std::optional<std::size_t> wrong;
        Address address = address_of(program_, expected);
        for (std::size_t i = 0; i < expected.values.size(); ++i, address += expected.type.size) {
            const std::uint64_t bits = read(address, expected.type.size);
            actual.values[i] = like(bits, expected.values[i]);
            if (!wrong && !agrees(bits, expected.values[i], expected.type)) wrong = i;
        }
        if (!wrong) return "";
        return fmt::format("{}[{}] is {}, but should be {}\n    expected: {}\n    found:    {}\n", expected.name,
                           *wrong, show(actual.values[*wrong], expected.type),
                           show(expected.values[*wrong], expected.type), show(expected), show(actual));
    }

private:
    [[nodiscard]] std::uint64_t read(Address address, std::uint32_t size) const {
        std::uint64_t bits = 0;
        const std::string bytes = machine_.read_bytes(address, size).value_or("");
        for (std::size_t i = 0; i < bytes.size(); ++i) bits |= std::uint64_t{std::uint8_t(bytes[i])} << (8 * i);
        return bits;
    }

    // An address is shown from the block that it should point into, if it is near.
    [[nodiscard]] Value like(std::uint64_t bits, const Value& expected) const {
        constexpr std::uint64_t near = 0x10000;
        const std::uint64_t offset = bits - resolve(program_, {0, expected.block});
        return offset < near ? Value{offset, expected.block} : Value{bits};
    }

    [[nodiscard]] bool agrees(std::uint64_t bits, const Value& expected, ValueType type) const {
        if (!type.real) return bits == resolve(program_, expected);
        const double actual = real_of(bits, type);
        const double wanted = real_of(expected.bits, type);
        if (!std::isfinite(wanted)) return std::isnan(wanted) ? std::isnan(actual) : actual == wanted;
        return std::abs(actual - wanted) <= call_.after.tolerance * (wanted == 0 ? 1 : std::abs(wanted));
    }

    const Machine& machine_;
    const Program& program_;
    const Call& call_;
};

}  // namespace

PreparedProgram prepare_with_caller(const SourceTree& tree, Sources sources, RunSettings settings, const Call& call) {
    AssemblyOptions& options = settings.assembly;
    options.max_source += sources.emplace_back(std::string(caller_file), caller_source(call)).text().size();
    options.added_files = 1;
    options.entry = entry_label;
    options.start_up_code = false;
    PreparedProgram prepared = prepare(tree, {}, std::move(settings), std::move(sources));
    if (prepared.ok() && !call.function.empty()) link(prepared, call);
    return prepared;
}

CallLayout layout_of(const Program& program, const Call& call) {
    CallLayout layout{address_of(program, call.function, false), address_of(program, "damips_call"),
                      address_of(program, "damips_result"), address_of(program, "damips_end") + 4,
                      argument_bytes(call)};
    for (const Block& block : call.before.memory) {
        const Address start = address_of(program, block);
        if (!block.own) layout.blocks.push_back({block.name, start, start + block.size()});
    }
    return layout;
}

std::string describe(const Call& call) {
    std::string text;
    for (const RegisterValue& given : call.before.registers) {
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name_of(given.reg), show(given.value, given.type));
    }
    text = fmt::format("{}({})\n", call.function, text);
    if (!call.stack.empty()) text += "    on the stack: " + show(Block{.name = {}, .values = call.stack}) + '\n';
    for (const Block& block : call.before.memory) text += fmt::format("    {}: {}\n", block.name, show(block));
    return text;
}

bool has_returned(const Machine& machine) { return machine.pc() - address_of(machine.program(), "damips_exit") <= 4; }

std::string wrong_results(const Machine& machine, const Call& call) {
    const Results results(machine, call);
    std::string text;
    for (const RegisterValue& expected : call.after.registers) text += results.of(expected);
    for (const Block& expected : call.after.memory) text += results.of(expected);
    return text;
}

std::uint64_t steps_after_return(const Machine& machine) {
    const Program& program = machine.program();
    const Address words = (address_of(program, "damips_exit") - address_of(program, "damips_call")) / 4;
    return program.delayed_branches ? words - 1 : words;
}

}  // namespace damips::grading
