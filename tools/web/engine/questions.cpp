#include "tools/web/engine/questions.hpp"

#include <emscripten.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/symbols.hpp"
#include "tools/web/engine/state.hpp"

namespace damips::web {
namespace {

using debug::Debugger;
using debug::Expression;
using debug::RequestError;

constexpr double most_memory_words = 4096;
constexpr std::uint32_t most_frame_words = 128;
constexpr double longest_search = 4000;  // Milliseconds.

Expression expression_in(const val& words, const Machine& machine) {
    return {bytes_in(words), machine.program(), machine.pc()};
}

// From the word that holds `start`.
val memory_value(const Machine& machine, Address start, std::uint32_t words) {
    const Program& program = machine.program();
    val list = val::array();
    for (Address address = start & ~Address{3}; words > 0; --words, address += 4) {
        val labels = val::array();
        auto label = std::partition_point(program.symbols.begin(), program.symbols.end(),
                                          [&](const Symbol& each) { return each.address < address; });
        for (; label != program.symbols.end() && label->address - address < 4; ++label) push(labels, text(label->name));
        const std::optional<Word> value = machine.read_word(address);
        push(list, object({{"address", number(address)},
                           {"value", value ? number(*value) : val::null()},
                           {"labels", labels},
                           {"note", text(value ? pointed_at(program, *value) : "")}}));
    }
    return list;
}

// A place in memory stands for itself, and any other value for where it points.
Address address_in(const val& where, const Machine& machine) {
    if (!where.isString()) return static_cast<Address>(whole_number(where, 0xffffffff));
    const std::string words = bytes_in(where);
    const auto as_printed = words.size() == 8 ? parse_unsigned(words, 16) : std::nullopt;
    if (as_printed && machine.program().find_symbol(words) == nullptr) return static_cast<Address>(*as_printed);
    const debug::Value value = expression_in(where, machine).evaluate(machine);
    return value.place && value.place->kind == debug::Place::Kind::Memory ? value.place->address : value.word;
}

val memory(Run& run, const val& args) {
    const auto words = static_cast<std::uint32_t>(whole_number(args[1], most_memory_words));
    return memory_value(run.machine(), address_in(args[0], run.machine()), words);
}

val stack(Run& run, const val& args) {
    const Debugger& debugger = run.debugger();
    const Program& program = debugger.program();
    val frames = val::array();
    if (!debugger.observed_since()) return object({{"frames", frames}, {"more", number(0)}});
    const std::vector<debug::StackFrame> all = debugger.backtrace(SIZE_MAX);
    const auto shown = static_cast<std::size_t>(whole_number(args[0], static_cast<double>(all.size())));
    for (std::size_t depth = 0; depth < shown; ++depth) {
        const debug::StackFrame& frame = all[depth];
        const bool was_called = depth < debugger.checker().depth();
        const Address top = was_called ? debugger.checker().frame(depth).stack_pointer : program.map.stack_pointer;
        const std::uint32_t words = top > frame.stack_pointer ? (top - frame.stack_pointer + 3) / 4 : 0;
        const std::uint32_t listed = std::min(words, most_frame_words);
        const bool is_known = was_called || debugger.observed_since() == 0;
        push(frames, object({{"function", is_known ? text(debug::function_name(program, frame)) : val::null()},
                             {"place", place_value(program.span_at(frame.pc), program.sources)},
                             {"words", memory_value(debugger.machine(), frame.stack_pointer, listed)},
                             {"moreWords", number(words - listed)}}));
    }
    return object({{"frames", frames}, {"more", number(all.size() - shown)}});
}

// A bare label shows its first item, as that is what a student means by it.
val evaluate(Run& run, const val& args) {
    const Machine& machine = run.machine();
    const Program& program = machine.program();
    debug::Value value = expression_in(args[0], machine).evaluate(machine);
    if (const Symbol* label = value.label; label != nullptr && !holds_code(label->segment)) {
        if (debug::item_type_of(program, *label) == debug::ItemType::Text) {
            constexpr std::size_t longest = 200;
            const std::string_view string = machine.read_string(label->address).value_or("");
            return object({{"string", text(string.substr(0, longest))}});
        }
        value = Expression(bytes_in(args[0]) + "[0]", program, machine.pc()).evaluate(machine);
    }
    if (value.real) return object({{"real", val(*value.real)}, {"single", val(value.place && value.place->size == 4)}});
    return object({{"value", number(value.word)}, {"note", text(pointed_at(program, value.word))}});
}

val provenance_value(Run& run, const auto& search) {
    run.require_rest();
    const double end = emscripten_get_now() + longest_search;
    bool gave_up = false;
    const std::optional<debug::Provenance> found = search([&] { return gave_up = emscripten_get_now() > end; });
    if (!found && gave_up) throw RequestError("it is too long ago to find quickly; watch it, and press Rewind");
    if (!found) return val::null();
    const Program& program = run.machine().program();
    const LineEntry* line = program.line_at(found->backtrace.front().pc);
    const auto place = [&](Span span) { return place_value(span, program.sources); };
    return object({{"step", number(found->step)},
                   {"place", place(line != nullptr ? line->span : Span{})},
                   {"macroUse", place(line != nullptr ? line->expanded_at : Span{})},
                   {"caller", place(found->backtrace.size() > 1 ? program.span_at(found->backtrace[1].pc) : Span{})}});
}

val who_wrote(Run& run, const val& args) {
    const debug::Place place = expression_in(args[0], run.machine()).place(run.machine());
    return provenance_value(run, [&](const debug::Interrupter& late) { return run.debugger().who_wrote(place, late); });
}

val who_printed(Run& run, const val& args) {
    const std::uint64_t offset = run.page().console().offset_after(whole_number(args[0]), whole_number(args[1]));
    return provenance_value(run,
                            [&](const debug::Interrupter& late) { return run.debugger().who_printed(offset, late); });
}

val written_file(Run& run, const val& args) {
    const std::string* bytes = run.files().contents(bytes_in(args[0]));
    if (bytes == nullptr) throw RequestError("the program has removed that file");
    return byte_array(*bytes);
}

}  // namespace

std::optional<val> answer_question(Run& run, const std::string& name, const val& args) {
    constexpr std::pair<std::string_view, val (*)(Run&, const val&)> answers[] = {
        {"memory", memory},          {"stack", stack},
        {"evaluate", evaluate},      {"whoWrote", who_wrote},
        {"whoPrinted", who_printed}, {"writtenFile", written_file}};
    for (const auto& [question, answer] : answers) {
        if (question == name) return answer(run, args);
    }
    return std::nullopt;
}

}  // namespace damips::web
