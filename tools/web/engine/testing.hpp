// Dropped tests. Lone transcripts are made into an assignment, so that both kinds are marked and opened in one way.
#pragma once

#include "tools/web/engine/run.hpp"

namespace damips::web {

val run_tests(const val& project, const val& tests);

// Runs a test again, for the case and the step to open it at: {name, step}.
val find_failure(const val& project, const val& tests, const std::string& name);

struct OpenedTest {
    Build built;
    Setting setting;
};

OpenedTest open_test(const val& project, const val& tests, const std::string& case_name);

}  // namespace damips::web
