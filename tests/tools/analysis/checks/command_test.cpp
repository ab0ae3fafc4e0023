// --check, through the real program.

#include "tests/tools/images/helpers.hpp"

namespace damips {
namespace {

const std::string two_mistakes = says_hi + "sll $t1, $t0, 1\nli $k0, 1\nli $a0, 3\nli $v0, 17\nsyscall\n";

bool mentions(const ProcessResult& result, const std::string& text) {
    return result.err.find(text) != std::string::npos;
}

}  // namespace

TEST_CASE("findings go to standard error, and leave the output and the status alone") {
    const ProcessResult result = Workspace(two_mistakes).damips({"run", "--check", "p.s"});
    CHECK(result.out == "Hi");
    CHECK(result.status == 3);
    CHECK(mentions(result, "p.s:7:1: warning: $t0"));
    CHECK(mentions(result, "[kernel-registers]"));
}

TEST_CASE("options choose the checks") {
    const Workspace folder(two_mistakes);
    CHECK(folder.damips({"run", "p.s"}).err.empty());
    CHECK(folder.damips({"run", "--no-check", "uninitialised,kernel-registers", "p.s"}).err.empty());
    const ProcessResult only = folder.damips({"run", "--no-check", "all", "--also-check", "uninitialised", "p.s"});
    CHECK(mentions(only, "[uninitialised]"));
    CHECK_FALSE(mentions(only, "[kernel-registers]"));
    const ProcessResult unknown = folder.damips({"run", "--no-check", "frame", "p.s"});
    CHECK(unknown.status == 64);
    CHECK(mentions(unknown, "frames"));
}

TEST_CASE("a run that is stuck on a lost $ra is ended, even with no checks") {
    const Workspace folder("main: jal f\njr $ra\nf: jr $ra\n");
    const ProcessResult result = folder.damips({"run", "--check", "p.s"});
    CHECK(result.status == 70);
    CHECK(mentions(result, "`main` has lost $ra"));
    CHECK(mentions(result, "the run was ended"));
    const ProcessResult plain = folder.damips({"run", "p.s"});
    CHECK(plain.status == 70);
    CHECK(mentions(plain, "`main` has lost $ra"));
}

TEST_CASE("test --check shows a finding once over all transcripts") {
    const Workspace folder(two_mistakes);
    REQUIRE(folder.damips({"record", "p.s", "-o", "a.transcript"}).out == "Hi");
    folder.write("b.transcript", folder.read("a.transcript"));
    const ProcessResult result = folder.damips({"test", "--check", "p.s", "a.transcript", "b.transcript"});
    CHECK(result.status == 0);
    CHECK(mentions(result, "[uninitialised]"));
    CHECK(result.err.find("[uninitialised]") == result.err.rfind("[uninitialised]"));
}

TEST_CASE("the game has no finding over all its transcripts") {
    const ProcessResult result = run_damips(
        {"test", "--also-check", "all", source_path("asm/ARCHxx.s"), source_path("tests/games/dama/transcripts")});
    CHECK(result.status == 0);
    INFO(result.err);
    CHECK(result.err.empty());
}

TEST_CASE("what gcc makes of correct C has no finding") {
    if (!have_peer("mipsel-linux-gnu-gcc")) return;
    const Workspace folder;
    for (const std::string source : {"asm/examples/c/primes.c", "tests/tools/images/compiled.c"}) {
        for (const std::string level : {"-O0", "-O2"}) {
            compile_c(folder, level + " '" + source_path(source) + "'");
            const ProcessResult result = folder.damips({"run", "--check", "p"}, "100\n");
            CAPTURE(source, level);
            CHECK_FALSE(result.out.empty());
            INFO(result.err);
            CHECK(result.err.empty());
        }
    }
}

TEST_CASE("the examples have no finding") {
    for (const std::string& path : files_in(source_path("asm/examples"), ".s")) {
        const ProcessResult result = run_damips({"run", "--check", path}, "7\n2\n");
        CAPTURE(path);
        CHECK(result.status == 0);
        INFO(result.err);
        CHECK(result.err.empty());
    }
}

}  // namespace damips
