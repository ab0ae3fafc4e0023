// Runs every NAME.s below this folder with the dialect and options that its first comment names, and NAME.in as input
// if there is one. NAME.out is its exact output. NAME.err is for a program that must fail: the number of the line to
// blame, then one line for each thing that the message must say.
#include <algorithm>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {
namespace {

bool exists(const std::string& path) {
    static const auto files = files_in(source_path("tests/programs"), "");
    return std::binary_search(files.begin(), files.end(), path);
}

void check_failure(const ProcessResult& result, const std::string& expectations) {
    CHECK((result.status == 65 || result.status == 70));
    std::istringstream lines(expectations);
    std::string line;
    std::getline(lines, line);
    const std::size_t error = result.err.find(": error: ");
    CHECK_THAT(result.err.substr(result.err.rfind('\n', error) + 1), has_substring(".s:" + line + ":"));
    while (std::getline(lines, line)) CHECK_THAT(result.err, has_substring(line));
}

}  // namespace

TEST_CASE("each program gives its output or its error") {
    const std::string engine = GENERATE("interpreter", "jit");
    CAPTURE(engine);
    for (const std::string& path : files_in(source_path("tests/programs"), ".s")) {
        const std::string stem = path.substr(0, path.size() - 2);
        const std::string source = read_file(path);
        std::vector<std::string> args = {"run", path, "--engine", engine, "--dialect"};
        std::istringstream options(source.substr(2, source.find(':') - 2));
        for (std::string word; options >> word;) args.push_back(word);
        const std::string input = exists(stem + ".in") ? read_file(stem + ".in") : "";
        const ProcessResult result = run_damips(args, input);
        INFO(path << "\n" << result.err);
        if (exists(stem + ".err")) {
            check_failure(result, read_file(stem + ".err"));
        } else {
            CHECK(result.status == 0);
            CHECK(result.out == read_file(stem + ".out"));
        }
    }
}

}  // namespace damips
