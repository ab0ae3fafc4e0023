// Every command. To add one, define its CommandInfo in a file of this folder, and name it twice below.
#pragma once

#include <array>

#include "tools/cli/options/command.hpp"

namespace damips::cli {

extern const CommandInfo play_command;
extern const CommandInfo run_command;
extern const CommandInfo debug_command;
extern const CommandInfo dap_command;
extern const CommandInfo lsp_command;
extern const CommandInfo fmt_command;
extern const CommandInfo asm_command;
extern const CommandInfo record_command;
extern const CommandInfo test_command;
extern const CommandInfo new_command;
extern const CommandInfo handout_command;
extern const CommandInfo grade_command;
extern const CommandInfo gradescope_command;
extern const CommandInfo spim_command;
extern const CommandInfo mars_command;

// In the order that the help shows them.
inline constexpr std::array commands = {&play_command,       &run_command,  &debug_command,   &fmt_command,
                                        &dap_command,        &lsp_command,  &asm_command,     &record_command,
                                        &test_command,       &new_command,  &handout_command, &grade_command,
                                        &gradescope_command, &spim_command, &mars_command};

}  // namespace damips::cli
