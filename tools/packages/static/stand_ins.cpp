// A static program cannot safely load the system's SDL2 or libedit, which would bring a second C library with them.
// The linker takes these definitions, and so never reaches those that call dlopen.

#include "tools/cli/platform/line_editor.hpp"
#include "tools/window/window.hpp"

namespace damips {

std::unique_ptr<window::Window> window::create_window(const DisplaySettings& /*settings*/,
                                                      const std::string& /*title*/) {
    throw NoWindow("this damips is linked statically (damips-desktop, beside it, has windows)");
}

bool cli::platform::load_line_editor() { return false; }

std::optional<std::string> cli::platform::edit_line(const char* /*prompt*/, const Completer& /*complete*/,
                                                    const Waiter& /*wait*/) {
    return std::nullopt;
}

}  // namespace damips
