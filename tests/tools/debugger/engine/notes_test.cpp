#include "tests/support/catch.hpp"
#include "tests/support/guests.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug {
namespace {

struct KeptNotes : Speaker {
    void play(const MidiNote& note) override { notes.push_back(note); }

    std::vector<MidiNote> notes;
};

}  // namespace

TEST_CASE("a note sounds once however often it is replayed, with MARS's defaults for values out of range") {
    const std::string source =
        "li $a0, 69\nli $a1, 250\nli $a2, 24\nli $a3, 127\nli $v0, 31\nsyscall\n"
        "li $a0, 128\nli $a1, -1\nli $a2, -1\nli $a3, 128\nli $v0, 33\nsyscall\n";
    const PreparedProgram prepared = with_checks(assemble({SourceFile("p.s", source)}).program);
    KeptNotes speaker;
    Debugger debugger(prepared, {.speaker = &speaker});
    for (int round = 0; round < 2; ++round) {
        debugger.go_to(debugger.first_step());
        REQUIRE(debugger.move(Direction::Forward, Stride::Continue).stop.reason == StopReason::Exited);
        CHECK(speaker.notes == std::vector<MidiNote>{{69, 250, 24, 127}, {60, 1000, 0, 100}});
    }
}

}  // namespace damips::debug
