#include "tools/grader/marking/file_feedback.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/marking/show_values.hpp"
#include "tools/grader/transcript/diff.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t bytes_shown = 16;
constexpr std::size_t most_names_shown = 5;

std::string in_hex(std::string_view bytes) {
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        text += fmt::format("{}{:02x}", i % 4 == 0 ? "  " : " ", static_cast<unsigned char>(bytes[i]));
    return text.empty() ? "  (the end of the file)" : text;
}

std::string binary_difference(std::string_view expected, std::string_view actual) {
    const auto at = static_cast<std::size_t>(
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first - expected.begin());
    const std::size_t word = at - at % 4;
    std::string text = fmt::format(" at offset {}", at);
    if (expected.size() != actual.size())
        text += fmt::format("; it has {}, but should have {}", counted(actual.size(), "byte"), expected.size());
    return fmt::format("{}\n    from offset {}, in hexadecimal:\n    expected:{}\n    written: {}\n", text, word,
                       in_hex(expected.substr(word, bytes_shown)), in_hex(actual.substr(word, bytes_shown)));
}

}  // namespace

std::string wrong_files(std::span<const ExpectedFile> expected, const MemoryFiles& actual) {
    std::string text;
    for (const ExpectedFile& file : expected) {
        const std::string* written = actual.contents(file.name);
        if (written == nullptr) {
            text += "the program did not write the file " + quoted_name(file.name) + '\n';
        } else if (file.bytes && *written != *file.bytes) {
            const bool is_binary = file.bytes->find('\0') != std::string::npos;
            text += "the file " + quoted_name(file.name) + " differs" +
                    (is_binary ? binary_difference(*file.bytes, *written)
                               : '\n' + render_diff(*file.bytes, *written, false));
        }
    }
    return text;
}

std::string failed_open(const Folder& given, const MemoryFiles& actual, Dialect dialect) {
    const std::optional<MemoryFiles::Attempt>& attempt = actual.first_not_found();
    if (!attempt) return "";
    std::string text = "note: the program could not open " + quoted_name(attempt->path) + ", which does not exist\n";
    if (attempt->mode.write && dialect == Dialect::Spim)
        return text + "help: flags of 1 create a file only in MARS; here, 577 (0x241) creates one to write\n";
    if (given.empty()) return text;
    std::vector<std::string> names;
    for (const NamedFile& file : given) names.push_back(file.path);
    return text + "help: the test gives " + show_names(names, most_names_shown) + '\n';
}

}  // namespace damips::grading
