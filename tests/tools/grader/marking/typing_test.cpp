// Other ways of typing, the rule on functions, and the feedback that goes with them.

#include "tests/tools/grader/marking/helpers.hpp"
#include "tools/grader/marking/open_test.hpp"
#include "tools/launch/process.hpp"

namespace damips::grading {
namespace {

const std::string read_int = "li $v0, 5\nsyscall\n";
const std::string lenient =
    each_double + "[typing]\nsettled_by = '2'\nbefore = [\"\\n\", \"\\n\\n\"]\nafter = \"n\\n\"\n";

// Reads a key and prints it, for ever.
const std::string echo = "main: li $v0, 12\nsyscall\nmove $a0, $v0\nli $v0, 11\nsyscall\nj main\n";
const Folder keys = {transcript_file("t/keys.transcript", "%% unfinished\n<<a>>\na{{...}}<<b>>\nb{{no newline}}\n")};

std::string mistakes_in(const std::string& toml) {
    const ParsedAssignment parsed = parse_with(toml, doubles);
    return render(parsed.diagnostics, parsed.sources);
}

}  // namespace

TEST_CASE("another way of typing costs the rule's points, or nothing if it has none") {
    const std::string waits =
        replaced(replaced(doubler, "main: ", "main: " + read_int + read_int), "li $v0, 10", read_int + "li $v0, 10");
    CHECK(mark_source(assignment_of(each_double, doubles), waits).score == 0);
    CHECK(mark_source(assignment_of(lenient, doubles), waits).score == 2);
    const Assignment costly = assignment_of(lenient + "points = 3\n", doubles);
    CHECK(mark_source(costly, doubler).score == 5);
    CHECK(mark_source(costly, "main: jr $ra\n").score == 0);
    const Marks marks = mark_source(costly, waits);
    CHECK(marks.score == 2);
    check_has(marks.items[2].feedback, R"("\n\n" was typed first)");
    check_has(marks.items[2].feedback, R"("n\n" was typed last)");
}

TEST_CASE("an opened test types what marking typed, so its step is the faulting one") {
    const Assignment assignment = assignment_of(lenient, doubles);
    const std::string source =
        replaced(replaced(doubler, "main: ", "main: " + read_int), "add $a0", "teqi $v0, 10\nadd $a0");
    const Submission submission{.identity = {"student"}, .files = {{"a.s", source}}};
    const std::optional<FailingStep> failure = mark(assignment, submission).items[1].failing_step;
    REQUIRE(failure);
    const OpenedTest test = open_test(assignment, submission, find_case(assignment, failure->test_case).value());
    CHECK(test.input() == "\n10\n");
    TypedInput input = test.fresh_input();
    Process process(test.prepared, {.input = &input});
    CHECK(process.run().reason == StopReason::Fault);
    CHECK(process.machine().steps() == failure->step);
}

TEST_CASE("a leftover newline is named only when it is the cause") {
    const std::string pairs =
        "main: li $v0, 12\nsyscall\nmove $a0, $v0\nli $v0, 12\nsyscall\nli $v0, 11\nsyscall\nj main\n";
    const Assignment assignment = assignment_of(
        each_double, {transcript_file("t/a.transcript", "%% unfinished\n<<ab>>\na<<cd>>\nc{{no newline}}\n")});
    check_has(mark_source(assignment, pairs).items[0].feedback, "leftover newline");
    const Marks wrong = mark_source(assignment_of(each_double, keys), replaced(echo, "move $a0, $v0", "li $a0, 'a'"));
    REQUIRE_FALSE(wrong.items[0].passed);
    CHECK(wrong.items[0].feedback.find("leftover") == std::string::npos);
}

TEST_CASE("mistakes in [typing] and `tidy` are reported") {
    check_has(mistakes_in(each_double + "[typing]\nenter_every = 0\n"), "need `settled_by`");
    check_has(mistakes_in(each_double + "[typing]\nsettled_by = 'nine'\n"), "no test of a transcript is called");
    check_has(mistakes_in(each_double + "[typing]\nafter = ['']\n"), "nothing is typed");
    check_has(mistakes_in("matching.tidy = ['/a/ /b/']\n" + each_double), "pairs of a /part/");
}

TEST_CASE("functions are the submission's own labels that it calls") {
    const Assignment assignment = assignment_of(each_double + "[functions]\nat_least = 2\npoints = 5\n", doubles);
    const auto score = [&](const std::string& calls) {
        return mark_source(assignment, replaced(doubler, "main: ", "main: " + calls) + "f: jr $ra\ng: jr $ra\n").score;
    };
    CHECK(score("") == 2);
    CHECK(score("jal f\njal f\n") == 2);
    CHECK(score("jal f\njal g\n") == 7);
    CHECK(score("bal f\nla $t0, g\njalr $t0\n") == 7);
}

TEST_CASE("tidy rules rewrite printed and expected lines, and a pattern is never the expected text") {
    const auto printing = [](const std::string& text) {
        return ".data\nt: .asciiz \"" + text + "\"\n.text\nmain: la $a0, t\nli $v0, 4\nsyscall\njr $ra\n";
    };
    const Assignment assignment = assignment_of(
        each_double, {transcript_file("t/a.transcript",
                                      "%% set tidy /\\[.*/ /[.-]+/ \"<gap>\"\n%% set tidy /#.*/ /.+/ \"#\"\n"
                                      "%% about Rows.\n[a.b\n# one\nc.d {{/[0-9]+/}} e\n")});
    CHECK(mark_source(assignment, printing("[a--b\\n# two\\nc.d 12 e\\n")).score == 1);
    CHECK(mark_source(assignment, printing("[ab\\n# two\\nc.d 12 e\\n")).score == 0);
    const std::string feedback = mark_source(assignment, printing("[a-b\\n#\\nc-d 12 e\\n")).items[0].feedback;
    check_has(feedback, "- \"c.d ... e\\n\"\n    + \"c-d 12 e\\n\"\n        ^");
}

}  // namespace damips::grading
