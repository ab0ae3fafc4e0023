// A class in which all but one student try to hang the grader, or to reach past their own submission.

#include "tests/tools/cli/limits/capped.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips {
namespace {

using grading::write_zip;
using grading::ZipFile;

class Class : public Capped {
public:
    Class() {
        write_assignment();
        write("class/honest.s", says_hi + then_exits);
    }

    void grade() const {
        REQUIRE(capped({"grade", "lab", "class", "--out", "out", "--jobs", "4"}).status == 0);
        CHECK_THAT(read("out/grades.csv"), has_substring("\nhonest,1,1,"));
    }

    void check_fails(const std::string& student, const std::string& cause) const {
        CAPTURE(student);
        CHECK_THAT(read("out/feedback/" + student + ".txt"), has_substring("Score: 0 / 1") && has_substring(cause));
    }
};

// Overwrites the unpacked size in both headers of a zip's one file.
std::string claiming(std::string zip, std::uint32_t size) {
    for (const std::size_t field : {std::size_t{22}, zip.rfind("PK\1\2") + 24}) {
        for (std::size_t i = 0; i < 4; ++i) zip[field + i] = static_cast<char>(size >> (8 * i));
    }
    return zip;
}

}  // namespace

TEST_CASE_METHOD(Class, "each runaway submission meets the assignment's limit, and spoils no other") {
    struct Student {
        std::string name;
        std::string source;
        std::string cause;
    };
    const std::vector<Student> students = {
        {"stack", says_hi + then_recurses, "stack has grown past its limit of 1 MB"},
        {"heap", says_hi + then_allocates, "limit of 4 MB"},
        {"output", says_hi + then_repeats, "more than 256 KB"},
        {"steps", says_hi + then_spins, "10000000 instructions"},
        {"input", says_hi + then_reads, "wanted more input"},
        {"space", ".data\n.space 2147483648\n" + says_hi, "limit of 4 MB"},
        {"itself", ".include \"itself.s\"\n", "includes itself"},
        {"macros", doubling_macros("nop\n"), "limit of 1 MB"},
        {"brackets", "main: li $t0, " + std::string(200'000, '('), "100 levels"},
        {"binary", std::string(1000, '\1'), "binary file"},
        {"empty", "", "is empty"},
    };
    for (const Student& student : students) write("class/" + student.name + ".s", student.source);
    grade();
    for (const Student& student : students) check_fails(student.name, student.cause);
}

TEST_CASE_METHOD(Class, "an archive that unpacks to gigabytes is left packed") {
    const std::string zeros(4U << 20, '\0');
    const std::string inner = write_zip(std::vector<ZipFile>{{"m.s", zeros}});
    std::vector<ZipFile> copies;
    copies.reserve(1000);
    for (int copy = 0; copy < 1000; ++copy) copies.push_back({std::to_string(copy) + ".zip", inner});
    write("class/nested.zip", write_zip(copies));
    write("class/huge.zip", claiming(inner, 4'000'000'000));
    write("class/liar.zip", claiming(inner, 100));
    grade();
    check_fails("nested", "over 33554432 bytes (--max-size");
    check_fails("huge", "over 33554432 bytes (--max-size");
    check_fails("liar", "damaged");
}

TEST_CASE_METHOD(Class, "a submission can neither read nor write outside itself") {
    const std::string solution = says_hi + then_exits;
    const std::string outside = write("outside.s", solution);
    write("greeting", "Hi");
    const auto opens = [&](const std::string& name, const std::string& flags) {
        return ".data\nname: .asciiz \"" + path(name) + "\"\ntext: .space 9\n.text\nmain: la $a0, name\nli $a1, " +
               flags +
               "\nli $v0, 13\nsyscall\nmove $a0, $v0\nla $a1, text\nli $a2, 2\nli $v0, 14\nsyscall\n"
               "la $a0, text\nli $v0, 4\nsyscall\n" +
               then_exits;
    };
    write("class/reader.s", opens("greeting", "0"));
    REQUIRE(damips({"run", "class/reader.s"}).out == "Hi");
    write("class/writer.s", opens("planted", "0x41"));
    write("class/relative.s", ".include \"../outside.s\"\n");
    write("class/absolute.s", ".include \"" + outside + "\"\n");
    write("class/neighbour.s", ".include \"honest.s\"\n");
    write("class/climber.zip", write_zip(std::vector<ZipFile>{{"../../up.s", solution}, {path("rooted.s"), solution}}));
    REQUIRE(
        shell("mkdir class/file class/folder out; ln -s ../../outside.s class/file/m.s; ln -s ../.. class/folder/up")
            .status == 0);

    const std::string list = "find . ! -path './out/*' | sort";
    const std::string before = shell(list).out;
    grade();
    CHECK(shell(list).out == before);
    check_fails("reader", "wrong output");
    for (const char* student : {"relative", "absolute", "neighbour"})
        check_fails(student, "neither handed in nor given");
    check_fails("climber", "leads out of the submission");
    for (const char* student : {"file", "folder"}) check_fails(student, "symbolic link");
}

}  // namespace damips
