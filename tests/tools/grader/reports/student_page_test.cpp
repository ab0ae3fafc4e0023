#include "tests/support/catch.hpp"
#include "tests/tools/grader/reports/helpers.hpp"

namespace damips::grading {
namespace {

TEST_CASE("Sources come back from the results folder, and a damaged file is refused") {
    const ClassSources sources = {{awkward, pack_sources({{"a.s", "main:\tnop"}, {"b/é.s", "\x1b\n"}})}};
    const std::string bytes = write_sources(sources);
    const Folder files = sources_of(read_sources(bytes).value_or(ClassSources{}), awkward);
    REQUIRE(files.size() == 2);
    CHECK(files[1].path == "b/é.s");
    CHECK(joined_text(files) == "main:\tnop\n\\x1b\n");
    CHECK(!read_sources(bytes.substr(0, bytes.size() - 8)));
    CHECK(!read_sources(""));
}

TEST_CASE("A source is cut at 256 KB, and says so") {
    const std::size_t limit = 256U << 10;
    const std::size_t size = GENERATE_COPY(range(limit - 6, limit + 2), 4 * limit);
    const char filler = GENERATE('\n', 'x', '\x01');
    const std::string text =
        joined_text(sources_of({{"x", pack_sources({{"a.s", std::string(size, filler)}, {"b.s", "nop\n"}})}}, "x"));
    CHECK(text.size() < limit + 100);
    CHECK(text.find("too long to be shown") != std::string::npos);
}

TEST_CASE("A student's page links only to lines that they have") {
    const Marks marks{.identity = {"Ann"}, .messages = "a.s:2:1: a.s:3 data.s:1 lib/a.s:1 (b c.s:1)"};
    const std::string page = reports::student_page({"T"}, marks, {{"a.s", "1\n2\n"}, {"b c.s", "1\n"}});
    CHECK_THAT(page,
               has_substring(R"(<a href="#line-0-2">a.s:2</a>:1: a.s:3 data.s:1 lib/a.s:1 (<a href="#line-1-1">)"));
    CHECK_THAT(page, has_substring(R"(id="line-0-2")") && has_substring(R"(id="line-1-1")"));
}

TEST_CASE("A student's page keeps text as text, and has a hidden test's pictures and comments only once released") {
    ClassResults results = small_class();
    ItemMark& hidden = results.submissions[1].items[2];
    hidden.comment = "secret <comment>";
    hidden.pictures = {{"actual", "foobar"}};
    const auto page = [&] { return files_of(results).at("pages/Niccolò Verdi.html"); };
    CHECK_THAT(page(), !has_substring("secret") && !has_substring("<img") && !has_substring("Anna"));
    results.scheme.hidden_released = true;
    CHECK_THAT(page(), has_substring("secret &lt;comment&gt;") && has_substring("base64,Zm9vYmFy\""));

    const ClassResults odd = awkward_class();
    CHECK_THAT(reports::student_page(odd.scheme, odd.submissions[0], sources_of(odd.sources, awkward)),
               !has_substring("<b>") && !has_substring("<!--") && !has_substring("</script"));
}

}  // namespace
}  // namespace damips::grading
