// A guest with nothing to do hands its time to the screen.

#include "emulator/machine/machine.hpp"
#include "tests/support/catch.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips {
namespace {

// Rests as a page does, by pausing the machine.
class PausingScreen final : public Screen {
public:
    std::optional<DisplayEvent> next_event() override { return std::nullopt; }
    void show(const Bitmap& bitmap, bool /*presented*/) override { cells_shown = bitmap.cells.size(); }
    std::uint32_t wait(std::uint32_t milliseconds) override {
        sleep(milliseconds);
        return 0;
    }
    void sleep(std::uint32_t /*milliseconds*/) override { machine->pause(); }
    unsigned close_requests() override { return 0; }

    Machine* machine = nullptr;
    std::size_t cells_shown = 0;
};

}  // namespace

TEST_CASE("a guest rests when it only polls, waits or jumps to itself, and not when it works") {
    const auto [loop, rests] = GENERATE(table<std::string, bool>({
        {"lw $t0, 0xffff0000\nb main", true},
        {"lw $t0, 0xffff0024\nb main", true},
        {"li $t0, -1\nsw $t0, 0xffff003c\nb main", true},
        {"j main", true},
        {"b main", true},
        {"lw $t0, 0xffff0000\nli $t1, 600\nwork: addiu $t1, $t1, -1\nbnez $t1, work\nb main", false},
    }));
    CAPTURE(loop);
    const Assembly assembly = assemble({{"p.s", "main: " + loop + "\n"}}, {});
    PausingScreen canvas;
    Machine machine(assembly.program, {.screen = &canvas}, {.display = DisplaySettings{}});
    canvas.machine = &machine;
    CHECK(machine.run(1'000'000).reason == StopReason::Paused);
    CHECK((machine.steps() <= Screen::steps_per_tick) == rests);
    CHECK(canvas.cells_shown == std::size_t{512} * 256);
}

}  // namespace damips
