// Reading and writing the files that the user names. Paths are UTF-8, and each function throws a Failure that names
// the file and the cause.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "tools/cli/failure.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {

class Unreadable : public Failure {
public:
    Unreadable(const std::string& path, const std::string& cause, std::string help = {})
        : Failure(exit_status::cannot_read, "cannot read `" + path + "`: " + cause, std::move(help)),
          path_(path),
          cause_(cause) {}

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    std::string path_;
    std::string cause_;
};

class Unwritable : public Failure {
public:
    Unwritable(const std::string& path, const std::string& cause, std::string help = {})
        : Failure(exit_status::cannot_write, "cannot write `" + path + "`: " + cause, std::move(help)) {}
};

// Turns a std::system_error from `action` into an Unwritable.
void writing(const std::string& path, const std::function<void()>& action);

// Sorted, and without hidden names such as those that macOS adds to an archive.
std::vector<std::string> names_in(const std::string& folder);

void create_folders(const std::string& path);

// Stops reading soon after `most` bytes. `limit_flag`, such as "--max-source", is the option that allows more.
std::string read_file(const std::string& path, std::size_t most, std::string_view limit_flag = {});

struct OutputFile {
    std::string path;
    std::string_view content;
};

// Replaces no file until all are completely written. A stream, such as "-", /dev/stdout or a pipe, is written directly.
void write_files(std::span<const OutputFile> files);
void write_file(const std::string& path, std::string_view content);

// Fails now as write_file would later, so that nobody learns of a mistyped path only after a long run.
void require_writable(const std::string& path);

bool is_named_as_source(std::string_view path);  // It ends in .s, .asm or .mips, in either case.

bool is_stream(const std::string& path);

using system::cause_of;

// A usage failure if writing `output` would destroy one of `inputs`.
void refuse_overwrite(const std::string& output, std::span<const std::string> inputs);

}  // namespace damips::cli
