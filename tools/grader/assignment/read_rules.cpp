// What carries points besides tests: comparisons of captures, and rules about the source and the checks.
#include <fmt/core.h>

#include "emulator/isa/instruction.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/pseudo_instructions.hpp"
#include "tools/grader/assignment/reader.hpp"
#include "tools/grader/transcript/check.hpp"

namespace damips::grading {
namespace {

using Details = Assignment::Details;

// A pattern becomes a transcript of one exchange, so the two share a syntax and a matcher.
TextPattern read_pattern(Reader& reader, const Node& node, bool whole) {
    const std::string source = reader.text(node);
    const std::string_view around = whole ? "" : "{{...}}";
    std::string text = fmt::format("%% damips transcript {}\n{}{{{{/", transcript_version, around);
    bool escaped = false;
    for (const char c : source) {
        text += c == '\n' ? "\\n" : c == '/' && !escaped ? "\\/" : std::string(1, c);
        escaped = c == '\\' && !escaped;
    }
    text += fmt::format("/}}}}{}{{{{no newline}}}}\n", around);
    ParsedTranscript parsed = parse_transcript(SourceFile("pattern", text));
    if (!parsed.ok() && node.kind == Node::Kind::Text) {
        reader.error(node.span, {"bad-pattern", "in this pattern: {}", parsed.diagnostics.front().message.text},
                     "it is a regular expression, such as 'hw1_[a-z]+\\.s'");
    }
    return {source, parsed.ok() ? std::make_shared<Transcript>(std::move(parsed.transcript)) : nullptr};
}

std::size_t add_item(Reader& reader, Table& table, std::string name) {
    return reader.add_item(table.item(std::move(name)), table.span());
}

// The items of the tests that the globs name, or of all.
std::set<std::size_t> named_tests(Reader& reader, const Node* globs, const Details& details) {
    std::set<std::size_t> all;
    for (const Case& each : details.cases) all.insert(each.item);
    if (globs == nullptr) return all;
    std::set<std::size_t> named;
    for (const Node* glob : elements_of(globs)) {
        const std::string text = reader.text(*glob);
        std::vector<std::string_view> others;
        for (const std::size_t item : all) {
            const std::string& name = reader.scheme().items[item].name;
            if (glob_matches(text, name)) {
                named.insert(item);
            } else {
                others.emplace_back(name);
            }
        }
        if (others.size() == all.size()) {
            reader.error(glob->span, {"no-such-test", "no test is called {}", Quoted{text}}, suggest(text, others));
        }
    }
    return named;
}

void read_comparison(Reader& reader, Table& table, Details& details) {
    const std::size_t errors = reader.error_count();
    const Node* capture = table.require("capture");
    const Node* must = table.require("must", "write `must = \"match\"` or `must = \"differ\"`");
    const std::set<std::size_t> tests = named_tests(reader, table.find("tests"), details);
    CaptureRule rule{.capture = capture != nullptr ? reader.text(*capture) : ""};
    rule.differ = must != nullptr && reader.choice(*must, {"match", "differ"}, "a comparison") == "differ";
    rule.item = add_item(reader, table, rule.capture);
    std::set<std::string_view> known;
    for (std::size_t i = 0; i < details.cases.size(); ++i) {
        if (tests.count(details.cases[i].item) == 0) continue;
        for (const std::string& name : details.cases[i].transcript->capture_names) {
            known.insert(name);
            if (name != rule.capture) continue;
            rule.cases.push_back(i);
            std::vector<Item>& items = reader.scheme().items;
            items[rule.item].needs_hidden |= items[details.cases[i].item].hidden;
        }
    }
    if (rule.cases.size() < 2 && capture != nullptr && errors == reader.error_count()) {
        reader.error(
            capture->span,
            {"too-few-captures", "fewer than two of these tests' transcripts capture {}", Quoted{rule.capture}},
            rule.cases.empty() ? suggest(rule.capture, {known.begin(), known.end()}) : "");
    }
    details.comparisons.push_back(std::move(rule));
}

void read_file_name(Reader& reader, Table& table, Details& details) {
    const std::size_t item = add_item(reader, table, "File name");
    const Node* example = table.find("example");
    const Node* pattern = table.require("pattern");
    if (pattern == nullptr) return;
    details.file_name = {item, read_pattern(reader, *pattern, true), table.text("example")};
    const TextPattern& compiled = details.file_name->pattern;
    if (example != nullptr && compiled.compiled && !compiled.matches(example->text)) {
        reader.error(example->span, {"example-does-not-match", "the example does not match the pattern"});
    }
}

void read_opening_comment(Reader& reader, Table& table, Details& details) {
    CommentRule rule{add_item(reader, table, "Opening comment"),
                     static_cast<std::size_t>(table.count("min_words", 3, most_bytes))};
    for (const Node* pattern : elements_of(table.find("contains"))) {
        rule.contains.push_back(read_pattern(reader, *pattern, false));
    }
    details.opening_comment = std::move(rule);
}

void read_banned(Reader& reader, Table& table, Details& details) {
    BannedRule rule;
    if (table.find("points") != nullptr) {
        rule.item = add_item(reader, table, "No banned instructions");
        rule.needs = table.number("needs", usual_needs, 1);
    }
    const std::vector<std::string_view> names(mnemonics().begin(), mnemonics().end());
    for (const Node* name : elements_of(table.require("instructions"))) {
        rule.instructions.insert(reader.choice(*name, names, "an instruction"));
    }
    details.banned = std::move(rule);
    details.settings.machine.writable_text = false;  // Or a program could write the instruction as it runs.
    for (Case& each : details.cases) each.options.writable_text = false;
}

void read_checks(Reader& reader, Table& table, Details& details) {
    ChecksRule rule{add_item(reader, table, "Checks"), default_checks(), table.number("needs", usual_needs, 1)};
    rule.partial = table.flag("partial");
    if (const Node* list = table.find("names")) {
        std::vector<std::string_view> names;
        for (const CheckInfo& info : all_checks()) names.push_back(info.name);
        rule.checks.reset();
        if (elements_of(list).empty()) reader.error(list->span, {"no-checks", "the list of checks is empty"});
        for (const Node* name : elements_of(list)) {
            const CheckInfo* info = find_check(reader.choice(*name, names, "a check"));
            if (info != nullptr) rule.checks.set(static_cast<std::size_t>(info->check));
        }
    }
    details.checks = rule;
}

void read_functions(Reader& reader, Table& table, Details& details) {
    details.functions = {add_item(reader, table, "Functions"),
                         static_cast<std::size_t>(table.count("at_least", 1, most_bytes)),
                         table.number("needs", usual_needs, 1)};
}

}  // namespace

bool TextPattern::matches(std::string_view text) const {
    return judge(*compiled, {Exchange{.output = std::string(text)}}, {.reason = StopReason::Exited}).passed();
}

void read_rules(Reader& reader, Table& root, Details& details) {
    const auto read = [&](const Node* node, void (*read_rule)(Reader&, Table&, Details&)) {
        if (node == nullptr) return;
        Table table(reader, node);
        read_rule(reader, table, details);
        table.report_unknown_keys();
    };
    for (const Node* node : elements_of(root.find("compare"))) read(node, read_comparison);
    read(root.find("file_name"), read_file_name);
    read(root.find("opening_comment"), read_opening_comment);
    read(root.find("banned"), read_banned);
    read(root.find("functions"), read_functions);
    read(root.find("checks"), read_checks);
    read(root.find("typing"), read_typing);
}

}  // namespace damips::grading
