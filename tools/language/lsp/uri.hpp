// An editor names a file by its URI.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace damips::lsp {

// Nullopt for what is not on a disk, such as `untitled:Untitled-1`.
std::optional<std::string> path_of_uri(std::string_view uri);

// The path is absolute.
std::string uri_of_path(std::string_view path);

}  // namespace damips::lsp
