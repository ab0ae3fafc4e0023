// Directives, literals, expressions, several files and the entry point.
#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

using namespace std::string_literals;
using Words = std::vector<Word>;

Program with_data(const std::string& data, Dialect dialect = Dialect::Spim) {
    return assemble_ok(".data\n" + data + "\n.text\nnop\n", plain(dialect));
}

std::string data(const std::string& text, Dialect dialect = Dialect::Spim) {
    return bytes_of(with_data(text, dialect));
}

}  // namespace

TEST_CASE("data is little-endian and padded to its size") {
    CHECK(data(".byte 1\n.half 0x302\n.byte -1\n.word 0x07060504") == "\1\0\2\3\xff\0\0\0\4\5\6\7"s);
    CHECK(words_of(data(".float 1.0, -0.5, 2, .5e1\n.double 0.1")) ==
          Words{0x3f800000, 0xbf000000, 0x40000000, 0x40a00000, 0x9999999a, 0x3fb99999});
    CHECK(words_of(data(".float 3000000000, -0\n.double 4294967296")) == Words{0x4f32d05e, 0x80000000, 0, 0x41f00000});
    CHECK(data(".asciiz \"a\", \"b\"\n.ascii \"c\":2\n.space 2\n.string \"d\"") == "a\0b\0cc\0\0d\0"s);
    CHECK(words_of(data(".word 3:2, 0:2, 9,8")) == Words{3, 3, 0, 0, 9, 8});
}

TEST_CASE("a label moves past the padding before its data") {
    const Program program = with_data(".byte 1\na:\nb2: .word a\n.byte 1\nc: .align 3\n.byte 1\nd: .space 4");
    CHECK(address_of(program, "a") == 0x10010004);
    CHECK(address_of(program, "b2") == 0x10010004);
    CHECK(words_of(bytes_of(program))[1] == 0x10010004);
    CHECK(address_of(program, "c") == 0x10010010);
    CHECK(address_of(program, "d") == 0x10010011);
}

TEST_CASE(".align 0 turns padding off until the next .data") {
    CHECK(data(".align 0\n.byte 1\n.half 2\n.data\n.half 3") == "\1\2\0\0\3\0"s);
}

TEST_CASE("the dialects read escapes and leading zeros differently") {
    const std::string strings = R"(.ascii "\r|\\n|\q|\012|\"|\t")";
    CHECK(data(strings, Dialect::Spim) == "\\r|\\\n|\\q|\n|\"|\t");
    CHECK(data(strings, Dialect::Mars) == "\r|\\n|q|\0"s + "12|\"|\t");
    CHECK(data(R"(.ascii "\x41\101\r\\")", Dialect::Mips32) == "AA\r\\");
    CHECK(data(R"(.ascii "\101\X41\0a\\")", Dialect::Spim) == "AA\0a\\"s);
    CHECK(data(".byte 010", Dialect::Spim) == "\12");
    CHECK(data(".byte 010", Dialect::Mars) == "\10");
    CHECK(data(R"(.byte 'a', '#', '\n', '\'', '\\', '\0', '\101', ';', ',', 0b11, 0X1f)") == "a#\n'\\\0A;,\3\x1f"s);
}

TEST_CASE("expressions follow C") {
    CHECK(words_of(data("N = 6\n.word 2+3*4, (2+3)*4, N - 1, -N, ~N, N/4, N % 4, 1<<N, 0x80>>4, N|1, N&3, N^2")) ==
          Words{14, 20, 5, 0xfffffffa, 0xfffffff9, 1, 2, 64, 8, 7, 2, 4});
    CHECK(words_of(data("a: .word z - a, z+4, K\nz:\nK = 7")) == Words{12, 0x10010010, 7});
    CHECK(words_of(data(".word 0x80000000 / -1")) == Words{0x80000000});
    CHECK(text_of(assemble_ok("li $8, 5-3")) == Words{0x34080002});
}

TEST_CASE("in a list, a minus sign before a number begins an item") {
    CHECK(words_of(data(".word 5-3 5 -3 5 - 3")) == Words{5, 0xfffffffd, 5, 0xfffffffd, 2});
    CHECK(words_of(data(".word 5-3", Dialect::Mips32)) == Words{2});
}

TEST_CASE("a list may go on over several lines") {
    CHECK(words_of(data("v: .word 1,\n2, 3\n-4\nw: v, w")) == Words{1, 2, 3, 0xfffffffc, 0x10010000, 0x10010010});
    CHECK(data(".ascii\n\"a\"\n\"b\"") == "ab");
}

TEST_CASE("a string may go on over several lines, as in SPIM") {
    CHECK(data(".ascii \"a\n\nb\" # note\n.ascii \"\n\"") == "a\n\nb\n");
}

TEST_CASE("%hi and %lo add up to the address") {
    const Program program = assemble_ok(
        "lui $8, %hi(v)\nlw $9, %lo(v)($8)\naddiu $9, $8, %lo(v+4)\n.section .rodata\n.zero 0x8000\nv: .long 1");
    CHECK(text_of(program) == Words{0x3c081002, 0x8d098000, 0x25098004});
}

TEST_CASE("commas and spaces are loose, and a semicolon separates statements") {
    CHECK(text_of(assemble_ok("x : li,,$t0,,5,; li$t0 5\nlw $t0, 4 ,($sp)")) ==
          Words{0x34080005, 0x34080005, 0x8fa80004});
}

TEST_CASE("segments keep their place, and take an address") {
    const Program program = assemble_ok(
        ".data\n.word 1\n.text\nnop\n.data\na: .word 2\n.text 0x408000\nb1: nop\n.ktext 0x80000180\nc: eret\n"
        ".kdata\nd: .word 3\n.extern e 4\n.extern f 400\n.comm g 8\n.data 0xffff0000\nkeys: .space 4\ndisplay: .word "
        "0\n");
    CHECK(address_of(program, "a") == 0x10010004);
    CHECK(address_of(program, "b1") == 0x00408000);
    CHECK(address_of(program, "c") == 0x80000180);
    CHECK(address_of(program, "d") == 0x90000000);
    CHECK(address_of(program, "e") == 0x10000000);
    CHECK(address_of(program, "f") == 0x10000004);
    CHECK(address_of(program, "g") == 0x10010008);
    CHECK(address_of(program, "display") == 0xffff0004);
    CHECK(program.segment(SegmentKind::Data).end == 0x10010010);
}

TEST_CASE("data placed at an earlier address leaves its neighbours alone") {
    CHECK(data(".byte 1, 2, 3, 4\n.data 0x10010000\n.byte 5\n.data 0x10010003\n.byte 6") == "\5\2\3\6");
}

TEST_CASE("a large .space stores nothing") {
    const Program program = with_data(".space 100000000\n.word 0:1000000\nafter: .byte 1");
    CHECK(address_of(program, "after") == 0x10010000 + 104000000);
    REQUIRE(program.segment(SegmentKind::Data).chunks.size() == 1);
    CHECK(program.segment(SegmentKind::Data).chunks[0].bytes.size() == 1);
}

TEST_CASE("the line map covers each statement's words") {
    const Program program = assemble_ok("nop\nx: li $t0, 0x12345 # two words\n");
    const LineEntry* line = program.line_at(0x00400008);
    REQUIRE(line != nullptr);
    CHECK(line->address == 0x00400004);
    CHECK(line->size == 8);
    CHECK(program.sources[line->span.file].text().substr(line->span.offset, line->span.length) == "li $t0, 0x12345");
}

TEST_CASE("each dialect has its entry point") {
    const std::string source = "nop\nmain: nop\nother: nop\n";
    const Program spim = assemble_ok("main: nop", {.dialect = Dialect::Spim});
    CHECK(spim.entry == 0x00400000);
    CHECK(address_of(spim, "main") == 0x00400024);
    CHECK(text_of(spim)[5] == 0x0c100009);  // jal main, so that $ra is 0x00400018.
    CHECK(spim.is_built_in(spim.entry));

    CHECK(assemble_ok(source, {.dialect = Dialect::Mars}).entry == 0x00400000);
    CHECK(assemble_ok(source, {.dialect = Dialect::Mars, .entry = "main"}).entry == 0x00400004);
    CHECK(text_of(assemble_ok(source, {.dialect = Dialect::Spim, .entry = "other"}))[5] == 0x0c10000b);
    CHECK(assemble_ok(source).entry == 0x00400004);
    CHECK(assemble_ok("nop\nnop\n__start: nop", {.dialect = Dialect::Spim}).entry == 0x00400008);
    CHECK_THAT(messages_of(assemble_text(source, {.entry = "othre"})), has_substring("did you mean `other`?"));
}

TEST_CASE("a second file's `main` draws a warning, unless one is global") {
    const auto messages = [](const char* second) {
        return messages_of(assemble({SourceFile("a.s", "main: jr $ra"), SourceFile("b.s", second)}, {}));
    };
    CHECK_THAT(messages("main: jr $ra"), has_substring("b.s:1:1: warning: an earlier file also has a `main`"));
    CHECK(messages(".globl main\nmain: jr $ra").empty());
}

TEST_CASE("labels are local to their file unless they are global") {
    const auto link = [](const char* first, const char* second, Dialect dialect) {
        return assemble({SourceFile("a.s", first), SourceFile("b.s", second)}, plain(dialect));
    };
    const Assembly both = link("j loop\nloop: j shared", ".globl shared\nshared: j loop\nloop: nop", Dialect::Mars);
    REQUIRE(both.ok());
    CHECK(text_of(both.program) == Words{0x08100001, 0x08100002, 0x08100003, 0});

    CHECK_THAT(messages_of(link("j f", "f: nop", Dialect::Mars)), has_substring("`.globl f`"));
    CHECK(link("j f", "f: nop", Dialect::Spim).diagnostics.empty());
    CHECK_THAT(messages_of(link(".globl f\nf: nop", "f: nop\n.globl f", Dialect::Spim)),
               has_substring("a.s:2:1: note"));

    const Assembly declared = link(".extern v 4\nla $8, v", ".data\n.globl v\n.word 0\nv: .word 1", Dialect::Spim);
    CHECK(text_of(declared.program) == Words{0x3c011001, 0x34280004});
}

}  // namespace damips
