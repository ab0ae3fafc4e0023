#include "tests/tools/grader/transcript/helpers.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips {
namespace {

Outcome outcome_of(const std::string& body, const Console& console, StopReason reason = StopReason::Exited) {
    return judge(parse_body(body), console, {.reason = reason});
}

const std::string game = R"(%% set spaces trim
%% set skip /-+|A B/
{{prompt = free}}
{{...}}
2 |x| |
1 | |o|
{{...}}<<A1A1>>
{{not /[12] \|.\|/}}
{{prompt != free}}
{{...}}
{{optional}}
2 |x| |
1 | |o|
{{end}}
{{...}}<<B1A2>>
{{closing = free}}
{{...}}
2 |o| |
1 | | |
{{...}}
)";
const std::string first_board = "  ---\n  2 |x| |\n  1 | |o| \n  A B\n";
const std::string last_board = "2 |o| |\n1 | | |\n";

Console play(const std::string& rejection, const std::string& ending = last_board + "White wins\n") {
    return {start(first_board + "Move: "), typed("A1A1\n", rejection), typed("B1A2\n", ending)};
}

TEST_CASE("markers and settings mean what the manual says") {
    const auto [body, output, passes] = GENERATE(table<std::string, std::string, bool>({
        {"a{{*}}b", "a, b\n", true},
        {"a{{*}}b", "a\nb\n", false},
        {"{{...}}\nb\n{{...}}", "b\n", true},
        {"{{*}}", "", false},
        {R"({{/\d{2,3}(,\d)?/}})", "123,4\n", true},
        {R"({{/\d{2,3}/}})", "1234\n", false},
        {"{{/.[^a]è?/}}", "èé\n", true},
        {"{{/../}}", "è\n", false},
        {"{{...}}{{/^b$/}}\n{{...}}", "ab\nb\nc", true},
        {"{{...}}{{/^b$/}}\n{{...}}", "ab\nbc\n", false},
        {"{{not \"bad\"}}\n{{...}}", "too bad", false},
        {"{{not \"bad\"}}\nnot bad{{*}}", "not bad!\n", true},
        {"{{not \"bad\"}}\nok\n%% unfinished", "ok\nbad", false},
        {"o{{*}}\n%% unfinished", "ok\nmore", true},
        {"{{a = *}}={{a = *}}", "x=x\n", true},
        {"{{a = *}}={{a = *}}", "x=y\n", false},
        {"%% set spaces trim\n a: {{*}}\nb c", "a: \r\n\tb c\n", true},
        {"%% set spaces trim\nb c", "b  c\n", false},
        {"%% set spaces collapse\na {{*}} b  c", "a \tb c \n", true},
        {"%% set spaces collapse\na {{*}}", "ab\n", false},
        {"%% set spaces ignore\n1 + {{/2/}}", "1+ 2\n", true},
        {"%% set blank-lines ignore\n\na\n\n{{*}}\nb", "a\nb", true},
        {"%% set blank-lines ignore\na{{no newline}}", "\na\n\n", true},
        {"%% set blank-lines ignore\na\nb", "ab", false},
        {"%% set case ignore\nYes {{/[A-C]+/}}", "yES aB\n", true},
        {"%% set case ignore\n{{/[^A]/}}", "a\n", false},
        {"%% set tolerance 0.01\npi=3.14, 2", "pi=3.15, 2.00000000\n", true},
        {"%% set tolerance 0.01\n3.14", "3.151\n", false},
        {"%% set tolerance 1%\n-1000.", "-1.005e3.\n", true},
        {"%% set tolerance 0\n{{*}}5", "-5\n", false},
        {"%% set tolerance 0\n{{*}}5", "15\n", false},
        {"%% set tolerance 1\nx1", "x2\n", false},
        {"%% set skip /#.*/\n# recorded\na", "a\n# debug\n", true},
    }));
    INFO(body << " on " << output);
    CHECK(outcome_of(body, {start(output)}).passed() == passes);
}

TEST_CASE("a transcript's settings override the defaults") {
    const auto passes = [](const std::string& body) {
        const ParsedTranscript parsed = parse_transcript(SourceFile("t", version_line + body), {.ignore_case = true});
        return judge(parsed.transcript, {start("A\n")}, {.reason = StopReason::Exited}).passed();
    };
    CHECK(passes("a"));
    CHECK_FALSE(passes("%% set case exact\na"));
}

TEST_CASE("a rejection is some message and no changed board") {
    CHECK(outcome_of(game, play("No!\nMove: ")).captures == Captures{{"closing", "White wins"}, {"prompt", "Move:"}});
    CHECK(outcome_of(game, play("No!\nMove: ")).passed());
    CHECK(outcome_of(game, play("No!\n" + first_board + "Move: ")).passed());
    const auto cause = [](const std::string& rejection) {
        return outcome_of(game, play(rejection)).mismatch.value().cause;
    };
    CHECK(cause("Move: ") == Cause::SameCapture);
    CHECK(cause(first_board + "Move: ") == Cause::SameCapture);
    CHECK(cause("No!\n" + last_board + "Move: ") == Cause::Forbidden);
    CHECK(cause("No!\n2 |x| |\n1 | | |\nMove: ") == Cause::Differs);
}

TEST_CASE("wildcards keep the verdicts distinct") {
    Console early = play("Bye\n");
    early.pop_back();
    CHECK(outcome_of(game, early).verdict == Verdict::EndedEarly);
    CHECK(outcome_of(game, play("No", last_board), StopReason::NeedsInput).verdict == Verdict::WantedMoreInput);
    CHECK(outcome_of(game, play("No", first_board), StopReason::NeedsInput).verdict == Verdict::WrongOutput);
}

TEST_CASE("a report sets the line that was not found against the closest one") {
    const Transcript transcript = parse_body(game);
    const Outcome outcome = judge(transcript, play("No", "Ok\n2 |o| |\n 1 | |o|\n"), {.reason = StopReason::Exited});
    CHECK(outcome.mismatch.value().actual_offset == 17);
    CHECK(render(outcome, transcript, {}) ==
          R"(t.transcript:20:6: error: wrong output after reading "B1A2" (input line 2)
    1 | | |
         ^
    (- expected, + the closest line printed)
      "Ok\n"
      "2 |o| |\n"
    - "1 | | |\n"
    + " 1 | |o|\n"
             ^
)");
    const Transcript total = parse_body("{{...}}\nTotal is 42\n{{...}}");
    CHECK_THAT(render(judge(total, {start("Thanks\ntotal is 42\n")}, {.reason = StopReason::Exited}), total, {}),
               has_substring(R"(+ "total is 42\n")"));
}

TEST_CASE("patterns that defeat backtracking finish on a megabyte") {
    const std::string flood(1'000'000, 'a');
    CHECK_FALSE(outcome_of("{{/(a*)*(a|aa)+b/}}", {start(flood)}).passed());
    CHECK_FALSE(outcome_of("{{*}}a{{...}}a{{*}}a{{x = *}}a{{*}}b", {start(flood)}).passed());
    CHECK(outcome_of("{{*}}a{{x = /a+/}}{{*}}", {start(flood + "\n")}).captures.at("x").size() == flood.size() - 1);
}

}  // namespace
}  // namespace damips
