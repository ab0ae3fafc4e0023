// Comparing people's names, and making file names of them.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace damips::grading::reports {

// Without punctuation, Latin accents or case. A stray byte is read as Windows-1252.
std::vector<std::string> folded_words(std::string_view text);

// Those words run together, as Canvas writes a name in a download.
std::string folded(std::string_view text);

// The same words in the order of the alphabet, and then parted by spaces.
std::vector<std::string> sorted_words(std::string_view name);
std::string in_any_order(std::string_view name);

// The same for names that differ only in case, or in whether a Latin accent is stored apart from its letter.
std::string spelling(std::string_view name);

// A short file name, without an extension, that Windows, macOS and Linux all accept.
std::string portable_name(std::string_view name);

// `wanted`, or that with " (2)" and so on if it is taken. It is then taken.
std::string claim_name(const std::string& wanted, std::set<std::string>& taken);

// Hands out names, adding " (2)" and so on to one whose key is taken.
class UniqueNames {
public:
    using Key = std::string (*)(std::string_view);

    explicit UniqueNames(Key key) : key_(key) {}
    std::string claim(const std::string& name);

private:
    Key key_;
    std::unordered_map<std::string, std::size_t> uses_;
};

// The same for names that a file system may take for one, by ignoring case or composing accents.
std::string file_system_key(std::string_view name);

}  // namespace damips::grading::reports
