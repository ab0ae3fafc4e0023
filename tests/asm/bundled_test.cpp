#include "asm/bundled.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {

TEST_CASE("every MIPS source is embedded byte for byte") {
    const std::size_t root_length = source_path("").size();
    for (const std::string& path : files_in(source_path("asm"), ".s")) {
        CAPTURE(path);
        const auto content = bundled_file(path.substr(root_length));
        CHECK(std::string(content.value_or("missing")) == read_file(path));
    }
}

TEST_CASE("embedded files are found by whole path, and listed by prefix") {
    CHECK_FALSE(bundled_file("asm/ARCHxx"));
    CHECK_FALSE(bundled_file("asm/CMakeLists.txt"));
    CHECK(bundled_files("ARCHxx").empty());

    const auto found = bundled_files("asm/ARCHxx");
    REQUIRE(found.size() == 1);
    CHECK(found[0].path == "asm/ARCHxx.s");
}

}  // namespace damips
