#include "tools/cli/testing/drafting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/testing/student_work.hpp"
#include "tools/grader/marking/open_test.hpp"
#include "tools/grader/marking/submitted_names.hpp"

namespace damips::cli {
namespace {

using system::FileKind;

constexpr std::size_t largest_file = 64U << 20;
constexpr std::size_t usual_output_limit = 256U << 10;

// The .in files, or if there are none, all that could be an input.
std::vector<std::string> inputs_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const std::string& name : names_in(folder)) {
        const std::string path = fmt::format("{}{}{}", folder, folder.ends_with('/') ? "" : "/", name);
        const bool is_other = name.ends_with(".out") || name.ends_with(".md") || grading::has_source_ending(name);
        if (!is_other && system::kind_of(path) == FileKind::Ordinary) paths.push_back(path);
    }
    const auto is_in = [](const std::string& path) { return path.ends_with(".in"); };
    if (std::any_of(paths.begin(), paths.end(), is_in)) std::erase_if(paths, std::not_fn(is_in));
    if (paths.empty()) throw Unreadable(folder, "it holds no input files", "name them as 1.in, with 1.out beside it");
    return paths;
}

std::vector<std::string> input_files(std::span<const std::string> inputs) {
    std::vector<std::string> paths;
    for (const std::string& input : inputs) {
        if (grading::has_source_ending(input)) {
            throw Failure(exit_status::usage, fmt::format("`{}` is a program, and not an input", input),
                          "name it with --solution");
        }
        if (system::kind_of(input) == FileKind::Folder) {
            const std::vector<std::string> inner = inputs_in(input);
            paths.insert(paths.end(), inner.begin(), inner.end());
        } else if (!input.ends_with(".out")) {
            paths.push_back(input);
        }
    }
    return paths;
}

void add_pairs(Draft& draft, std::span<const std::string> inputs, bool has_solution) {
    std::set<std::string> taken;
    for (const std::string& path : input_files(inputs)) {
        std::string name = fmt::format("tests/{}.in", stem_of(path));
        for (int n = 2; !taken.insert(lower_case(name)).second; ++n)
            name = fmt::format("tests/{}-{}.in", stem_of(path), n);
        draft.files.push_back({name, read_file(path, largest_file)});
        const std::string output = grading::output_beside(path);
        if (system::kind_of(output) != FileKind::Missing) {
            draft.files.push_back({grading::output_beside(name), read_file(output, largest_file)});
        } else if (has_solution) {
            draft.unrecorded.push_back(name);
        } else {
            throw Unreadable(output, "no such file", "with --solution FILE, the outputs are recorded for you");
        }
    }
    if (!draft.files.empty()) return;
    if (!has_solution) throw Failure(exit_status::usage, "no input is named, only outputs");
    draft.files.push_back({"tests/no-input.in", ""});
    draft.unrecorded.push_back(draft.files.back().path);
}

// As marking would choose it, for it to be the same for every student.
Dialect dialect_of(const grading::Submission& solution) {
    const Folder probe{
        {std::string(grading::assignment_file), "format = 1\n[[test]]\npairs = 'a.in'\n"}, {"a.in", ""}, {"a.out", ""}};
    const grading::Assignment assignment = grading::parse_assignment(probe, ".").assignment;
    grading::OpenedTest test = grading::open_test(assignment, solution, grading::cases_of(assignment).front());
    if (test.prepared.ok()) return test.prepared.program.dialect;
    return require_ready(std::move(test.prepared)).program.dialect;
}

void add_solution(Draft& draft, const grading::Submission& solution) {
    draft.solution = solution.files.size() == 1 ? "solution.s" : "solution";
    for (const NamedFile& file : solution.files) {
        const std::string_view inner = solution.folder.empty() ? base_name(file.path) : file.path;
        draft.files.push_back(
            {solution.files.size() == 1 ? draft.solution : fmt::format("solution/{}", inner), file.bytes});
    }
}

std::string settings_text(const Draft& draft, const std::string& dialect) {
    std::size_t longest = 0;
    for (const NamedFile& file : draft.files) longest = std::max(longest, file.bytes.size());
    return fmt::format(R"(# Every key is described in docs/assignments.md.

format = 1
{:<38}# The simulator that your course uses: "spim", "mars" or "mips32"
# matching = {{ spaces = "trim" }}      # Forgives spaces at the ends of lines

[limits]
steps = 10_000_000                    # Instructions in one run
{:<38}# Bytes printed in one run

# A test for each input. All that the program prints must match the .out file beside it.
[[test]]
pairs = "tests/*.in"
points = 1

# Of a hidden test, students learn the score and nothing else.
# [[test]]
# pairs = "hidden/*.in"
# hidden = true
)",
                       dialect.empty() ? "# dialect = \"spim\"" : "dialect = \"" + dialect + '"',
                       fmt::format("output = {}", std::max(usual_output_limit, 2 * longest)));
}

}  // namespace

Draft draft_assignment(std::span<const std::string> inputs, std::span<const std::string> solution) {
    Draft draft;
    add_pairs(draft, inputs, !solution.empty());
    std::string dialect;
    if (!solution.empty()) {
        const grading::Submission work = read_named_files(solution);
        dialect = name_of(dialect_of(work));
        add_solution(draft, work);
    }
    draft.files.push_back({std::string(grading::assignment_file), settings_text(draft, dialect)});
    return draft;
}

}  // namespace damips::cli
