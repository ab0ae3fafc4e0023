#include "tools/grader/marking/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "emulator/isa/instruction.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/labels.hpp"
#include "tools/grader/marking/show_values.hpp"

namespace damips::grading {
namespace {

constexpr std::string_view entry_label = "damips_test";

// Lies between the blocks, so that a store just past one does not land in the next.
constexpr std::string_view gap = "        .space  32\n";

std::string site_label(std::size_t index) {
    return index == 0 ? "damips_call" : fmt::format("damips_call{}", index + 1);
}

std::string operand_of(const Value& value) {
    const auto number = static_cast<std::int32_t>(value.bits);
    if (value.block.empty()) return std::to_string(number);
    return label_of(value.block) + (number != 0 ? fmt::format("+{}", number) : "");
}

std::string load(std::string_view reg, const Value& value) {
    if (value.kept) {
        return fmt::format("        lw      {0}, {1}\n        nop\n        addu    {0}, {0}, {2}\n", reg,
                           label_of(value.block), static_cast<std::int32_t>(value.bits));
    }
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

std::string caller_data(const Call& call, std::uint32_t padding) {
    std::string text = "        .data\n";
    if (padding != 0) text += fmt::format("        .space  {}\n", padding);
    text += fmt::format("        .align  2\n{}:\n        .word   0\n", data_start_label);
    for (const Block& block : call.data) text.append(gap).append(data_of(block));
    text += fmt::format("{}{}:\n        .word   0\n", gap, data_end_label);
    return text;
}

std::string caller_source(const Call& call, std::uint32_t padding) {
    std::string data = caller_data(call, padding);
    std::string text = fmt::format(
        "        .text\n        break   # Reached only by a function that runs past its end.\n"
        "        .globl  {0}\n{0}:\n",
        entry_label);
    std::set<std::string> kept;
    for (std::size_t i = 0; i < call.count(); ++i) {
        const Call& each = call.number(i);
        // The function's label may be local to its file, so this jump is aimed once both are assembled.
        text += fmt::format("{0}{1}:\n        jal     {1}   # {2}\n        nop\n", set_up(each), site_label(i),
                            each.function);
        text += fmt::format("        addiu   $sp, $sp, {}\n", argument_bytes(each));
        for (const KeptResult& result : each.keep) {
            if (kept.insert(result.name).second) data += label_of(result.name) + ":\n        .word   0\n";
            text += fmt::format("        sw      {}, {}\n", name_of(result.reg), label_of(result.name));
        }
    }
    return data + text + "        li      $v0, 10\n        syscall\n";
}

void link(PreparedProgram& prepared, const Call& call) {
    const LabelMap labels(prepared.program);
    for (std::size_t i = 0; i < call.count() && prepared.ok(); ++i) {
        const Symbol* function = require_function(prepared, labels, call.number(i).function);
        if (function == nullptr) break;
        const Address site = labels.in_caller(site_label(i));
        put(prepared.program.segment(SegmentKind::Text), site, {encode(Op::jal, {.values = {function->address}}, site)},
            4);
    }
    give_memory(prepared, labels, call.before);
    for (std::size_t i = 0; i < call.count(); ++i) require_memory(prepared, labels, call.number(i).after);
}

// The bytes by which the caller's data must move up, to be clear of the bitmap and of blocks at fixed addresses.
std::uint32_t overlap_of(const PreparedProgram& prepared, const Call& call) {
    CallLayout layout = layout_of(prepared.program, call);
    if (const auto& display = prepared.settings.machine.display)
        layout.fixed.push_back({"", display->base, display->base + display->bytes()});
    std::sort(layout.fixed.begin(), layout.fixed.end(), [](const auto& a, const auto& b) { return a.start < b.start; });
    constexpr std::uint32_t margin = 32;
    const std::uint32_t size = layout.data_end - layout.data_start + margin;
    Address start = layout.data_start;
    for (const CallLayout::Area& area : layout.fixed) {
        if (area.start < start + size && area.end > start) start = area.end + margin;
    }
    return start - layout.data_start;
}

PreparedProgram assemble_with(const SourceTree& tree, Sources sources, RunSettings settings, std::string caller) {
    AssemblyOptions& options = settings.assembly;
    options.max_source += sources.emplace_back(std::string(caller_file), std::move(caller)).text().size();
    options.added_files = 1;
    options.entry = entry_label;
    options.start_up_code = false;
    return prepare(tree, {}, std::move(settings), std::move(sources));
}

std::string describe_one(const Call& call) {
    std::string text;
    for (const RegisterValue& given : call.before.registers) {
        text += fmt::format("{}{} = {}", text.empty() ? "" : ", ", name_of(given.reg), show(given.value, given.type));
    }
    text = fmt::format("{}({})", call.function, text);
    for (const KeptResult& result : call.keep)
        text += fmt::format(", keeping {} as {}", name_of(result.reg), result.name);
    text += '\n';
    if (!call.stack.empty()) text += "    on the stack: " + show(Block{.name = {}, .values = call.stack}) + '\n';
    return text + describe(call.before);
}

}  // namespace

PreparedProgram prepare_with_caller(const SourceTree& tree, Sources sources, RunSettings settings, const Call& call) {
    if (call.display) {
        settings.display = *call.display;
        settings.has_screen = true;
    }
    PreparedProgram prepared = assemble_with(tree, sources, settings, caller_source(call, 0));
    if (!prepared.ok() || call.function.empty()) return prepared;
    if (const std::uint32_t padding = overlap_of(prepared, call); padding != 0)
        prepared = assemble_with(tree, std::move(sources), std::move(settings), caller_source(call, padding));
    if (prepared.ok()) link(prepared, call);
    return prepared;
}

std::vector<std::string> labels_used(const Call& call) {
    std::vector<std::string> labels;
    for (std::size_t i = 0; i < call.count(); ++i) {
        const Call& each = call.number(i);
        labels.push_back(each.function);
        for (const CallState* state : {&each.before, &each.after}) {
            for (const Block& block : state->memory) {
                if (block.own) labels.push_back(block.name);
            }
        }
    }
    return labels;
}

CallLayout layout_of(const Program& program, const Call& call) {
    const LabelMap labels(program);
    CallLayout layout{labels.in_caller(data_start_label), labels.in_caller(data_end_label) + 4};
    const auto area_of = [&](const Block& block) {
        const Address start = labels.address_of(block);
        return CallLayout::Area{block.name, start, start + block.size()};
    };
    for (const Block& block : call.data) layout.blocks.push_back(area_of(block));
    for (std::size_t i = 0; i < call.count(); ++i) {
        const Call& each = call.number(i);
        const Symbol* function = labels.submitted(each.function);
        layout.sites.push_back(
            {function != nullptr ? function->address : 0, labels.in_caller(site_label(i)), argument_bytes(each)});
        for (const KeptResult& result : each.keep)
            layout.data_end = std::max(layout.data_end, labels.address_of(result.name) + 4);
        for (const CallState* state : {&each.before, &each.after}) {
            for (const Block& block : state->memory) {
                if (block.at) layout.fixed.push_back(area_of(block));
            }
        }
    }
    return layout;
}

std::string describe(const Call& call, std::size_t last) {
    constexpr std::size_t most_shown = 12;
    std::string text = "the test calls " + describe_one(call);
    const std::size_t skipped = last - std::min(last, most_shown);
    if (skipped != 0) text += fmt::format("then makes {}\n", counted(skipped, "more call"));
    for (std::size_t i = skipped + 1; i <= last; ++i) text += "then " + describe_one(call.number(i));
    return text;
}

}  // namespace damips::grading
