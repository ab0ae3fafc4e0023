// `damips mars` against what MARS 4.5 itself printed and wrote for programs of our own. CI has no MARS, so the
// expected bytes are kept in recorded.txt.
#include <sstream>

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

struct Part {
    std::vector<std::string> heading;
    std::string body;
};

std::vector<Part> recorded_parts() {
    std::vector<Part> parts;
    std::istringstream lines(read_file(source_path("tests/tools/cli/mars/recorded.txt")));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("@@ ")) {
            Part& part = parts.emplace_back();
            std::istringstream words(line.substr(3));
            for (std::string word; words >> word;) part.heading.push_back(word);
        } else if (!parts.empty()) {
            parts.back().body += line + '\n';
        }
    }
    return parts;
}

// Error lines name a file by its whole path.
std::string without_folder(std::string text) {
    constexpr std::string_view opening = "Error in ";
    if (!text.starts_with("Error in /")) return text;
    const std::size_t name = text.rfind('/', text.find(" line "));
    return text.replace(opening.size(), name - opening.size(), "FOLDER");
}

void check_run(const Workspace& folder, const Part& part) {
    std::vector<std::string> words(part.heading.begin() + 1, part.heading.end());
    const int status = std::stoi(std::exchange(words.front(), "mars"));
    std::string input;
    if (words[words.size() - 2] == "<") {
        input = folder.read(words.back());
        words.resize(words.size() - 2);
    }
    const ProcessResult result = folder.damips(words, input);
    CHECK(without_folder(result.out) == part.body);
    CHECK(result.status == status);
}

TEST_CASE("mars prints and writes what MARS did") {
    const Workspace folder;
    for (const std::string& path : files_in(source_path("tests/tools/cli/mars/programs"), "")) {
        folder.write(path.substr(path.rfind('/') + 1), read_file(path));
    }
    const std::vector<Part> parts = recorded_parts();
    REQUIRE(!parts.empty());
    for (const Part& part : parts) {
        CAPTURE(part.heading);
        if (part.heading[0] == "file") {
            folder.write(part.heading[1], part.body);
        } else if (part.heading[0] == "wrote") {
            CHECK(folder.read(part.heading[1]) == part.body);
        } else {
            check_run(folder, part);
        }
    }
}

}  // namespace
}  // namespace damips
