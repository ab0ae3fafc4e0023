// The commands, on assignments with values and pictures.
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {
namespace {

const std::string lists = source_path("tools/grader/assignments/lists/solution.s");

std::string recorded(const std::string& toml, const std::string& solution = lists, int status = 0) {
    const TempDir folder;
    const std::string path = folder.write("assignment.toml", toml);
    const ProcessResult result = run_damips({"record", solution, folder.path()});
    INFO(result.out + result.err);
    CHECK(result.status == status);
    if (status == 0) CHECK(run_damips({"test", solution, folder.path()}).status == 0);
    return read_file(path);
}

}  // namespace

TEST_CASE("record fills in values, and keeps the rest of the file") {
    const std::string start =
        "\xef\xbb\xbf"
        "format = 1 # \xc3\xa9\r\n[[test]]\r\ncall = 'append'\r\nregisters = { a0 = 'l', a1 = 7 }\r\n"
        "memory.l.words = [1, { list = [3] }]\r\n";
    CHECK(recorded(start + "expect.registers.v0  =  '?'  # Length\r\nexpect.memory.l.words = [\r\n  0x9, # Too\r\n"
                           "  { list = [\r\n3] },\r\n]\r\n") ==
          start +
              "expect.registers.v0  =  2  # Length\r\nexpect.memory.l.words = [\r\n  0x00000002, # Too\r\n"
              "  { list = [3, 7] },\r\n]\r\n");
    const std::string tree =
        "format = 1\n[[test]]\ncall = 'insert'\nregisters = { a0.tree = [5], a1 = 7 }\nexpect.registers.v0.tree = ";
    CHECK(recorded(tree + "'?'") == tree + "[5, [], [7]]");
    const std::string address = "format = 1\n[[test]]\ncall = 'new_list'\nexpect.registers.v0 = '?'\n";
    CHECK(recorded(address, lists, 1) == address);
}

TEST_CASE("record adds what a call test does not mention") {
    const TempDir folder;
    const std::string solution = folder.write("a.s", "f: li $t0, 'H'\nsb $t0, 0($a0)\nli $v0, 4\nsyscall\njr $ra");
    const std::string start = "format = 1\n[[test]]\nregisters.a0 = 's'\nmemory.s.asciiz = 'hi'\ncall = 'f'";
    CHECK(recorded(start, solution) ==
          start + "\nexpect.registers.v0 = 4\nexpect.memory.s = { asciiz = \"Hi\" }\nexpect.output = \"Hi\"");
    CHECK(recorded(start + "\nexpect = { registers.v0 = 4 }", solution) ==
          start + "\nexpect = { output = \"Hi\", registers.v0 = 4 }");
    CHECK(recorded(start + "\n[test.expect]\nregisters.v0 = 4", solution) ==
          start + "\n[test.expect]\noutput = \"Hi\"\nregisters.v0 = 4");
}

TEST_CASE("record writes nothing if two tests want different pictures in one file") {
    const TempDir folder;
    const std::string solution = source_path("tools/grader/assignments/paint/solution.s");
    const std::string test = "[[test]]\ncall = 'clear'\nexpect.screen = 'a.png'\nregisters.a0 = ";
    folder.write("assignment.toml", "format = 1\n" + test + "1\n");
    REQUIRE(run_damips({"record", solution, folder.path()}).status == 0);
    const std::string picture = read_file(folder.path("a.png"));
    folder.write("assignment.toml", "format = 1\n" + test + "1\n" + test + "2\nname = 'other'\n");
    CHECK_THAT(run_damips({"record", solution, folder.path()}).err, has_substring("shares a value or picture"));
    CHECK(read_file(folder.path("a.png")) == picture);
}

TEST_CASE("record draws what run --screenshot does, grade shows the difference, and debug plays the script") {
    const TempDir folder;
    const std::string solution = source_path("tools/grader/assignments/paint/solution.s");
    const std::string script = folder.write("lab/keys.txt", "type dds\n");
    folder.write("lab/assignment.toml", "format = 1\n[[test]]\nscript = 'keys.txt'\nexpect.screen = 'new/turn.png'\n");
    REQUIRE(run_damips({"record", solution, folder.path("lab")}).status == 0);
    run_damips({"run", solution, "--display-script", script, "--screenshot", folder.path("run.png")});
    CHECK(read_file(folder.path("lab/new/turn.png")) == read_file(folder.path("run.png")));

    run_damips({"debug", solution, "--assignment", folder.path("lab"), "--test", "turn"},
               "continue\nscreenshot " + folder.path("debug.png") + '\n');
    CHECK(read_file(folder.path("debug.png")) == read_file(folder.path("run.png")));

    folder.write("class/ada.s", read_file(solution));
    folder.write("class/ben.s", "# display: 256x256, cell 8x8\nmain: j main\n");
    REQUIRE(run_damips({"grade", folder.path("lab"), folder.path("class"), "--out", folder.path("out")}).status == 0);
    const std::string start = folder.path("out/pictures/ben/turn-");
    CHECK(files_in(folder.path("out"), ".png") ==
          std::vector<std::string>{start + "actual.png", start + "difference.png", start + "expected.png"});
}

}  // namespace damips
