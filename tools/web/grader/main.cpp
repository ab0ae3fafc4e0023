// The engine with the grader, which the page loads when it first meets a test, an assignment or a zip.
#include <emscripten/bind.h>

#include "tools/web/engine/session.hpp"
#include "tools/web/grader/assignments.hpp"
#include "tools/web/grader/class_grading.hpp"
#include "tools/web/grader/testing.hpp"
#include "tools/web/grader/zips.hpp"

namespace damips::web {
namespace {

class GradingSession final : public Session {
    val answer(const std::string& name, const val& args) override {
        if (name == "unzip") return unzip(args[0], args[1], args[2].isTrue());
        if (name == "zip") return zip(args[0]);
        if (name == "readAssignment") return describe_assignment(args[0]);
        if (name == "runTests") return run_tests(args[0], args[1]);
        if (name == "findFailure") return find_failure(args[0], args[1], bytes_in(args[2]));
        if (name == "openTest") return open(args[0], args[1], args[2]);
        if (name == "gradeClass") return grade_class(args[0], args[1]);
        return Session::answer(name, args);
    }

    [[nodiscard]] Launch build(const val& project) const override { return launch_of(project); }

    val open(const val& project, const val& tests, const val& failure) {
        val assembled = replace_run(open_test(project, tests, bytes_in(failure["name"])), false);
        if (assembled["ok"].isTrue()) run().go_to(whole_number(failure["step"]));
        return assembled;
    }
};

val call(const std::string& name, const val& args) {
    static GradingSession session;
    return session.call(name, args);
}

}  // namespace

EMSCRIPTEN_BINDINGS(grader) { emscripten::function("call", &call); }

}  // namespace damips::web
