// What the feedback on a failed test offers as its cause.
#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {
namespace {

using namespace std::string_literals;

const std::string blame = "may be the cause";
const std::string exits = "li $v0, 10\nsyscall\n";

std::string feedback_on(const Assignment& assignment, const std::string& source) {
    const ItemMark item = mark_source(assignment, source).items.at(0);
    REQUIRE_FALSE(item.passed);
    return item.feedback;
}

Assignment expecting_seven(const std::string& keys = "") {
    return assignment_of(each_double + keys, {transcript_file("t/x.transcript", "7{{no newline}}\n"), {"in.txt", "7"}});
}

std::string opening(const std::string& name, int flags) {
    return ".data\nname: .asciiz \"" + name + "\"\nwords: .word 20, 1103\n.text\nmain: la $a0, name\nli $a1, " +
           std::to_string(flags) +
           "\nli $v0, 13\nsyscall\nmove $a0, $v0\nla $a1, words\nli $a2, 8\nli $v0, 15\nsyscall\n" + exits;
}

Assignment expecting_file(const std::string& bytes, const std::string& top = "") {
    return assignment_of(top + "[[test]]\nexpect.files = { 'out.bin' = 'want' }\n", {{"want", bytes}});
}

}  // namespace

TEST_CASE("a temporary is blamed only if the call did overwrite it") {
    const Assignment assignment = assignment_of("[[test]]\ncall = 'f'\nexpect.registers.v0 = 10\n");
    const std::string source = "f: move $t9, $ra\nli $t0, 2\njal g\nadd $v0, $t0, $t0\njr $t9\ng: nop\njr $ra\n";
    CHECK(feedback_on(assignment, source).find(blame) == std::string::npos);
    check_has(feedback_on(assignment, replaced(source, "nop", "li $t0, 3")), blame + ":\na.s:4:");
}

TEST_CASE("wrong output is blamed on a saved register only if the caller had a value in it") {
    const std::string source =
        "main: li $s0, 8\njal f\nmove $a0, $s0\nli $v0, 1\nsyscall\n" + exits + "f: li $s0, 9\njr $ra\n";
    const std::string feedback = feedback_on(expecting_seven(), source);
    check_has(feedback, "`f` returns without restoring $s0");
    check_has(feedback, "error: wrong output\n");
    CHECK(feedback_on(expecting_seven(), replaced(source, "f: li $s0", "f: li $s1")).find(blame) == std::string::npos);
}

TEST_CASE("a finding that explains a fault is given once") {
    const std::string feedback = feedback_on(assignment_of("[[test]]\ncall = 'f'\nexpect.output = ''\n"),
                                             "f: addi $sp, $sp, -16\njal g\naddi $sp, $sp, 16\njr $ra\ng: jr $ra\n");
    check_has(feedback, "has lost $ra");
    CHECK(feedback.find("has lost $ra") == feedback.rfind("has lost $ra"));
}

TEST_CASE("a file that could not be opened is named, with those that the test gives") {
    const Assignment assignment = expecting_seven("files = { 'in.txt' = 'in.txt' }\n");
    check_has(feedback_on(assignment, opening("D:/in.txt", 0)),
              "could not open `D:/in.txt`, which does not exist\nhelp: the test gives `in.txt`\n");
    CHECK(feedback_on(assignment, opening("in.txt", 0)).find("could not open") == std::string::npos);
}

TEST_CASE("MARS's way to create a file works under auto, and is explained under spim") {
    const std::string words = "\x14\0\0\0\x4f\x04\0\0"s;
    CHECK(mark_source(expecting_file(words), opening("out.bin", 1)).score == 1);
    const Assignment spim = expecting_file(words, "dialect = 'spim'\n");
    check_has(feedback_on(spim, opening("out.bin", 1)), "here, 577 (0x241) creates one");
    CHECK(mark_source(spim, opening("out.bin", 577)).score == 1);
}

TEST_CASE("a binary file's difference has an offset, and its bytes in hexadecimal") {
    check_has(feedback_on(expecting_file("\x14\0\0\0\x4f\x05\0\0"s), opening("out.bin", 1)),
              "differs at offset 5\n    from offset 4, in hexadecimal:\n"
              "    expected:  4f 05 00 00\n    written:   4f 04 00 00\n");
    const std::string longer = feedback_on(expecting_file("\x14\0\0\0"s), opening("out.bin", 1));
    check_has(longer, "at offset 4; it has 8 bytes, but should have 4\n");
    check_has(longer, "expected:  (the end of the file)\n");
}

TEST_CASE("a source under another name is told the name that is wanted") {
    const Assignment assignment = assignment_of("sources = 'hwk5.asm'\n" + each_double, doubles);
    check_has(mark_files(assignment, {{"hw5.pdf", "%PDF"}}).problem, "no source file called `hwk5.asm`");
}

}  // namespace damips::grading
