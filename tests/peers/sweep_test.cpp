// Whatever SPIM or MARS accepts, we accept, with the same words. The exceptions are listed in sweep_differences.txt.
#include "tests/peers/sweep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <regex>
#include <sstream>

#include "emulator/isa/instruction.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::sweep {
namespace {

using Words = std::vector<Word>;

std::string hex(const Words& words) {
    std::string text;
    for (const Word word : words) text += fmt::format(" {:x}", word);
    return text;
}

// The lines of a file beside this one, less comments.
std::vector<std::string> lines_of(const std::string& name) {
    std::vector<std::string> lines;
    std::istringstream file(read_file(source_path("tests/peers/" + name)));
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line[0] != '#') lines.push_back(line);
    }
    return lines;
}

Words words_from(const Segment& segment, Address start) {
    Words words((segment.end - start + 3) / 4);
    for (const Chunk& chunk : segment.chunks) {
        for (Address at = std::max(start, chunk.address); at < chunk.end(); ++at)
            words[(at - start) / 4] |= Word{chunk.bytes[at - chunk.address]} << (8 * (at % 4));
    }
    return words;
}

// Leaves out the statements that we refuse.
Answers ask_damips(const Answers& questions, Dialect dialect, SegmentKind kind) {
    Statements statements;
    for (const auto& [statement, words] : questions) statements.push_back(statement);
    const bool is_text = kind == SegmentKind::Text;
    for (;;) {
        const SourceFile file("all.s", is_text ? text_program(statements) : data_program(statements));
        const Assembly assembly = assemble({file}, {.dialect = dialect, .start_up_code = false});
        if (assembly.ok()) {
            const Program& program = assembly.program;
            const Words words = words_from(program.segment(kind), is_text ? program.map.text : program.map.data);
            return is_text ? text_answers(statements, words) : data_answers(statements, words);
        }
        for (const Diagnostic& each : assembly.diagnostics) {
            if (each.severity == Severity::Error && each.span.known())
                statements.at(statement_on(file.line_at(each.span.offset))).clear();
        }
        REQUIRE(std::erase(statements, "") > 0);
    }
}

// SPIM counts a branch's offset from the branch itself, and not from the next word.
Answers with_standard_branches(Answers answers) {
    for (auto& [statement, words] : answers) {
        for (Word& word : words) {
            const Instruction* row = identify(word);
            if (row != nullptr && row->kind == Kind::Branch) word = (word & 0xffff0000) | ((word - 1) & 0xffff);
        }
    }
    return answers;
}

void compare(const Answers& theirs, Dialect dialect, SegmentKind kind) {
    const std::string peer = dialect == Dialect::Spim ? "spim" : "mars";
    std::vector<std::regex> explained;
    for (const std::string& line : lines_of("sweep_differences.txt")) explained.emplace_back(line);
    const Answers ours = ask_damips(theirs, dialect, kind);
    std::string unexplained;
    for (const auto& [statement, words] : theirs) {
        const auto found = ours.find(statement);
        if (found != ours.end() && found->second == words) continue;
        const std::string key = fmt::format("{} {} {}", peer, found == ours.end() ? "refused" : "differs", statement);
        const auto explains = [&](const std::regex& pattern) { return std::regex_match(key, pattern); };
        if (std::any_of(explained.begin(), explained.end(), explains)) continue;
        unexplained += fmt::format("{} |{} |{}\n", key, hex(words), found == ours.end() ? "" : hex(found->second));
    }
    INFO(unexplained);
    CHECK(unexplained.empty());
}

// Where MARS_JAR is set, the real one is asked. If the record is then stale, a new one is left in the current folder.
Answers mars_answers(const std::string& record, Answers (*ask)(const std::string&)) {
    Answers recorded;
    for (const std::string& line : lines_of(record)) {
        const std::size_t bar = line.find(" |");
        Words& words = recorded[line.substr(0, bar)];
        std::istringstream numbers(line.substr(bar + 2));
        for (Word word = 0; numbers >> std::hex >> word;) words.push_back(word);
    }
    const char* jar = std::getenv("MARS_JAR");  // NOLINT(concurrency-mt-unsafe): the suite has one thread.
    if (jar == nullptr) return recorded;
    Answers real = ask(jar);
    if (real != recorded) {
        std::string text = "# What MARS 4.5 accepted, and its words. sweep_test.cpp writes this.\n";
        for (const auto& [statement, words] : real) text += fmt::format("{} |{}\n", statement, hex(words));
        write_file("./" + record, text);
        FAIL_CHECK("tests/peers/" << record << " is stale; the new one is in the current folder");
    }
    return real;
}

}  // namespace

TEST_CASE("every instruction that SPIM accepts gives its words", "[sweep]") {
    if (!have_peer("spim")) return;
    const Answers answers = with_standard_branches(ask_spim_about_instructions());
    CHECK(answers.size() > 3000);
    compare(answers, Dialect::Spim, SegmentKind::Text);
}

TEST_CASE("every directive that SPIM accepts gives its data", "[sweep]") {
    if (!have_peer("spim")) return;
    const Answers answers = ask_spim_about_directives();
    CHECK(answers.size() > 80);
    compare(answers, Dialect::Spim, SegmentKind::Data);
}

TEST_CASE("every instruction that MARS accepts gives its words", "[sweep]") {
    const Answers answers = mars_answers("mars_instructions.txt", ask_mars_about_instructions);
    CHECK(answers.size() > 2000);
    compare(answers, Dialect::Mars, SegmentKind::Text);
}

TEST_CASE("every directive that MARS accepts gives its data", "[sweep]") {
    const Answers answers = mars_answers("mars_directives.txt", ask_mars_about_directives);
    CHECK(answers.size() > 500);
    compare(answers, Dialect::Mars, SegmentKind::Data);
}

}  // namespace damips::sweep
