#include "tools/assembler/files.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

struct Format {
    std::string_view signature;
    std::string_view description;
};

constexpr auto formats = std::to_array<Format>({
    {"{\\rtf", "a Rich Text (RTF) document"},
    {"%PDF-", "a PDF document"},
    {"\xd0\xcf\x11\xe0", "a Word document"},
    {"PK\x03\x04", "a zip archive"},
    {"\177ELF", "an ELF executable"},
    {"\x89PNG", "a PNG picture"},
    {"\xff\xd8\xff", "a JPEG picture"},
    {"<!DOCTYPE", "a web page"},
    {"<!doctype", "a web page"},
    {"<html", "a web page"},
});

// A few control characters can be in a comment or a string; random bytes have one in ten.
bool looks_binary(std::string_view text) {
    text = text.substr(0, 4096);
    const auto controls = std::count_if(text.begin(), text.end(), [](char c) {
        return static_cast<unsigned char>(c) < ' ' && c != '\033' && (c < '\t' || c > '\r');
    });
    return controls > 4 && static_cast<std::size_t>(controls) * 20 > text.size();
}

std::string_view describe_format(std::string_view text) {
    for (const Format& format : formats) {
        if (!text.starts_with(format.signature)) continue;
        const bool is_word = text.starts_with("PK") && text.find("word/document.xml") != std::string_view::npos;
        return is_word ? "a Word document" : format.description;
    }
    return looks_binary(text) ? "a binary file" : "";
}

}  // namespace

std::uint32_t Files::add(SourceFile file) {
    files_.push_back(std::move(file));
    return static_cast<std::uint32_t>(files_.size() - 1);
}

std::optional<std::uint32_t> Files::include(std::uint32_t from, const std::string& path, const IncludeLoader& loader,
                                            std::string& problem) {
    const auto [entry, is_new] = included_.try_emplace({from, path});
    Included& included = entry->second;
    if (!loader) {
        included.problem = "including files is not possible here";
    } else if (auto file = is_new ? loader(path, files_[from], included.problem) : std::nullopt) {
        included.file = add(std::move(*file));
    }
    problem = included.problem;
    return included.file;
}

std::string included_path(const Token& name) {
    std::string path(without_quotes(name.text));
    std::replace(path.begin(), path.end(), '\\', '/');
    return path;
}

Sources Files::take() { return {std::make_move_iterator(files_.begin()), std::make_move_iterator(files_.end())}; }

std::optional<Complaint> check_is_text(const SourceFile& file) {
    const std::string_view format = describe_format(file.text());
    if (format.empty()) return std::nullopt;
    return Complaint{{"not-text", "{} is {}, not assembly source", Quoted{file.name()}, format},
                     "save the program as plain text, with a name that ends in .s"};
}

}  // namespace damips::assembler
