// `damips grade`, on files that the browser holds.
#pragma once

#include "tools/web/engine/js.hpp"

namespace damips::web {

// Takes a GradingJob, and gives a GradedClass. It calls `progress` with the number marked and the total.
val grade_class(const val& job, const val& progress);

}  // namespace damips::web
