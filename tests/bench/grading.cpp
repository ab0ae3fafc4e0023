// Grades generated classes with the dama assignment, beside a shell loop that runs SPIM on the same inputs. The loop
// is timed on a sample, and is spared any endless program, which would cost it a whole timeout.

#include "tests/bench/grading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <random>
#include <stdexcept>
#include <thread>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::bench {
namespace {

constexpr int usual_class = 1000;
constexpr int sample_class = 20;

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

struct Cost {
    double seconds;
    double cpu_seconds;
    double megabytes;
};

Cost cost_of(const std::vector<std::string>& command, const TempDir& folder) {
    const auto start = std::chrono::steady_clock::now();
    const ProcessResult result = run_process(command, "", {.cwd = folder.path(), .timeout = 1800});
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (result.status != 0) throw std::runtime_error(fmt::format("{} failed: {}", command[0], result.err));
    return {time.count(), result.cpu_seconds, result.peak_megabytes};
}

Cost cost_of_damips(const TempDir& folder, int size) {
    write_class(folder, size);
    return cost_of({damips_path(), "grade", "dama", std::to_string(size), "--out", fmt::format("out{}", size)}, folder);
}

Cost cost_of_spim(const TempDir& folder, unsigned cores) {
    int count = 0;
    for (const std::string& path : files_in(source_path("tools/grader/assignments/dama"), transcript_extension)) {
        folder.write(fmt::format("inputs/{}", ++count), parse_transcript({path, read_file(path)}).transcript.input());
    }
    write_class(folder, sample_class);
    folder.write("one.sh", R"(for input in inputs/*; do spim -file "$1" <"$input" >"$1.out" 2>&1; done; exit 0)");
    const std::string loop =
        fmt::format("find {} -name '*.s' -print0 | xargs -0 -n 1 -P {} sh one.sh", sample_class, cores);
    const Cost sample = cost_of({"sh", "-c", loop}, folder);
    constexpr double scale = static_cast<double>(usual_class) / sample_class;
    return {sample.seconds * scale, sample.cpu_seconds * scale, sample.megabytes};
}

void print_row(std::string_view grader, int size, const Cost& cost) {
    fmt::print("| {:<9} | {:>11} | {:>7.1f} | {:>11.1f} | {:>7.0f} |\n", grader, size, cost.seconds, cost.cpu_seconds,
               cost.megabytes);
    std::fflush(stdout);
}

}  // namespace

bool report_grading() {
    const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
    fmt::print("\nGrading on {} cores; the SPIM loop is scaled from {} submissions\n\n", cores, sample_class);
    fmt::print("| Grader    | Submissions | Seconds | CPU seconds | Peak MB |\n");
    fmt::print("| --------- | ----------: | ------: | ----------: | ------: |\n");
    try {
        const TempDir folder;
        const Cost usual = cost_of_damips(folder, usual_class);
        print_row("damips", usual_class, usual);
        const Cost large = cost_of_damips(folder, 10 * usual_class);
        print_row("damips", 10 * usual_class, large);
        if (is_on_path("spim")) {
            const Cost spim = cost_of_spim(folder, cores);
            print_row("SPIM loop", usual_class, spim);
            fmt::print("\ndamips is {:.1f} times as fast as the loop, and {:.1f} times by CPU time\n",
                       spim.seconds / usual.seconds, spim.cpu_seconds / usual.cpu_seconds);
        }
        fmt::print("Ten times the class takes {:.1f} times as long\n", large.seconds / usual.seconds);
        return true;
    } catch (const std::exception& failure) {
        fmt::print(stderr, "grading failed: {}\n", failure.what());
        return false;
    }
}

}  // namespace damips::bench
