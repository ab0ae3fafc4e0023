// What gcc and clang write must end as the same program does when it is compiled for this computer.
#include <regex>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {
namespace {

using Words = std::vector<std::string>;

const std::string gcc = "mipsel-linux-gnu-gcc ";
const std::string clang = "clang --target=mipsel-linux-gnu ";

std::string output_of(const std::string& command, const Words& more) {
    Words argv;
    std::istringstream words(command);
    for (std::string word; words >> word;) argv.push_back(word);
    argv.insert(argv.end(), more.begin(), more.end());
    const ProcessResult result = run_process(argv);
    INFO(command << "\n" << result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

ProcessResult run_natively(const std::string& flags, const Words& sources) {
    const TempDir folder;
    Words arguments = sources;
    arguments.insert(arguments.end(), {"-o", folder.path("native")});
    output_of("clang -w " + flags, arguments);
    return run_process({folder.path("native")});
}

void check_runs(const Words& assembly, const ProcessResult& native) {
    const TempDir folder;
    Words files;
    for (const std::string& text : assembly) files.push_back(folder.write(std::to_string(files.size()) + ".s", text));
    for (Words args : {Words{"run", "--engine", "interpreter"}, {"run", "--engine", "jit"}, {"run", "--check"}}) {
        CAPTURE(args);
        args.insert(args.end(), files.begin(), files.end());
        const ProcessResult result = run_damips(args);
        CHECK(result.err.empty());
        CHECK(result.out == native.out);
        CHECK(result.status == native.status);
    }
}

// Hides what Compiler Explorer does: comments, and all directives but those of data.
std::string as_listing(const std::string& assembly) {
    static const std::regex hidden(R"(\s*(#|\.(?!ascii|asciz|word|[248]?byte|half|space)).*)");
    std::string listing;
    std::istringstream lines(assembly);
    for (std::string line; std::getline(lines, line);) {
        if (!std::regex_match(line, hidden)) listing += line + "\n";
    }
    return run_process({"c++filt"}, listing).out;
}

int status_of(const std::string& source, const std::string& dialect = "auto") {
    const TempDir folder;
    return run_damips({"run", folder.write("p.s", source), "--dialect", dialect}).status;
}

}  // namespace

TEST_CASE("two files of C run as they do natively, however they are compiled") {
    if (!have_peer("mipsel-linux-gnu-gcc") || !have_peer("clang")) return;
    const Words sources = {source_path("tests/programs/c/mixed.c"), source_path("tests/programs/c/mixed_other.c")};
    const ProcessResult native = run_natively("", sources);
    for (const std::string& command :
         {gcc + "-O0", gcc + "-O2 -g", gcc + "-O3 -fPIC -mxgot", gcc + "-O0 -g -fno-pic -mno-abicalls",
          gcc + "-Os -fno-pic -mno-abicalls -G8", clang + "-O0", clang + "-O2 -g", clang + "-O1 -fno-pic"}) {
        CAPTURE(command);
        Words assembly;
        for (const std::string& source : sources) assembly.push_back(output_of(command + " -S -o -", {source}));
        check_runs(assembly, native);
    }
}

TEST_CASE("generated C prints the checksum that it does natively") {
    if (!have_peer("mipsel-linux-gnu-gcc") || !have_peer("clang") || !have_peer("csmith")) return;
    const std::string flags = " -w -I/usr/include/csmith";
    int seed = 0;
    for (const std::string& command : {gcc + "-O2 -g", clang + "-O0", clang + "-O2 -g"}) {
        CAPTURE(command);
        const TempDir folder;
        const Words source = {folder.path("p.c")};
        const Words generate = {"csmith", "--seed", std::to_string(++seed), "--max-funcs", "4", "-o", source[0]};
        REQUIRE(run_process(generate, {}, {.cwd = folder.path()}).status == 0);
        check_runs({output_of(command + flags + " -S -o -", source)}, run_natively(flags, source));
    }
}

TEST_CASE("C++ runs as Compiler Explorer shows it") {
    if (!have_peer("clang") || !have_peer("c++filt")) return;
    const Words source = {source_path("tests/programs/c/listing.cpp.txt")};
    const ProcessResult native = run_natively("-x c++", source);
    for (const char* flags : {"-O0", "-O2", "-O2 -fno-pic"}) {
        CAPTURE(flags);
        check_runs({as_listing(output_of(clang + flags + " -x c++ -S -o -", source))}, native);
    }
}

TEST_CASE("a listing needs neither its .cprestore nor any sign but its registers") {
    CHECK(status_of("main:\n jr $31\n li $2,43\n") == 43);
    CHECK(status_of("n:\n .word 43\nmain:\n lw $28,16($sp)\n lw $2,%got(n)($28)\n lw $2,0($2)\n jr $31\n nop\n") == 43);
}

TEST_CASE("auto gives delay slots only to code that was written for them") {
    const std::string exits = "li $v0, 17\nsyscall\n";
    CHECK(status_of(".set noreorder\nmain: li $a0, 6\njal f\nnop\n" + exits + "f: jr $ra\nli $a0, 43\n") == 43);
    CHECK(status_of(".set noreorder\nmain: jal f\nli $a0, 43\n" + exits + "f: li $a0, 6\njr $ra\n") == 43);
}

TEST_CASE("code that could be read with or without delay slots draws a warning") {
    const TempDir folder;
    const std::string source = ".set noreorder\nmain: bnez $sp, end\nli $a0, 2\nend: li $v0, 10\nsyscall\n";
    CHECK_THAT(run_damips({"run", folder.write("p.s", source)}).err,
               has_substring("does not give branches delay slots"));
}

TEST_CASE("delay slots are filled under .set reorder") {
    const std::string source =
        ".set noreorder\n.set push\n.set reorder\nmain: li $a0, 1\nb on\nli $a0, 2\n.set pop\n"
        "on: b end\naddiu $a0, 4\nend: li $v0, 17\nsyscall\n";
    CHECK(status_of(source, "mips32") == 5);
}

TEST_CASE("a constant may name later labels, but not itself") {
    const std::string exits = "main: li $a0, count\nli $v0, 17\nsyscall\n";
    CHECK(status_of("count = size / 4\nsize = end - start\n" + exits + ".data\nstart: .word 1, 2, 3\nend:") == 3);
    CHECK(status_of("count = size\nsize = count + 1\n" + exits) == 65);
}

TEST_CASE("two operands stand for three") {
    CHECK(status_of("main: li $4, -3\nli $5, 2\nneg $4\naddu $4, $5\nsll $4, 1\nmul $4, $5\nli $2, 17\nsyscall",
                    "mips32") == 20);
}

}  // namespace damips
