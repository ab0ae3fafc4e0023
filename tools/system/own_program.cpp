#include "tools/system/own_program.hpp"

#ifdef __linux__
#include <link.h>
#include <sys/auxv.h>
#endif

namespace damips::system {

std::optional<OwnProgram> own_linux_program() {
#ifdef __linux__
    OwnProgram program{.executable = "/proc/self/exe"};
    const auto note = [](dl_phdr_info* object, std::size_t /*size*/, void* data) {
        OwnProgram& found = *static_cast<OwnProgram*>(data);
        const std::string path = object->dlpi_name;
        if (path.find('/') == std::string::npos) return 0;  // The program itself, or the kernel's code.
        if (object->dlpi_addr == getauxval(AT_BASE)) {
            found.loader = path;
        } else {
            found.libraries.push_back(path);
        }
        return 0;
    };
    dl_iterate_phdr(note, &program);
    return program;
#else
    return std::nullopt;
#endif
}

}  // namespace damips::system
