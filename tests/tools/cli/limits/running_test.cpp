// Programs that would never end, at the default limits.

#include "tests/tools/cli/limits/capped.hpp"

namespace damips {

TEST_CASE("a runaway program meets a limit on every engine, and is told the limit and its flag") {
    struct Runaway {
        std::string source;
        int status;
        std::string limit;
        std::string flag;
        Words options{};
    };
    const std::vector<Runaway> runaways = {
        {then_recurses, 70, "16 MB", "--max-stack"},
        {then_allocates, 124, is_sanitized() ? "40 MB" : "256 MB", "--max-data",
         is_sanitized() ? Words{"--max-data=40M"} : Words{}},
        {then_reads, 124, "1000 reads", "--max-eof-reads"},
        {then_repeats, 124, "64 KB", "--max-output", {"--max-output=64K"}},
        {then_spins, 124, "1000000 instructions", "--max-steps", {"--max-steps=1M"}},
    };
    const std::string engine = GENERATE("--engine=auto", "--engine=interpreter", "--engine=jit", "--check");
    for (const Runaway& runaway : runaways) {
        CAPTURE(engine, runaway.flag);
        Words command = runaway.options;
        command.insert(command.begin(), {"run", "p.s", engine});
        const ProcessResult result = Capped(says_hi + runaway.source).capped(command);
        CHECK(result.status == runaway.status);
        CHECK(result.out.starts_with("Hi"));
        CHECK_THAT(result.err, has_substring(runaway.limit) && has_substring(runaway.flag));
    }
}

TEST_CASE("the debugger has room to go back from a full heap or stack") {
    for (const std::string& runaway : {then_allocates, then_recurses}) {
        Words command = {"debug", "p.s"};
        if (is_sanitized()) command.insert(command.end(), {"--max-data=8M", "--max-stack=1M"});
        const ProcessResult result = Capped(says_hi + runaway).capped(command, "continue\nreverse-stepi\nprint 6*7\n");
        CHECK(result.status == 0);
        CHECK_THAT(result.err, has_substring("raises the limit"));
        CHECK_THAT(result.out, has_substring("42 (0x"));
    }
}

TEST_CASE("test and record stop an endless printer by themselves") {
    const Capped folder(
        ".data\nline: .byte 'x':65536\n.byte 0\n.text\nmain: la $a0, line\nli $v0, 4\nsyscall\nb main\n");
    folder.write_assignment();
    for (const std::string& said : {folder.capped({"test", "p.s", "lab/hi.transcript"}).out,
                                    folder.capped({"record", "p.s", "-o", "p.transcript"}).err}) {
        CHECK_THAT(said, has_substring("4 MB") && has_substring("--max-output"));
    }
}

TEST_CASE("a step limit also ends a loop of system calls that each handle a megabyte") {
    const std::string start = ".data\nname: .asciiz \"f\"\nbig: .byte 'x':1000000\n.byte 0\n.text\nmain:\n";
    const std::string open = "la $a0, name\nli $a1, 0x42\nli $a2, 0\nli $v0, 13\nsyscall\nmove $a0, $v0\n";
    const std::string buffer = "la $a1, big\nli $a2, 1000000\n";
    const std::vector<std::string> loops = {
        "again: la $a0, big\nli $a1, 0\nli $v0, 13\nsyscall\n",                      // A path.
        "li $a0, 1\nli $v0, 16\nsyscall\nagain: la $a0, big\nli $v0, 4\nsyscall\n",  // A print, once output is closed.
        open + "again: " + buffer + "li $v0, 15\nsyscall\n",                         // A write that has no room.
        open + buffer + "li $v0, 15\nsyscall\nagain: li $v0, 16\nsyscall\n" + open + buffer + "li $v0, 14\nsyscall\n",
    };
    for (const std::string& loop : loops) {
        CAPTURE(loop);
        const Capped folder(start + loop + "b again\n");
        folder.write_assignment();
        folder.write("lab/assignment.toml", folder.read("lab/assignment.toml") + "steps = 1_000_000\n");
        CHECK_THAT(folder.capped({"test", "p.s", "lab"}).out,
                   has_substring("step limit") && has_substring("more bytes"));
    }
}

}  // namespace damips
