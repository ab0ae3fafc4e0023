// Dropped tests: an assignment, or transcripts that belong to none.
#pragma once

#include "tools/web/engine/run.hpp"

namespace damips::web {

val run_tests(const val& project, const val& tests);

// Runs a test again, for the case and the step to open it at: {name, step}.
val find_failure(const val& project, const val& tests, const std::string& name);

Launch open_test(const val& project, const val& tests, const std::string& case_name);

}  // namespace damips::web
