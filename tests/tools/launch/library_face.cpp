#include <damips/damips.hpp>

#include "tests/support/files.hpp"
#include "tests/tools/launch/faces.hpp"

namespace damips {

std::string printed_under_library(const std::string& folder, const std::string& input) {
    AssemblyOptions options;
    for (const std::string& path : files_in(folder, "")) {
        options.includes.push_back({path.substr(path.rfind('/') + 1), read_file(path)});
    }
    Machine machine(assemble(read_file(folder + "/main.s"), options), {.input = input});
    machine.run();
    return machine.output();
}

}  // namespace damips
