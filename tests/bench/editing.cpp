// How soon the language server answers on a long source, and what watchpoints cost. Each figure is the CPU time that
// more work adds to a whole run of damips.

#include <fmt/core.h>

#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {
namespace {

constexpr int functions = 500;  // Of ten lines each.
constexpr int repeats = 50;

std::string long_source(std::string_view line_end) {
    std::string text = fmt::format("main: jal f0{0}li $v0, 10{0}syscall{0}", line_end);
    for (int i = 0; i < functions; ++i) {
        text += fmt::format(
            "f{1}: addiu $sp, $sp, -8{0}sw $ra, 0($sp){0}li $v0, 1{0}syscall{0}blt $a0, 100, end{1}{0}"
            "jal f{2}{0}addu $t0, $t1, $t2{0}end{1}: lw $ra, 0($sp){0}addiu $sp, $sp, 8{0}jr $ra{0}",
            line_end, i, (i + 1) % functions);
    }
    return text;
}

std::string packet(std::string_view method, bool is_request, const std::string& params) {
    const std::string body =
        fmt::format(R"({{{}"method":"{}","params":{{{}}}}})", is_request ? R"("id":1,)" : "", method, params);
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

void report_answers(const TempDir& folder) {
    const std::string document = R"("textDocument":{"uri":"untitled:long","text":")";
    const std::string open = packet("textDocument/didOpen", false, document + long_source("\\n") + "\"}");
    const std::string start = packet("initialize", true, "") + open;
    const std::string where = document + R"("},"position":{"line":2508,"character":5},"newName":"other")";
    const auto milliseconds_for = [&](const std::string& message) {
        std::string messages = start;
        for (int i = 0; i < repeats; ++i) messages += message;
        return (must_run({damips_path(), "lsp"}, messages).cpu_seconds -
                must_run({damips_path(), "lsp"}, start).cpu_seconds) *
               1000 / repeats;
    };
    fmt::print("\nThe language server on {} lines\n\n", 10 * functions);
    print_heading({"Answer", "Milliseconds"});
    print_row({"errors in a new text", figure(milliseconds_for(open))});
    for (const char* name : {"completion", "hover", "rename", "documentSymbol", "formatting"}) {
        print_row({name, figure(milliseconds_for(packet(std::string("textDocument/") + name, true, where)))});
    }
    if (!have_peer("mipsel-linux-gnu-as")) return;
    folder.write("long.s", long_source("\n"));
    print_row({"GNU `as`, assembling it",
               figure(1000 * cost_of({"mipsel-linux-gnu-as", "long.s"}, folder.path()).cpu_seconds)});
}

void report_watchpoints(const TempDir& folder) {
    folder.write("watched.s",
                 ".data\nquiet: .space 800\nbusy: .space 1024\n.text\nmain: li $t0, 4000000\n"
                 "loop: andi $t1, $t0, 0x3fc\nsw $t0, busy($t1)\naddiu $t0, $t0, -1\nbgtz $t0, loop\njr $ra\n");
    const auto seconds_with = [&](int watchpoints) {
        std::string commands;
        for (int i = 0; i < watchpoints; ++i) commands += fmt::format("watch quiet[{}]\n", i);
        return must_run({damips_path(), "debug", "watched.s"}, commands + "continue\n", folder.path()).cpu_seconds;
    };
    fmt::print("\nA run with 100 watchpoints takes {} times as long as with one\n",
               figure(seconds_with(100) / seconds_with(1)));
}

}  // namespace

void report_editing(const Options& /*options*/) {
    const TempDir folder;
    report_answers(folder);
    report_watchpoints(folder);
}

}  // namespace damips::bench
