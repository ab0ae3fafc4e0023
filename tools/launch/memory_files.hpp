#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "emulator/machine/host.hpp"
#include "emulator/text/folder.hpp"

namespace damips {

// A guest's files, held in memory. Opening and writing fail once they would add more than `most_bytes`.
class MemoryFiles final : public Files {
public:
    struct Attempt {
        std::string path;
        OpenMode mode;
    };

    MemoryFiles(const Folder& files, std::size_t most_bytes);

    std::optional<int> open(std::string_view path, OpenMode mode) override;
    std::optional<std::string> read(int handle, std::size_t most) override;
    bool write(int handle, std::string_view bytes) override;
    void close(int handle) override;
    std::optional<std::uint64_t> seek(int handle, std::int64_t offset, SeekFrom from) override;
    bool remove(std::string_view path) override;
    bool rename(std::string_view from, std::string_view to) override;

    // Null if there is no such file.
    [[nodiscard]] const std::string* contents(const std::string& path) const;

    // The first `open` that failed for want of its file.
    [[nodiscard]] const std::optional<Attempt>& first_not_found() const { return first_not_found_; }

    // Of the files that are not as they were at first.
    [[nodiscard]] std::vector<std::string> changed_paths(const Folder& original) const;

private:
    struct Opened {
        std::shared_ptr<std::string> bytes;  // They outlive their name.
        OpenMode mode;
        std::size_t position = 0;
    };

    bool spend(std::size_t bytes);

    std::map<std::string, std::shared_ptr<std::string>> files_;
    std::map<int, Opened> opened_;
    std::size_t room_;
    std::optional<Attempt> first_not_found_;
};

}  // namespace damips
