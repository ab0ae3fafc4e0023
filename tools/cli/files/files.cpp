#include "tools/cli/files/files.hpp"

#include <fmt/core.h>

#include <list>

#include "emulator/text/text.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/folders.hpp"

namespace damips::cli {
namespace {

using system::FileKind;

// File managers hide these endings, and editors add them.
std::string suggest_file(const std::string& path) {
    for (const char* ending : {".s", ".asm", ".txt"}) {
        const std::string candidate = path + ending;
        if (system::kind_of(candidate) == FileKind::Ordinary) return fmt::format("did you mean `{}`?", candidate);
    }
    return {};
}

std::optional<Stream> standard_stream(const std::string& path) {
    return path == "-" ? Stream::Output : system::stream_at(path);
}

void write_to_stream(const OutputFile& file) {
    if (const auto stream = standard_stream(file.path)) {
        system::write_stream(*stream, file.content);
    } else {
        system::File::open(file.path, {.write = true}).write(file.content);
    }
}

void replace_together(const std::vector<const OutputFile*>& files) {
    std::list<system::Replacement> staged;
    for (const OutputFile* file : files)
        writing(file->path, [&] { staged.emplace_back(file->path).write(file->content); });
    auto next = staged.begin();
    for (const OutputFile* file : files) writing(file->path, [&] { next++->commit(); });
}

}  // namespace

void writing(const std::string& path, const std::function<void()>& action) {
    try {
        action();
    } catch (const std::system_error& error) {
        throw Unwritable(path, cause_of(error));
    }
}

std::vector<std::string> names_in(const std::string& folder) {
    try {
        std::vector<std::string> names = system::names_in(folder);
        std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
        return names;
    } catch (const std::system_error& error) {
        throw Unreadable(folder, cause_of(error));
    }
}

void create_folders(const std::string& path) {
    writing(path, [&] { system::create_folders(path); });
}

std::string read_file(const std::string& path, std::size_t most, std::string_view limit_flag) {
    if (system::kind_of(path) == FileKind::Folder) throw Unreadable(path, "it is a folder");
    try {
        system::File file = system::File::open(path, {.read = true});
        std::string bytes = file.read(most);
        if (bytes.size() < most || file.read(1).empty()) return bytes;
    } catch (const std::system_error& error) {
        throw Unreadable(path, cause_of(error), suggest_file(path));
    }
    throw Unreadable(path, fmt::format("it is too large (over {} bytes)", most),
                     limit_flag.empty() ? "" : fmt::format("{} raises the limit", limit_flag));
}

void write_files(std::span<const OutputFile> files) {
    std::vector<const OutputFile*> on_disk;
    for (const OutputFile& file : files) {
        if (system::kind_of(file.path) == FileKind::Folder) throw Unwritable(file.path, "it is a folder");
        if (is_stream(file.path)) {
            writing(file.path, [&] { write_to_stream(file); });
        } else {
            on_disk.push_back(&file);
        }
    }
    // Ctrl-C would leave temporary files behind, or some files old and some new.
    system::without_interruption([&] { replace_together(on_disk); });
}

void write_file(const std::string& path, std::string_view content) {
    const OutputFile file{path, content};
    write_files({&file, 1});
}

void require_writable(const std::string& path) {
    if (is_stream(path)) return;
    if (system::kind_of(path) == FileKind::Folder) throw Unwritable(path, "it is a folder");
    writing(path, [&] { system::Replacement(path).write(""); });
}

bool is_stream(const std::string& path) { return standard_stream(path) || system::kind_of(path) == FileKind::Special; }

void refuse_overwrite(const std::string& output, std::span<const std::string> inputs) {
    if (system::kind_of(output) != FileKind::Ordinary) return;
    for (const std::string& input : inputs) {
        if (!system::same_file(output, input)) continue;
        throw Failure(exit_status::usage, fmt::format("writing `{}` would destroy the input `{}`", output, input),
                      "give -o another name");
    }
}

bool is_named_as_source(std::string_view path) {
    const std::string name = lower_case(path);
    return name.ends_with(".s") || name.ends_with(".asm") || name.ends_with(".mips");
}

}  // namespace damips::cli
