// A TOML document as plain data, in which every key and value knows its place.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "emulator/text/diagnostic.hpp"

namespace damips::grading {

struct Node {
    enum class Kind { Table, List, Text, Integer, Real, Boolean, Date };

    Kind kind = Kind::Table;
    Span span{};            // On one line, for a message.
    std::uint32_t end = 0;  // The offset just past a value, which may take several lines.
    bool hex = false;       // An integer that is written so.
    std::string key{};      // Within a table; the elements of a list have the list's.
    Span key_span{};
    std::string text{};
    std::int64_t integer = 0;      // Also a boolean.
    double real = 0;               // Also an integer's value.
    std::vector<Node> children{};  // In the order written.
};

// Spans refer to file 0.
std::optional<Node> parse_toml(const SourceFile& file, std::vector<Diagnostic>& diagnostics);

// A valid document written afresh, with no comments, and without the top-level tables whose spans start at `offsets`.
std::string toml_without(const SourceFile& file, const std::set<std::uint32_t>& offsets);

}  // namespace damips::grading
