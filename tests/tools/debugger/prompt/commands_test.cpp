// The prompt's commands, on a program whose every value can be worked out on paper.

#include "tools/debugger/prompt/commands.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/debugger/prompt/talk.hpp"

namespace damips::debug {
namespace {

TEST_CASE("each motion stops where GDB's would") {
    const auto stops_at = [](int line, std::initializer_list<std::string_view> commands) {
        INFO(*(commands.end() - 1));
        CHECK_THAT(Talk()(commands), has_substring(fmt::format("at p.s:{}, step", line)));
    };
    stops_at(25, {"s 4"});
    stops_at(11, {"n 4"});
    stops_at(9, {"n", ""});
    stops_at(11, {"n 4", "si"});
    stops_at(11, {"ni 4"});
    stops_at(11, {"s 4", "fin"});
    stops_at(17, {"u 16", "u"});
    stops_at(26, {"n 4", "rs"});
    stops_at(10, {"n 4", "rn"});
    stops_at(26, {"n 4", "rsi"});
    stops_at(10, {"n 4", "rni"});
    stops_at(10, {"s 5", "reverse-f"});
    stops_at(25, {"c", "b square", "rc"});
    stops_at(7, {"c", "rc"});
    stops_at(7, {"c", "start"});
    stops_at(7, {"b main", "r"});
    stops_at(11, {"n 4", "goto 0", "goto end"});
}

TEST_CASE("breakpoints keep their numbers, conditions and counts") {
    CHECK(Talk()({"b square if $a0 == 5", "c", "p $s1"}) == "$s1 = 1 (0x00000001)\n");
    CHECK(Talk()({"b square", "ignore 1 1", "c", "p/d $a0"}) == "$a0 = 4\n");
    CHECK(Talk()({"b square", "c 3", "p/d $a0"}) == "$a0 = 5\n");
    CHECK(Talk()({"b 25", "cond 1 $a0 > 3", "r", "p/d $a0"}) == "$a0 = 4\n");
    CHECK(Talk()({"b 25", "dis", "en 1", "c", "p/d $a0"}) == "$a0 = 3\n");
    CHECK_THAT(Talk()({"tb square", "c", "c"}), has_substring("exited with status 0"));
    CHECK_THAT(Talk()({"b square", "disable 1", "c"}), has_substring("exited with status 0"));
    CHECK_THAT(Talk()({"b 8", "d 1", "u 9", "b square", "r"}), has_substring("Breakpoint 2, in square"));
    CHECK_THAT(Talk()({"watch total", "c", "c"}), has_substring("Old value = 9 (0x00000009)\n  New value = 25 "));
    CHECK_THAT(Talk()({"rwatch items[2]", "c"}), has_substring("accessed at p.s:9\n  Value = 5 "));
    CHECK_THAT(Talk(".data\na: .byte 1, 2, 3, 4, 5\n.text\nmain: sb $zero, a+2\njr $ra")({"watch a", "c"}),
               has_substring("(a+2)\n  Old value = 3 (0x03)"));
}

TEST_CASE("values are shown in each format, and can be changed") {
    Talk talk;
    CHECK(talk({"p -2"}) == "-2 = -2 (0xfffffffe)\n");
    CHECK(talk({"p/u -2"}) == "-2 = 4294967294\n");
    CHECK(talk({"p /c 10"}) == "10 = 10 '\\n'\n");
    CHECK(talk({"p/t byte(items)"}) == "byte(items) = 00000011\n");
    CHECK(talk({"set $f2 = 1.5", "p/x $f2"}) == "$f2 = 0x3fc00000\n");
    CHECK_THAT(talk({"i f"}), has_substring("$f2   1.5 (0x3fc00000)"));
    CHECK_THAT(talk({"p items"}), has_substring("(0x10010000), which holds {3, 4, 5}"));
    CHECK(talk({"x/s title"}) == "0x10010010 (title):  \"Sum: \"\n");
    CHECK(talk({"x/2xh items", ""}) == "0x10010004 (items+4):  0x0004  0x0000\n");
    CHECK_THAT(talk({"display/d $s1", "n 2"}), has_substring("  $s1 = 3 (0x00000003), was 0\n1: $s1 = 3\n"));
    talk({"set var $s1 = 2", "set items[0] = 10", "c"});
    CHECK(talk.host.output() == "Sum: 141");
}

TEST_CASE("a stop shows a pseudo-instruction's expansion, and no real instruction's") {
    CHECK_THAT(Talk()({"n 4", "si"}), has_substring("lui $at, 0x1001\n             -> 0x00400038  lw $t0, 12($at)"));
    CHECK(Talk()({"n 2"}).find("->") == std::string::npos);
}

TEST_CASE("who names the line that wrote or printed") {
    Talk talk;
    CHECK_THAT(talk({"who total"}), has_substring("No instruction"));
    CHECK_THAT(talk({"c", "who total"}), has_substring("p.s:13"));
    CHECK_THAT(talk({"who $s1"}), has_substring("p.s:15"));
    CHECK_THAT(talk({"who printed"}), has_substring("p.s:22"));
    CHECK_THAT(talk({"who printed 4"}), has_substring("p.s:19"));
    CHECK_THAT(talk({"who printed \"25\""}), has_substring("Byte 5, \"2\", was printed in main at p.s:22"));
}

TEST_CASE("findings and faults stop the run, and leave its history") {
    const std::string source = "main: jal f\nlw $t0, 0($zero)\nf: li $s0, 1\njr $ra\n";
    Talk talk(source);
    CHECK_THAT(talk({"c"}), has_substring("[saved-registers]"));
    CHECK_THAT(talk({"c"}), has_substring("p.s:2:1: error:"));
    CHECK_THAT(talk({"rs", "bt"}), has_substring("in f at p.s:4\n#1"));
    CHECK_THAT(Talk(source)({"check off", "r"}), has_substring("Fault, in main"));
}

TEST_CASE("an interruption ends any endless command") {
    Talk talk("main: b main\n");
    talk.patience = 3;
    for (const char* command : {"c", "s 99999999999", "u", "goto 99999999999"}) {
        CHECK_THAT(talk({command}), has_substring("Interrupted, in main"));
    }
}

TEST_CASE("mistakes are refused, and users' text stays text") {
    Talk talk("main: jr $ra # \x1b[2J\n");
    for (const char* command :
         {"prnt", "re",    "p",     "p/z 1", "x",   "x/q 0",       "x 0",  "s two", "b 99",       "b main if",
          "d 4",  "watch", "set 1", "info",  "who", "who printed", "l 99", "fin",   "check on x", "\x1b[2J"}) {
        INFO(command);
        CHECK(talk({command}).starts_with("error: "));
        CHECK(talk.said.find('\x1b') == std::string::npos);
    }
    CHECK_THAT(talk({"l"}), has_substring("\\x1b[2J"));
}

TEST_CASE("help, completion and the manual know every command") {
    Talk talk;
    const std::string manual = read_file(source_path("docs/debugging.md"));
    for (const auto& group : prompt::command_groups) {
        for (const auto& command : group.commands()) {
            const std::string name(command.name);
            CHECK_THAT(talk({"help " + name}), has_substring(std::string(command.summary)));
            CHECK_THAT(manual, has_substring("`" + name));
        }
    }
    CHECK_THAT(talk({"help addu"}), has_substring("addu rd, rs, rt"));
    CHECK_THAT(talk({"help blt"}), has_substring("pseudo-instruction"));
    CHECK_THAT(talk({"help syscall 5"}), has_substring("read_int"));
    using Words = std::vector<std::string>;
    CHECK(talk.prompt.complete("", "fi") == Words{"finish"});
    CHECK(talk.prompt.complete("p ", "t") == Words{"title", "total"});
    CHECK(talk.prompt.complete("p ", "$v") == Words{"$v0", "$v1"});
    CHECK(talk.prompt.complete("info ", "r") == Words{"registers"});
}

}  // namespace
}  // namespace damips::debug
