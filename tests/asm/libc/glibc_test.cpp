// Each program in programs/ must do, as a compiler's assembly, what it does when built for this machine with glibc.
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

using namespace damips;

namespace {

constexpr std::string_view input = "1 -2\n\n+3 4 -300 100 q\nletters\na long line\n\n.\nblock\xff\nend";

void run_tool(const std::vector<std::string>& command) {
    const ProcessResult result = run_process(command);
    INFO(result.err);
    REQUIRE(result.status == 0);
}

}  // namespace

TEST_CASE("C programs print what they do with glibc, and the checks find nothing") {
    if (!have_peer("mipsel-linux-gnu-gcc") || !have_peer("gcc")) return;
    const std::vector<std::vector<std::string>> settings = {
        {"-O0", "-fno-builtin", "-fno-pic", "-mno-abicalls", "-G8"},
        {"-Os", "-fPIC"},
        {"-O2", "-D_FORTIFY_SOURCE=2", "-fstack-protector-all"},
    };
    const TempDir folder;
    for (const std::string& source : files_in(source_path("tests/asm/libc/programs"), ".c")) {
        run_tool({"gcc", "-w", source, "-o", folder.path("native"), "-lm"});
        const ProcessResult expected = run_process({folder.path("native")}, input);
        REQUIRE(expected.out.size() > 1000);
        for (const std::vector<std::string>& flags : settings) {
            INFO(source << " " << flags.front());
            std::vector<std::string> command = {"mipsel-linux-gnu-gcc", "-w", "-S", source, "-o", folder.path("p.s")};
            command.insert(command.end(), flags.begin(), flags.end());
            run_tool(command);
            std::vector<std::string> arguments = {"run", "--max-data", "1M", folder.path("p.s")};
            if (&flags == &settings.front()) arguments.emplace_back("--check");
            const ProcessResult actual = run_damips(arguments, input);
            CHECK(actual.err == expected.err);
            CHECK(actual.out == expected.out);
            CHECK(actual.status == expected.status);
        }
    }
}
