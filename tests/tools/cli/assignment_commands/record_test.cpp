// Refreshing transcripts from a reference solution.
#include "tests/tools/cli/assignment_commands/course.hpp"

namespace damips {
namespace {

const std::string version = "%% damips transcript 1\n";
const std::string exchanges = "First number: <<4>>\nSecond number: <<6>>\n";
const std::string answer = "The greatest common divisor is 2\n";

class Recording : public Course {
public:
    ProcessResult refresh(const std::string& text, const std::string& option = "--") const {
        write("a.transcript", text);
        return damips({"record", "hw/solution.s", "a.transcript", option});
    }

    [[nodiscard]] std::string result() const { return read("a.transcript"); }
};

}  // namespace

TEST_CASE_METHOD(Recording, "bare input gets its output, and comments stay") {
    CHECK(refresh(version + "%% # Even\n<<4>>\n<<6>>\n%% # The end").status == 0);
    CHECK(result() == version + "%% # Even\n" + exchanges + "%% # The end\n" + answer);
    CHECK(refresh(version + "<<4>>\n<<6>>").status == 0);
    CHECK(result() == version + exchanges + answer);
}

TEST_CASE_METHOD(Recording, "what is replaced is shown, and line ends are kept") {
    const ProcessResult run = refresh("%% damips transcript 1\r\n%% exit 3\r\n<<4>>\r\n<<6>>\r\nOld words\r\n");
    CHECK(has(run.out, "Old words"));
    CHECK(has(run.out, "%% exit 3"));
    CHECK(result() ==
          "%% damips transcript 1\r\n%% exit 0\r\nFirst number: <<4>>\r\nSecond number: <<6>>\r\n"
          "The greatest common divisor is 2\r\n");
}

TEST_CASE_METHOD(Recording, "a transcript that passes keeps every byte") {
    const std::string text = "\xef\xbb\xbf" + version + exchanges + "{{*}} is 2  \n\n";
    CHECK(refresh(text).status == 0);
    CHECK(result() == text);
}

TEST_CASE_METHOD(Recording, "wildcards that match stay while another exchange changes") {
    CHECK(refresh(version + "{{*}}<<4>>\nNext: <<6>>\n{{*}} 2\n").status == 0);
    CHECK(result() == version + "{{*}}<<4>>\nSecond number: <<6>>\n{{*}} 2\n");
}

TEST_CASE_METHOD(Recording, "wildcards that fail go only by force, and stay as comments") {
    const std::string text = version + exchanges + "{{*}} is 3\n";
    const ProcessResult refused = refresh(text);
    CHECK(refused.status == 1);
    CHECK(has(refused.out, "--force"));
    CHECK(result() == text);
    CHECK(refresh(text, "--force").status == 0);
    CHECK(result() == version + exchanges + "%% # was: {{*}} is 3\n" + answer);
}

TEST_CASE_METHOD(Recording, "too little or too much input changes nothing") {
    for (const std::string& text : {version + "<<4>>\n", version + "<<4>>\n<<6>>\n<<8>>\n"}) {
        CHECK(refresh(text).status == 1);
        CHECK(result() == text);
    }
}

TEST_CASE_METHOD(Recording, "a whole assignment is refreshed, hidden tests too") {
    mutate("The greatest common divisor is ", "gcd = ");
    CHECK(damips({"record", "gcd.s", "hw"}).status == 0);
    CHECK(has(read("hw/tests/hidden/large.transcript"), "\ngcd = 1000000007\n"));
    CHECK(damips({"test", "gcd.s", "hw", "--hidden"}).status == 0);
}

TEST_CASE_METHOD(Recording, "one transcript of an assignment is run with its given files") {
    write("hw/assignment.toml", "format = 1\ngiven = 'lib.s'\n[[test]]\neach = '*.transcript'\n");
    write("hw/lib.s", ".globl seven\nseven: li $a0, 7\njr $ra\n");
    write("hw/one.transcript", version);
    write("hw/two.transcript", version);
    write("p.s", "main: jal seven\nli $v0, 1\nsyscall\n" + then_exits);
    CHECK(damips({"record", "p.s", "hw/one.transcript"}).status == 0);
    CHECK(read("hw/one.transcript") == version + "7{{no newline}}\n");
    CHECK(read("hw/two.transcript") == version);
}

TEST_CASE_METHOD(Recording, "the files that a solution writes are recorded, but never over a test's input") {
    const std::string test = "format = 1\n[[test]]\nexpect.files = { 'out.txt' = 'data/want.txt' }\n";
    write("lab/assignment.toml", test);
    write("p.s",
          ".data\nname: .asciiz \"out.txt\"\n.text\nmain: la $a0, name\nli $a1, 1\nli $v0, 13\nsyscall\n"
          "move $a0, $v0\nla $a1, name\nli $a2, 3\nli $v0, 15\nsyscall\n" +
              then_exits);
    const ProcessResult early = damips({"test", "p.s", "lab"});
    CHECK(has(early.err, "`damips record SOLUTION ASSIGNMENT` writes it"));
    CHECK_FALSE(has(early.err, "nothing to run"));
    for (int round = 0; round < 2; ++round) {
        CHECK(has(damips({"record", "p.s", "lab"}).out, "wrote data/want.txt"));
        CHECK(read("lab/data/want.txt") == "out");
        CHECK(damips({"test", "p.s", "lab"}).status == 0);
        write("lab/data/want.txt", "stale");
    }

    write("typo/assignment.toml", test);
    write("typo/data/wnat.txt", "out");
    CHECK(has(damips({"test", "p.s", "typo"}).err, "did you mean `data/wnat.txt`? If not, `damips record"));

    write("idle.s", "main:\n" + then_exits);
    const ProcessResult idle = damips({"record", "idle.s", "lab"});
    CHECK(idle.status == 1);
    CHECK(has(idle.out, "did not write the file `out.txt`"));

    write("lab/assignment.toml", test + "files = { 'out.txt' = 'data/want.txt' }\n");
    CHECK(damips({"record", "p.s", "lab"}).status == 1);
    CHECK(read("lab/data/want.txt") == "stale");
}

TEST_CASE_METHOD(Recording, "a block that is given in hexadecimal is recorded in hexadecimal") {
    write("lab/assignment.toml",
          "format = 1\n[[test]]\ncall = 'f'\nregisters.a0 = 'cards'\nmemory.cards.words = [0x00645339]\n"
          "expect.memory.cards.words = '?'\n");
    write("p.s", "f: sb $zero, 0($a0)\njr $ra\n");
    CHECK(damips({"record", "p.s", "lab"}).status == 0);
    CHECK(has(read("lab/assignment.toml"), "expect.memory.cards.words = [0x00645300]"));
}

}  // namespace damips
