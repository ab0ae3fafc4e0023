#include "tests/fuzz/oracles.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips::fuzz {

TEST_CASE("every fuzz target passes its seeds and its kept inputs") {
    for (const Target* target : targets) {
        const std::string name(target->name);
        INFO(name);
        for (const std::string& seed : target->seeds()) CHECK_NOTHROW(target->run(seed));
        for (const std::string& path : files_in(source_path("tests/fuzz/inputs/" + name), "")) {
            INFO(path);
            CHECK_NOTHROW(target->run(read_file(path)));
        }
    }
}

TEST_CASE("the oracles object to what they should") {
    for (const char* text : {"\x1b[2J", "\r", "\xff", "\xc2\x9b"}) CHECK_THROWS(expect_harmless(text));
    CHECK_THROWS(expect_json("{\"score\": nan}"));
    const std::vector<Diagnostic> past_the_end = {{.span = {0, 2, 2}, .message = {"test", "here"}}};
    CHECK_THROWS(expect_sound(past_the_end, {SourceFile("a.s", "nop")}));
}

}  // namespace damips::fuzz
