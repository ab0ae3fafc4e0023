// Static Linux programs, against qemu-mipsel and against native runs of the same source.
#include <fmt/core.h>

#include "tests/tools/images/helpers.hpp"

namespace damips {
namespace {

bool have_tools() { return have_peer("mipsel-linux-gnu-g++") && have_peer("qemu-mipsel"); }

void compile_file(const Workspace& folder, const std::string& name, const std::string& options = "") {
    output_of(
        folder,
        fmt::format("mipsel-linux-gnu-{} -static -g -w {} '{}' -o p -lm", name.ends_with(".c") ? "gcc" : "g++", options,
                    name.starts_with("p.") ? name : source_path("tests/emulator/machine/linux/programs/" + name)));
}

void compile_main(const Workspace& folder, const std::string& body) {
    std::string source;
    for (const char* header : {"assert", "errno", "stdio", "stdlib", "sys/random", "time", "unistd"})
        source += fmt::format("#include <{}.h>\n", header);
    folder.write("p.c", source + "int main(void) {\n" + body + "\n}\n");
    compile_file(folder, "p.c");
}

void check_against_qemu(const Workspace& folder, const std::string& input) {
    folder.write("in", input);
    const ProcessResult theirs = folder.shell("qemu-mipsel ./p last <in");
    REQUIRE(theirs.out.size() > 40);
    for (const std::string options : {"--engine interpreter", "--engine jit", "--check"}) {
        CAPTURE(options);
        const ProcessResult ours = folder.shell("\"$0\" run p " + options + " -- last <in");
        CHECK(ours.out == theirs.out);
        CHECK(ours.err == theirs.err);
        CHECK(ours.status == theirs.status);
    }
}

const std::string adds_through_a_file = R"(int n; printf("Number: "); scanf("%d", &n);
    FILE* file = fopen("a", "w+"); fprintf(file, "%d", n + 1); rewind(file); fscanf(file, "%d", &n);
    rename("a", "b"); printf("%d %d\n", n, remove("b"));)";

}  // namespace

TEST_CASE("a C program does what it does under QEMU, with no false finding") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_file(folder, "library.c", GENERATE("-O0", "-O2"));
    check_against_qemu(folder, "21\n");
}

TEST_CASE("a C++ program does what it does under QEMU, with no false finding") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_file(folder, "streams.cc");
    check_against_qemu(folder, "to be or\nnot to be");
}

TEST_CASE("Csmith's programs print what they print natively") {
    if (!have_tools() || !have_peer("csmith")) return;
    const int seed = GENERATE(1, 2, 3);
    const Workspace folder;
    const std::string flags = fmt::format("-I/usr/include/csmith -fsigned-char -O{}", seed - 1);
    const std::string expected = output_of(
        folder, fmt::format("csmith --seed {} --max-funcs 4 >p.c && cc -w {} p.c -o native && ./native", seed, flags));
    compile_file(folder, "p.c", flags);
    CHECK(output_of(folder, "\"$0\" run p --engine interpreter") == expected);
    CHECK(output_of(folder, "\"$0\" run p --engine jit") == expected);
}

TEST_CASE("time and chance repeat, an unknown call is noted once, and abort is explained") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_main(folder, R"(time_t now = time(0); unsigned bits[2]; getrandom(bits, 8, 0);
        printf("%s%ld %x %x\n", ctime(&now), (long)clock(), bits[0], bits[1]);
        fork(); fork(); perror("fork"); assert(now == 0);)");
    const ProcessResult first = folder.damips({"run", "p"});
    CHECK(first.out.starts_with("Wed Jan  1 00:00:00 2020\n"));
    CHECK(first.out.ends_with(" a1b965f4 6e789e6a\n"));  // SplitMix64's second number from 0: malloc takes the first.
    CHECK(folder.damips({"run", "p"}).out == first.out);
    CHECK_THAT(first.err, has_substring("system call 4120"));
    CHECK(first.err.find("ENOSYS") == first.err.rfind("ENOSYS"));
    CHECK_THAT(first.err, has_substring("fork: Function not implemented"));
    CHECK_THAT(first.err, has_substring("called abort()"));
    CHECK(first.status == 70);
}

TEST_CASE("no call reaches a file outside the folder") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_main(folder, R"(fclose(fopen("mine", "w"));
        printf("%d %d %d %d %d %d", access("../secret", R_OK), remove("../secret"), remove("link"),
               rename("../secret", "stolen"), rename("mine", "../secret"), remove("."));)");
    folder.write("secret", "kept");
    CHECK(folder.shell("mkdir d && ln -s ../secret d/link && \"$0\" run p --files d").out == "-1 -1 -1 -1 -1 -1");
    CHECK(folder.read("secret") == "kept");
}

TEST_CASE("the checks still see the user's own code") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_main(folder, "int unset[4000];\nif (unset[0] > 3) puts(\"large\");");
    CHECK_THAT(folder.damips({"run", "p", "--check"}).err, has_substring("p.c:10"));
}

TEST_CASE("a Linux program is tested, graded and run backwards") {
    if (!have_tools()) return;
    const Workspace folder;
    compile_main(folder, adds_through_a_file);
    output_of(folder, "mkdir lab class class/ana class/bo && cp p class/ana/a.out && cp p.s class/bo");
    folder.write("lab/t.transcript", "%% damips transcript 1\nNumber: <<41>>\n42 0\n");
    CHECK(folder.damips({"test", "p", "lab/t.transcript"}).status == 0);

    folder.write("lab/assignment.toml",
                 "format = 1\ntitle = 'lab'\n[[test]]\ntranscripts = 't.transcript'\npoints = 7\n");
    REQUIRE(folder.damips({"grade", "lab", "class", "--out", "results"}).status == 0);
    CHECK_THAT(folder.read("results/feedback/ana.txt"), has_substring("7 / 7"));
    CHECK_THAT(folder.read("results/feedback/bo.txt"), has_substring("0 / 7"));

    // The file is gone by the second pass, so only the journal can give the same answers.
    folder.write("in", "41\n");
    const std::string session = folder.damips({"debug", "p", "--input", "in"}, "continue\ngoto 0\ncontinue\n").out;
    const std::size_t end = session.find("The program exited with status 0");
    REQUIRE(end != std::string::npos);
    CHECK_THAT(session, has_substring("42 0"));
    CHECK(session.rfind(session.substr(end, session.find('\n', end) - end)) > end);
}

// QEMU has most of these only with 64-bit registers, so the values are worked out from the manual.
TEST_CASE("64-bit integers and unaligned doubles use pairs of registers") {
    const auto result_of = [](const std::string& code) {
        const Workspace folder(
            ".data\nx: .double -2.5, 4294967297.5\n.text\nmain: la $t0, x\nldc1 $f0, 0($t0)\nldc1 $f2, 8($t0)\n" +
            code + "\nmfc1 $a0, $f5\nli $v0, 34\nsyscall\nmfc1 $a0, $f4\nsyscall\n" + then_exits);
        return output_of(folder, "\"$0\" run p.s --dialect mips32");
    };
    CHECK(result_of("round.l.d $f4, $f0") == "0xffffffff0xfffffffe");
    CHECK(result_of("floor.l.d $f4, $f0") == "0xffffffff0xfffffffd");
    CHECK(result_of("ceil.l.d $f4, $f2") == "0x000000010x00000002");
    CHECK(result_of("trunc.l.d $f4, $f2\ncvt.d.l $f4, $f4") == "0x41f000000x00100000");
    CHECK(result_of("li $t1, 7\nluxc1 $f4, $t1($t0)") == "0xc00400000x00000000");
    CHECK(result_of("li $t1, 13\nsuxc1 $f0, $t1($t0)\nldc1 $f4, 8($t0)") == "0xc00400000x00000000");
}

}  // namespace damips
