#include "tools/cli/files/transcript_files.hpp"

#include <fmt/core.h>

#include <set>
#include "emulator/text/text.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

bool is_folder(const std::string& path) { return system::kind_of(path) == system::FileKind::Folder; }

bool has_extension(std::string_view path, std::string_view extension) { return lower_case(path).ends_with(extension); }

// A link to a folder is not followed, as it may lead in a circle.
void add_files_below(const std::string& folder, std::set<std::string>& paths) {
    for (const std::string& name : names_in(folder)) {
        const std::string path = fmt::format("{}{}{}", folder, folder.ends_with('/') ? "" : "/", name);
        if (!is_folder(path)) {
            paths.insert(path);
        } else if (!system::is_link(path)) {
            add_files_below(path, paths);
        }
    }
}

SourceFile read_text(const std::string& path, std::size_t most) {
    return {path, read_file(path, most, "--max-transcript")};
}

// Editors add .txt to a name, so such a file counts if it opens as a transcript does.
void read_folder(const std::string& folder, std::size_t most, Sources& files) {
    const std::size_t before = files.size();
    std::set<std::string> paths;
    add_files_below(folder, paths);
    for (const std::string& path : paths) {
        const bool named = has_extension(path, transcript_extension);
        if (!named && !has_extension(path, ".txt")) continue;
        SourceFile file = read_text(path, most);
        if (named || looks_like_transcript(file)) files.push_back(std::move(file));
    }
    if (files.size() > before) return;
    throw Failure(exit_status::cannot_read, fmt::format("there is no transcript in `{}`", folder),
                  fmt::format("a transcript's name ends in {}", transcript_extension));
}

}  // namespace

TestPaths sort_test_paths(std::span<const std::string> paths) {
    TestPaths sorted;
    for (const std::string& path : paths) {
        const bool may_be_source = !is_folder(path) && !has_extension(path, transcript_extension);
        const bool is_source = may_be_source && (&path == paths.data() || is_named_as_source(path));
        (is_source ? sorted.sources : sorted.transcripts).push_back(path);
    }
    return sorted;
}

std::vector<Transcript> load_transcripts(std::span<const std::string> paths, std::size_t most) {
    Sources files;
    for (const std::string& path : paths) {
        if (is_folder(path)) {
            read_folder(path, most, files);
        } else {
            files.push_back(read_text(path, most));
        }
    }
    std::vector<Transcript> transcripts;
    for (SourceFile& file : files) {
        ParsedTranscript parsed = parse_transcript(std::move(file));
        print_diagnostics(parsed.diagnostics, parsed.transcript.sources);
        if (parsed.ok()) transcripts.push_back(std::move(parsed.transcript));
    }
    if (transcripts.size() < files.size()) throw Failure(exit_status::does_not_assemble);
    return transcripts;
}

}  // namespace damips::cli
