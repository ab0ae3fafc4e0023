// damips run and play, with files and pipes for streams.

#include "tests/tools/cli/workspace.hpp"

namespace damips {

TEST_CASE("standard output has the guest's bytes and nothing else") {
    const ProcessResult result = Workspace(says_hi + then_echoes_a_number + then_exits).damips({"run", "p.s"}, "42");
    CHECK(result.status == 0);
    CHECK(result.out == "Hi42");
    CHECK(result.err.empty());
}

TEST_CASE("input that an editor marked with its encoding gets one warning") {
    const Workspace folder(says_hi + then_echoes_a_number + then_echoes_a_number + then_exits);
    const ProcessResult marked = folder.damips({"run", "p.s"}, "\xef\xbb\xbf 4\r\n2\r\n");
    CHECK(marked.out == "Hi02");
    CHECK_THAT(marked.err, has_substring("starts with a byte-order mark"));
    CHECK(marked.err.find("warning") == marked.err.rfind("warning"));
    CHECK_THAT(folder.damips({"run", "p.s"}, "\xff\xfe").err, has_substring("UTF-16"));
}

TEST_CASE("each way to end has its exit status, and keeps the output so far") {
    struct Ending {
        std::string source;
        std::vector<std::string> options;
        int status;
        std::string message;
    };
    const std::string recurses = "deeper: addiu $sp, $sp, -64\nsw $ra, 0($sp)\njal deeper\n";
    const std::vector<Ending> endings = {
        {"li $a0, 7\nli $v0, 17\nsyscall\n", {}, 7, ""},
        {then_faults, {}, 70, "p.s:7:"},
        {recurses, {"--max-stack", "64K"}, 70, "--max-stack"},
        {then_spins, {"--max-steps", "9M", "--stats"}, 124, "instructions: 9000000\n"},
        {then_repeats, {"--max-output", "1K"}, 124, "--max-output"},
        {"more: li $v0, 5\nsyscall\nb more\n", {"--max-eof-reads=3"}, 124, "--max-eof-reads"},
        {"more: li $a0, 4096\nli $v0, 9\nsyscall\nb more\n", {"--max-data", "1M"}, 124, "--max-data"},
    };
    for (Ending ending : endings) {
        CAPTURE(ending.source);
        ending.options.insert(ending.options.begin(), {"run", "p.s"});
        const ProcessResult result = Workspace(says_hi + ending.source).damips(ending.options);
        CHECK(result.status == ending.status);
        CHECK(result.out.starts_with("Hi"));
        CHECK_THAT(result.err, has_substring(ending.message));
        CHECK(result.err.find('\x1b') == std::string::npos);
    }
}

TEST_CASE("a program with an error, or with no instruction, does not run") {
    for (const std::string& source : {says_hi + "ad $t0, $t1, $t2\n", std::string()}) {
        const ProcessResult result = Workspace(source).damips({"run", "p.s"});
        CHECK(result.status == 65);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, has_substring("error: "));
    }
}

TEST_CASE("a file that cannot be read has status 66 and a cause") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{"run", "q.s"}, "`q.s`: no such file"},
        {{"run", "p"}, "did you mean `p.s`?"},
        {{"run", "p.s", "3"}, "go after `--`"},
        {{"run", "."}, "it is a folder"},
        {{"run", "/dev/zero", "--max-source", "1M"}, "--max-source raises the limit"},
        {{"run", "p.s", "--files", "nowhere"}, "no folder `nowhere`"},
    };
    for (const auto& [arguments, cause] : cases) {
        const ProcessResult result = Workspace().damips(arguments);
        CHECK(result.status == 66);
        CHECK_THAT(result.err, has_substring(cause));
    }
}

TEST_CASE("several files run together, whatever their names") {
    const Workspace folder("main: jal greet\n" + then_exits);
    const std::string name = "[sele\xc3\xa7\xc3\xa3o, 2].s";
    folder.write(name, ".globl greet\ngreet: li $a0, 5\nli $v0, 1\nsyscall\njr $ra\n");
    CHECK(folder.damips({"run", "p.s", name}).out == "5");
}

TEST_CASE("an included file is found beside the one that names it") {
    const Workspace folder;
    folder.write("sub/main.s", ".include \"part.s\"\n" + then_exits);
    CHECK_THAT(folder.damips({"run", "sub/main.s"}).err, has_substring("`part.s`: no such file"));
    folder.write("sub/part.s", says_hi);
    folder.write("part.s", "wrong\n");
    CHECK(folder.damips({"run", "sub/main.s"}).out == "Hi");
}

TEST_CASE("what follows -- goes to the guest") {
    const Workspace folder("main: lw $a0, 8($a1)\nli $v0, 4\nsyscall\n" + then_exits);
    CHECK(folder.damips({"run", "p.s", "--", "--", "--help"}).out == "--help");
}

TEST_CASE("the dialect options reach the assembler and the machine") {
    const Workspace folder("main: li $a0, 1\nj show\nother: li $a0, 2\nshow: li $v0, 1\nsyscall\n" + then_exits);
    CHECK(folder.damips({"run", "p.s", "--engine", "interpreter"}).out == "1");
    CHECK(folder.damips({"run", "p.s", "--entry", "other"}).out == "2");
    CHECK(folder.damips({"run", "p.s", "--delayed-branches"}).out == "2");
    CHECK(folder.damips({"run", "p.s", "--dialect", "mips32"}).out == "2");
}

TEST_CASE("a message that shares the output's file starts on its own line") {
    const Workspace folder(says_hi + then_faults);
    CHECK(folder.shell("\"$0\" run p.s 2>&1").out.starts_with("Hi\np.s:7:"));
    CHECK(folder.damips({"run", "p.s"}).err.starts_with("p.s:7:"));
}

TEST_CASE("input lines of any length arrive whole") {
    const Workspace folder(
        ".data\nline: .space 200000\n.text\nmain: la $a0, line\nli $a1, 200000\nli $v0, 8\nsyscall\nli $v0, "
        "4\nsyscall\n" +
        then_exits);
    const std::string line = std::string(100'000, 'x') + '\n';
    const bool same = folder.damips({"run", "p.s"}, line + "next\n").out == line;
    CHECK(same);
}

TEST_CASE("a closed pipe or a full disk ends an endless printer") {
    const Workspace folder(says_hi + then_repeats);
    const ProcessResult piped = folder.shell("{ \"$0\" run p.s; echo status $? >&2; } | head -c 4");
    CHECK(piped.out == "HiHi");
    CHECK_THAT(piped.err, has_substring("the pipe was closed by its reader\nstatus 74"));

    const ProcessResult full = folder.shell("ulimit -f 8; \"$0\" run p.s >out");
    CHECK(full.status == 74);
    CHECK_THAT(full.err, has_substring("cannot write to standard output"));
}

TEST_CASE("play runs the bundled Dama") {
    const std::string moves = "D3C4\nA6B5\n";
    const ProcessResult source = run_damips({"run", source_path("asm/ARCHxx.s")}, moves);
    REQUIRE(source.status == 0);
    REQUIRE_FALSE(source.out.empty());
    CHECK(Workspace().damips({"play"}, moves).out == source.out);
    CHECK(Workspace().damips({"play", "dama", "--text"}, moves).out == source.out);
    CHECK(Workspace().damips({"play"}, moves).err.empty());
}

}  // namespace damips
