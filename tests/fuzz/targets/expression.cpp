// input = lines, each tried as an expression and then as a command at the debugger's prompt

#include <fmt/core.h>

#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tests/support/guests.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::fuzz {
namespace {

using namespace debug;

constexpr std::size_t most_lines = 16;

std::optional<Value> value_of(const std::string& text, const Machine& machine) {
    try {
        return Expression(text, machine.program(), machine.pc()).evaluate(machine);
    } catch (const RequestError&) {
        return std::nullopt;
    }
}

// A longer text may be past the limits on an expression, so only one that still has a value is judged.
void expect_arithmetic_to_hold(const std::string& text, const Machine& machine) {
    const auto value = value_of(text, machine);
    if (!value || value->real) return;
    const auto difference = value_of(fmt::format("({}) - {:#x}", text, value->word), machine);
    expect(!difference || difference->word == 0, "an expression less its value is zero", text);
}

void run(std::string_view input) {
    ScriptedHost host("abc\n");
    int polls = 0;
    Prompt prompt(guest_program(), host, small_debugger(),
                  {.write = [](Stream, std::string_view text) { expect_harmless(text); },
                   .interrupted = [&] { return ++polls > 200; },
                   .empty_line_repeats = true});
    const Strings lines = split(input, "\n");
    for (std::size_t i = 0; i < lines.size() && i < most_lines; ++i) {
        const std::string& line = lines[i];
        expect_arithmetic_to_hold(line, prompt.machine());
        if (!prompt.execute(line)) return;
    }
    const std::string& last = lines.back();
    const std::size_t word = last.rfind(' ') + 1;
    for (const std::string& completion : prompt.complete(last.substr(0, word), last.substr(word))) {
        expect(completion.starts_with(last.substr(word)), "a completion begins with what was typed", completion);
    }
}

Strings command_names() {
    Strings names;
    for (const auto& group : prompt::command_groups) {
        for (const auto& command : group.commands()) names.push_back("\n" + std::string(command.name) + " ");
    }
    return names;
}

Strings seeds() {
    Strings all;
    for (const std::string& name : command_names()) append(all, {"step 9" + name, "step 9" + name + "items"});
    return all;
}

Strings words() {
    Strings all = split(
        "$t0 $pc $sp $ra $hi $f0 $d2 items halves title ratio exact line main loop sum done guest.s: [1] 8($sp) byte( "
        "half( word( float( double( *(char*) << >> <= == != && || 'a' 1e308 0x80000000 0xffffffff -1 /4xw /2i /s /f "
        "if printed end on off",
        " ");
    append(all, command_names());
    for (const std::string_view topic : prompt::info_topics) all.emplace_back(topic);
    return all;
}

}  // namespace

const Target expression_target{"expression", run, seeds, words};

}  // namespace damips::fuzz
