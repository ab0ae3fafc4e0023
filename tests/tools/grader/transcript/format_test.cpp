#include <array>
#include <random>

#include "emulator/text/text.hpp"
#include "tests/tools/grader/transcript/helpers.hpp"

namespace damips {
namespace {

using namespace std::string_literals;

std::string errors_in(const std::string& file) {
    const ParsedTranscript parsed = parse_transcript(SourceFile("t", file));
    return render(parsed.diagnostics, parsed.transcript.sources);
}

std::string replace_newlines(std::string_view text, std::string_view ending) {
    std::string result;
    for (const char byte : text) result += byte == '\n' ? std::string(ending) : std::string(1, byte);
    return result;
}

class RandomRuns {
public:
    std::string bytes() {
        static const std::array fragments = {"{"s,  "{{"s, "}}"s,   "<"s,    "<<"s,        ">"s,    ">>"s,
                                             "%"s,  "%%"s, " "s,    "\t"s,   "\n"s,        "\n"s,   "\r"s,
                                             "\""s, "\\"s, "\0"s,   "\x1a"s, "\xc3\xa8"s,  "\xc3"s, "\xef\xbb\xbf"s,
                                             "a"s,  "#"s,  "exit"s, "x41"s,  "no newline"s};
        std::string text;
        for (auto count = below(9); count > 0; --count) {
            text += below(10) == 0 ? std::string(1, static_cast<char>(below(256))) : fragments[below(fragments.size())];
        }
        return text;
    }

    Console console() {
        Console console{start(bytes())};
        for (auto count = below(4); count > 0; --count) console.push_back(typed(line() + '\n', bytes()));
        if (const std::string last = line(); below(3) == 0 && !last.empty()) console.push_back(typed(last, bytes()));
        if (below(3) == 0) console.push_back(input_ends(bytes()));
        return console;
    }

    RunFacts facts() {
        RunFacts facts;
        for (auto count = below(3); count > 0; --count) facts.arguments.push_back(bytes());
        facts.unfinished = below(4) == 0;
        if (!facts.unfinished && below(2) == 0) facts.exit_status = static_cast<int>(below(256));
        return facts;
    }

private:
    std::size_t below(std::size_t bound) { return random_() % bound; }
    std::string line() { return replace_newlines(bytes(), ""); }

    std::mt19937 random_{2005};
};

TEST_CASE("console lines mean what the manual says") {
    const auto [body, console] = GENERATE(table<std::string, Console>({
        {"", {start("")}},
        {"a\n\nb", {start("a\n\nb\n")}},
        {"\na  \t\n\n\n%% exit 0\n\n", {start("\na\n")}},
        {"a\n\n%% # why\nb\n", {start("a\n\nb\n")}},
        {"a\n{{\"\"}}\n", {start("a\n\n")}},
        {"Move: <<B3A4>>\nok\n", {start("Move: "), typed("B3A4\n", "ok\n")}},
        {"<<>>\n<< a >>\n", {start(""), typed("\n", ""), typed(" a \n", "")}},
        {"> <<<a>> b>>>\n", {start("> "), typed("<a>> b>\n", "")}},
        {"? {{end of input}}\n", {start("? "), input_ends("")}},
        {"<<a{{no newline}}>>\n{{ end of input }}\nbye\n", {start(""), typed("a", ""), input_ends("bye\n")}},
        {"a{{no newline}}\nb{{no newline}}\n", {start("ab")}},
        {R"({{"%%<<{{}}\n\r\t\0\\\"\xE8"}} %% >> }})", {start("%%<<{{}}\n\r\t\0\\\"\xe8 %% >> }}\n"s)}},
        {R"(C:\new "x"<<a{{"\r"}}>>)", {start(R"(C:\new "x")"), typed("a\r\n", "")}},
    }));
    INFO(body);
    CHECK(parse_body(body).console() == console);
}

TEST_CASE("directives give the arguments and the exit status") {
    const Transcript transcript = parse_body("%%args one  \"two words\" \"\" a\\b\nhi\n%% exit 255\n");
    CHECK(transcript.facts == RunFacts{{"one", "two words", "", "a\\b"}, 255, false});
    CHECK(parse_body("%% unfinished").facts.unfinished);
}

TEST_CASE("a mistake is reported with its line and column") {
    const auto [body, error] = GENERATE(table<std::string, std::string>({
        {"a <<b", "t:2:3: error: typed input must end its line"},
        {"<<b>> c", "t:2:1: error: typed input must end its line"},
        {"x{{\"a\"", "t:2:2: error: this `{{` has no `}}`"},
        {"{{\"a}}", "t:2:3: error: this string has no closing quote"},
        {R"({{"a\q"}})", "t:2:5: error: unknown escape"},
        {R"({{"\x4"}})", "t:2:4: error: unknown escape"},
        {"{{no newlien}}", "did you mean {{no newline}}?"},
        {"{{no newline}}x", "t:2:15: error: nothing may follow"},
        {R"(<<a{{"\n"}}b>>)", "t:2:1: error: typed input is one line"},
        {"<<{{no newline}}>>", "t:2:1: error: nothing is typed"},
        {"<<{{end of input}}>>", "t:2:3: error: the end of input is not typed"},
        {"{{end of input}}\n<<a>>", "t:3:1: error: input has already ended"},
        {"<<a{{no newline}}>>\n<<b>>", "t:3:1: error: nothing can be typed after"},
        {"%% exti 1", "did you mean `exit`?"},
        {"%% exit 256", "t:2:9: error: an exit status is a number"},
        {"%% exit", "t:2:8: error: an exit status is a number"},
        {"%% exit 1\n%% exit 1", "t:3:4: error: `exit` is given twice"},
        {"%% exit 1\n%% unfinished", "t:3:4: error: an unfinished transcript cannot"},
        {"%% args a\"b c\"", "t:2:9: error: quotes must enclose"},
        {version_line, "t:2:4: error: a second transcript"},
        {"{{/a(/}}", "t:2:6: error: expected `)`"},
        {"{{/a}}", "t:2:3: error: this pattern has no closing"},
        {"{{/*/}}", "nothing to repeat"},
        {"{{/a{3,2}/}}", "a count is written"},
        {"{{/(a{99}){99}/}}", "too large"},
        {"{{/((){999}){999}/}}", "too large"},
        {"{{/[z-a]/}}", "runs backwards"},
        {"{{/[è]/}}", "only ASCII"},
        {"{{/a$b/}}", "`$` must end"},
        {R"({{/\b/}})", "unknown escape"},
        {"{{not /a*/}}", "always appears"},
        {"{{optional}}a<<1>>\n{{end}}", "t:2:1: error: this {{optional}} has no {{end}}"},
        {"{{end}}", "has no {{optional}}"},
        {"{{a != *}}", "`a` is not captured yet"},
        {"{{a = optional}}", "a capture takes"},
        {"<<{{*}}>>", "typed input is exact"},
        {"%% set spaces some", "`spaces` is `exact`"},
        {"%% set tolerance -1", "`tolerance` is"},
        {"%% set skip /(/", "expected `)`"},
        {"%% set colour red", "unknown setting `colour`"},
        {"%% set case ignore\n%% set case exact", "t:3:8: error: `case` is set twice"},
        {"{{a}}\nfine\n{{b}}", "t:4:1: error: unknown marker `b`"},
    }));
    CHECK_THAT(errors_in(version_line + body), has_substring(error));
}

TEST_CASE("the version line is required, and a newer version is refused alone") {
    CHECK_THAT(errors_in(""), has_substring("t:1:1: error: this is not a transcript"));
    CHECK_THAT(errors_in("hello\n"), has_substring("t:1:1: error: this is not a transcript"));
    CHECK_THAT(errors_in("%% damips transcript\n"), has_substring("expected the format's version"));
    CHECK_THAT(errors_in("%% damips transcript 99999999999999999999\n"), has_substring("use a newer damips"));
    const ParsedTranscript newer = parse_transcript(SourceFile("t", "%% damips transcript 2\n{{new}}\n"));
    REQUIRE(newer.diagnostics.size() == 1);
    CHECK_THAT(newer.diagnostics[0].message.text, has_substring("only up to version 1"));
    CHECK(looks_like_transcript(newer.transcript.sources[0]));
    CHECK_FALSE(looks_like_transcript(SourceFile("t", "main: nop\n")));
}

TEST_CASE("the writer quotes no more than it must") {
    const Console console{start("{a} <b> 100%\tè\n1 2 \nMove: "), typed("B3A4\n", "a << b\n? "), input_ends("\n")};
    CHECK(write_transcript(console, {{"a", "b c"}, 0, false}) == version_line +
                                                                     "%% args a \"b c\"\n"
                                                                     "%% exit 0\n"
                                                                     "{a} <b> 100%\tè\n"
                                                                     "1 2{{\" \"}}\n"
                                                                     "Move: <<B3A4>>\n"
                                                                     "a {{\"<<\"}} b\n"
                                                                     "? {{end of input}}\n"
                                                                     "{{\"\"}}\n");
}

TEST_CASE("any run survives writing, an editor, and parsing") {
    RandomRuns random;
    for (int round = 0; round < 3000; ++round) {
        const Console console = random.console();
        const RunFacts facts = random.facts();
        const std::string file = write_transcript(console, facts, round % 4 == 0 ? random.bytes() : "");
        INFO(file);
        const std::string one_line = replace_newlines(file, "");
        REQUIRE(printable(one_line) == one_line);
        for (const std::string& saved : {file, "\xef\xbb\xbf\n" + replace_newlines(file, " \t\r\n") + "\r\n",
                                         file.substr(0, file.find_last_not_of('\n') + 1)}) {
            const Transcript transcript = parse_file(saved);
            REQUIRE(transcript.console() == console);
            REQUIRE(transcript.facts == facts);
        }
    }
}

TEST_CASE("whatever a file holds, its errors point inside it") {
    RandomRuns random;
    for (int round = 0; round < 3000; ++round) {
        const ParsedTranscript parsed =
            parse_transcript(SourceFile("t", version_line + random.bytes() + random.bytes()));
        for (const Diagnostic& error : parsed.diagnostics) {
            REQUIRE(error.span.offset + error.span.length <= parsed.transcript.sources[0].text().size());
        }
    }
}

}  // namespace
}  // namespace damips
