#include "tests/bench/kernels.hpp"

#include <set>

#include "tests/bench/measure.hpp"
#include "tests/support/files.hpp"

namespace damips::bench {

std::string Kernel::source() const {
    if (form == Form::Linux) return source_path("tests/bench/programs/" + name + ".c");
    return source_path("tests/bench/kernels/" + name + (form == Form::Compiled ? ".c" : ".s"));
}

Words Kernel::files() const {
    if (form == Form::Game) return files_in(source_path("asm/" + name), ".s");
    if (form != Form::Compiled && form != Form::Linux) return {source()};
    static const TempDir folder;
    static std::set<std::string> built;
    const std::string program = folder.path(name);
    if (!built.insert(name).second) return {program};
    if (form == Form::Linux) must_run({"mipsel-linux-gnu-gcc", "-O2", "-static", "-o", program, source()});
    if (form == Form::Compiled) cross_compile(program, {source_path("tests/bench/console-start.s"), source()});
    return {program};
}

std::string Kernel::input(int repeats) const {
    if (form != Form::Game) return std::to_string(repeats) + "\n";
    if (name == "checkers") {
        // Takes every default of the menu. A repeat is the search for a hint.
        std::string keys = "\n";
        for (int search = 0; search < repeats; ++search) keys += "hint\n";
        return keys;
    }
    // Chooses the Strong level. A repeat starts a game against it, makes one move, and leaves after the reply.
    std::string keys = "2\n2\n";
    for (int game = 0; game < repeats; ++game) keys += "1\n2\nPlayer\nA2B3\nmenu\n";
    return keys + "5\n";
}

const std::vector<Kernel>& all_kernels() {
    static const std::vector<Kernel> kernels = {
        {"crc", Form::Portable, true},
        {"fib", Form::Portable, true},
        {"matmul", Form::Portable, true},
        {"sieve", Form::Portable, true},
        {"sort", Form::Portable, true},
        {"dispatch"},
        {"divide"},
        {"mandel"},
        {"list"},
        {"naive"},
        {"gcc", Form::Compiled},
        {"print", Form::Console},
        {"race", Form::Game},
        {"checkers", Form::Game},
        {"compress", Form::Linux},
        {"lisp", Form::Linux},
        {"chess", Form::Linux},
        {"records", Form::Linux},
    };
    return kernels;
}

void cross_compile(const std::string& program, const Words& inputs) {
    Words command = {"mipsel-linux-gnu-gcc", "-O2", "-static", "-nostdlib", "-ffreestanding", "-fno-pic",
                     "-mno-abicalls",        "-G0", "-o",      program};
    command.insert(command.end(), inputs.begin(), inputs.end());
    must_run(command);
}

}  // namespace damips::bench
