#include "tests/fuzz/input.hpp"

#include "tests/support/files.hpp"

namespace damips::fuzz {

Strings split(std::string_view text, std::string_view separator) {
    Strings parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.emplace_back(text);
    return parts;
}

unsigned take_byte(std::string_view& input) {
    if (input.empty()) return 0;
    const auto byte = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    return byte;
}

Strings seeds_from(std::string_view folder, std::string_view suffix, const std::string& prefix) {
    Strings seeds;
    for (const std::string& path : files_in(source_path(folder), suffix)) seeds.push_back(prefix + read_file(path));
    return seeds;
}

void append(Strings& strings, const Strings& more) { strings.insert(strings.end(), more.begin(), more.end()); }

}  // namespace damips::fuzz
