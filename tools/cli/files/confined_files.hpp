// The guest's files: those under one folder. A path is judged by where it really leads, so neither "..", an absolute
// path nor a symbolic link gets out.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "emulator/machine/host.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {

class ConfinedFiles : public Files {
public:
    // Relative paths start at `folder`. Only the first refusal is passed to `warn`.
    ConfinedFiles(std::string folder, std::function<void(const Diagnostic&)> warn);

    std::optional<int> open(std::string_view path, OpenMode mode) override;
    std::optional<std::string> read(int handle, std::size_t most) override;
    bool write(int handle, std::string_view bytes) override;
    void close(int handle) override;
    std::optional<std::uint64_t> seek(int handle, std::int64_t offset, SeekFrom from) override;
    bool remove(std::string_view path) override;
    bool rename(std::string_view from, std::string_view to) override;

private:
    // The mode is checked here, since a transfer of no bytes never reaches the system.
    struct OpenFile {
        system::File file;
        OpenMode mode;
    };

    // Where a path leads, if that is under the folder.
    std::optional<std::string> resolve(std::string_view path);

    // The same, for a name that is to change. It is not itself a link, since the file behind that would change.
    std::optional<std::string> resolve_name(std::string_view path);

    void explain_refusal(std::string_view path, const std::string& root);

    std::string folder_;
    std::function<void(const Diagnostic&)> warn_;
    bool warned_ = false;
    std::map<int, OpenFile> open_;
};

}  // namespace damips::cli
