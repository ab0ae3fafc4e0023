// The registers and memory of a call test, before and after.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {
namespace {

struct BlockKind {
    std::string_view key;
    ValueType type;
};

constexpr std::array<BlockKind, 5> block_kinds = {{{"words", {4, false}},
                                                   {"halves", {2, false}},
                                                   {"bytes", {1, false}},
                                                   {"floats", {4, true}},
                                                   {"doubles", {8, true}}}};

bool is_label(std::string_view name) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
    };
    return !name.empty() && std::all_of(name.begin(), name.end(), allowed);
}

std::uint64_t bits_of(double real, std::uint32_t size) {
    const auto single = static_cast<float>(real);
    std::uint32_t narrow = 0;
    std::uint64_t wide = 0;
    std::memcpy(&narrow, &single, sizeof narrow);
    std::memcpy(&wide, &real, sizeof wide);
    return size == sizeof narrow ? narrow : wide;
}

class CallReader {
public:
    explicit CallReader(Reader& reader) : reader_(reader) {}

    // Names come first, since blocks may point to each other.
    void declare(const Node* memory) {
        if (memory == nullptr) return;
        for (const Node& entry : memory->children) {
            const auto is_own = [](const Node& key) { return key.key == "own" && key.integer != 0; };
            if (std::none_of(entry.children.begin(), entry.children.end(), is_own)) names_.emplace_back(entry.key);
        }
    }

    CallState state(Table& table, const CallState* before) {
        CallState state;
        for (const Node* entry : entries_of(reader_, table.find("registers"))) {
            add_register(*entry, before == nullptr, state.registers);
        }
        for (const Node* entry : entries_of(reader_, table.find("memory"))) {
            state.memory.push_back(block(*entry));
            if (before != nullptr) tie(state.memory.back(), *entry, *before);
        }
        return state;
    }

    Value value(const Node& node, ValueType type) {
        if (type.real) {
            if (node.kind != Node::Kind::Integer) reader_.require(node, Node::Kind::Real, "a number");
            return {bits_of(node.real, type.size)};
        }
        if (node.kind == Node::Kind::Text && type.size == 4) return address(node);
        const std::int64_t range = std::int64_t{1} << (8 * type.size);
        return {static_cast<std::uint64_t>(reader_.integer(node, -range / 2, range - 1) & (range - 1))};
    }

private:
    // address = name [ "+" number ]
    Value address(const Node& node) {
        std::string text = node.text;
        text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
        const std::size_t plus = text.find('+');
        std::uint32_t offset = 0;
        if (plus != std::string::npos) {
            const char* end = text.data() + text.size();
            const auto result = std::from_chars(text.data() + plus + 1, end, offset);
            if (result.ec != std::errc() || result.ptr != end)
                reader_.error(node.span, {"bad-offset", "a number must follow the +"});
            text.resize(plus);
        }
        if (std::find(names_.begin(), names_.end(), text) == names_.end()) {
            reader_.error(node.span, {"no-such-block", "this test has no block of its own called {}", Quoted{text}},
                          names_.empty() ? "make one with `memory.NAME = { asciiz = \"text\" }`; numbers take no quotes"
                                         : suggest(text, names_));
        }
        return {offset, text};
    }

    void add_register(const Node& node, bool given, std::vector<RegisterValue>& registers) {
        const std::optional<Reg> reg = parse_register(node.key);
        if (!reg) {
            reader_.error(node.key_span, {"unknown-register", "{} is not a register", Quoted{node.key}},
                          "write such as a0, v0 or f12");
            return;
        }
        if (given && (*reg == Reg::Zero || *reg == Reg::At || *reg == Reg::Sp || *reg == Reg::Ra)) {
            reader_.error(node.key_span, {"fixed-register", "{} cannot be given a value", Quoted{name_of(*reg)}});
        }
        if (!is_fpr(*reg) || node.kind != Node::Kind::Table) {
            const ValueType type{4, is_fpr(*reg)};
            registers.push_back({*reg, type, value(node, type)});
            return;
        }
        Table table(reader_, &node);
        const ValueType type{8, true};
        if (const Node* real = table.require("double")) registers.push_back({*reg, type, value(*real, type)});
        if (number_of(*reg) % 2 != 0)
            reader_.error(node.key_span, {"odd-double-register", "a double needs an even register"});
        table.report_unknown_keys();
    }

    Block block(const Node& node) {
        Table table(reader_, &node);
        Block block{.name = node.key, .own = table.flag("own")};
        if (!is_label(node.key))
            reader_.error(node.key_span, {"bad-block-name", "a block's name is made of letters, digits and _"});
        int contents = 0;
        for (const BlockKind& kind : block_kinds) {
            const Node* list = table.find(kind.key);
            if (list == nullptr) continue;
            ++contents;
            block.type = kind.type;
            for (const Node* element : elements_of(list)) block.values.push_back(value(*element, kind.type));
        }
        if (const Node* text = table.find("asciiz")) {
            ++contents;
            block.text = true;
            block.type.size = 1;
            for (const char c : reader_.text(*text) + '\0') block.values.push_back({static_cast<std::uint8_t>(c)});
        }
        block.space = static_cast<std::uint32_t>(table.count("space", 0, most_bytes));
        table.report_unknown_keys();
        if (contents + (block.space > 0 ? 1 : 0) != 1 && node.kind == Node::Kind::Table) {
            reader_.error(
                node.key_span,
                {"block-contents", "a block has one of words, halves, bytes, floats, doubles, asciiz and space"});
        }
        return block;
    }

    void tie(Block& expected, const Node& node, const CallState& before) {
        if (expected.space > 0)
            reader_.error(node.key_span, {"space-expected", "`space` expects nothing"}, "say what the block must hold");
        const auto given = std::find_if(before.memory.begin(), before.memory.end(),
                                        [&](const Block& each) { return each.name == expected.name; });
        if (given != before.memory.end()) expected.own = given->own;
        if (expected.own) return;
        if (given == before.memory.end()) {
            reader_.error(node.key_span, {"no-such-block", "this test has no block called {}", Quoted{node.key}},
                          names_.empty() ? "for the submission's label, add `own = true`" : suggest(node.key, names_));
        } else if (expected.size() > given->size()) {
            reader_.error(node.key_span,
                          {"block-too-small", "more is expected of {} than it can hold", Quoted{node.key}});
        }
    }

    Reader& reader_;
    std::vector<std::string_view> names_;
};

}  // namespace

Call read_call(Reader& reader, const Node& function, Table& test, Table& expect) {
    Call call{.function = function.text};
    if (!is_label(call.function))
        reader.error(function.span, {"bad-call-label", "`call` must be a label in quotes, such as \"gcd\""});
    CallReader parts(reader);
    parts.declare(test.find("memory"));
    call.before = parts.state(test, nullptr);
    for (const Node* word : elements_of(test.find("stack"))) call.stack.push_back(parts.value(*word, {}));
    call.after = parts.state(expect, &call.before);
    call.after.tolerance = expect.number("tolerance", call.after.tolerance, 1);
    return call;
}

}  // namespace damips::grading
