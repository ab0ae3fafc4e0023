// The programs in asm/examples, and what gcc makes of ordinary C.

#include "tests/tools/images/helpers.hpp"

namespace damips {
namespace {

struct Example {
    std::string name;
    std::string input;
    std::string output;
};

}  // namespace

TEST_CASE("each example prints the same from source, from ELF and on SPIM") {
    const std::vector<Example> examples = {
        {"hello", "", "Hello, world!\n"},
        {"arithmetic", "17\n-5\n", "Two integers, one a line:\nsum 12\nproduct -85\nquotient -3\nremainder 2\n"},
        {"arithmetic", "4\n0\n", "Two integers, one a line:\nsum 4\nproduct 0\n"},
        {"arrays", "", "sum 78\nbackwards 1 23 7 40 -5 12\n"},
        {"recursion", "12\n", "n, from 0 to 12:\n479001600\n"},
        {"strings", "Jazz {at} 9\n", "A line of text:\nJAZZ {AT} 9\n"},
        {"floats", "-40\n", "Degrees Fahrenheit:\n-40.00000000 Celsius\nThat is below freezing.\n"},
        {"floats", "212\n", "Degrees Fahrenheit:\n100.00000000 Celsius\n"}};
    for (const Example& example : examples) {
        CAPTURE(example.name);
        const Workspace folder(read_file(source_path("asm/examples/" + example.name + ".s")));
        folder.write("in", example.input);
        CHECK(output_of(folder, "\"$0\" run p.s <in") == example.output);
        CHECK(output_of(folder, to_elf + "&& \"$0\" run p <in") == example.output);
        if (have_peer("spim")) CHECK(output_of(folder, "spim -file p.s <in | sed '1,/^Loaded/d'") == example.output);
    }
}

TEST_CASE("the C example runs") {
    if (!have_peer("mipsel-linux-gnu-gcc")) return;
    const Workspace folder;
    for (const std::string level : {"-O0", "-O2"}) {
        compile_c(folder, level + " '" + source_path("asm/examples/c/primes.c") + "'");
        CHECK(folder.damips({"run", "p"}, "10\n").out == "Primes below:\ncount 4\nlargest 7\nmean 4.25\n");
        CHECK_THAT(folder.damips({"run", "p"}, "1000000\n").out, has_substring("count 78498\nlargest 999983\n"));
        CHECK(folder.damips({"run", "p"}, "2\n").status == 1);
    }
}

TEST_CASE("compiled C prints what it prints on the host") {
    if (!have_peer("mipsel-linux-gnu-gcc") || !have_peer("cc")) return;
    const Workspace folder;
    const std::string source = " '" + source_path("tests/tools/images/compiled.c") + "'";
    output_of(folder, "cc -o native" + source);
    const ProcessResult expected = folder.shell("./native");
    for (const std::string options : {"-O0", "-O2", "-Os -s -fno-pic", "-O2 -Wl,-z,separate-code", "-O1 -Wl,-N"}) {
        compile_c(folder, options + source + " -Wl,--no-warn-rwx-segments");
        const ProcessResult result = folder.damips({"run", "p"});
        CAPTURE(options, result.err);
        CHECK(result.out == expected.out);
        CHECK(result.status == expected.status);
    }
}

TEST_CASE("a fault in C names its line, in each version of DWARF") {
    if (!have_peer("mipsel-linux-gnu-gcc")) return;
    const Workspace folder;
    folder.write("divide.c", "volatile int zero;\nint main(void) {\n    return 7 / zero;\n}\n");
    for (const std::string version : {"2", "3", "4", "5"}) {
        compile_c(folder, "divide.c -gdwarf-" + version);
        const ProcessResult result = folder.damips({"run", "p"});
        CHECK(result.status == 70);
        CHECK_THAT(result.err, has_substring("divide.c:3:"));
        CHECK_THAT(result.err, has_substring("return 7 / zero;"));
    }
}

}  // namespace damips
