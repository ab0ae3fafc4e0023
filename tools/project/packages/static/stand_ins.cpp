// A static program cannot safely load the system's SDL2 or libedit, which would bring a second C library with them.
// The linker takes these definitions, and so never reaches those that call dlopen.

#include "tools/screen/window/window.hpp"
#include "tools/system/line_editor.hpp"

namespace damips {

std::unique_ptr<window::Window> window::create_window(const DisplaySettings& /*settings*/,
                                                      const std::string& /*title*/) {
    throw NoWindow("this damips is linked statically (damips-desktop, beside it, has windows)");
}

bool cli::system::load_line_editor() { return false; }

std::optional<std::string> cli::system::edit_line(const char* /*prompt*/, const Completer& /*complete*/,
                                                  const Waiter& /*wait*/) {
    return std::nullopt;
}

}  // namespace damips
