#include "tools/images/elf/source_lines.hpp"

#include <algorithm>
#include <map>

#include "asm/bundled.hpp"

namespace damips::images::elf {
namespace {

constexpr std::size_t most_searches = 4096;
constexpr std::size_t longest_statement = 200;

std::string join(std::string_view folder, std::string_view path) {
    const bool absolute = path.starts_with('/') || path.find(':') == 1;
    return folder.empty() || absolute ? std::string(path) : std::string(folder).append("/").append(path);
}

// A line table gives only where a statement starts. It is taken to end at a comment, or with its line.
Span span_of(const LineRow& row, std::uint32_t file, const SourceFile& source) {
    const std::uint32_t start = source.line_start(row.line);
    const std::size_t end = row.line < source.line_count() ? source.line_start(row.line + 1) : source.text().size();
    const std::string_view line = std::string_view(source.text()).substr(start, end - start);
    std::size_t from = row.column - std::size_t{1};
    if (from >= line.size()) from = line.substr(0, longest_statement).find_first_not_of(" \t");
    if (from >= line.size()) from = 0;
    std::string_view text = line.substr(from, longest_statement);
    text = text.substr(0, std::min(text.find('#'), text.find("//")));
    return {file, static_cast<std::uint32_t>(start + from),
            static_cast<std::uint32_t>(text.find_last_not_of(" \t\n") + 1)};
}

class SourceFinder {
public:
    SourceFinder(const SourceFile& image, const AssemblyOptions& options, Sources& sources)
        : image_(image), options_(options), sources_(sources) {}

    // Where it was built, then where it was relative to that, then beside the image.
    std::uint32_t find(const LineFile& file) {
        if (++searches_ > most_searches) return Span::no_file;
        const std::string path = join(file.folder, file.name);
        for (const std::string& place :
             {join(file.build_folder, path), path, path.substr(path.find_last_of("/\\") + 1)}) {
            const auto [known, is_new] = tried_.try_emplace(place, Span::no_file);
            if (is_new) known->second = load(place, file.size);
            if (known->second != Span::no_file) return known->second;
        }
        return Span::no_file;
    }

private:
    std::uint32_t load(const std::string& path, std::uint64_t size) {
        std::optional<SourceFile> source;
        std::string problem;
        if (const auto ours = path.starts_with("asm/runtime/") ? bundled_file(path) : std::nullopt) {
            source.emplace(path, std::string(*ours), true);
        } else if (options_.load_include && bytes_read_ <= options_.max_source) {
            source = options_.load_include(path, image_, problem);
        }
        if (!source) return Span::no_file;
        bytes_read_ += source->text().size();
        if (size != 0 && size != source->text().size()) return Span::no_file;
        sources_.push_back(std::move(*source));
        return static_cast<std::uint32_t>(sources_.size() - 1);
    }

    const SourceFile& image_;
    const AssemblyOptions& options_;
    Sources& sources_;
    std::map<std::string, std::uint32_t> tried_;
    std::size_t searches_ = 0;
    std::size_t bytes_read_ = 0;
};

}  // namespace

void attach_sources(const LineTable& table, const SourceFile& image, const AssemblyOptions& options, Program& program) {
    // Files are loaded in the table's order, since the first one names the program.
    std::map<std::size_t, std::uint32_t> found;
    for (const LineRow& row : table.rows) found.try_emplace(row.file);
    SourceFinder finder(image, options, program.sources);
    for (auto& [index, file] : found) file = finder.find(table.files[index]);

    for (const LineRow& row : table.rows) {
        const std::uint32_t file = found[row.file];
        if (file == Span::no_file || row.line == 0 || row.line > program.sources[file].line_count()) continue;
        program.lines.push_back({row.address, row.size, span_of(row, file, program.sources[file])});
    }
}

}  // namespace damips::images::elf
