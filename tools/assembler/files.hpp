// The files of one assembly. They never move, so tokens can be views into them.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "tools/assembler/assemble.hpp"
#include "tools/assembler/syntax/lexer.hpp"

namespace damips::assembler {

class Files {
public:
    std::uint32_t add(SourceFile file);
    const SourceFile& operator[](std::uint32_t index) const { return files_[index]; }

    // The file that `from` includes as `path`. The loader is asked once for each.
    std::optional<std::uint32_t> include(std::uint32_t from, const std::string& path, const IncludeLoader& loader,
                                         std::string& problem);

    Sources take();

private:
    struct Included {
        std::optional<std::uint32_t> file;
        std::string problem;
    };

    std::deque<SourceFile> files_;
    std::map<std::pair<std::uint32_t, std::string>, Included> included_;
};

// The path in the string after `.include`.
std::string included_path(const Token& name);

// What a file is instead, if it is not plain text.
std::optional<Complaint> check_is_text(const SourceFile& file);

}  // namespace damips::assembler
