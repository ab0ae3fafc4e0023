// input = options seed budget { word }
// The seed chooses the dialect, the handler and the registers. Both engines and the checked loop must agree.

#include <algorithm>

#include "emulator/isa/instruction.hpp"
#include "emulator/jit/jit.hpp"
#include "emulator/machine/explain.hpp"
#include "tests/emulator/machine/random_code.hpp"
#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tests/support/guests.hpp"
#include "tools/images/raw.hpp"
#include "tools/screen/scripted_screen.hpp"

namespace damips::fuzz {
namespace {

constexpr std::size_t most_words = 96;

// Few random words are instructions, and few random targets lie in the text, so those are bent until they are.
Word make_plausible(Word word, Address address, const Segment& text) {
    const Instruction* row = identify(word);
    if (row == nullptr) {
        row = &instructions()[word % instructions().size()];
        word = row->match | (word & ~row->mask);
    }
    Fields fields = fields_of(*row, word, address);
    for (std::size_t i = 0; i < row->operands.size(); ++i) {
        if (info_of(row->operands[i]).syntax != Syntax::Target) continue;
        fields.values[i] =
            text.start + (static_cast<Address>(fields.values[i]) - text.start) % (text.end - text.start + 4);
        return encode(row->op, fields, address);
    }
    return word;
}

void replace_text(Segment& text, std::string_view bytes, bool as_given) {
    text.end = text.start + 4 * static_cast<Address>(std::min(bytes.size() / 4 + 1, most_words));
    Chunk chunk{text.start};
    while (chunk.end() != text.end) {
        Word word = images::word_at(bytes, chunk.bytes.size(), ByteOrder::Little);
        if (!as_given) word = make_plausible(word, chunk.end(), text);
        for (int shift = 0; shift < 32; shift += 8) chunk.bytes.push_back(static_cast<std::uint8_t>(word >> shift));
    }
    text.chunks = {chunk};
}

struct Guest : ScriptedHost {
    Guest(const Program& program, const MachineOptions& options, unsigned seed)
        : ScriptedHost("12\nabc\n"), machine(program, host_for(options), options) {
        randomise_registers(machine, seed);
    }

    Host host_for(const MachineOptions& options) {
        if (options.display) screen = &unattended;
        return *this;
    }

    display::UnattendedScreen unattended;
    Machine machine;
};

void expect_same(const Guest& one, const Guest& other, std::string_view claim) {
    const std::string differs = difference(one.machine, other.machine);
    expect(differs.empty() && one.output() == other.output(), claim, differs);
}

void run(std::string_view input) {
    const unsigned bits = take_byte(input);
    const unsigned seed = take_byte(input);
    const std::uint64_t budget = 16 + 4 * take_byte(input);
    Program program = random_program(seed);
    replace_text(program.segment(SegmentKind::Text), input, (bits & 1) != 0);
    program.delayed_branches = program.delayed_branches || (bits & 2) != 0;
    program.delayed_loads = (bits & 4) != 0;
    MachineOptions options = small_machine();
    options.writable_text = (bits & 8) == 0;
    if ((bits & 16) != 0)
        options.display = {.width = 8, .height = 8, .base = (bits & 32) != 0 ? 0xffff0000 : 0x10010000};

    Guest interpreted(program, options, seed);
    const Stop ending = interpreted.machine.run();
    if (ending.reason == StopReason::Fault) expect_harmless(render(explain(interpreted.machine, ending), {}));

    Guest translated(program, options, seed);
    use_engine(translated.machine, EngineChoice::Jit, {.cache_size = (bits & 64) != 0 ? 64U << 10 : 0});
    Stop stop;
    while (stop.reason == StopReason::Paused) stop = translated.machine.run(budget);
    expect(stop == ending, "the translator stops as the interpreter does");
    expect_same(interpreted, translated, "the translator ends in the interpreter's state");

    Guest checked(program, options, seed);
    Checker checker(checked.machine, (bits & 128) != 0 ? default_checks() : CheckSet());
    for (stop = checker.run(checked.machine, unlimited); stop.reason == StopReason::Breakpoint;)
        stop = checker.run(checked.machine, unlimited);
    expect(stop == ending, "the checked loop stops as the fast one does");
    expect_same(interpreted, checked, "the checked loop ends in the fast one's state");
}

Strings seeds() {
    Strings all;
    for (std::uint32_t seed = 0; seed < 64; ++seed) {
        const std::string header = {'@', static_cast<char>(seed), '@'};
        all.push_back(header + images::write_bin(random_program(seed), SegmentKind::Text));
    }
    return all;
}

Strings words() {
    Strings all;
    for (const Instruction& row : instructions()) {
        std::string& bytes = all.emplace_back();
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(row.match >> shift);
    }
    return all;
}

}  // namespace

const Target machine_code_target{"machine_code", run, seeds, words};

}  // namespace damips::fuzz
