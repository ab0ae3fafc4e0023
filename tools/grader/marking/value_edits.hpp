// Edits to assignment.toml that make it expect what a machine holds. Each is as small as it can be, so that comments
// and layout stay.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/marking/inspector.hpp"

namespace damips::grading {

class ValueEdits {
public:
    // Both must outlive it.
    ValueEdits(const Inspector& inspector, const SourceFile& toml) : inspector_(inspector), toml_(toml) {}

    void correct(const CallState& expected);
    void correct_output(const Call& call, const std::string& output);

    // Each gives a call an expectation that it lacks. An address on the heap is left out.
    void add(const Call& call, const RegisterValue& result);
    void add(const Call& call, const Block& found);

    // Lines on the values that cannot be written.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }
    [[nodiscard]] std::vector<SuggestedEdit> take() { return std::move(edits_); }

private:
    void correct(const Value& found, const Value& expected, ValueType type, double tolerance);
    void correct(const Block& found, const Block& expected, double tolerance);
    void add_key(const Call& call, const std::string& key, const std::string& value);
    [[nodiscard]] std::string line_of(Span span) const;

    std::string written(const Value& value, ValueType type);
    std::string written(const Block& block);
    std::string contents(const Block& block);
    std::string node(const Block& block, std::size_t index, std::size_t depth);
    std::string values(const Block& block, std::size_t first, std::size_t count);
    std::string string(const std::string& text);
    void refuse(std::string_view reason);

    const Inspector& inspector_;
    const SourceFile& toml_;
    std::vector<SuggestedEdit> edits_;
    std::string obstacle_;
    Span at_;  // The value that is being written.
};

}  // namespace damips::grading
