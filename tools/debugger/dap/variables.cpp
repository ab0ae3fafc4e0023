#include "tools/debugger/dap/variables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::dap {
namespace {

using debug::Debugger;
using debug::ItemType;
using debug::RequestError;

constexpr std::size_t most_listed = 10'000;

debug::Value value_of(std::string_view text, const Machine& machine) {
    return debug::Expression(text, machine.program(), machine.pc()).evaluate(machine);
}

std::string number_text(const debug::Value& value) {
    if (!value.real) return fmt::format("{}", static_cast<std::int32_t>(value.word));
    const bool single = value.place && value.place->size == 4;
    return single ? fmt::format("{}", static_cast<float>(*value.real)) : fmt::format("{}", *value.real);
}

Variable scalar(std::string name, const std::string& expression, const Machine& machine) {
    const debug::Value value = value_of(expression, machine);
    Variable variable{.name = std::move(name), .value = number_text(value), .expression = expression};
    if (value.place && value.place->kind == debug::Place::Kind::Memory) variable.address = value.place->address;
    if (value.real) return variable;
    // The devices are left out, since their addresses are also the small negative numbers.
    const bool points = value.word < machine.program().map.devices && machine.read_bytes(value.word, 1);
    variable.value = points ? printable(machine.program().describe(value.word))
                            : fmt::format("{} ({})", variable.value, hex(value.word));
    if (points && !variable.address) variable.address = value.word;
    return variable;
}

std::vector<Variable> named_registers(const std::vector<std::string>& names, const Machine& machine) {
    std::vector<Variable> list;
    list.reserve(names.size());
    for (const std::string& name : names) list.push_back(scalar(name, name, machine));
    return list;
}

std::vector<Variable> registers(const Machine& machine) {
    std::vector<std::string> names = {"$pc"};
    for (unsigned number = 1; number < 32; ++number) names.emplace_back(name_of(gpr(number)));
    names.insert(names.end(), {"$hi", "$lo"});
    return named_registers(names, machine);
}

std::vector<Variable> floating_point(const Machine& machine) {
    std::vector<std::string> names;
    for (unsigned number = 0; number < 32; ++number) names.emplace_back(name_of(fpr(number)));
    for (unsigned number = 0; number < 32; number += 2) names.push_back(fmt::format("$d{}", number));
    return named_registers(names, machine);
}

std::string quoted_text(std::string_view bytes) {
    std::string text = "\"";
    bytes = bytes.substr(0, bytes.find('\0'));
    for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
        text += printable(bytes.substr(0, end)) + "\\n";
        bytes.remove_prefix(end + 1);
    }
    return text + printable(bytes) + '"';
}

// The data from one label to the next.
class Object {
public:
    Object(const Machine& machine, const Symbol& label)
        : machine_(machine),
          label_(label),
          type_(debug::item_type_of(machine.program(), label)),
          count_(debug::size_of_object(machine.program(), label) / debug::size_of(type_)) {}

    [[nodiscard]] std::vector<Variable> items(std::size_t start, std::size_t count) const {
        std::vector<Variable> list;
        for (std::size_t index = start; index < count_ && list.size() < count; ++index) {
            list.push_back(scalar(fmt::format("[{}]", index), item_expression(index), machine_));
        }
        return list;
    }

    [[nodiscard]] Variable summary() const {
        Variable variable{
            .name = label_.name, .value = "(empty)", .expression = label_.name, .address = label_.address};
        if (count_ == 0 || !machine_.read_bytes(label_.address, debug::size_of(type_))) return variable;
        if (count_ == 1 && type_ != ItemType::Text) return scalar(label_.name, item_expression(0), machine_);
        variable.value = preview();
        variable.reference = reference::first_label + (&label_ - machine_.program().symbols.data());
        variable.items = count_;
        return variable;
    }

private:
    // By address, since several files may have a label of one name.
    [[nodiscard]] std::string item_expression(std::size_t index) const {
        constexpr std::array readers = {"byte", "byte", "half", "word", "float", "double"};
        const auto address = static_cast<Address>(label_.address + index * debug::size_of(type_));
        return fmt::format("{}({})", readers[static_cast<std::size_t>(type_)], hex(address));
    }

    [[nodiscard]] std::string preview() const {
        if (type_ == ItemType::Text) {
            return quoted_text(machine_.read_bytes(label_.address, std::min(count_, 200U)).value_or(""));
        }
        constexpr std::uint32_t shown = 8;
        std::string text = "[";
        for (std::size_t index = 0; index < std::min(count_, shown); ++index) {
            text += (index == 0 ? "" : ", ") + number_text(value_of(item_expression(index), machine_));
        }
        return text + (count_ > shown ? ", ...]" : "]");
    }

    const Machine& machine_;
    const Symbol& label_;
    ItemType type_;
    std::uint32_t count_;
};

std::vector<Variable> data(const Machine& machine) {
    const Program& program = machine.program();
    std::vector<Variable> list;
    for (const Symbol& label : program.symbols) {
        if (holds_code(label.segment) || program.is_built_in(label.address) || list.size() == most_listed) continue;
        list.push_back(Object(machine, label).summary());
    }
    return list;
}

// From the frame's $sp up to what $sp was when it was called.
std::vector<Variable> stack(const Debugger& debugger, std::size_t frame) {
    const auto frames = debugger.backtrace(frame + 1);
    if (frame >= frames.size()) throw RequestError("there is no such frame");
    const Machine& machine = debugger.machine();
    const Address low = frames[frame].stack_pointer;
    const Address high = frame < debugger.checker().depth() ? debugger.checker().frame(frame).stack_pointer
                                                            : machine.program().map.stack_pointer;
    std::vector<Variable> list;
    for (Address address = low; address < high && list.size() < most_listed; address += 4) {
        if (!machine.read_bytes(address, 4)) break;
        list.push_back(scalar(fmt::format("{}($sp)", address - low), fmt::format("word({})", hex(address)), machine));
    }
    return list;
}

std::vector<Variable> scope(const Debugger& debugger, std::size_t parent) {
    if (parent == reference::registers) return registers(debugger.machine());
    if (parent == reference::floating_point) return floating_point(debugger.machine());
    if (parent == reference::data) return data(debugger.machine());
    if (parent >= reference::first_frame) return stack(debugger, parent - reference::first_frame);
    throw RequestError("there is no such scope");
}

}  // namespace

std::string hex(Word word) { return fmt::format("0x{:08x}", word); }

std::vector<Variable> variables_of(const Debugger& debugger, std::size_t parent, std::size_t start, std::size_t count) {
    if (count == 0 || count > most_listed) count = most_listed;
    if (parent >= reference::first_label) {
        const auto& symbols = debugger.program().symbols;
        if (parent - reference::first_label >= symbols.size()) throw RequestError("there is no such label");
        return Object(debugger.machine(), symbols[parent - reference::first_label]).items(start, count);
    }
    std::vector<Variable> list = scope(debugger, parent);
    list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(std::min(start, list.size())));
    list.resize(std::min(count, list.size()));
    return list;
}

Variable find_variable(const Debugger& debugger, std::size_t parent, std::string_view name) {
    std::size_t start = 0;
    if (name.starts_with('[')) std::from_chars(name.data() + 1, name.data() + name.size(), start);
    for (Variable& variable : variables_of(debugger, parent, start, name.starts_with('[') ? 1 : 0)) {
        if (variable.name == name) return std::move(variable);
    }
    throw RequestError("there is no variable " + quoted_name(name));
}

Variable evaluate_variable(const Debugger& debugger, std::string_view text) {
    const Machine& machine = debugger.machine();
    const Symbol* label = value_of(text, machine).label;
    if (label != nullptr && label->name == text && !holds_code(label->segment))
        return Object(machine, *label).summary();
    return scalar(std::string(text), std::string(text), machine);
}

}  // namespace damips::dap
