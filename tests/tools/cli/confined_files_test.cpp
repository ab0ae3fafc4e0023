// The guest's files stay under their folder.

#include "tools/cli/files/confined_files.hpp"

#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

constexpr OpenMode reading{.read = true};
constexpr OpenMode writing{.write = true, .create = true, .truncate = true};

struct Sandbox {
    Sandbox() {
        folder.write("box/sub/in.txt", "inside");
        folder.write("box2/out.txt", "outside");
        const std::string links =
            "cd box && ln -s sub near && ln -s ../box2 far && ln -s ../box2/out.txt file && "
            "ln -s ../box2/new.txt dangling && mkfifo pipe";
        REQUIRE(folder.shell(links).status == 0);
    }

    Workspace folder;
    int warnings = 0;
    cli::ConfinedFiles files{folder.path("box"), [this](const Diagnostic&) { ++warnings; }};
};

}  // namespace

TEST_CASE_METHOD(Sandbox, "any path that leads under the folder opens") {
    for (const std::string& path :
         std::vector<std::string>{"sub/in.txt", "near/in.txt", "sub/../sub//in.txt", folder.path("box/sub/in.txt")}) {
        CAPTURE(path);
        const int handle = files.open(path, reading).value_or(-1);
        REQUIRE(handle >= 0);
        CHECK(files.read(handle, 2) == "in");
        CHECK(files.read(handle, 1U << 31) == "side");
        CHECK_FALSE(files.write(handle, "x"));
        files.close(handle);
    }
    CHECK(files.write(files.open("near/new.txt", writing).value_or(-1), "made"));
    CHECK(folder.read("box/sub/new.txt") == "made");
    CHECK(warnings == 0);
}

TEST_CASE_METHOD(Sandbox, "no path leads out, and the refusal is explained once") {
    for (const std::string& path :
         std::vector<std::string>{"../box2/out.txt", "../box2/new.txt", folder.path("box2/out.txt"), "far/out.txt",
                                  "far/new.txt", "far/../p.s", "file", "dangling", "missing/../far/out.txt"}) {
        CAPTURE(path);
        CHECK_FALSE(files.open(path, reading));
        CHECK_FALSE(files.open(path, writing));
    }
    CHECK(warnings == 1);
    CHECK(folder.shell("ls box2; cat box2/out.txt").out == "out.txt\noutside");
}

TEST_CASE_METHOD(Sandbox, "what is not an ordinary file just fails to open") {
    for (const char* path : {"", ".", "sub", "pipe", "missing.txt", "missing/in.txt", "sub/in.txt/"}) {
        CAPTURE(path);
        CHECK_FALSE(files.open(path, reading));
    }
    CHECK(warnings == 0);
}

TEST_CASE("--files chooses the guest's folder") {
    const Workspace folder(
        ".data\nname: .asciiz \"../p.s\"\n.text\nmain: la $a0, name\nli $a1, 0\nli $a2, 0\nli $v0, 13\nsyscall\n"
        "move $a0, $v0\nli $v0, 1\nsyscall\n" +
        then_exits);
    folder.write("box/in.txt", "");
    const ProcessResult result = folder.damips({"run", "p.s", "--files", "box"});
    CHECK(result.out == "-1");
    CHECK_THAT(result.err, has_substring("may not open `../p.s`"));
}

}  // namespace damips
