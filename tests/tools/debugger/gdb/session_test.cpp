// Sessions with the real gdb-multiarch, which is given nothing but the port that damips announces.

#include "tests/tools/images/helpers.hpp"

namespace damips {
namespace {

// A command for GDB, and what its reply must hold.
struct Exchange {
    std::string command;
    std::string reply{};
};

// The program's output goes to `out`. The result is the exit status of damips.
int converse(const Workspace& folder, const std::string& arguments, const std::vector<Exchange>& exchanges) {
    const std::string mark = "@@";
    std::string commands;
    for (const Exchange& exchange : exchanges) commands += "echo " + mark + "\n" + exchange.command + "\n";
    folder.write("commands", commands);
    const ProcessResult result =
        folder.shell("rm -f err; echo 42 | \"$0\" debug --gdb 0 " + arguments + R"( >out 2>err &
        until grep -qs 'target remote' err; do kill -0 $! || exit 99; sleep 0.02; done
        connect=$(grep -o 'target remote [0-9.:]*' err)
        gdb-multiarch -nx -batch -ex "$connect" -x commands 2>&1
        wait $!)");
    CAPTURE(arguments, result.out);
    std::size_t at = result.out.find(mark);
    for (const Exchange& exchange : exchanges) {
        CAPTURE(exchange.command);
        REQUIRE(at != std::string::npos);
        const std::size_t next = result.out.find(mark, at + mark.size());
        REQUIRE_THAT(result.out.substr(at, next - at), has_substring(exchange.reply));
        at = next;
    }
    return result.status;
}

std::string calls() { return read_file(source_path("tests/tools/debugger/gdb/calls.s")); }

}  // namespace

TEST_CASE("GDB steps both ways where there are no delay slots") {
    if (!have_peer("gdb-multiarch")) return;
    const Workspace folder(calls());
    for (const std::string dialect : {"spim", "mars"}) {
        converse(folder, "p.s --dialect " + dialect,
                 {{"next 2", "7\t"},
                  {"next", "8\t"},
                  {"print $v0", "= 6"},
                  {"reverse-next", "7\t"},
                  {"step", "sum () at p.s:18"},
                  {"stepi", "21\t"},
                  {"next 5", "26\t"},
                  {"print $v0", "= 3"},
                  {"next 2", "28\t"},
                  {"backtrace", "in main () at p.s:7"},
                  {"reverse-next 3", "25\t"},
                  {"reverse-finish", "7\t"},
                  {"stepi", "18\t"},
                  {"finish", "8\t"},
                  {"reverse-step", "30\t"},
                  {"reverse-stepi", "29\t"},
                  {"reverse-continue", "No more reverse-execution history"}});
    }
}

TEST_CASE("GDB breaks on a branch and just after one, and sees the whole stack") {
    if (!have_peer("gdb-multiarch")) return;
    const Workspace folder(calls());
    const int status = converse(folder, "p.s",
                                {{"tbreak 19"},
                                 {"continue", "19\t"},
                                 {"backtrace", "#4  0x00400030 in main"},
                                 {"break 9"},
                                 {"break 10", "line 10"},
                                 {"continue", "9\t"},
                                 {"x/i $pc", "bnez"},
                                 {"continue", "9\t"},
                                 {"continue", "9\t"},
                                 {"continue", "10\t"},
                                 {"reverse-continue", "9\t"},
                                 {"print $s0", "= 0"},
                                 {"break done", "line 28"},
                                 {"reverse-continue", "28\t"},
                                 {"delete"},
                                 {"continue", "exited with code 07"}});
    CHECK(status == 7);
    CHECK(folder.read("out") == "1");
}

TEST_CASE("GDB watches, edits and asks who") {
    if (!have_peer("gdb-multiarch")) return;
    const Workspace folder(calls());
    const int status = converse(folder, "p.s",
                                {{"watch *(int *)&total"},
                                 {"continue", "New value = 1\nmain () at p.s:11"},
                                 {"monitor who total", "in main at p.s:10"},
                                 {"next", "12\t"},
                                 {"reverse-continue", "New value = 0"},
                                 {"x/i $pc", "sw"},
                                 {"delete"},
                                 {"rwatch *(int *)&total"},
                                 {"set $v0 = 55"},
                                 {"continue", "Value = 55"},
                                 {"set $f2 = 1.5"},
                                 {"monitor goto 0"},
                                 {"maintenance flush register-cache"},
                                 {"frame", "5\t"},
                                 {"continue", "Value = 55"},
                                 {"print $f2", "= 1.5"},
                                 {"detach"}});
    CHECK(status == 7);
    CHECK(folder.read("out") == "55");
}

TEST_CASE("a fault is a signal, with the past still there") {
    if (!have_peer("gdb-multiarch")) return;
    const Workspace folder("main:\n" + then_echoes_a_number + then_faults);
    converse(folder, "p.s",
             {{"continue", "SIGSEGV"},
              {"reverse-stepi 3", "4\t"},
              {"print $v0", "= 42"},
              {"reverse-continue", "No more"},
              {"continue", "SIGSEGV"},
              {"print $a0", "= 42"}});
    CHECK(folder.read("out") == "42");
}

TEST_CASE("GDB debugs compiled C") {
    if (!have_peer("gdb-multiarch") || !have_peer("mipsel-linux-gnu-gcc")) return;
    const Workspace folder;
    folder.write("c.c",
                 "int twice(int n) {\n  return n * 2;\n}\nint main(void) {\n  int a = twice(4);\n"
                 "  a = twice(a);\n  return a;\n}\n");
    compile_c(folder, "-g c.c");
    const int status = converse(folder, "p",
                                {{"break main"},
                                 {"continue", "5\t"},
                                 {"next", "6\t"},
                                 {"step", "twice (n=8)"},
                                 {"finish", "= 16"},
                                 {"next", "7\t"},
                                 {"reverse-next", "6\t"},
                                 {"print a", "= 8"},
                                 {"watch a"},
                                 {"continue", "New value = 16"},
                                 {"delete"},
                                 {"continue", "exited with code 020"}});
    CHECK(status == 16);
}

TEST_CASE("GDB shows doubles, calls functions and goes backwards in a Linux program") {
    if (!have_peer("gdb-multiarch") || !have_peer("mipsel-linux-gnu-gcc")) return;
    const Workspace folder;
    folder.write("c.c",
                 "#include <stdio.h>\ndouble half(double x) { return x / 2; }\n"
                 "double quarter(double x) { return half(half(x)); }\nint main(void) {\n  double a;\n"
                 "  scanf(\"%lf\", &a);\n  a = half(a + 1);\n  printf(\"%g\\n\", a);\n  return 0;\n}\n");
    output_of(folder, "mipsel-linux-gnu-gcc -g -static c.c -o p");
    converse(folder, "p",
             {{"tbreak half"},
              {"continue", "half (x=43)"},
              {"finish", "= 21.5"},
              {"next", "8\t"},
              {"reverse-next", "7\t"},
              {"next", "8\t"},
              {"print quarter(10)", "@@$2 = 2.5\n"},  // With no finding before it.
              {"set remote set-register-packet off"},
              {"set $t0 = 77"},
              {"maintenance flush register-cache"},
              {"print $t0", "= 77"},
              {"continue", "@@[Inferior 1 (Remote target) exited normally"}});
    CHECK(folder.read("out") == "21.5\n");
}

}  // namespace damips
