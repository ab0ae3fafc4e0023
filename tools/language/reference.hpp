// What each instruction, directive and register means, for editors and for help.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/registers.hpp"

namespace damips::language {

// One way to write a mnemonic or a directive.
struct Usage {
    std::string form;  // Such as "lw rt, offset(base)".
    std::string_view summary;
    bool pseudo = false;
};

using Glossary = std::map<std::string_view, std::vector<Usage>>;

// Both are by the name in lower case.
const Glossary& instruction_glossary();
const Glossary& directive_glossary();

// Such as "Register 8: temporary; a call may overwrite it".
std::string describe_register(Reg reg);

}  // namespace damips::language
