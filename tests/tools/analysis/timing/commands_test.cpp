// The model at the command line, at the debugger's prompt and in an assignment.
#include <fmt/core.h>

#include "tests/tools/cli/workspace.hpp"
#include "tests/tools/debugger/prompt/talk.hpp"

namespace damips {
namespace {

// Patterson and Hennessy's load and use. Then two words that share a set of a direct-mapped cache take turns.
const std::string load_use = R"(.data
a: .word 1
.space 60
b: .word 2
.text
main: lui $s0, 0x1001
lw $t0, 0($s0)
addu $t1, $t0, $t0
lw $t2, 64($s0)
lw $t3, 0($s0)
li $v0, 10
syscall
)";

}  // namespace

// The figures are those of QtMips at commit 521544d.
TEST_CASE("three kernels stall and miss exactly as in QtMips") {
    if (!have_peer("mipsel-linux-gnu-as")) return;
    const std::pair<std::string, std::array<int, 5>> kernels[] = {{"sort", {124898, 253004, 10201, 6552, 1103}},
                                                                  {"fib", {43784, 168369, 474, 20, 10}},
                                                                  {"crc", {36865, 290824, 0, 0, 0}}};
    const Workspace folder;
    for (const auto& [name, figures] : kernels) {
        REQUIRE(
            folder
                .shell(fmt::format(
                    "as='mipsel-linux-gnu-as -mips32 -G0 -O2'; $as --defsym COUNT=1 '{}' -o s.o && $as '{}' -o k.o && "
                    "mipsel-linux-gnu-ld -Ttext=0x400100 -Tdata=0x10010000 s.o k.o -o k.elf",
                    source_path("tests/tools/analysis/timing/start.s"),
                    source_path("tests/bench/kernels/" + name + ".s")))
                .status == 0);
        constexpr std::array options = {"--pipeline", "--no-forwarding", "--dcache=size=128,block=16,ways=1",
                                        "--dcache=size=512,block=16,ways=2", "--dcache=size=1024,block=32,ways=4"};
        for (std::size_t i = 0; i < options.size(); ++i) {
            CHECK_THAT(
                folder.damips({"run", options.at(i), "k.elf"}).err,
                has_substring(fmt::format("\n{}: {}\n", i < 2 ? "data stalls" : "dcache misses", figures.at(i))));
        }
    }
}

TEST_CASE("run charts a load-use stall, classes a conflict, names the lines, and writes it all as JSON") {
    const Workspace folder(load_use);
    const ProcessResult result = folder.damips(
        {"run", "--dialect=mars", "--dcache=size=64", "--chart=2-4", "--profile", "--timing-json=t.json", "p.s"});
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has_substring("   2 lw $t0, 0($s0)     IF  ID  EX  MEM WB\n"
                                         "   3 addu $t1, $t0, $t0     IF  ID  --  EX  MEM WB   $t0<-2\n"
                                         "   4 lw $t2, 64($s0)            IF  --  ID  EX  MEM WB\n"));
    for (const char* expected : {"Step 3: `addu` waits 1 cycle for $t0: `lw` has it only at the end of MEM.",
                                 "\ncycles: 12\ninstructions: 7\nCPI: 1.714\ndata stalls: 1\ncontrol stalls: 0\n",
                                 "dcache misses: 3\n  compulsory: 2\n  capacity: 0\n  conflict: 1\n",
                                 "data stalls  line\n             1  p.s:8  addu $t1, $t0, $t0\n"})
        CHECK_THAT(result.err, has_substring(expected));
    for (const char* expected : {R"("cycles": 12,)", R"("conflict": 1,)", R"("line": 8,)", R"("from_step": 2,)"})
        CHECK_THAT(folder.read("t.json"), has_substring(expected));
}

TEST_CASE("a word counts once however it is read, and what system calls and devices touch is not cached") {
    const Workspace folder(says_hi + "lwl $t0, 3($a0)\nlw $t0, 0xffff0000\n" + then_exits);
    const ProcessResult result = folder.damips({"run", "--dialect=mars", "--dcache=size=64", "p.s"});
    CHECK(result.out == "Hi");
    CHECK_THAT(result.err, has_substring("dcache accesses: 1\n"));
}

TEST_CASE("an impossible model is refused with the number to change") {
    const std::pair<std::string, std::string> refusals[] = {
        {"--dcache=size=500", "change size from 500 to 256 or 512"},
        {"--dcache=size=512,ways=3", "change size from 512 to 384 or 768"},
        {"--icache=size=512,block=12", "block must be a power of two: change 12 to 8 or 16"},
        {"--dcache=size=16,ways=4", "raise size to 64, or lower ways to 1"},
        {"--dcache=size=8", "raise size to 16, or lower block"},
        {"--dcache=size=64,ways=0", "ways must be a number from 1"},
        {"--dcache=size=64M,block=4", "lower size to 1048576"},
        {"--dcache=size=99999999999999999999", "size must be a number from 4"},
        {"--dcache=ways=2", "needs a size"},
        {"--predictor=2-bit,size=10", "change 10 to 8 or 16"},
        {"--predictor=1-bit,start=weakly-taken", "start must be not-taken or taken"},
        {"--chart=9-3", "such as 20-40"}};
    const Workspace folder;
    for (const auto& [option, message] : refusals) {
        const ProcessResult result = folder.damips({"run", option, "p.s"});
        CHECK(result.status == 64);
        CHECK_THAT(result.err, has_substring(message));
    }
}

TEST_CASE("the prompt shows the pipeline and the cache, and changes the model in the middle of a run") {
    debug::Talk talk(load_use);
    CHECK_THAT(talk({"stepi 3", "pipeline 2"}),
               has_substring("  ID   addu $t1, $t0, $t0\n  EX   (bubble)\n  MEM  lw $t0, 0($s0)\n"));
    CHECK_THAT(talk({"list"}), has_substring("addu $t1, $t0, $t0  [1 stall]"));
    CHECK_THAT(talk({"dcache"}), has_substring("add one with `timing dcache"));
    CHECK_THAT(talk({"timing dcache size=64", "stepi 2", "dcache"}),
               has_substring("tag 0x400400, set 0, offset 0. A conflict miss, which evicts the block at 0x10010040."));
    CHECK_THAT(talk({"reverse-stepi", "dcache"}), has_substring("   0  >0x400401\n"));
    CHECK_THAT(talk({"timing forwarding off", "list 8"}), has_substring("addu $t1, $t0, $t0  [2 stalls]"));
    CHECK_THAT(talk({"timing forwardng off"}), has_substring("did you mean `forwarding`"));
    CHECK_THAT(talk({"run", "timing"}), has_substring("conflict: 1"));
}

TEST_CASE("the timing example gives points for cycles and misses, and a scale needs its model") {
    const Workspace folder;
    REQUIRE(folder.damips({"new", "lab", "--from", "timing"}).status == 0);
    CHECK_THAT(folder.damips({"test", "lab/solution.s", "lab"}).out, has_substring("Score: 10 / 10"));
    // By columns, each of the 1,024 loads misses, after the 256 misses of filling the matrix.
    const std::string slow = folder.damips({"test", "lab/sum.s", "lab"}).out;
    CHECK_THAT(slow, has_substring("Score: 2 / 10"));
    CHECK_THAT(slow, has_substring("it took 1280 misses in the data cache; full points need at most 520"));

    const std::string toml = folder.read("lab/assignment.toml");
    folder.write("lab/assignment.toml", std::string(toml).replace(toml.find("size=256"), 8, "size=250"));
    CHECK_THAT(folder.damips({"test", "lab/sum.s", "lab"}).err, has_substring("change size from 250 to 128 or 256"));
    folder.write("lab/assignment.toml", std::string(toml).replace(toml.find("dcache ="), 1, "i"));
    CHECK_THAT(folder.damips({"test", "lab/sum.s", "lab"}).err, has_substring("add [timing] with `dcache"));
}

}  // namespace damips
