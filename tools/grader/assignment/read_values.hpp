// The values and blocks of one test: what it gives a program, and what it expects.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {

bool is_label(std::string_view name);

// All of a value, even over several lines.
Span whole_span(const Node& node);

class ValueReader {
public:
    enum class Side { Given, Expected };

    // Only a call test has data of its own. In any other, a block lies at a label or an address.
    ValueReader(Reader& reader, bool is_call) : reader_(reader), is_call_(is_call) {}

    // Names come first, since blocks may point to each other.
    void declare(const Node* memory);

    // From now on, the entry's text names a call's result.
    void declare_kept(const Node& entry);

    // The `memory` table.
    std::vector<Block> given_memory(const Node* table);
    std::vector<Block> expected_memory(const Node* table);

    Value value(const Node& node, ValueType type, Side side);

    // The test's own blocks, with each node as a block of words.
    [[nodiscard]] std::vector<Block> take_data() { return std::move(data_); }

private:
    Value address(const Node& node);
    Value pointer(const Node& node, Side side);
    Block block(const Node& node, Table& table, Side side, std::uint32_t room = 0);
    void read_array(const Node& list, Table& table, Side side, std::uint32_t room, Block& block);
    void read_list(const Node& list, Side side, Block& block);
    std::size_t read_tree(const Node& tree, Side side, Block& block);
    void add_node(const Node& node, const std::vector<const Node*>& fields, Side side, Block& block);
    void read_links(const Node& node, Table& table, Block& block);
    void read_place(const Node& node, Table& table, Block& block);
    void add_data(const Block& block);
    Value unrecorded(const Node& node);
    [[nodiscard]] Advice suggest_name(std::string_view name, std::string otherwise) const;

    Reader& reader_;
    bool is_call_;
    std::map<std::string, Value> addresses_;  // What each name stands for.
    std::map<std::string, Block> given_;      // Only the place of each, with its size as space.
    std::set<std::string> given_in_hex_;
    std::vector<Block> data_;
    std::size_t unnamed_ = 0;
};

}  // namespace damips::grading
