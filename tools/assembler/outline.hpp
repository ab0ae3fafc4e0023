// What can be told of a source without assembling it.
#pragma once

#include <string>
#include <vector>

#include "emulator/text/source.hpp"

namespace damips {

struct Outline {
    bool has_code = false;
    bool has_main = false;
    std::vector<std::string> includes{};  // The paths, as written.
};

Outline outline_of(const SourceFile& file);

}  // namespace damips
