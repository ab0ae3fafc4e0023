// The calls of a test, each with its arguments and what must hold when it returns.
#include "tools/grader/assignment/read_state.hpp"
#include "tools/grader/assignment/read_values.hpp"

namespace damips::grading {
namespace {

using Side = ValueReader::Side;

bool has_transcript(Table& test) {
    return test.find("each") != nullptr || test.find("transcripts") != nullptr || test.find("pairs") != nullptr;
}

class CallReader {
public:
    explicit CallReader(Reader& reader) : reader_(reader), values_(reader, true) {}

    Call read(const Node& function, Table& test, Table& expect) {
        Call first = one_call(function, test, expect);
        for (const Node* node : elements_of(test.find("then"))) {
            if (!reader_.require(*node, Node::Kind::Table, "a table, written [[test.then]]")) continue;
            Table table(reader_, node);
            Table later_expect(reader_, table.find("expect"));
            const Node* later = table.require("call");
            if (later == nullptr) continue;
            for (const Block& block : first.then.emplace_back(one_call(*later, table, later_expect)).before.memory) {
                if (!block.own && !block.at) continue;
                reader_.error(later->key_span,
                              {"late-block", "{} can be set only before the first call", Quoted{block.name}});
            }
            if (const Span output = first.then.back().place.output; output.known() && has_transcript(test))
                reader_.error(output, {"output-and-transcript", "the transcript already says what is printed"});
            table.report_unknown_keys();
            later_expect.report_unknown_keys();
        }
        first.data = values_.take_data();
        return first;
    }

private:
    Call one_call(const Node& function, Table& table, Table& expect) {
        Call call{.function = function.text, .place = {.call = whole_span(function)}};
        if (!is_label(call.function))
            reader_.error(function.span, {"bad-call-label", "`call` must be a label in quotes, such as \"gcd\""});
        values_.declare(table.find("memory"));
        call.before.registers = registers(table, Side::Given);
        call.before.memory = values_.given_memory(table.find("memory"));
        for (const Node* word : elements_of(table.find("stack")))
            call.stack.push_back(values_.value(*word, {}, Side::Given));
        for (const Node* entry : entries_of(reader_, table.find("keep"))) keep(*entry, call);

        call.after.registers = registers(expect, Side::Expected);
        call.after.memory = values_.expected_memory(expect.find("memory"));
        call.after.tolerance = expect.number("tolerance", call.after.tolerance, 1);
        if (const Node* output = expect.find("output")) {
            call.output = reader_.text(*output);
            call.place.output = whole_span(*output);
        }
        call.place.table = expect.span();
        return call;
    }

    std::optional<Reg> register_of(const Node& entry) {
        const std::optional<Reg> reg = parse_register(entry.key);
        if (!reg) {
            reader_.error(entry.key_span, {"unknown-register", "{} is not a register", Quoted{entry.key}},
                          "write such as a0, v0 or f12");
        }
        return reg;
    }

    void keep(const Node& entry, Call& call) {
        values_.declare_kept(entry);
        const std::optional<Reg> reg = register_of(entry);
        if (!reg) return;
        if (!is_gpr(*reg) || *reg == Reg::At)
            reader_.error(entry.key_span, {"unkept-register", "{} cannot be kept", Quoted{name_of(*reg)}},
                          "keep such as v0");
        call.keep.push_back({*reg, entry.text});
    }

    std::vector<RegisterValue> registers(Table& table, Side side) {
        std::vector<RegisterValue> all;
        for (const Node* entry : entries_of(reader_, table.find("registers"))) add_register(*entry, side, all);
        return all;
    }

    void add_register(const Node& node, Side side, std::vector<RegisterValue>& registers) {
        const std::optional<Reg> reg = register_of(node);
        if (!reg) return;
        if (side == Side::Given && (*reg == Reg::Zero || *reg == Reg::At || *reg == Reg::Sp || *reg == Reg::Ra)) {
            reader_.error(node.key_span, {"fixed-register", "{} cannot be given a value", Quoted{name_of(*reg)}});
        }
        if (!is_fpr(*reg) || node.kind != Node::Kind::Table) {
            const ValueType type{4, is_fpr(*reg)};
            registers.push_back({*reg, type, values_.value(node, type, side)});
            return;
        }
        Table table(reader_, &node);
        const ValueType type{8, true};
        if (const Node* real = table.require("double"))
            registers.push_back({*reg, type, values_.value(*real, type, side)});
        if (number_of(*reg) % 2 != 0)
            reader_.error(node.key_span, {"odd-double-register", "a double needs an even register"});
        table.report_unknown_keys();
    }

    Reader& reader_;
    ValueReader values_;
};

}  // namespace

Call read_call(Reader& reader, const Node& function, Table& test, Table& expect) {
    return CallReader(reader).read(function, test, expect);
}

std::string output_of(const Call& call) {
    std::string output;
    for (std::size_t i = 0; i < call.count(); ++i) output += call.number(i).output;
    return output;
}

std::shared_ptr<const MemoryTest> read_memory_test(Reader& reader, Table& test, Table& expect) {
    const Node* given = test.find("memory");
    const Node* expected = expect.find("memory");
    if (given == nullptr && expected == nullptr) return nullptr;
    ValueReader values(reader, false);
    values.declare(given);
    auto memory = std::make_shared<MemoryTest>();
    memory->before.memory = values.given_memory(given);
    memory->after.memory = values.expected_memory(expected);
    memory->after.tolerance = expect.number("tolerance", memory->after.tolerance, 1);
    return memory;
}

}  // namespace damips::grading
