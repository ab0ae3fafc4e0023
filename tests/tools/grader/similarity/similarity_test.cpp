#include "tools/grader/similarity/similarity.hpp"

#include <fmt/format.h>

#include <array>
#include <random>

#include "tests/support/catch.hpp"
#include "tools/grader/similarity/shapes.hpp"

namespace damips::grading {
namespace {

// The same seed gives the same instructions; `disguised` changes all that a copier easily can.
std::string program(std::uint32_t seed, bool disguised = false, int length = 60) {
    constexpr std::array mnemonics = {"addiu", "andi", "ori", "slti", "sll", "beq"};
    std::mt19937 random(seed);
    std::string text;
    for (int i = 0; i < length; ++i) {
        const std::string mnemonic = mnemonics[random() % mnemonics.size()];
        const std::string reg = (disguised ? "$s" : "$t") + std::to_string(random() % 8);
        const std::string label = (disguised ? "other_" : "l") + std::to_string(i);
        const std::string last = mnemonic == "beq" ? label : std::to_string(random() % 9);
        text += disguised ? fmt::format("{}:\n\t{}\t{} $0 {} # mine; add\n nop\n", label, mnemonic, reg, last)
                          : fmt::format("{}: {} {}, $zero, {}\n", label, mnemonic, reg, last);
    }
    return text;
}

}  // namespace

TEST_CASE("names, registers, comments, data and layout do not change a fingerprint") {
    CHECK(fingerprint_of(program(1)) ==
          fingerprint_of(".data\ns: .asciiz \"a; b: c\"\nv: .word 0:9\nN = 4\n" + program(1, true)));
    CHECK(fingerprint_of(program(1)) != fingerprint_of(program(2)));
    CHECK(fingerprint_of("").empty());
}

TEST_CASE("a disguised copy is found in a class, and given or common code is not") {
    const std::string given = program(1000);
    const std::string common = program(1001);
    std::vector<Fingerprint> submissions;
    for (std::uint32_t i = 0; i < 400; ++i) {
        const std::string own = i == 371 ? program(17, true) : program(i);
        submissions.push_back(fingerprint_of(fmt::format("{}{}{}", i % 4 == 0 ? given : "", common, own)));
    }
    keep_own_code(submissions, fingerprint_of(given));
    const auto pairs = most_similar(submissions, 10).pairs;
    REQUIRE(pairs.size() == 1);
    CHECK(pairs[0].first == 17);
    CHECK(pairs[0].second == 371);
    CHECK(pairs[0].similarity == 1);
}

TEST_CASE("a ring counts as one, and what is left out is counted") {
    const auto ring_size = GENERATE(10U, 30U);
    std::vector<Fingerprint> submissions;
    for (std::uint32_t i = 0; i < ring_size; ++i) submissions.push_back(fingerprint_of(program(1)));
    for (const int own : {5, 20}) {
        const auto seed = static_cast<std::uint32_t>(own);
        submissions.push_back(fingerprint_of(program(seed)));
        submissions.push_back(fingerprint_of(program(seed) + program(seed + 1, false, own)));
    }
    const auto [pairs, left_out] = most_similar(submissions, 2);
    REQUIRE(pairs.size() == (ring_size == 10 ? 45 : 29) + 1);
    CHECK(pairs.front().ring == 1);
    CHECK(pairs.back().ring == 0);
    CHECK(pairs.back().first == ring_size);
    CHECK(left_out.pairs == 1);
    CHECK(left_out.highest < pairs.back().similarity);
    CHECK((left_out.within_rings > 0) == (ring_size == 30));
}

TEST_CASE("passages are found where they were moved to, and hold only the code that counted") {
    const std::string a = program(1, false, 10);
    const std::string b = program(2, false, 20);
    const auto every_run_of = [](const std::string& source) {
        const std::vector<std::uint32_t> runs = runs_in(shapes_of(source));
        return Fingerprint(runs.begin(), runs.end());
    };
    const auto passages = shared_passages(a + b, b + "jr $ra\n" + a, every_run_of(a + b));
    REQUIRE(passages.size() == 2);
    const auto lines = [](const Passage& p) {
        return std::array{p.front().first, p.back().first, p.front().second, p.back().second};
    };
    CHECK(lines(passages[0]) == std::array{1U, 10U, 22U, 31U});
    CHECK(lines(passages[1]) == std::array{11U, 30U, 1U, 20U});
    CHECK(shared_passages(a + b, b + "jr $ra\n" + a, every_run_of(b)).size() == 1);
    CHECK(shared_passages(a + b + a, a + "jr $ra\n" + a, every_run_of(a)).size() == 1);
}

}  // namespace damips::grading
