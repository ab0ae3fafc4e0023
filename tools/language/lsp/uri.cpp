#include "tools/language/lsp/uri.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"

namespace damips::lsp {
namespace {

bool starts_with_drive(std::string_view path) { return path.size() >= 2 && is_letter(path[0]) && path[1] == ':'; }

}  // namespace

std::optional<std::string> path_of_uri(std::string_view uri) {
    if (lower_case(uri.substr(0, 5)) != "file:") return std::nullopt;
    uri.remove_prefix(5);
    for (const std::string_view this_computer : {"//localhost/", "///"}) {
        if (uri.starts_with(this_computer)) uri.remove_prefix(this_computer.size() - 1);
    }
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const auto byte = uri[i] == '%' && i + 2 < uri.size() ? parse_unsigned(uri.substr(i + 1, 2), 16) : std::nullopt;
        path += byte ? static_cast<char>(*byte) : uri[i];
        if (byte) i += 2;
    }
    if (path.starts_with('/') && starts_with_drive(std::string_view(path).substr(1))) path.erase(0, 1);
    return path;
}

std::string uri_of_path(std::string_view path) {
    const bool windows = starts_with_drive(path) || path.starts_with("\\\\");
    std::string uri = starts_with_drive(path) ? "file:///" : windows ? "file:" : "file://";
    for (const char c : path) {
        if (is_letter(c) || is_digit(c) || std::string_view("/-._~").find(c) != std::string_view::npos) {
            uri += c;
        } else {
            uri += windows && c == '\\' ? "/" : fmt::format("%{:02X}", static_cast<unsigned char>(c));
        }
    }
    return uri;
}

}  // namespace damips::lsp
