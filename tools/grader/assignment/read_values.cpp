#include "tools/grader/assignment/read_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "emulator/text/text.hpp"
#include "tools/launch/display_words.hpp"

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

constexpr std::int64_t most_recorded = 100'000;
constexpr std::int64_t highest_address = 0xffffffff;

std::uint64_t bits_of(double real, std::uint32_t size) {
    const auto single = static_cast<float>(real);
    std::uint32_t narrow = 0;
    std::uint64_t wide = 0;
    std::memcpy(&narrow, &single, sizeof narrow);
    std::memcpy(&wide, &real, sizeof wide);
    return size == sizeof narrow ? narrow : wide;
}

bool is_text(const Node& node, std::string_view text) { return node.kind == Node::Kind::Text && node.text == text; }

}  // namespace

bool is_label(std::string_view name) {
    const auto allowed = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '.'; };
    return !name.empty() && std::all_of(name.begin(), name.end(), allowed);
}

Span whole_span(const Node& node) { return {0, node.span.offset, node.end - std::min(node.end, node.span.offset)}; }

void ValueReader::declare(const Node* memory) {
    if (memory == nullptr) return;
    for (const Node& entry : memory->children) {
        Table table(reader_, entry.kind == Node::Kind::Table ? &entry : nullptr);
        const Node* own = table.find("own");
        const Node* at = table.find("at");
        if (at == nullptr && (!is_call_ || (own != nullptr && own->integer != 0))) continue;
        const Value place =
            at != nullptr ? Value{.bits = static_cast<Word>(at->integer), .hex = true} : Value{.block = entry.key};
        if (!addresses_.emplace(entry.key, place).second)
            reader_.error(entry.key_span, {"name-taken", "the name {} is already taken", Quoted{entry.key}});
    }
}

void ValueReader::declare_kept(const Node& entry) {
    const std::string name = reader_.text(entry);
    if (!is_label(name)) {
        reader_.error(entry.span, {"bad-block-name", "a name is made of letters, digits and _"});
    } else if (!addresses_.emplace(name, Value{.block = name, .kept = true}).first->second.kept) {
        reader_.error(entry.span, {"name-taken", "the name {} is already taken", Quoted{name}});
    } else {
        given_.emplace(name, Block{.name = name, .kept = true});
    }
}

std::vector<Block> ValueReader::given_memory(const Node* table) {
    std::vector<Block> blocks;
    for (const Node* entry : entries_of(reader_, table)) {
        Table keys(reader_, entry);
        Block place{.name = entry->key};
        read_place(*entry, keys, place);
        Block& given = blocks.emplace_back(block(*entry, keys, Side::Given));
        given.name = place.name;
        given.own = place.own;
        given.at = place.at;
        place.space = given.size();
        if (given.linked() && (given.own || given.at || given.nodes() == 0)) {
            reader_.error(entry->key_span,
                          {"list-in-place", "{} cannot be the first node of a list or tree", Quoted{given.name}},
                          "for a pointer to one, which may be empty, write `words = [{ list = [...] }]`");
        } else if (!given.own && !given.at) {
            add_data(given);
        }
        if (!given.values.empty() && given.values.front().hex) given_in_hex_.insert(given.name);
        given_.emplace(given.name, std::move(place));
    }
    return blocks;
}

std::vector<Block> ValueReader::expected_memory(const Node* table) {
    std::vector<Block> blocks;
    for (const Node* entry : entries_of(reader_, table)) {
        Table keys(reader_, entry);
        Block place{.name = entry->key};
        read_place(*entry, keys, place);
        const auto given = given_.find(entry->key);
        if (given != given_.end() && !place.at) place = given->second;
        Block& expected = blocks.emplace_back(block(*entry, keys, Side::Expected, place.space));
        expected.name = place.name;
        expected.own = place.own;
        expected.kept = place.kept;
        expected.at = place.at;
        for (Value& each : expected.values)
            each.hex |= each.kind == Value::Kind::Unrecorded && given_in_hex_.contains(entry->key);
        if (place.own || place.kept || place.at) continue;
        if (given == given_.end()) {
            reader_.error(entry->key_span, {"no-such-block", "this test has no block called {}", Quoted{entry->key}},
                          suggest_name(entry->key, "for the submission's label, add `own = true`"));
        } else if (expected.size() > place.space) {
            reader_.error(entry->key_span,
                          {"block-too-small", "more is expected of {} than it can hold", Quoted{entry->key}});
        }
    }
    return blocks;
}

// value = number | address | "*" | "?" | block
Value ValueReader::value(const Node& node, ValueType type, Side side) {
    Value result;
    if (side == Side::Expected && is_text(node, "*")) {
        result.kind = Value::Kind::Any;
    } else if (side == Side::Expected && is_text(node, "?")) {
        result = unrecorded(node);
    } else if (type.real) {
        if (node.kind != Node::Kind::Integer) reader_.require(node, Node::Kind::Real, "a number");
        result.bits = bits_of(node.real, type.size);
    } else if (node.kind == Node::Kind::Text && type.size == 4) {
        result = address(node);
    } else if (node.kind == Node::Kind::Table && type.size == 4) {
        result = pointer(node, side);
    } else {
        const std::int64_t range = std::int64_t{1} << (8 * type.size);
        result.bits = static_cast<std::uint64_t>(reader_.integer(node, -range / 2, range - 1) & (range - 1));
        result.hex = node.hex;
    }
    result.span = whole_span(node);
    return result;
}

Value ValueReader::unrecorded(const Node& node) {
    if (!reader_.for_recording()) {
        reader_.error(node.span, {"unrecorded-value", "this value has not been recorded"},
                      "`damips record SOLUTION ASSIGNMENT` fills it in");
    }
    return {.kind = Value::Kind::Unrecorded};
}

// address = name [ "+" number ]
Value ValueReader::address(const Node& node) {
    std::string text = node.text;
    text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
    const std::size_t plus = text.find('+');
    const std::optional<Word> offset = plus == std::string::npos ? 0 : display::parse_number(text.substr(plus + 1));
    if (!offset) reader_.error(node.span, {"bad-offset", "a number must follow the +"});
    text.resize(std::min(plus, text.size()));
    const auto found = addresses_.find(text);
    if (found == addresses_.end()) {
        reader_.error(
            node.span, {"no-such-block", "this test has no block of its own called {}", Quoted{text}},
            suggest_name(text, "make one with `memory.NAME = { asciiz = \"text\" }`; numbers take no quotes"));
        return {};
    }
    Value result = found->second;
    result.bits = static_cast<Word>(result.bits + offset.value_or(0));
    return result;
}

Value ValueReader::pointer(const Node& node, Side side) {
    Table keys(reader_, &node);
    const bool heap = side == Side::Expected && keys.flag("heap");
    const auto target = std::make_shared<Block>(block(node, keys, side));
    target->heap = heap;
    if (side == Side::Expected || (target->linked() && target->nodes() == 0)) return {.target = target};
    if (!is_call_) reader_.error(node.span, {"pointer-without-call", "only a call test can be given a pointer"});
    const std::size_t links = target->layout.links.size();
    const std::string_view kind = links == 1 ? "list" : links == 2 ? "tree" : target->text ? "text" : "block";
    do {
        target->name = fmt::format("{}{}", kind, ++unnamed_);
    } while (addresses_.count(target->name) != 0);
    add_data(*target);
    return {.block = target->name, .target = target};
}

void ValueReader::read_place(const Node& node, Table& table, Block& block) {
    if (!is_label(node.key))
        reader_.error(node.key_span, {"bad-block-name", "a block's name is made of letters, digits and _"});
    block.own = table.flag("own");
    if (const Node* at = table.find("at")) {
        block.at = static_cast<Address>(reader_.integer(*at, 0, highest_address));
        if (block.own) reader_.error(at->key_span, {"own-and-at", "a block has `own` or `at`, not both"});
    } else if (!is_call_) {
        block.own = true;
    }
}

// `room` is the size of the given block that is being looked at, or 0.
Block ValueReader::block(const Node& node, Table& table, Side side, std::uint32_t room) {
    Block block{.name = {}};
    int contents = 0;
    const auto find = [&](std::string_view key) {
        const Node* found = table.find(key);
        if (found != nullptr) block.span = whole_span(*found);
        return found != nullptr && ++contents == 1 ? found : nullptr;
    };
    for (const BlockKind& kind : block_kinds) {
        if (const Node* list = find(kind.key)) {
            block.type = kind.type;
            read_array(*list, table, side, room, block);
        }
    }
    if (const Node* text = find("asciiz")) {
        block.text = true;
        block.type.size = 1;
        for (const char c : reader_.text(*text) + '\0') block.values.push_back({static_cast<std::uint8_t>(c)});
    }
    if (const Node* list = find("list")) read_list(*list, side, block);
    if (const Node* tree = find("tree")) {
        block.layout.links.resize(2);
        block.unrecorded = is_text(*tree, "?");
        read_tree(*tree, side, block);
    }
    if (const Node* space = find("space")) {
        block.space = static_cast<std::uint32_t>(reader_.integer(*space, 1, most_bytes));
        if (side == Side::Expected)
            reader_.error(space->key_span, {"space-expected", "`space` expects nothing"},
                          "say what the block must hold");
    }
    if (block.linked()) read_links(node, table, block);
    table.report_unknown_keys();
    if (contents != 1 && node.kind == Node::Kind::Table) {
        reader_.error(node.key_span,
                      {"block-contents",
                       "a block has one of words, halves, bytes, floats, doubles, asciiz, list, tree and space"});
    }
    const auto is_kept = [](const Value& each) { return each.kept; };
    if (side == Side::Given && std::any_of(block.values.begin(), block.values.end(), is_kept)) {
        reader_.error(node.key_span,
                      {"kept-in-block", "a block is filled before the first call, so it cannot hold a result"},
                      "pass the result in a register or on the stack");
    }
    return block;
}

void ValueReader::read_array(const Node& list, Table& table, Side side, std::uint32_t room, Block& block) {
    for (const Node* element : elements_of(&list)) block.values.push_back(value(*element, block.type, side));
    if (side == Side::Given) return;
    block.unrecorded = is_text(list, "?");
    const std::uint64_t count = table.count("count", 0, most_recorded);
    if (block.unrecorded) {
        const std::uint64_t fitting = std::clamp<std::uint64_t>(room / block.type.size, 1, most_recorded);
        block.values.resize(static_cast<std::size_t>(count != 0 ? count : fitting), Value(block.values.front()));
    } else if (count != 0 && count != block.values.size()) {
        reader_.error(list.span, {"wrong-count", "`count` is {}, but there are {} values", count, block.values.size()});
    }
}

// list = "[" { field | "[" field { field } "]" } "]"
void ValueReader::read_list(const Node& list, Side side, Block& block) {
    block.layout.links.resize(1);
    block.unrecorded = is_text(list, "?");
    for (const Node* node : elements_of(&list)) {
        if (!block.children.empty()) block.children.back() = block.nodes();
        add_node(*node, elements_of(node), side, block);
    }
}

// tree = "[" [ field { field } [ tree tree ] ] "]"
std::size_t ValueReader::read_tree(const Node& tree, Side side, Block& block) {
    std::vector<const Node*> fields = elements_of(&tree);
    if (fields.empty()) return Block::no_node;
    const auto is_tree = [](const Node* each) { return each->kind == Node::Kind::List; };
    const auto first_child = std::find_if(fields.begin(), fields.end(), is_tree);
    const std::vector<const Node*> children(first_child, fields.end());
    fields.erase(first_child, fields.end());
    const std::size_t index = block.nodes();
    add_node(tree, fields, side, block);
    if (children.empty()) return index;
    if (children.size() != 2 || !is_tree(children.back())) {
        reader_.error(tree.span, {"bad-tree", "a tree's node has two subtrees after its values, or none"},
                      "write such as [5, [3], []], where [] is an empty tree");
        return index;
    }
    for (std::size_t link = 0; link < 2; ++link) {
        const std::size_t child = read_tree(*children[link], side, block);
        block.children[2 * index + link] = child;
    }
    return index;
}

void ValueReader::add_node(const Node& node, const std::vector<const Node*>& fields, Side side, Block& block) {
    if (block.nodes() == 0) block.layout.fields = std::max(1U, static_cast<std::uint32_t>(fields.size()));
    if (fields.size() != block.layout.fields)
        reader_.error(node.span, {"uneven-nodes", "each node must have {}", counted(block.layout.fields, "value")});
    for (const Node* field : fields) block.values.push_back(value(*field, {}, side));
    block.children.resize(block.children.size() + block.layout.links.size(), Block::no_node);
    block.values.resize(block.nodes() * block.layout.fields);
}

// By default, the links are the words after the fields.
void ValueReader::read_links(const Node& node, Table& table, Block& block) {
    constexpr std::int64_t most_words = 1000;
    NodeLayout& layout = block.layout;
    const auto word_of = [&](const Node& place) {
        return static_cast<std::uint32_t>(reader_.integer(place, 0, most_words));
    };
    if (const Node* back = table.find("back")) layout.back = word_of(*back);
    const std::vector<const Node*> links = elements_of(table.find("links"));
    std::uint32_t word = layout.words();
    for (std::size_t i = layout.links.size(); i-- > 0;) {
        word -= layout.back == word - 1 ? 2 : 1;
        layout.links[i] = i < links.size() ? word_of(*links[i]) : word;
    }
    std::set<std::uint32_t> used(layout.links.begin(), layout.links.end());
    if (layout.back) used.insert(*layout.back);
    const bool fits =
        used.size() == layout.words() - layout.fields && (*used.rbegin() < layout.words() || block.nodes() == 0);
    if (fits && (links.empty() || links.size() == layout.links.size())) return;
    reader_.error(
        node.key_span,
        {"bad-links", "a node here has {} and {}, each in a different word from 0 to {}",
         counted(layout.fields, "value"), counted(layout.words() - layout.fields, "pointer"), layout.words() - 1},
        "`links` and `back` count words, not bytes");
    block = {.name = {}, .space = 4};
}

void ValueReader::add_data(const Block& block) {
    if (!block.linked()) return data_.push_back(block);
    const NodeLayout& layout = block.layout;
    const auto pointer_to = [&](std::size_t node) {
        if (node == Block::no_node) return Value{};
        return Value{.block = node == 0 ? block.name : fmt::format("{}.node{}", block.name, node + 1)};
    };
    std::vector<std::size_t> parents(block.nodes(), Block::no_node);
    auto field = block.values.begin();
    for (std::size_t node = 0; node < block.nodes(); ++node) {
        Block& words = data_.emplace_back(Block{.name = pointer_to(node).block});
        for (std::uint32_t word = 0; word < layout.words(); ++word) {
            const auto link = std::find(layout.links.begin(), layout.links.end(), word);
            if (link == layout.links.end()) {
                words.values.push_back(layout.back == word ? pointer_to(parents[node]) : *field++);
                continue;
            }
            const std::size_t child = block.child(node, static_cast<std::size_t>(link - layout.links.begin()));
            if (child != Block::no_node) parents[child] = node;
            words.values.push_back(pointer_to(child));
        }
    }
}

Advice ValueReader::suggest_name(std::string_view name, std::string otherwise) const {
    std::vector<std::string_view> names;
    names.reserve(addresses_.size());
    for (const auto& each : addresses_) names.emplace_back(each.first);
    return names.empty() ? Advice(std::move(otherwise)) : suggest(name, names);
}

}  // namespace damips::grading
