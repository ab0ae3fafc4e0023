// The registers and memory that a test gives and expects, and the calls that it makes.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "emulator/isa/registers.hpp"
#include "tools/launch/display_settings.hpp"

namespace damips::grading {

struct Block;

// Bits, to which the address of a block is added if one is named.
struct Value {
    enum class Kind : std::uint8_t { Known, Any, Unrecorded };

    std::uint64_t bits = 0;
    std::string block{};
    bool kept = false;                      // The name is that of an earlier call's result.
    std::shared_ptr<const Block> target{};  // What it points to, wherever that lies.
    Kind kind = Kind::Known;
    bool hex = false;
    Span span{};  // In assignment.toml, for `record`.
};

struct ValueType {
    std::uint32_t size = 4;
    bool real = false;
};

struct RegisterValue {
    Reg reg;
    ValueType type;
    Value value;
};

// Which words of a list's or a tree's node are pointers. The others, in order, are its fields.
struct NodeLayout {
    std::vector<std::uint32_t> links{};   // One for a list, and two for a tree.
    std::optional<std::uint32_t> back{};  // To the node before, or the parent.
    std::uint32_t fields = 1;

    [[nodiscard]] std::uint32_t words() const {
        return fields + static_cast<std::uint32_t>(links.size()) + (back ? 1 : 0);
    }
};

// An array, a string, or all the nodes of a list or a tree.
struct Block {
    static constexpr std::size_t no_node = SIZE_MAX;

    std::string name;
    bool own = false;   // The submission's label, and not the test's.
    bool kept = false;  // Where an earlier call's result points.
    std::optional<Address> at{};
    bool heap = false;  // It must lie there.

    bool text = false;
    ValueType type{};
    std::vector<Value> values{};  // Of a list or tree, the fields of each node, with a parent before its children.
    std::uint32_t space = 0;      // In place of values.
    NodeLayout layout{};
    std::vector<std::size_t> children{};  // For each link of each node.

    bool unrecorded = false;  // The values then show only what kind each is.
    Span span{};              // Of the contents, in assignment.toml.

    [[nodiscard]] bool linked() const { return !layout.links.empty(); }
    [[nodiscard]] std::size_t nodes() const { return linked() ? children.size() / layout.links.size() : 0; }
    [[nodiscard]] std::size_t child(std::size_t node, std::size_t link) const {
        return children[node * layout.links.size() + link];
    }

    // Of a list or tree, that of one node.
    [[nodiscard]] std::uint32_t size() const {
        return linked() ? 4 * layout.words() : space + type.size * static_cast<std::uint32_t>(values.size());
    }
};

struct CallState {
    std::vector<RegisterValue> registers{};
    std::vector<Block> memory{};
    double tolerance = 1e-6;
};

struct KeptResult {
    Reg reg;
    std::string name;
};

// Where in assignment.toml `record` finds a call's expectations, or may add them.
struct ExpectPlace {
    Span call{};    // The value of `call`.
    Span table{};   // `expect`, if there is one.
    Span output{};  // The value of `expect.output`, if there is one.
};

struct Call {
    std::string function;
    CallState before{};
    std::vector<Value> stack{};
    CallState after{};
    std::string output{};
    std::vector<KeptResult> keep{};
    ExpectPlace place{};

    // Only a test's first call has these.
    std::vector<Call> then{};
    std::vector<Block> data{};  // The test's own blocks, with each node as a block of words.
    std::optional<display::Overrides> display{};

    // This call and the later ones.
    [[nodiscard]] std::size_t count() const { return 1 + then.size(); }
    [[nodiscard]] const Call& number(std::size_t index) const { return index == 0 ? *this : then[index - 1]; }
};

// Blocks at a label or an address, before and after a whole program.
struct MemoryTest {
    CallState before{};
    CallState after{};
};

}  // namespace damips::grading
