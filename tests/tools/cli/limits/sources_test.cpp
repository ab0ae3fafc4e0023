// Sources that would take all memory or all day, at the default limits.

#include <random>

#include "tests/tools/cli/limits/capped.hpp"
#include "tools/cli/commands/commands.hpp"

namespace damips {
namespace {

std::string junk(std::string_view alphabet) {
    std::mt19937 random(9);
    std::string bytes(200'000, '\0');
    for (char& byte : bytes)
        byte = alphabet.empty() ? static_cast<char>(random()) : alphabet[random() % alphabet.size()];
    return bytes;
}

std::size_t count_of(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

}  // namespace

TEST_CASE("a source past a limit is refused, with the limit and its flag") {
    struct Excess {
        std::string source;
        std::string limit;
        std::string flag;
    };
    const std::string main = "\n.text\nmain: jr $ra\n";
    const std::string source_limit = is_sanitized() ? "1 MB" : "64 MB";
    const std::vector<Excess> excesses = {
        {".data\n.space 2147483648" + main, "256 MB", "--max-data"},
        {".data\n.byte 1:2147483647" + main, "256 MB", "--max-data"},
        {".data\n.double 1.5:2000000000" + main, "256 MB", "--max-data"},
        {".text\n.word main:2000000000" + main, "16 MB", "--max-text"},
        {doubling_macros("nop\n"), source_limit, "--max-source"},
        {doubling_macros(""), source_limit, "--max-source"},
        {"main: li $t0, " + std::string(200'000, '(') + "1" + std::string(200'000, ')'), "100 levels", "--max-nesting"},
        {"main: li $t0, " + std::string(200'000, '~') + "1", "100 levels", "--max-nesting"},
    };
    for (const Excess& excess : excesses) {
        CAPTURE(excess.source.substr(0, 40));
        Words command = {"run", "p.s"};
        if (is_sanitized()) command.emplace_back("--max-source=1M");
        const ProcessResult result = Capped(excess.source).capped(command);
        CHECK(result.status == 65);
        CHECK_THAT(result.err, has_substring(excess.limit) && has_substring(excess.flag));
        CHECK(result.err.size() < 2000);
    }
}

TEST_CASE("includes nest to their limit, which the flag raises") {
    const Capped folder(".include \"1.s\"\n");
    for (int level = 1; level < 150; ++level) {
        folder.write(std::to_string(level) + ".s", ".include \"" + std::to_string(level + 1) + ".s\"\n");
    }
    folder.write("150.s", says_hi + then_exits);
    CHECK_THAT(folder.capped({"run", "p.s"}).err, has_substring("100 levels") && has_substring("--max-nesting"));
    CHECK(folder.capped({"run", "p.s", "--max-nesting=200"}).out == "Hi");
}

TEST_CASE("what is no program gets a few errors from every command") {
    const std::vector<std::pair<std::string, std::string>> sources = {
        {"", "no instructions"},
        {".include \"p.s\"\n", "includes itself"},
        {".include \"./sub/../p.s\"\n", "deeper than the limit"},
        {".include \"/dev/zero\"\n", "not a file"},
        {junk(""), "binary file"},
        {junk("abc $,(:\n\"1."), " more"},
    };
    const Words command =
        GENERATE(Words{"run", "p.s"}, Words{"asm", "p.s"}, Words{"debug", "p.s"},
                 Words{"test", "p.s", "lab/hi.transcript"}, Words{"spim", "-file", "p.s"}, Words{"mars", "p.s"});
    for (const auto& [source, cause] : sources) {
        CAPTURE(command[0], cause);
        const Capped folder(source);
        folder.write("sub/empty", "");
        folder.write_assignment();
        const ProcessResult result = folder.capped(command);
        const std::string said = result.out + result.err;
        CHECK(result.status == 65);
        CHECK_THAT(said, has_substring(cause));
        CHECK(count_of(said, "error: ") + count_of(said, "Error in ") <= 20);
    }
}

TEST_CASE("the page on limits names each limit's flag, and its help gives a default") {
    const std::string page = read_file(source_path("docs/limits.md"));
    for (const cli::CommandInfo* command : cli::commands) {
        for (const cli::OptionGroup& group : command->make()->usage().groups) {
            for (const cli::Option& option : group.options) {
                if (!option.name.starts_with("--max-")) continue;
                CHECK_THAT(page, has_substring('`' + std::string(option.name) + ' '));
                CHECK_THAT(option.help, has_substring("(default: "));
            }
        }
    }
}

}  // namespace damips
