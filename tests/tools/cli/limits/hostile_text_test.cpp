// One hostile text as a file's name, in its source and as its output, through every command and report.

#include "tests/tools/cli/limits/capped.hpp"
#include "tools/cli/commands/commands.hpp"

namespace damips {
namespace {

// A formula, markup, two 7-bit escapes, an 8-bit one, and a mark that turns the line around.
const std::string beyond_ascii = "\xc2\x9b" + std::string{'\xe2', '\x80', '\xae'};
const std::string hostile = "=1+1<img src=x>&\x1b[2J\x1b]0;t\a" + beyond_ascii;
const std::string label = "l" + beyond_ascii;
const std::string comment = " # " + hostile + "\n";

void check_is_text(const std::string& text) {
    CAPTURE(text.substr(0, 3000));
    for (const std::string& obeyed : Words{"\x1b", "\a", beyond_ascii.substr(0, 2), beyond_ascii.substr(2)}) {
        CHECK(text.find(obeyed) == std::string::npos);
    }
}

// That the text is there, escaped, proves that the command got as far as showing it.
void check_shows_as_text(const std::string& text) {
    check_is_text(text);
    CHECK_THAT(text, has_substring("\\x1b") || has_substring("\\u009b"));
}

class Hostile : public Capped {
public:
    Hostile() {
        const std::string start = ".data\ntext: .asciiz \"" + hostile + "\"\n.text\n.globl " + label + "\nmain: jal " +
                                  label + comment + label + ": la $a0, text" + comment + "addu $t0, $t1, $t2" + comment;
        write(faulty, start + "lw $t0, 0($zero)" + comment);
        write(printer, start + "li $v0, 4\nsyscall" + comment + then_exits);
        write(wrong, hostile + "\n.include \"" + hostile + "\"\n");
        write(unlinked, "main: j " + label + comment);
        write(transcript, "%% damips transcript 1\nother\n");
        write(hostile + "/assignment.toml", "format = 1\n[[test]]\neach = '*.transcript'\n[checks]\n");
    }

    const std::string faulty = "class/" + hostile + "faulty.s";
    const std::string printer = "class/" + hostile + "printer.s";
    const std::string wrong = "class/" + hostile + "wrong.s";
    const std::string unlinked = "class/" + hostile + "unlinked.s";
    const std::string transcript = hostile + "/" + hostile + ".transcript";
};

}  // namespace

TEST_CASE_METHOD(Hostile, "every message of ours shows hostile text as text") {
    const std::string debugging = "break " + label +
                                  "\ncontinue\nnext\nlist\ndisassemble\nbacktrace\nprint text\nx/s text\nx/40c text\n"
                                  "info breakpoints\nwho $a0\ncontinue\nprint " +
                                  hostile + "\nhelp " + hostile + "\n" + hostile + "\n";
    const std::string at_spims_prompt =
        "load \"" + faulty + "\"\nprint_symbols\nstep 12\nload \"" + hostile + ".s\"\nprint " + hostile + "\n";
    std::vector<std::pair<Words, std::string>> runs = {
        {{hostile}, ""},
        {{hostile + ".s"}, ""},
        {{"run", faulty, "--check", "--trace", "--profile", "--stats"}, ""},
        {{"run", faulty, "--entry", hostile}, ""},
        {{"run", faulty, "--dialect", hostile}, ""},
        {{"run", faulty, "--display-script", wrong}, ""},
        {{"run", wrong}, ""},
        {{"run", unlinked}, ""},
        {{"asm", faulty}, ""},
        {{"debug", faulty}, debugging},
        {{"test", printer, transcript}, ""},
        {{"test", faulty, transcript, "--check"}, ""},
        {{"test", printer, wrong + ".transcript"}, ""},
        {{"test", printer, hostile}, ""},
        {{"test", wrong, hostile}, ""},
        {{"debug", faulty, "--assignment", hostile, "--test", "none"}, ""},
        {{"gradescope", hostile, "--submission", "class", "-o", "-"}, ""},
        {{"record", faulty, "-o", hostile + ".transcript"}, ""},
        {{"record", faulty, transcript}, ""},
        {{"record", printer, transcript}, ""},
        {{"new", hostile + "new"}, ""},
        {{"spim", "-file", unlinked}, ""},
        {{"spim", "-exception_file", unlinked, "-file", faulty}, ""},
        {{"spim"}, at_spims_prompt},
        {{"mars", faulty, "dump", ".text", "SegmentWindow", "-"}, ""},
        {{"mars", wrong}, ""},
    };
    for (const cli::CommandInfo* command : cli::commands)
        runs.push_back({{std::string(command->name), "--\x1b[2J"}, ""});
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const auto& [command, input] = runs[index];
        CAPTURE(index);
        const ProcessResult result = damips(command, input);
        check_shows_as_text(result.out + result.err);
    }
}

TEST_CASE_METHOD(Hostile, "a guest's own output is passed on, and our words about it are text") {
    const ProcessResult run = damips({"run", printer, "--trace"});
    CHECK(run.out == hostile);
    check_shows_as_text(run.err);
    check_shows_as_text(damips({"record", printer, "-o", "-"}).out);
    const std::string debugged = damips({"debug", printer, "--no-check=all"}, "continue\nwho printed\n").out;
    REQUIRE(debugged.find(hostile) != std::string::npos);
    check_shows_as_text(debugged.substr(debugged.find(hostile) + hostile.size()));
}

TEST_CASE_METHOD(Hostile, "every report on a class shows hostile text as text") {
    write("class/" + hostile + ".pdf", "x");
    write("sheet.csv", "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,2\n");
    const ProcessResult result =
        damips({"grade", hostile, "class", "--out", hostile + "out", "--worksheet", "sheet.csv"});
    REQUIRE(result.status == 0);
    check_shows_as_text(result.out + result.err);
    for (const std::string& file : files_in(path(hostile + "out"), "")) {
        const std::string name = file.substr(file.rfind('/') + 1);
        const std::string text = read_file(file);
        CAPTURE(name);
        check_is_text(name);
        check_is_text(text);
        for (const char* formula : {"\n=", ",=", "\"="}) {
            if (name.ends_with(".csv")) CHECK_THAT(text, !has_substring(formula));
        }
        if (!name.ends_with(".csv") && !name.ends_with(".txt")) CHECK_THAT(text, !has_substring("<img"));
    }
}

}  // namespace damips
