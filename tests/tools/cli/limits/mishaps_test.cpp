// A full disk, a closed pipe or a signal, while a command is replacing earlier work. `ulimit -f` is the full disk.

#include <csignal>

#include "tests/tools/cli/limits/capped.hpp"
#include "tools/system/console.hpp"

namespace damips {
namespace {

// Has results in out/ and a copy of them in before/, and a class in slow/ that takes many seconds.
class Graded : public Capped {
public:
    Graded() {
        write_assignment();
        write("class/ann.s", says_hi + then_exits);
        for (int number = 0; number < 200; ++number)
            write("slow/" + std::to_string(number) + ".s", says_hi + then_spins);
        REQUIRE(shell(R"("$0" grade lab class --out out && cp -R out before)").status == 0);
    }

    // Runs `action` once the marking of slow/ has begun, which the clearing of a dead run's work shows.
    ProcessResult while_marking(const std::string& action) const {
        write("out/.damips-work/stale", "");
        return shell("(while [ -e out/.damips-work ] && kill -0 $$; do sleep 0.01; done; " + action +
                     ") & exec \"$0\" grade lab slow --out out --jobs 1");
    }

    [[nodiscard]] std::string changes() const { return shell("diff -r -x .damips-work before out 2>&1").out; }
};

const std::string prints_a_lot =
    ".data\nline: .byte 'x':20000\n.byte 0\n.text\nmain: la $a0, line\nli $v0, 4\nsyscall\n" + then_exits;
const std::string earlier_transcript = "%% damips transcript 1\nearlier\n";

volatile std::sig_atomic_t hung_up = 0;

}  // namespace

TEST_CASE_METHOD(Graded, "a signal in marking leaves the earlier results, and the folder free") {
    const auto [name, number] =
        GENERATE(table<std::string, int>({{"INT", SIGINT}, {"TERM", SIGTERM}, {"KILL", SIGKILL}}));
    const ProcessResult result = while_marking("kill -" + name + " $$");
    CHECK(result.status == 128 + number);
    if (number != SIGKILL) CHECK_THAT(result.err, has_substring("interrupted; any earlier results are as they were"));
    CHECK(changes().empty());
    CHECK(damips({"grade", "lab", "class", "--out", "out"}).status == 0);
}

TEST_CASE_METHOD(Graded, "a second grading into the same folder is refused") {
    const ProcessResult result = while_marking(R"("$0" grade lab class --out ./out/; echo "status $?"; kill -TERM $$)");
    CHECK(result.out == "status 74\n");
    CHECK_THAT(result.err, has_substring("another damips is grading into it"));
    CHECK(changes().empty());
}

TEST_CASE_METHOD(Graded, "a full disk is named, and a summary that cannot be printed costs no results") {
    write("class/bob.s", says_hi + then_exits);
    const ProcessResult full = shell(R"(ulimit -f 8; "$0" grade lab class --out out)");
    CHECK(full.status == 74);
    CHECK_THAT(full.err, has_substring("cannot write `out/report.html`: file too large"));
    CHECK(changes().empty());

    // The pipe's only reader is closed before damips starts.
    const ProcessResult piped = shell(R"(mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; "$0" grade lab class --out out >&4)");
    CHECK(piped.status == 74);
    CHECK_THAT(piped.err, has_substring("the pipe was closed by its reader"));
    CHECK_THAT(read("out/grades.csv"), has_substring("\nbob,1,1,"));
}

TEST_CASE("a full disk leaves a transcript or an executable as it was") {
    const std::string command =
        GENERATE("record p.s -o old.transcript", "record p.s old.transcript", "asm p.s --format elf -o old.transcript");
    CAPTURE(command);
    const Capped folder(prints_a_lot);
    folder.write("old.transcript", earlier_transcript);
    const ProcessResult result =
        folder.shell("(ulimit -f 8; \"$0\" " + command + " >/dev/null; echo \"status $?\") 2>&1 | cat");
    CHECK_THAT(result.out, has_substring("cannot write `old.transcript`: file too large\n"));
    CHECK(result.out.ends_with("\nstatus 74\n"));
    CHECK(folder.read("old.transcript") == earlier_transcript);
    CHECK(folder.shell("ls -A").out == "old.transcript\np.s\n");
    // A recording may be of a whole game, so it is shown rather than lost.
    if (command.starts_with("record p.s -o")) CHECK(result.out.find(std::string(20000, 'x')) != std::string::npos);
}

TEST_CASE("a kill in recording leaves the earlier transcript, and a closed pipe keeps what was recorded") {
    const Capped folder(says_hi + then_spins);
    folder.write("old.transcript", earlier_transcript);
    const std::string record = R"(mkfifo pipe; "$0" record p.s -o old.transcript >pipe & head -c 2 pipe; rm pipe; )";
    CHECK(folder.shell(record + "kill -KILL $!; wait $!").status == 128 + SIGKILL);
    CHECK(folder.read("old.transcript") == earlier_transcript);
    CHECK(folder.shell("ls -A").out == "old.transcript\np.s\n");

    folder.write("p.s", says_hi + then_repeats);
    CHECK(folder.shell(record + "wait $!").status == 74);
    CHECK(folder.read("old.transcript").find("HiHiHi") != std::string::npos);
}

TEST_CASE("a signal waits while files are being replaced") {
    const auto before = std::signal(SIGHUP, [](int) { hung_up = 1; });
    system::without_interruption([] {
        std::raise(SIGHUP);
        CHECK(hung_up == 0);
    });
    CHECK(hung_up == 1);
    std::signal(SIGHUP, before);
}

}  // namespace damips
