// Other tests trust the harness to report what a process really did.

#include "tests/support/process.hpp"

#include <csignal>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {

TEST_CASE("any bytes pass through a process, in any amount") {
    std::string bytes(1 << 20, '\0');
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i % 257);
    const bool unchanged = run_process({"cat"}, bytes).out == bytes;
    CHECK(unchanged);
}

TEST_CASE("a process gets its folder and environment, and reports its streams and status") {
    const TempDir folder;
    folder.write("note", "from the file");
    const auto result = run_process({"sh", "-c", "cat note; echo $WORD >&2; exit 3"}, "",
                                    {.cwd = folder.path(), .env = {{"WORD", "hello"}}});
    CHECK(result.out == "from the file");
    CHECK(result.err == "hello\n");
    CHECK(result.status == 3);
    CHECK_FALSE(result.timed_out);
}

TEST_CASE("a process that hangs or cannot start is a failure") {
    const auto hung = run_process({"sleep", "600"}, "", {.timeout = 0.05});
    CHECK(hung.timed_out);
    CHECK(hung.status == 128 + SIGKILL);

    const auto absent = run_process({"no-such-program"});
    CHECK(absent.status == 127);
    CHECK_THAT(absent.err, has_substring("no-such-program"));
    CHECK_FALSE(is_on_path("no-such-program"));
    CHECK(is_on_path("sh"));
}

TEST_CASE("a folder of cases that holds none is an error") {
    const TempDir folder;
    const std::string file = folder.write("inner/case.s", "");
    CHECK(files_in(folder.path(), ".s") == std::vector{file});
    CHECK_THROWS_WITH(files_in(folder.path(), ".txt"), has_substring("no *.txt files"));
}

}  // namespace damips
