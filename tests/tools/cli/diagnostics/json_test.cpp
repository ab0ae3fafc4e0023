// damips asm --diagnostics json.

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/tools/cli/workspace.hpp"
#include "tools/cli/diagnostics_json.hpp"

namespace damips {
namespace {

using nlohmann::json;

std::vector<json> parse_lines(const std::string& text) {
    std::vector<json> objects;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) objects.push_back(json::parse(line));
    return objects;
}

}  // namespace

TEST_CASE("every part of a diagnostic is in its JSON, with columns in characters") {
    const Sources sources = {SourceFile("a.s", "nop\né: j dnoe\n")};
    const Span name{.file = 0, .offset = 10, .length = 4};
    const Diagnostic diagnostic{.severity = Severity::Warning,
                                .span = name,
                                .message = {"no-label", "there is no {}", Quoted{"dnoe"}},
                                .notes = {{Span{}, "a note"}},
                                .help = "some help",
                                .limit = Limit::Source,
                                .edits = {{name, "done"}}};
    CHECK(json::parse(cli::json_lines({&diagnostic, 1}, sources, {})) == json::parse(R"({
        "severity": "warning", "id": "no-label", "arguments": ["dnoe"], "message": "there is no `dnoe`",
        "help": "some help", "limit": "max-source",
        "place": {"file": "a.s", "line": 2, "column": 6, "end_line": 2, "end_column": 10},
        "notes": [{"message": "a note", "place": null}],
        "edits": [{"place": {"file": "a.s", "line": 2, "column": 6, "end_line": 2, "end_column": 10},
                   "replacement": "done"}]})"));
}

TEST_CASE("standard error holds a line for each mistake, whatever bytes the source has") {
    const Workspace folder("main: nop\n  addd $t0, $t0, $t0\nmain: nop\n.include \"\xe8\x1b[2J\"\n");
    const ProcessResult result = folder.damips({"asm", "p.s", "--diagnostics", "json"});
    CHECK(result.status == 65);
    CHECK(result.err.find_first_of("\xe8\x1b") == std::string::npos);
    const std::vector<json> found = parse_lines(result.err);
    REQUIRE(found.size() >= 3);
    CHECK(found[0]["place"] == json::parse(R"({"file":"p.s", "line":2, "column":3, "end_line":2, "end_column":7})"));
    CHECK(found[1]["notes"].at(0).at("place").at("line") == 1);
    CHECK(found[2]["place"].at("line") == 4);
}

TEST_CASE("JSON diagnostics leave the listing alone, and cover a file that cannot be read") {
    const Workspace folder("main: jr $ra\n");
    const ProcessResult clean = folder.damips({"asm", "p.s", "--diagnostics", "json"});
    CHECK(clean.err.empty());
    CHECK_THAT(clean.out, has_substring("03e00008"));

    const ProcessResult missing = folder.damips({"asm", "absent.s", "--diagnostics", "json"});
    CHECK(missing.status == 66);
    const json failure = json::parse(missing.err);
    CHECK(failure.at("place").is_null());
    CHECK_THAT(failure.at("message").get<std::string>(), has_substring("absent.s"));
}

}  // namespace damips
