// damips asm, and the writing of files.

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

const std::string sum = ".data\nx: .word 0x11223344\n.byte 5\n.text\nmain: addu $t0, $t1, $t2\nj main\n";

}  // namespace

TEST_CASE("an image is a file for each segment") {
    const Workspace folder(sum);
    REQUIRE(folder.damips({"asm", "p.s", "--format", "hex", "-o", "out"}).status == 0);
    CHECK(folder.read("out.text") == "012a4021\n08100000\n");
    CHECK(folder.read("out.data") == "11223344\n00000005\n");

    REQUIRE(folder.damips({"asm", "p.s", "--format", "bin", "-o", "out"}).status == 0);
    CHECK(folder.read("out.data") == "\x44\x33\x22\x11\x05");
    CHECK(folder.shell("ls -A").out == "out.data\nout.text\np.s\n");
}

TEST_CASE("one segment can go to standard output, from any base") {
    const ProcessResult result =
        Workspace(sum).damips({"asm", "p.s", "--format=hex", "--segment=text", "--text-base=16"});
    CHECK(result.out == "012a4021\n08000004\n");
}

TEST_CASE("a listing goes to standard output or to one file") {
    const Workspace folder(sum);
    const std::string listing = folder.damips({"asm", "p.s"}).out;
    CHECK_THAT(listing, has_substring("00400000  012a4021"));
    CHECK_THAT(folder.damips({"asm", "p.s", "--start-up"}).out, has_substring("00400024  012a4021"));

    folder.damips({"asm", "p.s", "--format", "listing", "-o", "out"});
    CHECK(folder.read("out") == listing);
    folder.shell("\"$0\" asm p.s --format listing -o /dev/stdout >>out");
    CHECK(folder.read("out") == listing + listing);
    folder.shell("ln -s out link; \"$0\" asm p.s --format listing -o link");
    CHECK(folder.read("out") == listing);
}

TEST_CASE("a failure leaves the earlier files whole") {
    const Workspace folder;
    const auto attempt = [&](const std::string& source) {
        folder.write("p.s", source);
        folder.write("out.text", "old");
        const int status = folder.shell("ulimit -f 8; \"$0\" asm p.s --format bin -o out").status;
        CHECK(folder.read("out.text") == "old");
        CHECK(folder.shell("ls -A").out == "out.text\np.s\n");
        return status;
    };
    CHECK(attempt("main: wrong\n") == 65);
    CHECK(attempt("main: j nowhere\n") == 65);
    CHECK(attempt(sum + ".data\n.space 100000\n") == 74);
}

TEST_CASE("an output that cannot or must not be written is refused") {
    const Workspace folder(sum);
    CHECK(folder.damips({"asm", "p.s", "--format", "listing", "-o", "./p.s"}).status == 64);
    CHECK(folder.read("p.s") == sum);
    const ProcessResult result = folder.damips({"asm", "p.s", "--format", "bin", "-o", "missing/out"});
    CHECK(result.status == 74);
    CHECK_THAT(result.err, has_substring("`missing/out.text`: no such file or folder"));
}

}  // namespace damips
