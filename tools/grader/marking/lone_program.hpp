// The program among some files, where no assignment says what is wanted. It is chosen as marking would choose it.
#pragma once

#include "emulator/text/folder.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

// Files that are passed over are named in a warning.
PreparedProgram prepare_lone_program(Folder files, const RunSettings& settings);

}  // namespace damips::grading
