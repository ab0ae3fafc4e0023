// The table is constant data, so embedding costs nothing at start-up.

#include "asm/bundled.hpp"

#include <initializer_list>

namespace damips {
namespace {

using namespace std::string_view_literals;

constexpr std::initializer_list<BundledFile> files = {
#include "bundled_files.inc"
};

}  // namespace

std::optional<std::string_view> bundled_file(std::string_view path) {
    for (const BundledFile& file : files) {
        if (file.path == path) return file.content;
    }
    return std::nullopt;
}

std::vector<BundledFile> bundled_files(std::string_view prefix) {
    std::vector<BundledFile> found;
    for (const BundledFile& file : files) {
        if (file.path.starts_with(prefix)) found.push_back(file);
    }
    return found;
}

}  // namespace damips
