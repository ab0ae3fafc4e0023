#include "emulator/text/encoding.hpp"

#include <random>

#include "emulator/text/text.hpp"
#include "tests/support/catch.hpp"

namespace damips {

using namespace std::string_literals;

// The letters are those of Python's cp1252 and cp437 codecs.
TEST_CASE("a byte that is not UTF-8 is shown as Windows-1252") {
    CHECK(as_utf8("\x80\x85\x8a\x93\x94\x9f perch\xe9") == "€…Š“”Ÿ perché");
    CHECK(as_utf8("é \xe9 →") == "é é →");
    CHECK(from_windows_1252("\x80 caff\xe8") == "€ caffè");
    CHECK(to_windows_1252("€ caffè →") == "\x80 caff\xe8 →");
    CHECK(from_code_page_437("Nicol\x95 \x80\xe1") == "Nicolò Çß");
}

TEST_CASE("any bytes come back whole from the editor") {
    std::mt19937 random(1252);
    for (int round = 0; round < 2000; ++round) {
        std::string bytes;
        for (int piece = 0; piece < 8; ++piece) {
            if (random() % 2 == 0) {
                bytes += static_cast<char>(random());
            } else {
                append_utf8(bytes, static_cast<char32_t>(random() % (piece % 2 == 0 ? 0x200 : 0x11000)));
            }
        }
        CAPTURE(printable(bytes));
        REQUIRE(is_utf8(from_windows_1252(bytes)));
        REQUIRE(to_windows_1252(from_windows_1252(bytes)) == bytes);
        REQUIRE(count_characters(as_utf8(bytes)) == count_characters(bytes));
    }
}

TEST_CASE("UTF-16 is known by its mark or its zeros, and a stream by its start") {
    for (const std::string& wide : {"\xff\xfen\0\n\0"s, "\xfe\xff\0n\0\n"s, "n\0\n\0"s, "\0n\0\n"s}) {
        CHECK(is_utf16(wide));
        CHECK(may_be_utf16(wide.substr(0, 3)));
        const std::string narrow = without_utf16(wide);
        CHECK(narrow.substr(size_of_marks(narrow)) == "n\n");
    }
    for (const std::string& other : {"next\n"s, "\xe9t\xe9\n"s, "PK\3\4\x14\0\0\0"s}) {
        CHECK_FALSE(is_utf16(other));
        CHECK_FALSE(may_be_utf16(other));
        CHECK(without_utf16(other) == other);
    }
}

}  // namespace damips
