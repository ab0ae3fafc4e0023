// The file layer on a real disk, with links and pipes.

#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/folders.hpp"

namespace damips::system {
namespace {

using Names = std::vector<std::string>;

struct Disk : TempDir {
    Disk() {
        write("folder/città.s", "nop");
        REQUIRE(symlink("folder/città.s", path("link").c_str()) == 0);
        REQUIRE(symlink("folder", path("folder-link").c_str()) == 0);
        REQUIRE(symlink("nowhere", path("dangling").c_str()) == 0);
        REQUIRE(mkfifo(path("pipe").c_str(), 0600) == 0);
    }
};

std::string cause(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::system_error& error) {
        return cause_of(error);
    }
    return "none";
}

}  // namespace

TEST_CASE("a link is followed only where that is asked for") {
    const Disk disk;
    CHECK(kind_of(disk.path("link")) == FileKind::Ordinary);
    CHECK(kind_of(disk.path("folder-link")) == FileKind::Folder);
    CHECK(kind_of(disk.path("dangling")) == FileKind::Missing);
    CHECK(kind_of(disk.path("pipe")) == FileKind::Special);
    for (const char* name : {"link", "folder-link", "dangling"}) CHECK(own_kind_of(disk.path(name)) == FileKind::Link);
    CHECK(own_kind_of(disk.path("folder/città.s/below")) == FileKind::Missing);
    CHECK(same_file(disk.path("link"), disk.path("folder-link/città.s")));
    CHECK_FALSE(same_file(disk.path("dangling"), disk.path("dangling")));
    CHECK(real_path(disk.path("folder-link/../link")) == canonical_path(disk.path()) + "/folder/città.s");
    CHECK_FALSE(real_path(disk.path("dangling")));
    CHECK(absolute_path("../link", disk.path("folder")) == disk.path("link"));

    CHECK(File::open(disk.path("link"), {.read = true}).read(9) == "nop");
    for (const char* name : {"link", "dangling", "pipe", "folder"}) {
        CHECK_THROWS_AS(File::open_ordinary(disk.path(name), {.write = true, .create = true}), std::system_error);
    }
    remove_all(disk.path("folder-link/"));
    CHECK(names_in(disk.path()) == Names{"dangling", "folder", "link", "pipe"});
    CHECK(names_in(disk.path("folder")) == Names{"città.s"});
}

TEST_CASE("a replacement shows only once committed, and leaves nothing behind") {
    const Disk disk;
    Replacement(disk.path("link")).write("dropped");
    Replacement replacement(disk.path("link"));
    replacement.write("new");
    CHECK(read_file(disk.path("link")) == "nop");
    replacement.commit();
    CHECK(read_file(disk.path("folder/città.s")) == "new");
    CHECK(is_link(disk.path("link")));
    CHECK(names_in(disk.path("folder")) == Names{"città.s"});
}

TEST_CASE("a folder has one claim at a time") {
    const TempDir folder;
    auto first = File::lock_folder(folder.path());
    CHECK(first);
    CHECK_FALSE(File::lock_folder(folder.path()));
    first.reset();
    CHECK(File::lock_folder(folder.path()));
}

TEST_CASE("a duplicate of a link is a link") {
    const Disk disk;
    duplicate(disk.path("dangling"), disk.path("a/b/link"));
    duplicate(disk.path("folder/città.s"), disk.path("a/file"));
    CHECK(is_link(disk.path("a/b/link")));
    CHECK(read_file(disk.path("a/file")) == "nop");
}

TEST_CASE("a failure gives its cause in words, without the path") {
    const Disk disk;
    CHECK(cause([&] { names_in(disk.path("absent")); }) == "no such file or folder");
    CHECK(cause([&] { names_in(disk.path("link")); }) == "not a directory");
    CHECK(cause([&] { open_to_read(disk.path("dangling")); }) == "no such file or folder");
}

}  // namespace damips::system
