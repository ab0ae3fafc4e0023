#include "tools/grader/marking/inspector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "emulator/machine/hardware.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/show_values.hpp"

namespace damips::grading {
namespace {

// How much more than is expected is read, so that a wrong length can be told and a longer value recorded.
constexpr std::size_t spare_values = 100'000;

// The name of a place, such as "node 3 of the list at $v0". It is worked out only for a place that is wrong.
using Place = std::function<std::string()>;

std::string kind_of(const Block& block) { return block.layout.links.size() == 1 ? "list" : "tree"; }

// Such as "node 3", or "root.left.right".
std::string node_name(const Block& block, std::size_t node) {
    constexpr std::size_t longest = 100;
    if (block.layout.links.size() == 1) return fmt::format("node {}", node + 1);
    std::string path;
    while (node != 0 && path.size() < longest) {
        const auto link = static_cast<std::size_t>(std::find(block.children.begin(), block.children.end(), node) -
                                                   block.children.begin());
        path.insert(0, link % 2 == 0 ? ".left" : ".right");
        node = link / 2;
    }
    return (node == 0 ? "root" : "root..") + path;
}

std::string value_name(const Block& block, std::size_t index, const Place& where) {
    if (!block.linked()) {
        const std::string start = where();
        return start.find(' ') == std::string::npos ? fmt::format("{}[{}]", start, index)
                                                    : fmt::format("element {} at {}", index, start);
    }
    const std::uint32_t fields = block.layout.fields;
    return fmt::format("{}{} of the {} at {}", fields > 1 ? fmt::format("value {} in ", index % fields + 1) : "",
                       node_name(block, index / fields), kind_of(block), where());
}

}  // namespace

class Inspector::Walk {
public:
    explicit Walk(const Inspector& inspector) : inspector_(inspector), machine_(inspector.machine_) {}

    Value value(std::uint64_t bits, const Value& expected, ValueType type, const Place& where) {
        if (expected.kind == Value::Kind::Any) return expected;
        if (!expected.target)
            return type.real || type.size != 4 ? Value{.bits = bits, .hex = expected.hex}
                                               : inspector_.named(bits, expected);
        return {.bits = bits,
                .target = std::make_shared<Block>(block(static_cast<Address>(bits), *expected.target, where))};
    }

    Block block(Address address, const Block& expected, const Place& where) {
        Block found{.name = expected.name,
                    .heap = expected.heap,
                    .text = expected.text,
                    .type = expected.type,
                    .layout = expected.layout};
        if (expected.linked()) {
            read_nodes(address, expected, found, where);
        } else if (is_sound(address, expected, where)) {
            const std::uint32_t size = expected.type.size;
            for (std::size_t i = 0; i < expected.values.size(); ++i, address += size) {
                found.values.push_back(value(read(address, size), expected.values[i], expected.type,
                                             [&] { return value_name(found, i, where); }));
            }
            while (found.text && found.values.back().bits != 0 && take_spare())
                found.values.push_back({read(address++, 1)});
        }
        return found;
    }

    std::string flaw;

private:
    struct Pending {
        Address address;
        Address parent_address;
        std::size_t link;  // Its place among the children.
    };

    void read_nodes(Address first, const Block& expected, Block& found, const Place& where) {
        const NodeLayout& layout = expected.layout;
        const std::size_t links = layout.links.size();
        const auto within = [&](std::size_t node) {
            return fmt::format("{} of the {} at {}", node_name(found, node), kind_of(found), where());
        };
        std::map<Address, std::size_t> seen;
        for (std::vector<Pending> pending{{first, 0, Block::no_node}}; !pending.empty() && flaw.empty();) {
            const Pending next = pending.back();
            pending.pop_back();
            if (next.address == 0) continue;
            const Place pointer = [&] {
                if (next.link == Block::no_node) return where();
                const char* which = links == 1 ? "next" : next.link % 2 == 0 ? "left" : "right";
                return fmt::format("the {} pointer of {}", which, within(next.link / links));
            };
            const std::size_t node = found.nodes();
            if (const auto [earlier, is_new] = seen.emplace(next.address, node); !is_new) {
                return fail(fmt::format(
                    "{} leads back to {}, so {}", pointer(), node_name(found, earlier->second),
                    links == 1 ? "the list is a cycle and never ends" : "the tree has a cycle or a shared node"));
            }
            if (!is_sound(next.address, expected, pointer)) return;
            if (node >= expected.nodes() && !take_spare())
                return fail(fmt::format("the {} at {} goes on beyond {} nodes", kind_of(found), where(), node));
            if (next.link != Block::no_node) found.children[next.link] = node;
            found.children.resize(found.children.size() + links, Block::no_node);
            read_fields(next.address, expected, found, where);
            if (const auto back = layout.back ? read(next.address + 4 * *layout.back, 4) : next.parent_address;
                back != next.parent_address) {
                return fail(fmt::format("the back pointer of {} is 0x{:08x}, but should {}", within(node), back,
                                        node == 0 ? "be null" : "lead to " + node_name(found, next.link / links)));
            }
            for (std::size_t link = links; link-- > 0;) {
                pending.push_back({static_cast<Address>(read(next.address + 4 * layout.links[link], 4)), next.address,
                                   node * links + link});
            }
        }
    }

    // A node beyond those expected is read as the last one was.
    void read_fields(Address address, const Block& expected, Block& found, const Place& where) {
        const NodeLayout& layout = expected.layout;
        const Value plain;
        for (std::uint32_t word = 0, field = 0; field < layout.fields; ++word) {
            if (layout.back == word || std::count(layout.links.begin(), layout.links.end(), word) != 0) continue;
            const std::size_t index = found.values.size();
            const std::size_t model =
                index < expected.values.size() ? index : expected.values.size() - layout.fields + field;
            found.values.push_back(value(read(address + 4 * word, 4),
                                         expected.values.empty() ? plain : expected.values[model], {},
                                         [&] { return value_name(found, index, where); }));
            ++field;
        }
    }

    bool is_sound(Address address, const Block& expected, const Place& pointer) {
        const std::string_view fault = fault_of(address, expected);
        if (!fault.empty()) fail(fmt::format("{} is 0x{:08x}, which {}", pointer(), address, fault));
        return fault.empty();
    }

    // A block that the test itself has placed need only exist.
    [[nodiscard]] std::string_view fault_of(Address address, const Block& expected) const {
        const Memory& memory = machine_.hardware().memory;
        const std::optional<Area> area = memory.area_of(address, std::max(expected.size(), 1U));
        if (address == 0) return "is a null pointer";
        if (!area) return "is not an address in the program's memory";
        if (!expected.name.empty() && !expected.kept && !expected.linked()) return "";
        if (holds_code(*area)) return "is in the program's code";
        if (address % std::min(expected.type.size, 4U) != 0) return "is not aligned";
        if (*area == Area::Stack && address < machine_.get(Reg::Sp))
            return "is below $sp, in a stack frame that has ended";
        return expected.heap && !memory.heap().contains(address, expected.size()) ? "is not on the heap" : "";
    }

    [[nodiscard]] std::uint64_t read(Address address, std::uint32_t size) const {
        std::uint64_t bits = 0;
        const std::string bytes = machine_.read_bytes(address, size).value_or("");
        for (std::size_t i = 0; i < bytes.size(); ++i) bits |= std::uint64_t{std::uint8_t(bytes[i])} << (8 * i);
        return bits;
    }

    bool take_spare() { return ++spare_taken_ <= spare_values; }

    void fail(std::string sentence) {
        if (flaw.empty()) flaw = std::move(sentence);
    }

    const Inspector& inspector_;
    const Machine& machine_;
    std::size_t spare_taken_ = 0;
};

// Each gives the first difference as a sentence, or nothing. Both sides are whole.
class Inspector::Comparison {
public:
    Comparison(const Inspector& inspector, double tolerance) : inspector_(inspector), tolerance_(tolerance) {}

    [[nodiscard]] std::string of(const Value& found, const Value& expected, ValueType type, const Place& where) const {
        if (expected.target && found.target) return of(*found.target, *expected.target, where);
        if (inspector_.agrees(found, expected, type, tolerance_)) return "";
        return fmt::format("{} is {}, but should be {}", where(), show(found, type), show(expected, type));
    }

    [[nodiscard]] std::string of(const Block& found, const Block& expected, const Place& where) const {
        const bool is_tree = expected.layout.links.size() == 2;
        std::string text = is_tree ? shape_of(found, expected, where) : "";
        for (std::size_t i = 0; text.empty() && i < std::min(found.values.size(), expected.values.size()); ++i) {
            text = of(found.values[i], expected.values[i], expected.type, [&] { return value_name(found, i, where); });
        }
        if (is_tree || found.nodes() == expected.nodes()) return text;
        return fmt::format("the list at {} has {}, but should have {}{}", where(), counted(found.nodes(), "node"),
                           expected.nodes(), text.empty() ? "" : '\n' + text);
    }

private:
    static std::string shape_of(const Block& found, const Block& expected, const Place& where) {
        if (found.children == expected.children) return "";
        std::string place = "root";
        bool is_extra = expected.nodes() == 0;
        if (found.nodes() != 0 && expected.nodes() != 0) {
            // Until they first differ, the two trees have the same nodes in the same order.
            std::vector<std::size_t> links{1, 0};
            const auto has = [&](const Block& tree) { return tree.children[links.back()] != Block::no_node; };
            while (has(found) == has(expected)) {
                const std::size_t child = found.children[links.back()];
                links.pop_back();
                if (child != Block::no_node) links.insert(links.end(), {2 * child + 1, 2 * child});
            }
            place = node_name(found, links.back() / 2) + (links.back() % 2 == 0 ? ".left" : ".right");
            is_extra = has(found);
        }
        return fmt::format("{} of the tree at {} {}", place, where(),
                           is_extra ? "should be null" : "is null, but should be a node");
    }

    const Inspector& inspector_;
    double tolerance_;
};

Inspector::Inspector(const Machine& machine, const Call* call) : machine_(machine), labels_(machine.program()) {
    if (call == nullptr) return;
    for (const Block& block : call->data) blocks_.emplace(labels_.address_of(block), &block);
}

Reading<Value> Inspector::read(const RegisterValue& expected) const {
    std::uint64_t bits = machine_.get(expected.reg);
    if (expected.type.size == 8) bits |= std::uint64_t{machine_.get(partner_of(expected.reg))} << 32;
    Walk walk(*this);
    Value found = walk.value(bits, expected.value, expected.type, [&] { return std::string(name_of(expected.reg)); });
    return {std::move(found), walk.flaw};
}

Reading<Block> Inspector::read(const Block& expected) const {
    const auto address =
        static_cast<Address>(expected.kept ? resolve({0, expected.name, true}) : labels_.address_of(expected));
    Walk walk(*this);
    Block found = walk.block(address, expected, [&] { return expected.name; });
    return {std::move(found), walk.flaw};
}

std::uint64_t Inspector::resolve(const Value& value) const {
    if (value.block.empty()) return value.bits;
    const Address address = labels_.address_of(value.block);
    return static_cast<Word>(value.bits + (value.kept ? machine_.read_word(address).value_or(0) : address));
}

// An address is shown from the block that it should point into, if it is near, or else from the one that it is in.
Value Inspector::named(std::uint64_t bits, const Value& expected) const {
    constexpr std::uint64_t near = 0x10000;
    if (expected.kept && bits == resolve(expected)) return expected;
    if (auto next = blocks_.upper_bound(static_cast<Address>(bits)); next != blocks_.begin()) {
        const auto& [start, block] = *--next;
        if (bits - start <= block->size()) return {bits - start, block->name};
    }
    const std::uint64_t offset = bits - resolve({0, expected.block});
    if (!expected.block.empty() && !expected.kept && offset < near) return {offset, expected.block};
    return {.bits = bits, .hex = expected.hex || is_movable(bits)};
}

bool Inspector::is_movable(std::uint64_t bits) const {
    const Memory& memory = machine_.hardware().memory;
    const auto address = static_cast<Address>(bits);
    const std::optional<Area> area = memory.area_of(address);
    const bool near_top = area == Area::Stack && address < machine_.get(Reg::Sp) + 4096;
    return near_top || (area == Area::Data && address >= memory.heap().low);
}

bool Inspector::agrees(const Value& found, const Value& expected, ValueType type, double tolerance) const {
    if (expected.kind != Value::Kind::Known) return expected.kind == Value::Kind::Any;
    if (!type.real) return resolve(found) == resolve(expected);
    const double actual = real_of(found.bits, type);
    const double wanted = real_of(expected.bits, type);
    if (!std::isfinite(wanted)) return std::isnan(wanted) ? std::isnan(actual) : actual == wanted;
    return std::abs(actual - wanted) <= tolerance * (wanted == 0 ? 1 : std::abs(wanted));
}

std::string Inspector::wrong_results(const CallState& expected) const {
    const Comparison comparison(*this, expected.tolerance);
    const auto report = [](const std::string& flaw, const std::string& difference, const Block* found,
                           const Block* wanted) {
        if (flaw.empty() && difference.empty()) return std::string();
        const std::string text =
            flaw + difference + '\n' + (wanted != nullptr ? "    expected: " + show(*wanted) + '\n' : "");
        return wanted != nullptr && flaw.empty() ? text + "    found:    " + show(*found) + '\n' : text;
    };
    std::string text;
    for (const RegisterValue& each : expected.registers) {
        const auto [found, flaw] = read(each);
        const Place where = [&] { return std::string(name_of(each.reg)); };
        text += report(flaw, flaw.empty() ? comparison.of(found, each.value, each.type, where) : "", found.target.get(),
                       each.value.target.get());
    }
    for (const Block& each : expected.memory) {
        const auto [found, flaw] = read(each);
        text += report(flaw, flaw.empty() ? comparison.of(found, each, [&] { return each.name; }) : "", &found, &each);
    }
    return text;
}

}  // namespace damips::grading
