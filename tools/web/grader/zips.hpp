// Programs and handouts as zips. Both throw RequestError.
#pragma once

#include "tools/web/engine/js.hpp"

namespace damips::web {

// Gives an Unzipped.
val unzip(const val& bytes, const val& limits, bool names_only);
val zip(const val& files);

}  // namespace damips::web
