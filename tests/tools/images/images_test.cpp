// The image writers, on programs built without the assembler.

#include "tests/support/catch.hpp"
#include "tools/images/formats.hpp"

namespace damips {
namespace {

using namespace std::string_literals;

std::vector<Image> images_of(const Program& program, std::string_view name) {
    const ImageFormat* format = find_image_format(name);
    REQUIRE(format != nullptr);
    return make_images(program, *format);
}

}  // namespace

TEST_CASE("gaps are zeros, a later chunk wins, and words stay aligned") {
    Program program;
    program.segment(SegmentKind::Data) = {0x1002, 0x100d, {{0x1002, {1, 2, 3}}, {0x1004, {0xab}}, {0x100b, {9}}}};

    const std::vector<Image> bin = images_of(program, "bin");
    REQUIRE(bin.size() == 2);
    CHECK(bin[0].suffix == ".text");
    CHECK(bin[0].bytes.empty());
    CHECK(bin[1].suffix == ".data");
    CHECK(bin[1].bytes == "\0\0\1\2\xab\0\0\0\0\0\0\x09\0"s);
    CHECK(images_of(program, "hex")[1].bytes == "02010000\n000000ab\n09000000\n00000000\n");
}

TEST_CASE("a kernel segment has an image when it is used") {
    Program program;
    program.segment(SegmentKind::KernelText) = {0x80000180, 0x80000184, {{0x80000180, {0x18, 0, 0, 0x42}}}};
    const std::vector<Image> hex = images_of(program, "hex");
    REQUIRE(hex.size() == 3);
    CHECK(hex[2].suffix == ".ktext");
    CHECK(hex[2].bytes == "42000018\n");
}

TEST_CASE("a Logisim image counts repeated words in decimal") {
    Program program;
    program.segment(SegmentKind::Data) = {0, 56, {{0, {0xab}}, {52, {1}}}};
    CHECK(images_of(program, "logisim")[1].bytes == "v2.0 raw\n000000ab\n12*00000000\n00000001\n");
}

TEST_CASE("a listing puts each statement beside what it made") {
    Program program;
    program.sources.emplace_back("p.s", "main: two\t# \x1b\n.ascii\n.space\n");
    program.segment(SegmentKind::Text) = {0, 8, {{0, {0x21, 0x40, 0x2a, 0x01, 0x0c, 0, 0, 0}}}};
    program.segment(SegmentKind::Data) = {0x100, 0x200, {{0x100, {1, 2, 3, 4, 5, 6, 7, 8, 9}}}};
    program.symbols = {{"main", 0, SegmentKind::Text, true}, {"gap", 0x109, SegmentKind::Data}};
    program.lines = {{0, 8, {0, 6, 3}}, {0x100, 9, {0, 14, 6}}, {0x109, 247, {0, 21, 6}}};

    CHECK(images_of(program, "listing").at(0).bytes == R"(.text  0x00000000, 8 bytes
# p.s
main:
  00000000  012a4021  addu $t0, $t1, $t2                  1  two # \x1b
  00000004  0000000c  syscall

.data  0x00000100, 256 bytes
# p.s
  00000100  01 02 03 04 05 06 07 08                       2  .ascii
  00000108  09
gap:
  00000109  (247 zero bytes)                              3  .space

Labels
  00000000  text   global  main
  00000109  data   local   gap
)");
}

}  // namespace damips
