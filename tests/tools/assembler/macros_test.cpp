// Macros, .eqv and .include give what the same program gives when written out.
#include <fmt/core.h>

#include <map>

#include "tests/tools/assembler/helpers.hpp"

namespace damips {
namespace {

AssemblyOptions with_files(const std::map<std::string, std::string>& files) {
    AssemblyOptions options = plain(Dialect::Mars);
    options.load_include = [files](std::string_view path, const SourceFile&, std::string& problem) {
        const auto found = files.find(std::string(path));
        problem = "no such file";
        return found == files.end() ? std::nullopt : std::optional(SourceFile(found->first, found->second));
    };
    return options;
}

void check_same(const std::string& source, const std::string& written_out,
                const AssemblyOptions& options = with_files({})) {
    INFO(source);
    const Program actual = assemble_ok(source, options);
    const Program expected = assemble_ok(written_out, options);
    CHECK(text_of(actual) == text_of(expected));
    CHECK(bytes_of(actual) == bytes_of(expected));
}

// The one error that a source gives, rendered.
std::string error_of(const std::string& source, const AssemblyOptions& options = with_files({})) {
    const Assembly assembly = assemble_text(source, options);
    INFO(messages_of(assembly));
    CHECK(assembly.diagnostics.size() == 1);
    CHECK_FALSE(assembly.ok());
    return messages_of(assembly);
}

}  // namespace

TEST_CASE("a macro is called with or without parentheses and commas") {
    const std::string macro = ".macro set(%r, %v)\nli %r, %v\n.end_macro\n";
    for (const char* call :
         {"set($t0, -5)", "set ($t0 -5)", "x: set $t0, -5", "set $t0 -5", "set($t0, 1 - 6)", "set($t0, (2-7))"}) {
        check_same(macro + call, "li $t0, -5");
    }
    check_same(".macro get $from\nlw $a0, $from\n.end_macro\nget(-4($sp))\nget(($t0))",
               "lw $a0, -4($sp)\nlw $a0, ($t0)");
}

TEST_CASE("macros are overloaded by their number of arguments, and may call each other") {
    check_same(
        ".macro quit(%code)\nli $a0, %code\nli $v0, 17\n.end_macro\n.macro quit\nquit(0)\n.end_macro\n"
        ".macro twice(%body)\n%body()\n%body\n.end_macro\n.macro add(%r)\nadd %r, %r, "
        "1\n.end_macro\ntwice(quit)\nadd($t0)",
        repeated("li $a0, 0\nli $v0, 17\n", 2) + "add $t0, $t0, 1");
}

TEST_CASE("each call has its own labels") {
    check_same(
        ".macro say(%s)\n.data\nmsg: .asciiz %s\n.text\nla $a0, msg\nb end\nend: .end_macro\nsay(\"a, b\")\nsay "
        "\"c\"\nend: j end",
        ".data\nm: .asciiz \"a, b\"\nn: .asciiz \"c\"\n.text\nla $a0, m\nb x\nx: la $a0, n\nb y\ny: j y");
}

TEST_CASE(".eqv replaces whole words, outside strings") {
    check_same(
        ".eqv N 4\n.eqv COUNT $t0\n.eqv CLEAR li COUNT, N\n.eqv TOP N($sp)\nCLEAR\nlw COUNT, TOP\n.data\nN2: .ascii "
        "\"N\":N",
        "li $t0, 4\nlw $t0, 4($sp)\n.data\n.ascii \"NNNN\"");
}

TEST_CASE("an included file shares labels, macros and the segment") {
    check_same(
        ".include \"a.s\"\nstop\nj inner", "inner: li $v0, 10\nj inner",
        with_files({{"a.s", ".include \"lib\\b.s\"\ninner:"}, {"lib/b.s", ".macro stop\nli $v0, 10\n.end_macro"}}));
}

TEST_CASE("words from a macro are mapped to its line and to the outermost call") {
    const Program program =
        assemble_ok(".macro a(%r)\nmflo %r\n.end_macro\n.macro c\na($t0)\n.end_macro\nc()", with_files({}));
    CHECK(file_and_line(program.sources, program.lines.at(0).span) == "test.s:2");
    CHECK(file_and_line(program.sources, program.lines.at(0).expanded_at) == "test.s:7");
}

TEST_CASE("an error in a macro is reported once, with the call") {
    const std::string text = error_of(".macro m(%r)\nmflo %r\n.end_macro\nm(5)\nm(6)");
    CHECK_THAT(text, has_substring("test.s:2:6: error"));
    CHECK_THAT(text, has_substring("test.s:4:1: note: in this call of the macro `m`"));
}

TEST_CASE("mistakes with macros and includes are explained") {
    const std::string macro = ".macro print(%x)\nnop\n.end_macro\n";
    CHECK_THAT(error_of(macro + "print(1, 2)"), has_substring("takes 1 argument, but is given 2"));
    CHECK_THAT(error_of(macro + "pritn(1)"), has_substring("did you mean `print`?"));
    CHECK_THAT(error_of(".macro m\nli $t0, %y\n.end_macro\nm"), has_substring("`%y` is not a macro parameter"));
    CHECK_THAT(error_of(".macro m\nnop\nmain: nop"), has_substring("has no .end_macro"));
    CHECK_THAT(error_of("nop\n.end_macro"), has_substring("has no .macro"));
    CHECK_THAT(error_of(".eqv N 1\n.eqv N 1\n.eqv N 2\nnop"), has_substring("test.s:3:6: error: `N` is defined twice"));
    CHECK_THAT(error_of(".include \"gone.s\"\nprint(1)"), has_substring("cannot include `gone.s`: no such file"));
    CHECK_THAT(error_of(".include \"a.s\"", plain()), has_substring("cannot include"));
}

TEST_CASE("what would never end is refused") {
    CHECK_THAT(error_of(".macro m\nm\nm\n.end_macro\nm"), has_substring("calls itself"));
    CHECK_THAT(error_of(".eqv A B\n.eqv B A\nli $t0, A"), has_substring("defined by itself"));
    const AssemblyOptions options = with_files({{"a.s", ".include \"b.s\""}, {"b.s", ".include \"a.s\""}});
    CHECK_THAT(error_of(".include \"a.s\"", options), has_substring("`a.s` includes itself"));
}

TEST_CASE("doubling 60 times meets the limit on source") {
    std::string macros = ".macro m0\n.end_macro\n";
    std::string arguments = ".macro m0(%x)\n.end_macro\n";
    std::string equivalences = ".eqv m0 1\n";
    std::map<std::string, std::string> files = {{"0", ""}};
    for (int i = 1; i <= 60; ++i) {
        macros += fmt::format(".macro m{0}\nm{1}\nm{1}\n.end_macro\n", i, i - 1);
        arguments += fmt::format(".macro m{}(%x)\nm{}(%x+%x)\n.end_macro\n", i, i - 1);
        equivalences += fmt::format(".eqv m{0} m{1} m{1}\n", i, i - 1);
        files[std::to_string(i)] = repeated(fmt::format(".include \"{}\"\n", i - 1), 2);
    }
    AssemblyOptions options = with_files(files);
    options.max_source = 1U << 20;
    for (const std::string& source :
         {macros + "m60", arguments + "m60(1)", equivalences + ".word m60", std::string(".include \"60\"")}) {
        CHECK_THAT(error_of(source, options), has_substring("limit of 1 MB"));
    }
    options.max_nesting = 10;
    CHECK_THAT(error_of(macros + "m60", options), has_substring("limit of 10 levels"));
}

}  // namespace damips
