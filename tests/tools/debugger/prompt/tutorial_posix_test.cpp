// Types the tutorial's commands in a copy of its folder, and looks for each line that it shows.

#include "emulator/text/source.hpp"
#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

struct Exchange {
    std::string command;
    std::string typed{};
    std::vector<std::string> answers{};
};

std::vector<Exchange> exchanges_in(const SourceFile& page) {
    std::vector<Exchange> exchanges;
    bool in_console = false;
    for (std::uint32_t number = 1; number <= page.line_count(); ++number) {
        const std::string line(page.line_text(number));
        if (line.starts_with("```")) in_console = line == "```console";
        if (!in_console || line.starts_with("```") || line == "...") continue;
        if (line.starts_with("$ ")) {
            exchanges.push_back({line.substr(2)});
        } else if (line.starts_with("(damips) ")) {
            exchanges.back().typed += line.substr(line.find(' ')) + '\n';
        } else {
            exchanges.back().answers.push_back(line);
        }
    }
    return exchanges;
}

TEST_CASE("the tutorial shows what its commands print") {
    const Workspace folder;
    const std::string page = read_file(source_path("docs/tutorial.md"));
    for (const std::string& path : files_in(source_path("docs/tutorial"), ".s"))
        folder.write(path.substr(path.rfind('/') + 1), read_file(path));
    CHECK_THAT(page, has_substring(folder.read("hello.s")));
    const std::vector<Exchange> exchanges = exchanges_in({"tutorial.md", page});
    REQUIRE(exchanges.size() > 5);
    for (const Exchange& each : exchanges) {
        CAPTURE(each.command);
        folder.write("typed", each.typed);
        std::string said = folder.shell("damips() { \"$0\" \"$@\"; }; { " + each.command + "; } <typed 2>&1").out;
        CHECK(said.empty() == each.answers.empty());
        for (const std::string& answer : each.answers) {
            REQUIRE_THAT(said, has_substring(answer));
            said.erase(0, said.find(answer) + answer.size());
        }
    }
}

}  // namespace
}  // namespace damips
