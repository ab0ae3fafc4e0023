// Grades generated classes with the dama assignment, beside a shell loop that runs SPIM on the same inputs. The loop
// is timed on a sample, and is spared any endless program, which would cost it a whole timeout.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>
#include <thread>

#include "tests/bench/measure.hpp"
#include "tests/bench/sections.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::bench {
namespace {

constexpr int largest_sample = 20;

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

// Each has its own labels, wording and extra code. Of ten, one has a wrong prompt, one a wrong board, and one a typo.
std::string variant(std::string source, int number) {
    replace_all(source, "print_board", fmt::format("draw_{}", number));
    replace_all(source, "Mossa non valida", fmt::format("Errore {}", number));
    if (number % 10 == 3) replace_all(source, "Mossa nero: ", "Nero> ");
    if (number % 10 == 6) replace_all(source, "\" x x x x\"", "\" x x x  \"");
    if (number % 10 == 9) source += "adi $t0, $t0, 1\n";
    constexpr std::array operations = {"addu", "subu", "and", "or", "xor", "nor", "slt", "sltu", "sllv", "srlv"};
    std::minstd_rand random(number + 1);
    source += "\n.text\nextra:\n";
    for (int line = 0; line < 60; ++line) {
        source += fmt::format("{} $t{}, $t0, $t1\n", operations[random() % operations.size()], line % 8);
    }
    return source + "jr $ra\n";
}

void write_class(const TempDir& folder, int size) {
    const std::string original = read_file(source_path("asm/ARCHxx.s"));
    for (int number = 0; number < size; ++number) {
        folder.write(fmt::format("{}/Student {}_{}_assignsubmission_file/ARCHab.s", size, number, number + 1),
                     variant(original, number));
    }
}

Cost cost_of_damips(int size) {
    const TempDir folder;
    write_class(folder, size);
    return cost_of({damips_path(), "grade", "dama", std::to_string(size), "--out", "out"}, folder.path());
}

Cost cost_of_spim(int size, unsigned cores) {
    const TempDir folder;
    const int sample_class = std::min(size, largest_sample);
    int count = 0;
    for (const std::string& path : files_in(source_path("tools/grader/assignments/dama"), transcript_extension)) {
        folder.write(fmt::format("inputs/{}", ++count), parse_transcript({path, read_file(path)}).transcript.input());
    }
    write_class(folder, sample_class);
    folder.write("one.sh", R"(for input in inputs/*; do spim -file "$1" <"$input" >"$1.out" 2>&1; done; exit 0)");
    const std::string loop =
        fmt::format("find {} -name '*.s' -print0 | xargs -0 -n 1 -P {} sh one.sh", sample_class, cores);
    const Cost sample = cost_of({"sh", "-c", loop}, folder.path());
    const double scale = static_cast<double>(size) / sample_class;
    return {sample.seconds * scale, sample.cpu_seconds * scale, sample.megabytes};
}

void print_cost(const std::string& grader, int size, const Cost& cost) {
    print_row({grader, std::to_string(size), figure(cost.seconds), figure(cost.cpu_seconds), figure(cost.megabytes)});
}

}  // namespace

void report_grading(const Options& options) {
    const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    const int size = options.class_size;
    fmt::print("\nGrading on {} cores; the SPIM loop is scaled from {} submissions\n\n", cores,
               std::min(size, largest_sample));
    print_heading({"Grader", "Submissions", "Seconds", "CPU seconds", "Peak MB"});
    const Cost usual = cost_of_damips(size);
    print_cost("damips", size, usual);
    const Cost large = cost_of_damips(10 * size);
    print_cost("damips", 10 * size, large);
    if (have_peer("spim")) {
        const Cost spim = cost_of_spim(size, cores);
        print_cost("SPIM loop", size, spim);
        fmt::print("\ndamips is {:.1f} times as fast as the loop, and {:.1f} times by CPU time.",
                   spim.seconds / usual.seconds, spim.cpu_seconds / usual.cpu_seconds);
    }
    fmt::print("\nTen times the class takes {:.1f} times as long.\n", large.seconds / usual.seconds);
}

}  // namespace damips::bench
