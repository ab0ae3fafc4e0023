// Listing folders, and moving what is in them. Paths and failures are as in file_system.hpp.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace damips::system {

// In no order, and as they are read, so that a caller can give up on a huge folder by throwing.
void for_each_name(const std::string& folder, const std::function<void(const std::string&)>& visit);

// Sorted, and with the hidden ones.
std::vector<std::string> names_in(const std::string& folder);

void create_folders(const std::string& path);
void rename(const std::string& from, const std::string& to);

// With all that it holds. A link is removed, not followed.
void remove_all(const std::string& path);

// A hard link where there can be one, and otherwise a copy. A symbolic link stays one. Missing folders are created.
void duplicate(const std::string& from, const std::string& to);

}  // namespace damips::system
