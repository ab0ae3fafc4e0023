// What version 0.1.0 wrote and took keeps working. See README.md.

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/screen/picture.hpp"

namespace damips {
namespace {

using nlohmann::json;

// A copy of this folder, for commands to write in.
class Copy : public TempDir {
public:
    Copy() { std::filesystem::copy(source_path("tests/released"), path(), std::filesystem::copy_options::recursive); }

    ProcessResult damips(std::string_view folder, const std::string& command_line) const {
        std::vector<std::string> arguments;
        std::istringstream words(command_line);
        for (std::string word; words >> word;) arguments.push_back(word);
        return run_damips(arguments, "", {.cwd = path(folder)});
    }
};

std::string released(const std::string& name) { return read_file(source_path("tests/released/" + name)); }

// Sentences for people may be reworded.
bool is_prose(const std::string& key) {
    return key == "feedback" || key == "messages" || key == "problem" || key == "notes" || key == "debug_command";
}

// An object may gain fields, but must keep those that it had.
void check_keeps(const json& before, const json& now, const std::string& key) {
    INFO(key);
    REQUIRE(std::string(now.type_name()) == before.type_name());
    if (before.is_object()) {
        for (const auto& field : before.items()) check_keeps(field.value(), now.at(field.key()), field.key());
    } else if (before.is_array()) {
        REQUIRE(now.size() == before.size());
        for (std::size_t i = 0; i < before.size(); ++i) check_keeps(before[i], now[i], key);
    } else if (is_prose(key)) {
        CHECK(now.get<std::string>().empty() == before.get<std::string>().empty());
    } else {
        CHECK(now == before);
    }
}

std::string first_lines(const std::string& text, int count) {
    std::size_t end = 0;
    while (count-- > 0) end = text.find('\n', end) + 1;
    return text.substr(0, end);
}

}  // namespace

TEST_CASE("released transcripts pass their program, and fail a changed one") {
    const std::string command = "test greet.s " + std::string(GENERATE("recorded", "written")) + ".transcript";
    const Copy copy;
    const ProcessResult result = copy.damips("transcripts", command);
    INFO(command << "\n" << result.out << result.err);
    CHECK(result.status == 0);

    std::string source = released("transcripts/greet.s");
    copy.write("transcripts/greet.s", source.replace(source.find("2.50"), 4, "2.60"));
    CHECK(copy.damips("transcripts", command).status == 1);
}

TEST_CASE("grading again into a released results folder gives the same marks, and keeps every field and file") {
    const Copy copy;
    copy.write("submissions/dee/sums.s", "main: nop\n");
    const ProcessResult larger = copy.damips(".", "grade assignment submissions -o results");
    INFO(larger.err);
    REQUIRE(larger.status == 0);
    REQUIRE(json::parse(read_file(copy.path("results/results.json"))).at("submissions").size() == 4);

    std::filesystem::remove_all(copy.path("submissions/dee"));
    REQUIRE(copy.damips(".", "grade assignment submissions -o results").status == 0);
    check_keeps(json::parse(released("results/results.json")),
                json::parse(read_file(copy.path("results/results.json"))), "results.json");
    // The last row quotes a message.
    std::string expected = first_lines(released("results/grades.csv"), 3);
    // The release said that work was not late even where nothing told it so.
    for (std::size_t at = expected.find(",no,"); at != std::string::npos; at = expected.find(",no,")) {
        expected.replace(at, 4, ",not known,");
    }
    CHECK(first_lines(read_file(copy.path("results/grades.csv")), 3) == expected);
    const std::string folder = source_path("tests/released/");
    for (const std::string& file : files_in(folder + "results", "")) {
        INFO(file);
        CHECK(std::filesystem::exists(copy.path(file.substr(folder.size()))));
    }
}

TEST_CASE("the debug commands in released results still open their tests") {
    const Copy copy;
    std::filesystem::copy(copy.path("submissions/ben"), copy.path());
    const json results = json::parse(released("results/results.json"));
    const std::string command = results.at("submissions").at(1).at("items").at(1).at("debug_command");
    const ProcessResult result = copy.damips(".", command.substr(command.find(' ')));
    INFO(command << "\n" << result.err);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, has_substring("homework.s:29"));
}

TEST_CASE("a released ELF file keeps its dialect, delay slots and lines") {
    const ProcessResult result = Copy().damips("elf", "run slot.elf");
    CHECK(result.out == "0.5");
    CHECK(result.status == 70);
    CHECK_THAT(result.err, has_substring("slot.s:10:"));
}

TEST_CASE("a released display script gives the same events and picture") {
    const Copy copy;
    const ProcessResult result = copy.damips("display", "run events.s --display-script script.txt");
    CHECK(result.status == 0);
    CHECK(result.out == released("display/events.out"));
    CHECK(Picture(read_file(copy.path("display/shot.png"))).pixels == Picture(released("display/events.png")).pixels);
}

TEST_CASE("every released option is still taken, to the same end") {
    const Copy copy;
    std::istringstream lines(released("options/commands.txt"));
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#')) continue;
        std::filesystem::remove_all(copy.path("options"));
        std::filesystem::copy(source_path("tests/released/options"), copy.path("options"));
        const ProcessResult result = copy.damips("options", line.substr(6));
        INFO(line << "\n" << result.err);
        CHECK(result.status == std::stoi(line));
        if (line[4] == '+') CHECK_THAT(result.out, has_substring("forty-two\n"));
    }
}

}  // namespace damips
