#include <fmt/core.h>

#include "emulator/text/paths.hpp"
#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {

TEST_CASE("a scheme lists tests in natural order, and leaves bonuses out of the maximum") {
    const Scheme scheme = assignment_of(each_double +
                                            "points = 0.1\ngroup = 'Basics'\n"
                                            "[[test]]\nname = 'all'\ntranscripts = 't/*'\nbonus = true\n"
                                            "[checks]\npoints = 0.1\n",
                                        doubles)
                              .scheme;
    CHECK(scheme.title == "hw 1");
    CHECK(scheme.max_score == 0.3);
    REQUIRE(scheme.items.size() == 4);
    CHECK(scheme.items[0].name == "2");
    CHECK(scheme.items[1].name == "10");
    CHECK(scheme.items[1].group == "Basics");
    CHECK(scheme.items[2].bonus);
}

TEST_CASE("each mistake in an assignment is reported with its line") {
    struct Mistake {
        std::string toml;
        std::string place;
        std::string words;
    };
    const std::string call = "[[test]]\ncall = 'f'\n";
    const std::vector<Mistake> mistakes = {
        {each_double + "pionts = 2", "toml:4:1", "did you mean `points`?"},
        {each_double + "points = '2'", "toml:4:10", "must be a number"},
        {each_double + "points = nan", "toml:4:10", "must be from 0"},
        {each_double + "points = 2,5", "toml:4:", "not valid TOML"},
        {each_double + each_double, "toml:4:1", "already taken"},
        {"[[tests]]\neach = 't/*'", "toml:2:3", "did you mean `test`?"},
        {"[[test]]\neach = 't/2.transcrpt'", "toml:3:8", "did you mean `t/2.transcript`?"},
        {"[[test]]\ntranscripts = 't/*'", "toml:2:1", "needs a `name`"},
        {"[[test]]\nname = 'x'", "toml:2:1", "nothing to run"},
        {"dialect = 'spin'\n" + each_double, "toml:2:11", "did you mean `spim`?"},
        {"include = 't/*'\n" + each_double, "toml:2:11", "students would see it"},
        {each_double + "[limits]\nsteps = 0", "toml:5:9", "must be from 1"},
        {each_double + "[banned]\ninstructions = ['mull']", "toml:5:17", "not an instruction"},
        {each_double + "[checks]\nnames = 'saved-register'", "toml:5:9", "`saved-registers`?"},
        {each_double + "[file_name]\npattern = '(a'", "toml:5:11", "in this pattern"},
        {each_double + "[[compare]]\ncapture = 'x'\nmust = 'match'", "toml:5:11", "fewer than two"},
        {call + "registers = { q0 = 1 }", "toml:4:15", "not a register"},
        {call + "registers = { a0 = 'list' }", "toml:4:20", "no block"},
        {call + "memory.x = { bytes = [256] }", "toml:4:23", "from -128 to 255"},
        {call + "memory.x.space = 2\nexpect.memory.x.words = 1", "toml:5:", "than it can hold"},
        {"", "toml:1:1", "no tests"},
        {"città = 1", "toml:2:5", "not valid TOML"},
        {"[=", "toml:2:2", "not valid TOML"},
        {"given = [}", "toml:2:10", "not valid TOML"},
        {"a" + std::string(31, '.') + "'='.b = 1", "toml:2:36", "more than 32 parts"},
    };
    for (const Mistake& mistake : mistakes) {
        const ParsedAssignment parsed = parse_with(mistake.toml, doubles);
        CHECK_FALSE(parsed.ok());
        check_has(render(parsed.diagnostics, parsed.sources), mistake.place);
        check_has(render(parsed.diagnostics, parsed.sources), mistake.words);
    }
}

TEST_CASE("dots in text, comments and lists are no parts of a key") {
    const std::string dots(40, '.');
    for (const std::string quote : {"'", "\"", "'''", "\"\"\""}) {
        CHECK(assignment_of(fmt::format("title = {0}{1}{0} # it's{1}\n{2}", quote, dots, each_double), doubles)
                  .scheme.title == dots);
    }
    CHECK(assignment_of("title = \"\\\"" + dots + "\"\n" + each_double, doubles).scheme.title == '"' + dots);
    std::string reals;
    for (int i = 0; i < 40; ++i) reals += "1.5, ";
    CHECK(parse_with("[[test]]\ncall = 'f'\nexpect.output = ''\nmemory.x.floats = [" + reals + "]", {}).ok());
}

TEST_CASE("a transcript's mistake is reported in its own file") {
    const ParsedAssignment parsed = parse_with(each_double, {transcript_file("t/a.transcript", "ok\n{{oops}}\n")});
    check_has(render(parsed.diagnostics, parsed.sources), "t/a.transcript:3:");
}

TEST_CASE("a newer format is refused, and nothing else is said") {
    const ParsedAssignment parsed = parse_assignment({{"assignment.toml", "format = 2\nnovel = 1\n"}}, "x");
    REQUIRE(parsed.diagnostics.size() == 1);
    check_has(parsed.diagnostics[0].message.text, "newer");
}

TEST_CASE("any letter may stand anywhere in an assignment") {
    const auto parse = [](const std::string& start) {
        Folder folder = doubles;
        folder.push_back({"assignment.toml", start + "\nformat = 1\n[[test]]\neach = 't/*'"});
        return parse_assignment(folder, "x");
    };
    CHECK(parse("title = '\x80 \x93x\x94'").assignment.scheme.title == "€ “x”");
    CHECK(parse("title = \"\"\"\\\n  é あ 😀 \\u00e8\"\"\"").assignment.scheme.title == "é あ 😀 è");
    for (const auto& [start, said] : {std::pair{"città = 1", "à"},
                                      {"'città' = 1", "`città`"},
                                      {"あ = 1", "あ"},
                                      {"title = \x93x\x94", "straight quotes"},
                                      {"[=", "TOML"},
                                      {"a = [}", "TOML"}}) {
        const ParsedAssignment parsed = parse(start);
        REQUIRE_FALSE(parsed.ok());
        check_has(parsed.diagnostics[0].message.text + parsed.diagnostics[0].help, said);
    }
}

TEST_CASE("an assignment reads the same as Windows saves it") {
    for (const char* start : {"\xef\xbb\xbftitle = 'Citt\xc3\xa0'\r\n", "title = 'Citt\xe0'\r\n"}) {
        const std::string toml = start + std::string("format = 1\r\n[[test]]\r\neach = '.\\t\\*'");
        Folder folder = doubles;
        folder.push_back({"assignment.toml", toml});
        const ParsedAssignment parsed = parse_assignment(folder, "x");
        CHECK(parsed.ok());
        CHECK(parsed.assignment.scheme.title == "Citt\xc3\xa0");
        CHECK(parsed.assignment.scheme.max_score == 2);
    }
}

TEST_CASE("only ** crosses folders") {
    CHECK(glob_matches("t/*.s", "t/a.b.s"));
    CHECK_FALSE(glob_matches("*.s", "t/a.s"));
    CHECK(glob_matches("**/a?.s", "a1.s"));
    CHECK(glob_matches("t/**/a.s", "t/u/v/a.s"));
    CHECK_FALSE(glob_matches("**/a.s", "t/ba.s"));
}

TEST_CASE("a misspelling in an assignment or its transcripts comes with an edit") {
    const ParsedAssignment parsed =
        parse_with("titel = 'x'\ndialect = 'Marz'\n" + each_double,
                   {transcript_file("t/a.transcript", "%% exti 0\n{{no newlin}}\n<<{{no newline}}>>\n")});
    std::vector<std::string> edits;
    for (const Diagnostic& diagnostic : parsed.diagnostics) {
        for (const auto& [span, replacement] : diagnostic.edits) {
            edits.push_back(parsed.sources[span.file].text().substr(span.offset, span.length) + " -> " + replacement);
        }
    }
    CHECK(edits == std::vector<std::string>{"titel -> title", "Marz -> mars", "exti -> exit", "no newlin -> no newline",
                                            "<<{{no newline}}>> -> {{end of input}}"});
}

}  // namespace damips::grading
