// The formatter's layout, and its promises on every source of the project.

#include "tools/language/format.hpp"

#include <random>

#include "emulator/text/encoding.hpp"
#include "tests/tools/cli/workspace.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::language {
namespace {

std::string without_blanks(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    return text;
}

// The diagnostics' kinds stand for a program that does not assemble.
std::string meaning_of(const std::string& text) {
    const Assembly assembly = assemble({SourceFile("p.s", text)});
    std::string meaning;
    for (const Diagnostic& each : assembly.diagnostics) meaning += each.message.id;
    for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::Data}) {
        const Segment& segment = assembly.program.segment(kind);
        for (Address at = segment.start; at < std::min(segment.end, segment.start + 40'000); at += 4) {
            meaning += std::to_string(assembly.program.word_at(at).value_or(0)) + ' ';
        }
    }
    return meaning;
}

void check_promises(const std::string& text) {
    const std::string formatted = format_source(text);
    REQUIRE(without_blanks(formatted) == without_blanks(text));
    REQUIRE(format_source(formatted) == formatted);
    REQUIRE(meaning_of(formatted) == meaning_of(text));
}

TEST_CASE("labels, operands and comments are lined up") {
    CHECK(format_source("main: li $t0,1 # One.\n\taddiu   $t0 ,  $t0,  -1   # Two.\n") ==
          "main:   li      $t0, 1          # One.\n"
          "        addiu   $t0, $t0, -1    # Two.\n");
}

TEST_CASE("formatting keeps the bytes of every source here, and of each with random damage") {
    std::mt19937 random(17);
    for (const char* folder : {"asm/examples", "tests/programs", "docs/tutorial"}) {
        for (const std::string& path : files_in(source_path(folder), ".s")) {
            CAPTURE(path);
            std::string text = read_file(path);
            check_promises(text);
            for (int i = 0; i < 6; ++i) text[random() % text.size()] = " \t,\"'#;:()-\n"[random() % 12];
            check_promises(text);
        }
    }
}

TEST_CASE("a file keeps its encoding, its mark and each line's end") {
    using namespace std::string_literals;
    CHECK(format_source("\xef\xbb\xbfnop\r\nnop\nnop # \xe9") ==
          "\xef\xbb\xbf        nop\r\n        nop\n" + format_source("nop # \xe9"));
    const std::string wide = "\xff\xfen\0o\0p\0\r\0\n\0"s;
    CHECK(format_source(wide) == "\xff\xfe \0 \0 \0 \0 \0 \0 \0 \0"s + wide.substr(2));
}

TEST_CASE("damips fmt writes in place, but not with --check, nor when any file cannot be read") {
    const Workspace folder("main: nop\n");
    folder.write("image", std::string("\x7f"
                                      "ELF\1\1\1\0\0\0\0\0\0",
                                      13));
    CHECK(folder.damips({"fmt", "--check", "p.s"}).status == 1);
    CHECK(folder.damips({"fmt", "p.s", "absent.s"}).status == 66);
    CHECK(folder.damips({"fmt", "p.s", "image"}).status == 66);
    CHECK(folder.read("p.s") == "main: nop\n");
    CHECK(folder.damips({"fmt", "p.s"}).status == 0);
    CHECK(folder.read("p.s") == "main:   nop\n");
    CHECK(folder.damips({"fmt", "--check", "p.s"}).status == 0);
}

}  // namespace
}  // namespace damips::language
