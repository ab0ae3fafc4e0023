// damips_bench [SECTION|KERNEL|SIZE=N]...: measures damips beside its peers, in one run on one machine.

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <exception>
#include <set>

#include "tests/bench/kernels.hpp"
#include "tests/bench/sections.hpp"

namespace damips::bench {
namespace {

struct Section {
    std::string_view name;
    void (*report)(const Options&);
};

// A child's peak memory starts from this process's size, so going back, which enlarges it, is last.
constexpr std::array<Section, 8> sections = {{{"start-up", report_start_up},
                                              {"assembling", report_assembling},
                                              {"scaling", report_scaling},
                                              {"grading", report_grading},
                                              {"speed", report_speed},
                                              {"cliffs", report_cliffs},
                                              {"editing", report_editing},
                                              {"going-back", report_going_back}}};

struct Size {
    std::string_view prefix;
    int Options::*value;
    int least;
};

constexpr std::array<Size, 6> sizes = {{{"ms=", &Options::milliseconds, 1},
                                        {"launches=", &Options::launches, 1},
                                        {"lines=", &Options::lines, 20},
                                        {"scale=", &Options::scale, 10},
                                        {"class=", &Options::class_size, 1},
                                        {"depth=", &Options::depth, 10}}};

bool take_argument(std::string_view word, Options& options, std::set<std::string_view>& chosen) {
    for (const Section& section : sections) {
        if (word != section.name) continue;
        chosen.insert(word);
        return true;
    }
    for (const Kernel& kernel : all_kernels()) {
        if (word != kernel.name) continue;
        options.kernels.push_back(kernel.name);
        chosen.insert("speed");
        return true;
    }
    for (const Size& size : sizes) {
        if (!word.starts_with(size.prefix)) continue;
        const char* end = word.data() + word.size();
        const auto parsed = std::from_chars(word.data() + size.prefix.size(), end, options.*size.value);
        return parsed.ec == std::errc{} && parsed.ptr == end && options.*size.value >= size.least;
    }
    return false;
}

void refuse(std::string_view word) {
    fmt::print(stderr, "'{}' is not a section, a kernel or a size\nsections:", word);
    for (const Section& section : sections) fmt::print(stderr, " {}", section.name);
    fmt::print(stderr, "\nkernels:");
    for (const Kernel& kernel : all_kernels()) fmt::print(stderr, " {}", kernel.name);
    fmt::print(stderr, "\nsizes, at their least:");
    for (const Size& size : sizes) fmt::print(stderr, " {}{}", size.prefix, size.least);
    fmt::print(stderr, "\n");
}

int run(const std::vector<std::string_view>& arguments) {
    Options options;
    std::set<std::string_view> chosen;
    for (const std::string_view word : arguments) {
        if (take_argument(word, options, chosen)) continue;
        refuse(word);
        return 64;
    }
    int status = 0;
    for (const Section& section : sections) {
        if (chosen.empty() ? section.name == "grading" : !chosen.contains(section.name)) continue;
        try {
            section.report(options);
        } catch (const std::exception& failure) {
            fmt::print(stderr, "{} failed: {}\n", section.name, failure.what());
            status = 1;
        }
    }
    return status;
}

}  // namespace
}  // namespace damips::bench

int main(int argc, char** argv) { return damips::bench::run({argv + 1, argv + argc}); }
