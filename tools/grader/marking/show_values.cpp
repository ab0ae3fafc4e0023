#include "tools/grader/marking/show_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_values = 16;
constexpr std::size_t most_text = 80;
constexpr std::size_t longest_line = 300;

std::string show_values(const Block& block, std::size_t first, std::size_t count) {
    std::string text;
    std::size_t i = 0;
    for (; i < std::min(count, most_values) && text.size() < longest_line; ++i)
        text += (i > 0 ? ", " : "") + show(block.values[first + i], block.type);
    return i < count ? text + " ..." : text;
}

std::string show_node(const Block& block, std::size_t node) {
    const std::string fields = show_values(block, node * block.layout.fields, block.layout.fields);
    return block.layout.fields > 1 ? '[' + fields + ']' : fields;
}

std::string show_list(const Block& block) {
    std::string text;
    std::size_t node = 0;
    for (; node < std::min(block.nodes(), most_values) && text.size() < longest_line; ++node)
        text += show_node(block, node) + " -> ";
    return text + (node < block.nodes() ? "..." : "null");
}

std::string show_tree(const Block& block, std::size_t node) {
    if (node >= block.nodes()) return "null";
    if (node >= 2 * most_values) return "...";
    const std::size_t left = block.child(node, 0);
    const std::size_t right = block.child(node, 1);
    if (left == Block::no_node && right == Block::no_node) return show_node(block, node);
    return fmt::format("{}({}, {})", show_node(block, node), show_tree(block, left), show_tree(block, right));
}

std::string show_text(const Block& block) {
    std::string text;
    for (const Value& value : block.values) {
        if (value.bits == 0) break;
        if (text.size() == most_text) return notation::quote(text) + " ...";
        text += static_cast<char>(value.bits);
    }
    return notation::quote(text);
}

}  // namespace

double real_of(std::uint64_t bits, ValueType type) {
    const auto narrow = static_cast<std::uint32_t>(bits);
    float single = 0;
    double wide = 0;
    std::memcpy(&single, &narrow, sizeof single);
    std::memcpy(&wide, &bits, sizeof wide);
    return type.size == sizeof single ? static_cast<double>(single) : wide;
}

std::string show(const Value& value, ValueType type) {
    if (value.kind != Value::Kind::Known) return "*";
    if (value.target) return '{' + show(*value.target) + '}';
    if (!value.block.empty()) return value.block + (value.bits != 0 ? fmt::format("+{}", value.bits) : "");
    if (type.real) return fmt::format("{:.{}g}", real_of(value.bits, type), type.size == 4 ? 8 : 16);
    if (value.hex) return fmt::format("0x{:0{}x}", value.bits, 2 * type.size);
    return std::to_string(static_cast<std::int32_t>(value.bits));
}

std::string show(const Block& block) {
    if (block.linked()) return block.layout.links.size() == 1 ? show_list(block) : show_tree(block, 0);
    if (block.values.empty()) return fmt::format("{} bytes of space", block.space);
    return block.text ? show_text(block) : show_values(block, 0, block.values.size());
}

std::string show_names(std::span<const std::string> names, std::size_t most) {
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) text += (i == 0 ? "" : ", ") + quoted_name(names[i]);
    return names.size() > most ? text + " and others" : text;
}

std::string describe(const CallState& state) {
    std::string text;
    for (const Block& block : state.memory)
        text += fmt::format("    {}{}: {}\n", block.name, block.at ? fmt::format(" at 0x{:08x}", *block.at) : "",
                            show(block));
    return text;
}

}  // namespace damips::grading
