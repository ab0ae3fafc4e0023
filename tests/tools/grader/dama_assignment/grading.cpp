#include "tests/tools/grader/dama_assignment/grading.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tools/grader/marking/mark.hpp"

namespace damips::dama {
namespace {

grading::Assignment load() {
    Folder folder;
    for (const std::string& path : files_in(assignment_path(), "")) {
        folder.push_back({path.substr(assignment_path().size() + 1), read_file(path)});
    }
    grading::ParsedAssignment parsed = grading::parse_assignment(folder, "dama");
    for (const Diagnostic& diagnostic : parsed.diagnostics) FAIL(diagnostic.message.text);
    return std::move(parsed.assignment);
}

}  // namespace

std::string assignment_path() { return source_path("tools/grader/assignments/dama"); }

const grading::Assignment& assignment() {
    static const grading::Assignment loaded = load();
    return loaded;
}

Result grade(const std::string& file_name, const std::string& source) {
    const grading::Marks marks = grading::mark(assignment(), {.identity = {"student"}, .files = {{file_name, source}}});
    Result result{.score = marks.score};
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const grading::ItemMark& mark = marks.items[i];
        if (mark.passed) continue;
        const std::string& name = assignment().scheme.items.at(i).name;
        result.losses[name] = mark.verdict;
        result.feedback += name + ": " + mark.feedback + '\n';
    }
    return result;
}

}  // namespace damips::dama
