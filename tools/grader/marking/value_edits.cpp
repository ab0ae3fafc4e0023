#include "tools/grader/marking/value_edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/show_values.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t widest_line = 90;
constexpr std::size_t deepest_tree = 28;

std::string_view key_of(const Block& block) {
    if (block.linked()) return block.layout.links.size() == 1 ? "list" : "tree";
    if (block.text) return "asciiz";
    if (block.type.real) return block.type.size == 4 ? "floats" : "doubles";
    return block.type.size == 4 ? "words" : block.type.size == 2 ? "halves" : "bytes";
}

std::string joined(const std::vector<std::string>& items) {
    std::string text;
    std::size_t line_start = 0;
    for (const std::string& item : items) {
        if (text.size() > line_start && text.size() - line_start + item.size() > widest_line) {
            text += ",\n    ";
            line_start = text.size();
        } else if (!text.empty()) {
            text += ", ";
        }
        text += item;
    }
    return text;
}

std::string text_of(const Block& block) {
    std::string text;
    for (const Value& value : block.values) text += static_cast<char>(value.bits);
    return text.substr(0, text.find('\0'));
}

}  // namespace

void ValueEdits::correct(const CallState& expected) {
    for (const RegisterValue& each : expected.registers) {
        at_ = each.value.span;
        const auto [found, flaw] = inspector_.read(each);
        flaw.empty() ? correct(found, each.value, each.type, expected.tolerance) : refuse(flaw);
    }
    for (const Block& each : expected.memory) {
        at_ = each.span;
        const auto [found, flaw] = inspector_.read(each);
        flaw.empty() ? correct(found, each, expected.tolerance) : refuse(flaw);
    }
}

void ValueEdits::correct(const Value& found, const Value& expected, ValueType type, double tolerance) {
    if (found.target) return correct(*found.target, *expected.target, tolerance);
    at_ = expected.span;
    if (!inspector_.agrees(found, expected, type, tolerance)) edits_.push_back({at_, written(found, type)});
}

void ValueEdits::correct(const Block& found, const Block& expected, double tolerance) {
    const auto same_bits = [](const Value& a, const Value& b) { return a.bits == b.bits; };
    if (expected.text && std::equal(expected.values.begin(), expected.values.end(), found.values.begin(), same_bits))
        return;
    if (expected.text || expected.unrecorded || found.children != expected.children) {
        at_ = expected.span;
        return edits_.push_back({at_, contents(found)});
    }
    for (std::size_t i = 0; i < expected.values.size(); ++i)
        correct(found.values[i], expected.values[i], expected.type, tolerance);
}

void ValueEdits::correct_output(const Call& call, const std::string& output) {
    if (output == call.output) return;
    at_ = call.place.output.known() ? call.place.output : call.place.call;
    if (!call.place.output.known()) return add_key(call, "output", string(output));
    edits_.push_back({at_, string(output)});
}

void ValueEdits::add(const Call& call, const RegisterValue& result) {
    at_ = call.place.call;
    const Value found = inspector_.read(result).found;
    if (!found.block.empty() || !inspector_.is_movable(found.bits))
        add_key(call, "registers." + std::string(name_of(result.reg)).substr(1), written(found, result.type));
}

void ValueEdits::add(const Call& call, const Block& found) {
    at_ = call.place.call;
    const bool needs_quotes = found.name.find('.') != std::string::npos;
    add_key(call, "memory." + (needs_quotes ? string(found.name) : found.name), written(found));
}

// A new key goes into `expect` where that is a table of its own, and otherwise on the line after `call`.
void ValueEdits::add_key(const Call& call, const std::string& key, const std::string& value) {
    const std::string& text = toml_.text();
    const auto line_end = [&](Span span) {
        return Span{0, static_cast<std::uint32_t>(std::min(text.find('\n', span.offset), text.size())), 0};
    };
    const Span table = call.place.table;
    const std::string line = line_of(table.known() ? table : call.place.call);
    if (table.known() && text[table.offset] == '{') {
        const bool is_empty = text[text.find_first_not_of(" \t", table.offset + 1)] == '}';
        edits_.push_back({{0, table.offset + 1, 0}, fmt::format(" {} = {}{}", key, value, is_empty ? " " : ",")});
    } else if (table.known() && text[table.offset] == '[' && line.find("expect]") != std::string::npos) {
        edits_.push_back({line_end(table), fmt::format("\n{} = {}", key, value)});
    } else {
        const std::string call_line = line_of(call.place.call);
        const std::string indent = call_line.substr(0, call_line.find_first_not_of(" \t"));
        edits_.push_back({line_end(call.place.call), fmt::format("\n{}expect.{} = {}", indent, key, value)});
    }
}

std::string ValueEdits::line_of(Span span) const { return std::string(toml_.line_text(toml_.line_at(span.offset))); }

std::string ValueEdits::written(const Value& value, ValueType type) {
    if (value.kind == Value::Kind::Any) return "\"*\"";
    if (value.target) return written(*value.target);
    if (!value.block.empty()) return '"' + show(value, type) + '"';
    if (type.real) {
        const double real = real_of(value.bits, type);
        const std::string digits =
            type.size == 4 ? fmt::format("{}", static_cast<float>(real)) : fmt::format("{}", real);
        return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
    }
    if (type.size == 4 && inspector_.is_movable(value.bits)) {
        refuse(
            fmt::format("0x{:08x} is an address that another program would not share; say what it points to, "
                        "such as {{ list = \"?\" }}, or write \"*\"",
                        value.bits));
    }
    return show(value, type);
}

std::string ValueEdits::written(const Block& block) {
    std::string text = fmt::format("{{ {} = {}", key_of(block), contents(block));
    if (const NodeLayout& layout = block.layout;
        block.linked() &&
        (layout.back || layout.links.front() != layout.fields || layout.links.back() + 1 != layout.words())) {
        text += layout.links.size() == 1 ? fmt::format(", links = {}", layout.links[0])
                                         : fmt::format(", links = [{}, {}]", layout.links[0], layout.links[1]);
        if (layout.back) text += fmt::format(", back = {}", *layout.back);
    }
    return text + (block.heap ? ", heap = true }" : " }");
}

std::string ValueEdits::contents(const Block& block) {
    if (block.text) return string(text_of(block));
    if (!block.linked()) return '[' + values(block, 0, block.values.size()) + ']';
    if (block.layout.links.size() == 2) return node(block, 0, 0);
    std::vector<std::string> nodes;
    for (std::size_t i = 0; i < block.nodes(); ++i)
        nodes.push_back(block.layout.fields == 1 ? values(block, i, 1) : node(block, i, 0));
    return '[' + joined(nodes) + ']';
}

std::string ValueEdits::node(const Block& block, std::size_t index, std::size_t depth) {
    if (index >= block.nodes()) return "[]";
    if (depth == deepest_tree) {
        refuse(fmt::format("the tree is more than {} nodes deep", deepest_tree));
        return "[]";
    }
    std::string text = '[' + values(block, index * block.layout.fields, block.layout.fields);
    if (block.layout.links.size() == 2 &&
        (block.child(index, 0) != Block::no_node || block.child(index, 1) != Block::no_node)) {
        for (std::size_t link = 0; link < 2; ++link) text += ", " + node(block, block.child(index, link), depth + 1);
    }
    return text + ']';
}

std::string ValueEdits::values(const Block& block, std::size_t first, std::size_t count) {
    std::vector<std::string> items;
    for (std::size_t i = first; i < first + count; ++i) items.push_back(written(block.values[i], block.type));
    return joined(items);
}

// In ASCII, so that it suits the file whatever its encoding.
std::string ValueEdits::string(const std::string& text) {
    if (!is_utf8(text)) refuse("the text is not UTF-8; expect it as `bytes`, or in a transcript");
    std::string quoted = "\"";
    for (std::string_view rest = text; !rest.empty();) {
        const Character character = first_character(rest);
        const auto code = static_cast<std::uint32_t>(character.code);
        if (code == '\n' || code == '\t') {
            quoted += code == '\n' ? "\\n" : "\\t";
        } else if (code < ' ' || code > '~') {
            quoted += code > 0xffff ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
        } else {
            quoted.append(code == '"' || code == '\\' ? "\\" : "").append(1, rest.front());
        }
        rest.remove_prefix(character.size);
    }
    return quoted + '"';
}

void ValueEdits::refuse(std::string_view reason) {
    if (obstacle_.empty()) obstacle_ = fmt::format("{}:{}: {}\n", toml_.name(), toml_.line_at(at_.offset), reason);
}

}  // namespace damips::grading
