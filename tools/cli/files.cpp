#include "tools/cli/files.hpp"

#include <fmt/core.h>

#include <list>

#include "tools/cli/platform/console.hpp"
#include "tools/cli/platform/file_system.hpp"
#include "tools/grader/submissions/causes.hpp"

namespace damips::cli {
namespace {

using platform::FileKind;

Failure cannot_write(const std::string& path, std::string_view cause) {
    return Failure(exit_status::cannot_write, fmt::format("cannot write `{}`: {}", path, cause));
}

// File managers hide these endings, and editors add them.
std::string suggest_file(const std::string& path) {
    for (const char* ending : {".s", ".asm", ".txt"}) {
        const std::string candidate = path + ending;
        if (platform::kind_of(candidate) == FileKind::Ordinary) return fmt::format("did you mean `{}`?", candidate);
    }
    return {};
}

std::optional<Stream> standard_stream(const std::string& path) {
    return path == "-" ? Stream::Output : platform::stream_at(path);
}

void write_to_stream(const OutputFile& file) {
    if (const auto stream = standard_stream(file.path)) {
        platform::write_stream(*stream, file.content);
    } else {
        platform::File::open(file.path, {.write = true}).write(file.content);
    }
}

}  // namespace

std::string cause_of(const std::system_error& error) { return grading::cause_in_words(error.code()); }

std::string read_file(const std::string& path, std::size_t most, std::string_view limit_flag) {
    if (platform::kind_of(path) == FileKind::Folder) throw Unreadable(path, "it is a folder");
    try {
        platform::File file = platform::File::open(path, {.read = true});
        std::string bytes = file.read(most);
        if (bytes.size() < most || file.read(1).empty()) return bytes;
    } catch (const std::system_error& error) {
        throw Unreadable(path, cause_of(error), suggest_file(path));
    }
    throw Unreadable(path, fmt::format("it is too large (over {} bytes)", most),
                     limit_flag.empty() ? "" : fmt::format("{} raises the limit", limit_flag));
}

void write_files(std::span<const OutputFile> files) {
    std::list<std::pair<const OutputFile*, platform::Replacement>> staged;
    const OutputFile* current = nullptr;
    try {
        for (const OutputFile& file : files) {
            current = &file;
            if (platform::kind_of(file.path) == FileKind::Folder) throw cannot_write(file.path, "it is a folder");
            if (is_stream(file.path)) {
                write_to_stream(file);
            } else {
                staged.emplace_back(current, file.path).second.write(file.content);
            }
        }
        for (auto& [file, replacement] : staged) {
            current = file;
            replacement.commit();
        }
    } catch (const std::system_error& error) {
        throw cannot_write(current->path, cause_of(error));
    }
}

void write_file(const std::string& path, std::string_view content) {
    const OutputFile file{path, content};
    write_files({&file, 1});
}

bool is_stream(const std::string& path) {
    return standard_stream(path) || platform::kind_of(path) == FileKind::Special;
}

void refuse_overwrite(const std::string& output, std::span<const std::string> inputs) {
    if (platform::kind_of(output) != FileKind::Ordinary) return;
    for (const std::string& input : inputs) {
        if (!platform::same_file(output, input)) continue;
        throw Failure(exit_status::usage, fmt::format("writing `{}` would destroy the input `{}`", output, input),
                      "give -o another name");
    }
}

}  // namespace damips::cli
