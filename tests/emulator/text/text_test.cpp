#include "emulator/text/text.hpp"

#include "emulator/text/diagnostic.hpp"
#include "tests/support/catch.hpp"

namespace damips {

using namespace std::string_literals;

TEST_CASE("only ASCII letters have a case") {
    CHECK(lower_case("@AZ[`az{ \xc3\x89") == "@az[`az{ \xc3\x89");
    for (const char c : {'@', '[', '`', '{', '\xc9'}) CHECK_FALSE(is_letter(c));
}

TEST_CASE("a number is all digits, and within its bound") {
    CHECK(parse_unsigned("18446744073709551615") == UINT64_MAX);
    CHECK(parse_unsigned("fF", 16, 255) == 255U);
    CHECK_FALSE(parse_unsigned("100", 16, 255));
    for (const char* wrong : {"", "-1", "+1", " 1", "1 ", "0x1", "18446744073709551616"})
        CHECK_FALSE(parse_unsigned(wrong));
}

TEST_CASE("a character is unfinished until its last byte") {
    for (const std::string character : {"\xc3\xa9", "\xe2\x82\xac", "\xf0\x9f\x98\x80"}) {
        for (std::size_t size = 0; size <= character.size(); ++size) {
            CHECK(unfinished_bytes("a" + character.substr(0, size)) == size % character.size());
        }
    }
}

TEST_CASE("sizes are exact") {
    CHECK(describe_size(0) == "0 bytes");
    CHECK(describe_size(1) == "1 byte");
    CHECK(describe_size(1025) == "1025 bytes");
    CHECK(describe_size(1536 << 10) == "1536 KB");
    CHECK(describe_size(64 << 20) == "64 MB");
}

TEST_CASE("text is the same however it was saved") {
    const std::string clean = "a \xc3\xa9\n\nb\n";
    CHECK(decode_text("\xef\xbb\xbf" + clean) == clean);
    CHECK(decode_text("a \xc3\xa9\r\n\r\nb\r\n\x1a") == clean);
    CHECK(decode_text("a \xc3\xa9\r\rb\r") == clean);
    CHECK(decode_text("a \xc3\xa9\r\r\n\r\r\nb\r\r\n") == clean);
    const std::string utf16 = "a\0 \0\xe9\0\n\0\n\0b\0\n\0"s;
    CHECK(decode_text("\xff\xfe" + utf16) == clean);
    CHECK(decode_text(utf16) == clean);
    CHECK(decode_text("\xfe\xff\xd8\x3d\xde\x00"s) == "\xf0\x9f\x98\x80");
    CHECK(decode_text("Latin-1 \xe9") == "Latin-1 \xe9");
}

TEST_CASE("a terminal is never handed a control from a user's text") {
    CHECK(printable("\x1b[2J\n\xe9\xc2\x9b \xc3\xa9") == "\\x1b[2J\\x0a\\xe9\\u009b \xc3\xa9");
}

TEST_CASE("the speller offers only what is close") {
    const auto best = [](const char* typed) {
        Speller speller(typed);
        for (const char* word : {"di", "add", "addi", "addiu", "syscall", "done", "j"}) speller.offer(word);
        return speller.best();
    };
    CHECK(best("adid") == "addi");
    CHECK(best("adi") == "add");
    CHECK(best("sycall") == "syscall");
    CHECK(best("DONE") == "done");
    CHECK(best("x").empty());
    CHECK(best("multiply").empty());
}

TEST_CASE("the caret stands under its span, past tabs and accents") {
    const Sources sources = {SourceFile("a.s", "nop\n\xc3\xa9:\tadd $x\n")};
    const Diagnostic error{.span = {0, 12, 2}, .message = {"test", "bad"}, .help = "one\ntwo"};
    CHECK(render(error, sources) ==
          "a.s:2:8: error: bad\n    \xc3\xa9:      add $x\n                ^~\nhelp: one\n      two\n");
}

TEST_CASE("long lines are clipped, and errors past the twentieth are counted") {
    const Sources sources = {SourceFile("a.s", std::string(5000, 'a') + "X" + std::string(5000, 'b'))};
    const std::vector<Diagnostic> errors(23, {.span = {0, 5000, 1}, .message = {"test", "bad"}});
    CHECK(render(errors[0], sources).size() < 300);
    CHECK_THAT(render(errors[0], sources), has_substring("aXb"));
    CHECK_THAT(render(errors, sources), has_substring("and 3 more errors"));
}

}  // namespace damips
