// The help, and what each mistake on the command line is told.

#include <sstream>

#include "tests/tools/cli/workspace.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/options/parse.hpp"

namespace damips {

TEST_CASE("the help lists every command, and each command's help every option") {
    const ProcessResult overview = run_damips({"--help"});
    CHECK(overview.status == 0);
    CHECK_THAT(overview.out, has_substring("Examples:"));
    for (const cli::CommandInfo* info : cli::commands) {
        const std::string name(info->name);
        CAPTURE(name);
        CHECK_THAT(overview.out, has_substring("\n  " + name + " "));
        const ProcessResult help = run_damips({"help", name});
        CHECK(help.status == 0);
        CHECK_THAT(help.out, has_substring("Examples:\n  damips " + name));
        for (const cli::OptionGroup& group : info->make()->usage().groups) {
            for (const cli::Option& option : group.options)
                CHECK_THAT(help.out, has_substring(std::string(option.name)));
        }
        std::istringstream lines(help.out);
        for (std::string line; std::getline(lines, line);) CHECK(line.size() <= 80);
    }
    CHECK(run_damips({"run", "--wrong", "-h"}).out == run_damips({"help", "run"}).out);
}

TEST_CASE("the reference page names every option") {
    const std::string page = read_file(source_path("docs/commands.md")) + read_file(source_path("docs/limits.md"));
    for (const cli::CommandInfo* info : {&cli::play_command, &cli::run_command, &cli::asm_command}) {
        for (const cli::OptionGroup& group : info->make()->usage().groups) {
            for (const cli::Option& option : group.options) CHECK_THAT(page, has_substring(std::string(option.name)));
        }
    }
}

TEST_CASE("--version prints one line") {
    CHECK_THAT(run_damips({"--version"}).out, Catch::Matchers::Matches("damips [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_CASE("a wrong command line has status 64 and names its mistake") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{}, "Commands:"},
        {{"rnu"}, "did you mean `damips run`?"},
        {{"--verison"}, "did you mean `damips --version`?"},
        {{"p.s"}, "`damips run p.s`"},
        {{"\x1b[2J"}, "\\x1b[2J"},
        {{"run"}, "FILE is missing"},
        {{"run", "--", "p.s"}, "FILE is missing"},
        {{"run", "p.s", "--max-step=5"}, "did you mean `--max-steps`?"},
        {{"run", "p.s", "-x"}, "no option `-x`"},
        {{"run", "p.s", "--max-steps"}, "--max-steps needs a value"},
        {{"run", "p.s", "--entry="}, "--entry needs a value"},
        {{"run", "p.s", "--entry", "--stats"}, "--entry needs a value"},
        {{"run", "p.s", "--max-steps", "-1"}, "must be a whole number"},
        {{"run", "p.s", "--max-steps", "99999999999999999999"}, "must be at most"},
        {{"run", "p.s", "--max-data", "4G"}, "must be at most"},
        {{"run", "p.s", "--stats=no"}, "--stats takes no value"},
        {{"run", "p.s", "--dialect", "marz"}, "must be auto, spim, mars or mips32"},
        {{"run", "-5"}, "no option `-5`"},
        {{"run", "--statz"}, "did you mean `--stats`?"},
        {{"play", "--sped", "5", "dama"}, "no option `--sped`"},
        {{"play", "--", "dama", "-x"}, "one argument too many: `-x`"},
        {{"play", "chess"}, "GAME must be checkers, dama or race"},
        {{"play", "race", "--level", "2"}, "`--level` is an option of Checkers, not of Race"},
        {{"play", "--rules", "italian"}, "`--rules` is an option of Checkers, not of Dama"},
        {{"play", "checkers", "--level", "6"}, "must be 0, 1, 2, 3, 4 or 5"},
        {{"play", "dama", "dama"}, "one argument too many"},
        {{"asm", "p.s", "-o", "p"}, "needs a --format"},
        {{"asm", "p.s", "--format", "hex"}, "--segment text"},
        {{"asm", "p.s", "--segment", "text"}, "does not go with the listing format"},
        {{"asm", "p.s", "--text-base", "2"}, "a multiple of 4"},
    };
    const Workspace folder;
    for (const auto& [arguments, advice] : cases) {
        CAPTURE(arguments);
        const ProcessResult result = folder.damips(arguments);
        CHECK(result.status == 64);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, has_substring(advice));
    }
}

TEST_CASE("options are bound in the order typed, and positionals exactly as typed") {
    using Words = std::vector<std::string>;
    Words seen;
    const auto note = [&](const std::string& name) {
        return [&seen, name](const std::string& value) { seen.push_back(name + value); };
    };
    const cli::Usage usage{
        .positionals = {{.name = "ONE", .help = "", .bind = note("one ")},
                        {.name = "REST", .help = "", .required = false, .repeated = true, .bind = note("rest ")}},
        .groups = {{"Options",
                    {{.name = "--a", .value = "A", .choices = {"1", "2"}, .help = "", .bind = note("a ")},
                     {.name = "--bee", .short_name = "-b", .value = "B", .help = "", .bind = note("b ")},
                     {.name = "--flag", .help = "", .bind = note("flag ")}}}}};
    cli::parse_arguments(usage, Words{"-b", "[x,y]", "-", "--a=2", "[p,q]", "--flag", "", "-bz", "--a", "1", "--flag",
                                      "{}", "--", "--a", "--"});
    CHECK(seen == Words{"b [x,y]", "a 2", "flag true", "b z", "a 1", "flag true", "one -", "rest [p,q]", "rest ",
                        "rest {}", "rest --a", "rest --"});
}

TEST_CASE("the last mention of a check wins") {
    const Workspace folder;
    folder.write("p.s", "main: move $a0, $t3\nli $v0, 1\nsyscall\nli $v0, 10\nsyscall\n");
    const auto warns = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"run", "p.s"});
        const ProcessResult result = folder.damips(arguments);
        REQUIRE(result.out == "0");
        return !result.err.empty();
    };
    CHECK(warns({"--no-check", "all", "--also-check", "all"}));
    CHECK_FALSE(warns({"--also-check", "all", "--no-check", "all"}));

    // f calls from a frame of 4 bytes.
    folder.write(
        "p.s",
        "main: li $a0, 0\nli $v0, 1\nsyscall\njal f\n" + then_exits +
            "f: addiu $sp, $sp, -4\nsw $ra, 0($sp)\njal g\nlw $ra, 0($sp)\naddiu $sp, $sp, 4\njr $ra\ng: jr $ra\n");
    CHECK(warns({"--no-check", "frames", "--also-check", "all"}));
    CHECK_FALSE(warns({"--also-check", "all", "--no-check", "frames"}));
}

TEST_CASE("counts go in thousands, and sizes in powers of 1024") {
    CHECK(cli::parse_count("10M", UINT64_MAX) == 10'000'000);
    CHECK(cli::parse_size("64k", UINT64_MAX) == 65'536);
    CHECK(cli::parse_size("2GB", UINT64_MAX) == 2'147'483'648);
    CHECK(cli::parse_size("0x1b", UINT64_MAX) == 27);
    CHECK(cli::parse_address("0xffffffff") == 0xffffffff);
    for (const char* text : {"", "K", "1.5M", "1 ", "+1", "0x", "1KK", "17179869184G"}) {
        CAPTURE(text);
        CHECK_THROWS_AS(cli::parse_size(text, UINT64_MAX), cli::BadValue);
    }
}

}  // namespace damips
