// Images as GNU's tools read them, and ELF files as damips reads them.

#include <random>

#include "tests/tools/images/helpers.hpp"
#include "tools/images/elf/reader.hpp"

namespace damips {
namespace {

const std::string values =
    ".data\nbytes: .byte 1, 2\n.half 0x0304\n.word 0x05060708, end\n.ascii \"abcd\"\n.double 1.5\n.float 2.5\n"
    "end: .half 9, 10\n.text\n.globl main\nmain: addu $t0, $t1, $t2\nsyscall\n";

}  // namespace

TEST_CASE("GNU's tools read our ELF in either byte order") {
    if (!have_peer("mipsel-linux-gnu-objdump")) return;
    const Workspace folder(values + ".ktext 0x80000180\neret\n.data\n.space 100000\n");
    for (const std::string order : {"--endian little", "--endian big"}) {
        output_of(folder, to_elf + order);
        const std::string headers = output_of(folder, "mipsel-linux-gnu-readelf -aW --debug-dump p");
        CHECK_THAT(headers, has_substring("EXEC"));
        CHECK_THAT(output_of(folder, "mipsel-linux-gnu-nm p"), has_substring("00400024 T main"));
        const std::string code = output_of(folder, "mipsel-linux-gnu-objdump -dl p");
        CHECK_THAT(code, has_substring("p.s:11\n  400024:\t012a4021 \taddu\tt0,t1,t2"));
        CHECK_THAT(code, has_substring("p.s:14\n80000180:\t42000018 \teret"));
    }
}

TEST_CASE("a big-endian image holds what GNU as makes") {
    if (!have_peer("mipsel-linux-gnu-as")) return;
    const Workspace folder(values);
    output_of(folder,
              "mipsel-linux-gnu-as -EB p.s -o p.o && mipsel-linux-gnu-ld -EB -e main -Tdata 0x10010000 p.o -o gnu &&"
              "mipsel-linux-gnu-objcopy -O binary -j .data gnu data && \"$0\" asm p.s --endian big --format bin -o p");
    CHECK(folder.read("p.data") == folder.read("data"));
    CHECK(folder.read("p.text").starts_with("\x01\x2a\x40\x21"));
    CHECK(output_of(folder, "\"$0\" asm p.s --endian big --format hex --segment data")
              .starts_with("01020304\n05060708\n1001001c\n61626364\n3ff80000\n"));
    CHECK(Workspace("main: ulw $t0, 1($sp)").damips({"asm", "p.s", "--endian", "big"}).status == 65);
}

TEST_CASE("objcopy reads our Intel HEX, across a 64K boundary") {
    if (!have_peer("mipsel-linux-gnu-objcopy")) return;
    const Workspace folder(values);
    const std::string write = "\"$0\" asm p.s --text-base 0 --data-base 0xfff8 -o p --format ";
    output_of(folder, write + "ihex && " + write + "bin && mipsel-linux-gnu-objcopy -I ihex -O binary p memory");
    std::string expected = folder.read("p.text");
    expected.resize(0xfff8);
    CHECK(folder.read("memory") == expected + folder.read("p.data"));
}

TEST_CASE("our ELF behaves as its source does") {
    const std::string prints_heap = "li $a0, 8\nli $v0, 9\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n";
    const Workspace folder(says_hi + prints_heap + "b over\nli $a0, 5\nover: syscall\nlw $t0, 0($zero)  # Faults.\n");
    for (const std::string options : {"", "--dialect mars", "--dialect mips32", "--delayed-branches"}) {
        output_of(folder, to_elf + options);
        const ProcessResult source = folder.shell("\"$0\" run p.s " + options);
        const ProcessResult image = folder.damips({"run", "p"});
        CHECK(image.status == 70);
        CHECK(image.out == source.out);
        CHECK(image.err == source.err);
    }
    folder.write("p.s", "# A different program.\n" + folder.read("p.s"));
    CHECK(folder.damips({"run", "p"}).err.find("p.s") == std::string::npos);
}

TEST_CASE("a program runs from other bases, unless its segments overlap") {
    const Workspace folder(says_hi + "li $a0, 8\nli $v0, 9\nsyscall\nsw $a0, 4($v0)\n" + then_exits);
    for (const std::string bases : {"--text-base 0 --data-base 0x2000", "--text-base 0x3000 --data-base 0"}) {
        CHECK(output_of(folder, to_elf + bases + " && \"$0\" run p") == "Hi");
    }
    const std::string overlapping = "\"$0\" asm p.s --text-base 0 --data-base 0 --format ";
    CHECK_THAT(folder.shell(overlapping + "elf").err, has_substring("overlap"));
    CHECK_THAT(folder.shell(overlapping + "ihex").err, has_substring("overlap"));
    CHECK(output_of(folder, overlapping + "ihex --segment data") == ":030000004869004C\n:00000001FF\n");
    CHECK(output_of(folder, overlapping + "logisim --segment data") == "v2.0 raw\n00006948\n");
}

TEST_CASE("an ELF file that cannot run is refused with the reason") {
    if (!have_peer("mipsel-linux-gnu-as")) return;
    const Workspace folder(".globl __start\n__start: li $2, 4001\nsyscall\n");
    const auto message = [&](const std::string& assembler, const std::string& linker) {
        output_of(folder, "mipsel-linux-gnu-as p.s -o p.o " + assembler + " && mipsel-linux-gnu-ld p.o -o p " + linker);
        return folder.damips({"run", "p"}).err;
    };
    CHECK_THAT(message("-EB", "-EB"), has_substring("big-endian"));
    CHECK_THAT(message("-64", "-m elf64ltsmip"), has_substring("64-bit"));
    CHECK_THAT(message("-mips32r6", ""), has_substring("Release 6"));
    CHECK_THAT(message("", "-r"), has_substring("relocatable"));
    CHECK_THAT(message("-KPIC", "-shared"), has_substring("dynamically linked"));
    CHECK_THAT(message("-mips32r2 -mfp64", ""), has_substring("64-bit floating-point registers"));
    CHECK_THAT(message("-mips3 -mabi=o64", ""), has_substring("64-bit registers"));
    CHECK(message("", "").empty());
    CHECK_THAT(folder.damips({"run", "p", "--max-text", "8"}).err, has_substring("--max-text"));
    folder.write("p", folder.read("p").replace(18, 1, 1, 62));
    CHECK_THAT(folder.damips({"run", "p"}).err, has_substring("for x86-64, not MIPS"));
}

TEST_CASE("a damaged ELF file is refused, or loads within its segments") {
    const Workspace folder(values);
    output_of(folder, to_elf);
    const std::string whole = folder.read("p");
    for (std::size_t size = 4; size < whole.size(); ++size) {
        REQUIRE_FALSE(read_elf("p", whole.substr(0, size)).diagnostics.empty());
    }
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string bytes = whole;
        for (int i = 0; i < 3; ++i) bytes[random() % bytes.size()] = static_cast<char>(random());
        const Assembly loaded = read_elf("p", bytes);
        if (!loaded.ok()) continue;
        for (const Segment& segment : loaded.program.segments) {
            for (const Chunk& chunk : segment.chunks) {
                REQUIRE((segment.contains(chunk.address) && segment.contains(chunk.end() - 1)));
            }
        }
    }
}

}  // namespace damips
