// The statements of some files with their includes in place, and with macros not expanded. It reports nothing: where
// an include fails it follows no more, and leaves the error to the preprocessor.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "tools/assembler/files.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::assembler {

class SourceWalk {
public:
    SourceWalk(Files& files, std::span<const std::uint32_t> roots, const AssemblyOptions& options)
        : files_(files), roots_(roots), options_(options) {}

    // Gives an `.include` too, and then the statements of its file. A file is followed only the first time.
    bool next(Statement& statement);

    // Of the last statement.
    [[nodiscard]] bool starts_root() const { return starts_root_; }
    [[nodiscard]] bool in_macro() const { return in_macro_; }

private:
    void directive(TokenView body);
    void include(const Token& name);

    Files& files_;
    std::span<const std::uint32_t> roots_;
    const AssemblyOptions& options_;
    std::vector<StatementReader> open_;
    std::set<std::string_view> followed_;
    std::size_t included_bytes_ = 0;
    bool starts_root_ = false;
    bool in_macro_ = false;
    bool failed_ = false;
};

}  // namespace damips::assembler
