// Which of a student's files are marked. Each expected mark is that of the file that a teacher would open.

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "emulator/text/accents.hpp"
#include "tests/tools/grader/marking/helpers.hpp"
#include "tools/grader/marking/open_test.hpp"
#include "tools/grader/marking/submitted_names.hpp"

namespace damips::grading {
namespace {

const std::string wrong = "# Longer than the answer, and it subtracts.\n" + replaced(doubler, "add", "sub");
const std::string broken = wrong + "to do\n";
const std::string calls_twice = replaced(doubler, "add $a0, $v0, $v0", "move $a0, $v0\njal twice\nmove $a0, $v0");
const std::string twice = ".globl twice\ntwice: add $v0, $a0, $a0\njr $ra\n";
const std::string stub = ".globl twice\ntwice:\n# Write the function here, in place of this comment.\njr $ra\n";
const std::string thrice = ".globl thrice\nthrice: mul $v0, $a0, 3\njr $ra\n";
const std::string call_tests =
    "[[test]]\nname = 'a'\ncall = 'twice'\nregisters = { a0 = 4 }\nexpect.registers = { v0 = 8 }\n"
    "[[test]]\nname = 'b'\ncall = 'thrice'\nregisters = { a0 = 4 }\nexpect.registers = { v0 = 12 }\n";

Assignment lab(const std::string& keys = "", Folder files = {}, const std::string& rules = "") {
    files.insert(files.end(), doubles.begin(), doubles.end());
    return assignment_of(keys + each_double + rules, files);
}

double score(const Folder& files, const Assignment& assignment = lab()) { return mark_files(assignment, files).score; }

Marks from_canvas(const Assignment& assignment, Folder files) {
    return mark(assignment, {.identity = {"student"}, .files = std::move(files), .has_upload_numbers = true});
}

TEST_CASE("the starter is passed over, however it was saved") {
    const Assignment assignment = lab("starter = 'start.s'\n", {{"start.s", wrong}});
    for (const std::string& copy : {wrong, "# Ann Lee\n" + wrong, "\xef\xbb\xbf" + replaced(wrong, "\n", "\r\n\t")}) {
        const Marks marks = mark_files(assignment, {{"start.s", copy}, {"src/a.s", doubler}});
        CHECK(marks.score == 2);
        CHECK(marks.choice.empty());
        check_has(marks.messages, "passed over `start.s` (the starter)");
    }
    check_has(mark_files(assignment, {{"start.s", wrong}, {"a.s", doubler + "oops\n"}}).problem, "a.s:");
    check_has(mark_files(assignment, {{"start.s", wrong}}).messages, "starter's code unchanged");

    const std::string named = wrong + ".data\n.asciiz \"NAME\"\n";
    CHECK(score({{"start.s", replaced(named, "NAME", "Ann")}, {"src/a.s", doubler}},
                lab("starter = 'start.s'\n", {{"start.s", named}})) == 2);
}

TEST_CASE("an unchanged part of the starter is kept if the program needs it") {
    const Assignment assignment = lab("starter = 'start/*'\n", {{"start/main.s", calls_twice}, {"start/f.s", stub}});
    CHECK(score({{"main.s", calls_twice}, {"f.s", twice}}, assignment) == 2);
    CHECK(score({{"main.s", calls_twice}, {"f.s", stub}, {"mine/g.s", twice}}, assignment) == 2);
}

TEST_CASE("drafts, empty files and stray files cost nothing") {
    for (const NamedFile& other : Folder{{"draft.s", broken},
                                         {"b.s", wrong},
                                         {"scratch.s", "finish this\n"},
                                         {"idea.s", "loop: addi $t0, $t0\n"},
                                         {"0.s", ""},
                                         {"README.md", "Run it.\n" + wrong},
                                         {"old/a.s", wrong}}) {
        CAPTURE(other.path);
        CHECK(score({other, {"a.s", doubler}}) == 2);
        CHECK(score({other, {"a.s", calls_twice}, {"lib/f.s", twice}}) == 2);
    }
}

TEST_CASE("a constant is no call for another file") {
    for (const char* constant : {".eqv read 5\n", "read = 5\n"}) {
        CHECK(score({{"a.s", constant + replaced(doubler, "5", "read")}, {"notes.s", "read: chapter 2\n"}}) == 2);
    }
}

TEST_CASE("a mistake in a file that is needed is the program's") {
    check_has(mark_files(lab(), {{"a.s", calls_twice}, {"f.s", twice + "oops\n"}}).problem, "f.s:4");
    check_has(mark_files(lab(), {{"a.s", broken}, {"unused.s", twice}}).problem, "a.s:");
}

TEST_CASE("an exception handler is needed, though no code names it") {
    const std::string handler = ".ktext 0x80000180\nmfc0 $k0, $14\naddiu $k0, $k0, 4\nmtc0 $k0, $14\neret\n";
    CHECK(score({{"a.s", replaced(doubler, "main:", "main: teq $zero, $zero\n")}, {"h.s", handler}},
                lab("dialect = 'mars'\n")) == 2);
}

TEST_CASE("source is found under the names that it really comes with") {
    for (const char* name : {"a.s (1)", "a (1).s", "a.s.txt", "A.ASM", "a.S", "a.spim", "a", "a.txt", "a.mars"}) {
        CAPTURE(name);
        CHECK(score({{name, doubler}}) == 2);
        CHECK(score({{"a.s", ""}, {name, doubler}, {"notes.s", "to do\n"}}) == 2);
    }
    CHECK(score({{"lab (2).s", doubler}, {"other.s", wrong}}, lab("sources = 'lab.s'\n")) == 2);
    CHECK(score({{"a.s", ".include \"b.s\"\n"}, {"b (1).s", doubler}}) == 2);
    CHECK(without_copy_marks("x (1)/f(a).s") == "x (1)/f(a).s");
}

TEST_CASE("an accent matches however it is stored") {
    const std::vector<std::pair<std::string, std::string>> names = {{"per\u00f2", "pero\u0300"},
                                                                    {"Vi\u1ec7t", "Vie\u0323\u0302t"},
                                                                    {"\u0439", "\u0438\u0306"},
                                                                    {"\u304c", "\u304b\u3099"},
                                                                    {"\ud55c", "\u1112\u1161\u11ab"}};
    for (const auto& [whole, parted] : names) {
        CHECK(decomposed(whole + "\xff") == parted + "\xff");
        CHECK(composed(parted + "\xff") == whole + "\xff");
        CHECK(score({{"a.s", ".include \"" + whole + ".inc\"\n"}, {parted + ".inc", doubler}}) == 2);
        CHECK(score({{"a.s", ".include \"" + parted + ".inc\"\n"}, {whole + ".inc", doubler}}) == 2);
    }
    CHECK(score({{"pero\u0300.s", doubler}}, lab("", {}, "[file_name]\npattern = 'per\u00f2\\.s'\n")) == 3);
}

TEST_CASE("versions are chosen by name, then depth, then the visible tests, and the choice is told") {
    const Marks named =
        mark_files(lab("", {}, "[file_name]\npattern = 'hw\\.s'\n"), {{"a.s", doubler}, {"src/hw.s", wrong}});
    CHECK(named.choice == "`src/hw.s` was marked, and not `a.s` (its name does not fit)");
    CHECK(mark_files(lab(), {{"a.s", wrong}, {"v1/a.s", doubler}}).choice ==
          "`a.s` was marked, and not `v1/a.s` (in a deeper folder)");
    const Marks tested = mark_files(lab(), {{"a.s", wrong}, {"b.s", doubler}});
    CHECK(tested.choice == "`b.s` was marked, and not `a.s` (worse on the visible tests)");
    CHECK(tested.identity.notes == std::vector{tested.choice});
    check_has(mark_files(lab(), {{"a.s", doubler}, {"b.s", broken}}).choice, "`b.s` (does not assemble: b.s:");
    CHECK(mark_files(lab(), {{"a.s", doubler}, {"b.s", doubler}}).choice.empty());

    CHECK(score({{"test.s", wrong}, {"src/a.s", doubler}}) == 2);
    CHECK(score({{"a.s", calls_twice}, {"f.s", stub}, {"g.s", twice}}) == 2);
    CHECK(score({{"v1/a.s", calls_twice}, {"v1/f.s", stub}, {"v2/a.s", calls_twice}, {"v2/f.s", twice}}) == 2);
    CHECK(score({{"a.s", replaced(doubler, "main:", "")}, {"b.s", wrong}}, lab("dialect = 'mars'\n")) == 2);
}

TEST_CASE("hidden tests decide no choice, and the debugger opens what was marked") {
    const Folder files = {{"a.s", wrong}, {"b.s", doubler}};
    CHECK(score(files, lab("", {}, "hidden = true\n")) == 0);
    const Assignment assignment = lab();
    const Sources opened =
        open_test(assignment, {.identity = {"x"}, .files = files}, cases_of(assignment)[0]).prepared.program.sources;
    CHECK(opened.front().name() == "b.s");
    CHECK(mark(assignment, {.identity = {"x"}, .files = files}, {.visible_only = true, .only_test = 1}).score == 1);
}

TEST_CASE("functions with no main are found in one file or in several") {
    const Assignment assignment = assignment_of("starter = 'f.s'\n" + call_tests, {{"f.s", stub}});
    CHECK(score({{"f.s", twice}, {"g.s", thrice}, {"notes.s", "to do\n"}}, assignment) == 2);
    CHECK(score({{"f.s", stub}, {"mine.s", twice + thrice}}, assignment) == 2);
    CHECK(score({{"a.s", twice + thrice}, {"old/a.s", stub + thrice}, {"b.s", thrice + stub}}, assignment) == 2);
    CHECK(score({{"f.s", twice + "main: nop\n"}, {"g.s", thrice + "main: nop\n"}}, assignment) == 2);
    const Marks half = mark_files(assignment, {{"f.s", twice}, {"g.s", thrice + "oops\n"}});
    CHECK(half.score == 1);
    check_has(half.choice, "g.s:4");
}

TEST_CASE("given code may include the student's file") {
    const Assignment assignment = lab("given = 'main.s'\n", {{"main.s", calls_twice + ".include \"hw.s\"\n"}});
    CHECK(score({{"hw.s", twice}, {"other.s", stub}}, assignment) == 2);
    CHECK(from_canvas(assignment, {{"hw-3.s", twice}, {"main-1.s", "oops"}}).score == 2);
}

TEST_CASE("Canvas's number goes only where the name is wanted without it") {
    CHECK(from_canvas(lab(), {{"lab.s", calls_twice}, {"lab-2.s", twice}}).score == 2);
    const std::string includer = calls_twice + ".include \"part-2.s\"\n";
    CHECK(from_canvas(lab(), {{"lab.s", includer}, {"part-2.s", twice}}).identity.notes.empty());
    const Marks restored = from_canvas(lab(), {{"lab-1.s", includer}, {"part-2-1.s", twice}});
    CHECK(restored.score == 2);
    CHECK(restored.identity.notes == std::vector<std::string>{"`part-2-1.s` was taken as `part-2.s`"});

    const Assignment named = lab("", {}, "[file_name]\npattern = 'hw\\.s'\n");
    CHECK(from_canvas(named, {{"hw-1.s", doubler}}).score == 3);
    CHECK(score({{"hw-1.s", doubler}}, named) == 2);
    CHECK(from_canvas(lab("sources = 'hw-2.s'\n"), {{"hw-2.s", doubler}}).score == 2);
}

TEST_CASE("the text that is compared has every assembled file, and no other") {
    const Folder files = {{"a.s", ".include \"b.inc\"\n"}, {"b.inc", calls_twice}, {"f.s", twice}, {"x.s", thrice}};
    std::string text;
    for (const NamedFile& file : source_files(lab(), {.identity = {"x"}, .files = files})) text += file.bytes;
    CHECK(text == files[0].bytes + twice + calls_twice);
}

TEST_CASE("choosing stops after a bounded number of steps, which quick failures hardly use") {
    const Assignment assignment = lab("", {}, "steps = 10000\n");
    for (const std::string ending : {"b main\n", "jr $ra\n"}) {
        Folder files = {{"short.s", doubler}};
        for (int i = 0; i < 40; ++i) {
            files.push_back({fmt::format("{}.s", i), fmt::format("#{:200}\nmain: li $t0, {}\n{}", "", i, ending)});
        }
        const Marks marks = mark_files(assignment, files);
        CHECK(marks.score == (ending == "b main\n" ? 0 : 2));
        check_has(marks.choice, "and 35 more");
        CHECK((marks.choice.find("too many to try") != std::string::npos) == (marks.score == 0));
    }
}

TEST_CASE("no order or choice of clutter changes the mark") {
    Folder clutter = {{"b.s", wrong}, {"c.s", broken}, {"old/a.s", wrong}, {"old/f.s", stub},
                      {"e.s", ""},    {"n.txt", "hi"}, {"f copy.s", stub}, {"z.s", thrice}};
    std::mt19937 random(1);
    for (std::size_t round = 0; round < 24; ++round) {
        std::shuffle(clutter.begin(), clutter.end(), random);
        Folder files(clutter.begin(), clutter.begin() + static_cast<std::ptrdiff_t>(round % clutter.size()));
        files.insert(files.end(), {{"a.s", calls_twice}, {"f.s", twice}});
        std::shuffle(files.begin(), files.end(), random);
        CHECK(score(files) == 2);
    }
}

}  // namespace
}  // namespace damips::grading
