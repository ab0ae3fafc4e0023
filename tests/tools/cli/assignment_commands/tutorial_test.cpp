// Follows docs/teaching.md: it saves each file that the page shows, and runs each command.
#include <sstream>

#include "tests/tools/cli/assignment_commands/course.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips {
namespace {

class Tutorial : public Workspace {
public:
    void follow(const std::string& page) {
        std::istringstream lines(page);
        std::string lead_in;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("```")) {
                if (!line.empty()) lead_in = line;
                continue;
            }
            std::string block;
            for (std::string inner; std::getline(lines, inner) && inner != "```";) block += inner + '\n';
            line == "```sh" ? run(block) : save(lead_in, block);
        }
    }

private:
    void save(const std::string& lead_in, const std::string& block) const {
        const std::size_t end = lead_in.rfind('`');
        const std::size_t start = lead_in.rfind('`', end - 1) + 1;
        const std::string name = lead_in.substr(start, end - start);
        write(name, has(lead_in, "Add this") ? read(name) + '\n' + block : block);
    }

    void run(const std::string& block) const {
        if (has(block, "submissions.zip")) download();
        const ProcessResult result = shell("set -e; damips() { \"$0\" \"$@\"; }\n" + block);
        INFO(block << result.out << result.err);
        REQUIRE(result.status == 0);
        CHECK(result.err.empty());
        if (has(block, "--adjust")) check_returned();
    }

    // Bob's function is right only for numbers that are not negative.
    void download() const {
        const std::string right = read("square.s");
        const std::string wrong = with(right, "mul     $v0, $a0, $a0", "abs $t0, $a0\nmul $v0, $a0, $t0");
        const std::vector<grading::ZipFile> files = {{"Ann Lee_11_assignsubmission_file/square.s", right},
                                                     {"Bob Ray_12_assignsubmission_file/square.s", wrong}};
        write("submissions.zip", grading::write_zip(files));
        write("Bob Ray.s", right);
        write("sheet.csv",
              "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last "
              "modified (grade),Feedback comments\n"
              "Participant 11,Ann Lee,Submitted for grading,,10.00,Yes,-,-,\n"
              "Participant 12,Bob Ray,Submitted for grading,,10.00,Yes,-,-,\n");
    }

    void check_returned() const {
        CHECK_THAT(read("results/worksheet.csv"), has_substring("Bob Ray,Submitted for grading,3"));
        CHECK_THAT(read("results/moodle-feedback.zip"), has_substring("Bob Ray_12_assignsubmission_file"));
        CHECK_THAT(read("results/feedback/Bob Ray.txt"), has_substring("$v0 is -9, but should be 9"));
    }
};

TEST_CASE_METHOD(Tutorial, "the teacher's tutorial leads from a solution to returned feedback") {
    follow(read_file(source_path("docs/teaching.md")));
    CHECK_THAT(read("results/feedback/Ann Lee.txt"),
               has_substring("Score: 10 / 10") && has_substring("Clear and well commented"));
    CHECK_THAT(read("results/feedback/Bob Ray.txt"), has_substring("Score: 8 / 10"));
}

}  // namespace
}  // namespace damips
