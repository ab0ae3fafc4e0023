#include "tools/grader/transcript/report.hpp"

#include "tests/tools/grader/transcript/helpers.hpp"

namespace damips {
namespace {

using namespace std::string_literals;

std::string report_of(const std::string& body, const Console& console, StopReason reason = StopReason::Exited) {
    const Transcript transcript = parse_body(body);
    return render(judge(transcript, console, {.reason = reason}), transcript, {});
}

std::string numbered_lines(int from, int to) {
    std::string text;
    for (int number = from; number < to; ++number) text += "line " + std::to_string(number) + "\n";
    return text;
}

TEST_CASE("a report names the exchange, the place and the first wrong byte") {
    CHECK(report_of("? <<7>>\nYou win\nBye\n", {start("? "), typed("7\n", "You Win\nBye\n")}) ==
          R"(t.transcript:3:5: error: wrong output after reading "7" (input line 1)
    You win
        ^
    (- expected, + printed)
    - "You win\n"
    + "You Win\n"
           ^
      "Bye\n"
help: this line differs only in upper and lower case
)");
    CHECK(report_of("ok\n", {start("ok\n")}).empty());
}

TEST_CASE("the author's words are shown for the exchange that fails") {
    const std::string body =
        "%% about Roots.\n%% hint Ask first.\n{{ask = free}}{{...}}<<-1>>\n%% hint Refuse it,\n"
        "{{ask != free}}\n%% hint with a message.\n{{...}}<<4>>\n2\n";
    const std::string silent = report_of(body, {start("? "), typed("-1\n", "? "), typed("4\n", "2\n")});
    CHECK(silent.find("(input line 1)\ntest: Roots.\nhint: Refuse it,\n      with a message.\n") != std::string::npos);
    CHECK(silent.ends_with("    (only this was printed)\n      \"? \"\n"));
    CHECK(silent.find("ask") == std::string::npos);

    const std::string later = report_of(body, {start("? "), typed("-1\n", "No? "), typed("4\n", "3\n")});
    CHECK(later.find("test: Roots.\n") != std::string::npos);
    CHECK(later.find("hint:") == std::string::npos);

    CHECK(report_of(body, {start("? ")}).find("hint: Ask first.\n") != std::string::npos);
    CHECK(report_of(body, {start("? "), typed("-1\n", "No? "), typed("4\n", "2\n")}).empty());
}

TEST_CASE("a hint must have words, and not too many") {
    const std::string line = GENERATE("%% hint"s, "%% about "s, "%% hint " + std::string(2001, 'x'));
    CHECK_FALSE(parse_transcript(SourceFile("t.transcript", "%% damips transcript 1\n" + line)).ok());
}

TEST_CASE("a no-break space in the output is named, with the side that has it") {
    CHECK_THAT(report_of("a\u00a0b\n", {start("a b\n")}), has_substring("the transcript has a no-break space"));
    CHECK_THAT(report_of("a b\n", {start("a\u00a0b\n")}), has_substring("the program prints a no-break space"));
}

TEST_CASE("a no-break space in a directive is named") {
    const auto parsed = parse_transcript(SourceFile("t.transcript", "%% damips transcript 1\n%% hint\u00a0Ask."));
    REQUIRE(parsed.diagnostics.size() == 1);
    CHECK(parsed.diagnostics[0].message.text == "this line has a no-break space");
}

TEST_CASE("a program that reads too much is told nothing about editing the test") {
    const std::string report = report_of("Bye\n", {start("Bye\n")}, StopReason::NeedsInput);
    CHECK(report.ends_with("help: the program should end here, without reading again\n"));
}

TEST_CASE("common slips get a hint") {
    const auto [body, console, hint] = GENERATE(table<std::string, Console, std::string>({
        {"? <<1>>\nok", {start(""), typed("1\n", "? ok\n")}, "print a prompt before its read"},
        {"<<1>>\nok", {start("ok\n"), typed("1\n", "")}, "should read first"},
        {"<<1>>\nok", {start(""), typed("1\n", "1\nok\n")}, "prints back the line"},
        {"a", {start("a")}, "newline, \\n, is missing"},
        {"a\nb", {start("ab\n")}, "newline, \\n, is missing"},
        {"a", {start("a\n\n")}, "extra newline"},
        {"? <<1>>", {start("? \n"), typed("1\n", "")}, "extra newline"},
        {"a ", {start("a \n")}, "extra space or tab at the end"},
        {"? <<1>>", {start("?"), typed("1\n", "")}, "space or tab is missing"},
        {"a b", {start("a\tb\n")}, "only in its spaces and tabs"},
        {"a", {start("a\r\n")}, "carriage return"},
        {"a", {start("a\0\n"s)}, "zero byte"},
        {"caffè", {start("caff\xe8\n")}, "different encodings"},
    }));
    CHECK_THAT(report_of(body, console), has_substring(hint));
}

TEST_CASE("a wrong answer gets no misleading hint") {
    CHECK_THAT(report_of("41\n", {start("42\n")}), !has_substring("help:"));
    CHECK_THAT(report_of("a\nb\n", {start("a\n")}), !has_substring("help:"));
}

TEST_CASE("the guest's bytes are shown and not obeyed") {
    const std::string report = report_of("a b\n", {start("a\xc2\xa0\x1b[2J\x9b\xe2\x80\xae\a\n")});
    CHECK_THAT(report, has_substring(R"("a\xc2\xa0\x1b[2J\x9b\xe2\x80\xae\x07\n")"));
    CHECK(report.find('\x1b') == std::string::npos);
}

TEST_CASE("a report stays short on huge output") {
    const std::string lines = numbered_lines(0, 50'000);
    const std::string one_missing =
        report_of(lines, {start(numbered_lines(0, 30'000) + numbered_lines(30'001, 50'000))});
    CHECK_THAT(one_missing, has_substring("t.transcript:30002:"));
    CHECK_THAT(one_missing, has_substring("    - \"line 30000\\n\"\n"));
    CHECK_THAT(one_missing, !has_substring("    + "));
    CHECK(report_of(lines, {start(numbered_lines(50'000, 100'000))}).size() < 2000);

    const std::string wide(1'000'000, 'a');
    const std::string long_line = report_of(wide + "b" + wide, {start(wide + "c" + wide + "\n")});
    CHECK_THAT(long_line, has_substring("aacaa"));
    CHECK(long_line.size() < 1000);
}

TEST_CASE("a report says how the run ended") {
    CHECK_THAT(report_of("<<1>>\n<<2>>", {start(""), typed("1\n", "")}),
               has_substring(R"(:3:1: error: the program ended after reading "1" (input line 1), and never read "2")"));
    CHECK_THAT(report_of("%% exit 2", {start("")}),
               has_substring(":2:9: error: the program exited with status 0, not 2"));
    CHECK_THAT(report_of("a\n<<1>>", {start("b\n"), typed("1\n", "")}, StopReason::NeedsInput),
               has_substring("note: later, the program wanted more input"));
}

}  // namespace
}  // namespace damips
