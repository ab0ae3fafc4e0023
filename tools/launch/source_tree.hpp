// Where a program's files come from: a disk, or memory that holds a page's files, a zip's or the bundled ones.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "emulator/text/folder.hpp"
#include "emulator/text/source.hpp"

namespace damips {

struct FileContents {
    std::optional<std::string> bytes{};
    std::string cause{};  // Why there are none, such as "no such file".
    std::string help{};
};

class SourceTree {
public:
    enum class Role { Named, Included };

    virtual ~SourceTree() = default;

    // The path of the file that `.include "name"` means in the file `from`. There may be no file there.
    [[nodiscard]] virtual std::string locate(const std::string& name, const std::string& from) const = 0;

    // A file of over `most` bytes may be refused, or cut at some point beyond them.
    [[nodiscard]] virtual FileContents read(const std::string& path, std::size_t most, Role role) const = 0;
};

// An include is looked for beside the including file, then from the top, and then as the nearest of its name,
// because course sites flatten folders, and students' disks ignore case and how an accent is stored.
class MemoryTree final : public SourceTree {
public:
    // `absence` is the cause that is given for a missing file.
    explicit MemoryTree(std::string absence) : absence_(std::move(absence)) {}

    // The bytes are not copied, and must outlive the tree.
    void add(const std::string& path, std::string_view bytes);

    [[nodiscard]] std::string locate(const std::string& name, const std::string& from) const override;
    [[nodiscard]] FileContents read(const std::string& path, std::size_t most, Role role) const override;

private:
    std::map<std::string, std::map<std::string, std::string_view>> files_;  // By name_key(), and then by path.
    std::string absence_;
};

// Past its limit the assembler only refuses a file, so no more is needed than UTF-16 with CRLF could take.
std::string_view within_reach(std::string_view bytes, std::size_t max_source);

// A file's name without its folders, in lower case and with its accents decomposed.
std::string name_key(std::string_view path);

// The files that are built into damips, whose paths start with `prefix`.
MemoryTree bundled_tree(std::string_view prefix);

// A bundled assignment's files, by their paths within it. Empty if there is none of that name.
Folder bundled_assignment_folder(std::string_view name);

}  // namespace damips
