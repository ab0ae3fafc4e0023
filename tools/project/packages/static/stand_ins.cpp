// A static program cannot safely load the system's SDL2, libedit or libarchive, which would bring a second C library
// with them. The linker takes these definitions, and so never reaches those that call dlopen.

#include "tools/screen/window/window.hpp"
#include "tools/system/line_editor.hpp"
#include "tools/system/shared_library.hpp"

namespace damips {

std::unique_ptr<window::Window> window::create_window(const DisplaySettings& /*settings*/,
                                                      const std::string& /*title*/) {
    throw NoWindow("this damips is linked statically (damips-desktop, beside it, has windows)");
}

void* system::open_library(const char* /*name*/) { return nullptr; }

void* system::find_function(void* /*library*/, const char* /*name*/) { return nullptr; }

bool system::load_line_editor() { return false; }

void system::add_to_history(const std::string& /*line*/) {}

std::optional<std::string> system::edit_line(const char* /*prompt*/, const Completer& /*complete*/,
                                             const Waiter& /*wait*/) {
    return std::nullopt;
}

}  // namespace damips
