// Graphical programs under the real damips, with scripts for users.

#include "tests/tools/cli/workspace.hpp"
#include "tests/tools/screen/picture.hpp"

namespace damips {
namespace {

std::string guest(const std::string& name) { return read_file(source_path("tests/tools/screen/" + name)); }

ProcessResult play(const Workspace& folder, const std::string& script) {
    folder.write("script", script);
    return folder.damips({"run", "p.s", "--display-script", "script", "--max-steps", "50M"});
}

}  // namespace

TEST_CASE("a script's events reach the registers, and a screenshot has only what was presented") {
    const Workspace folder(guest("paint.s"));
    const ProcessResult result =
        play(folder, "screenshot a.png\nclick 2 1 right\nscreenshot b.png\ntype A\nkey left\nwait 60000\n");
    CHECK(result.err.empty());
    CHECK(result.out == "2:0:2:1:0 3:3:2:1:4 4:3:2:1:0 1:65:2:1:0 1:258:2:1:0 5:0:2:1:0 60000");
    CHECK(Picture(folder.read("a.png")).at(8, 4) == 0);
    const Picture after(folder.read("b.png"));
    REQUIRE(after.width == 32);
    REQUIRE(after.height == 16);
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 32; ++x) CHECK(after.at(x, y) == (x / 4 == 2 && y / 4 == 1 ? 0x123456U : 0U));
    }
}

TEST_CASE("a MARS game gets scripted keys one at a time, and ends with the script") {
    std::string source = guest("classic.s");
    if (GENERATE(false, true)) source.replace(source.find("syscall"), 7, "nop");  // It then only polls.
    const Workspace folder(source);
    const ProcessResult result = play(folder, "key w\nscreenshot a.png\ntype as\nkey up\nscreenshot b.png\n");
    CHECK(result.status == 0);
    const Picture first(folder.read("a.png"));
    const Picture last(folder.read("b.png"));
    CHECK(first.at(7, 7) == 'w');
    CHECK(first.at(8, 0) == 0);
    CHECK(last.at(8, 0) == 'a');
    CHECK(last.at(16, 0) == 's');
    CHECK(last.at(24, 0) == 0);
}

TEST_CASE("a bitmap can be drawn on at each of MARS's bases, in each dialect, and hits no register") {
    const std::string dialect = GENERATE("spim", "mars", "mips32");
    const std::string base = GENERATE("0x10000000", "0x10008000", "0x10010000", "0x10040000", "0xffff0000");
    CAPTURE(dialect, base);
    const Workspace folder("# display: 512x512, cell 4, base " + base + "\n.globl main\nmain: li $t0, " + base +
                           "\nli $t1, 16384\nfill: lw $t2, ($t0)\naddu $t2, $t2, $t1\nsw $t2, ($t0)\n"
                           "addiu $t1, $t1, -1\naddiu $t0, $t0, 4\nbnez $t1, fill\nnop\n" +
                           then_exits);
    const ProcessResult plain = folder.damips({"run", "p.s", "--dialect", dialect});
    CHECK(plain.status == 0);
    CHECK(plain.out.empty());
    CHECK(folder.damips({"run", "p.s", "--dialect", dialect, "--screenshot", "a.png"}).status == 0);
    const Picture picture(folder.read("a.png"));
    int wrong = 0;
    for (int i = 0; i < 16384; ++i) wrong += picture.at(i % 128 * 4, i / 128 * 4) != 16384U - i ? 1 : 0;
    CHECK(wrong == 0);
}

TEST_CASE("--screenshot saves the last frame however the run ends") {
    const auto [ending, status] = GENERATE(std::pair(then_exits, 0), std::pair(then_faults, 70),
                                           std::pair(then_spins, 0), std::pair(then_repeats, 124));
    const Workspace folder("main: li $t0, 0xff8000\nsw $t0, 0x10010004\n" + ending);
    CHECK(folder.damips({"run", "p.s", "--screenshot", "a.png", "--max-steps", "150K"}).status == status);
    const Picture picture(folder.read("a.png"));
    CHECK(picture.width == 512);
    CHECK(picture.at(1, 0) == 0xff8000);
}

TEST_CASE("a script ends even a guest that ignores it") {
    const std::string loop = GENERATE("b main\n", "sw $t1, 0x3c($t0)\nb main\n", "lw $t1, 0x24($t0)\nb main\n",
                                      "end: j end\n", "li $a0, 5\nli $v0, 32\nsyscall\nb main\n");
    CAPTURE(loop);
    const Workspace folder("main: lui $t0, 0xffff\nli $t1, -1\n" + loop);
    CHECK(play(folder, "wait 50\nscreenshot a.png\n").status == 0);
    CHECK(Picture(folder.read("a.png")).height == 256);
}

TEST_CASE("without a display, a guest is told so, and cannot wait for ever") {
    CHECK(Workspace("main: lw $a0, 0xffff0020\nli $v0, 1\nsyscall\n" + then_exits).damips({"run", "p.s"}).out == "0");
    CHECK(Workspace(guest("paint.s")).damips({"run", "p.s"}).status == 124);
}

TEST_CASE("a script's troubles are reported") {
    const Workspace folder;
    CHECK(play(folder, "clik 1 1\n").status == 66);
    CHECK(play(folder, "screenshot missing/a.png\n").status == 74);
    CHECK_THAT(play(folder, "wait 5\nkey a\n").err, has_substring("script:2:1: warning: the run ended before"));
}

TEST_CASE("the debugger goes back through a graphical program, and replays the same") {
    const Workspace folder(guest(GENERATE("paint.s", "classic.s")));
    folder.write("script", "click 1 1\nkey a\nwait 700\nclick 5 2\nkey b\n");
    const ProcessResult result = folder.damips({"debug", "p.s", "--display-script", "script"},
                                               "continue\nscreenshot end.png\ngoto 0\nscreenshot start.png\n"
                                               "continue\nscreenshot replay.png\n"
                                               "run\nscreenshot again.png\n");
    CHECK(result.err.empty());
    CHECK(play(folder, folder.read("script") + "screenshot run.png\n").status == 0);
    CHECK(folder.read("start.png") != folder.read("end.png"));
    CHECK(folder.read("end.png") == folder.read("run.png"));
    CHECK(folder.read("replay.png") == folder.read("run.png"));
    CHECK(folder.read("again.png") == folder.read("run.png"));
}

}  // namespace damips
