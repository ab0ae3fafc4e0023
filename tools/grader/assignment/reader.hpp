// Typed reading of assignment.toml. A mistake is reported and reading goes on, so that all are seen at once.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/text/advice.hpp"
#include "tools/grader/assignment/details.hpp"
#include "tools/grader/assignment/toml.hpp"

namespace damips::grading {

class Reader {
public:
    Reader(const Folder& folder, ParsedAssignment& parsed) : folder_(folder), parsed_(parsed) {}

    void error(Span where, Message message, Advice advice = {});
    [[nodiscard]] std::size_t error_count() const { return parsed_.diagnostics.size(); }

    // Reports the mistakes of a transcript.
    std::shared_ptr<const Transcript> transcript(const NamedFile& file, const MatchSettings& defaults);

    // `what` is such as "a number".
    bool require(const Node& node, Node::Kind kind, std::string_view what);
    std::string text(const Node& node);
    std::int64_t integer(const Node& node, std::int64_t least, std::int64_t most);
    double number(const Node& node, double most);

    // One of `choices`, or empty after a mistake.
    std::string choice(const Node& node, const std::vector<std::string_view>& choices, std::string_view what);

    // The files that a glob or a list of globs matches, each once.
    std::vector<const NamedFile*> files(const Node& node);

    // The one file that a path names. Null after a mistake.
    const NamedFile* file(const Node& node);
    [[nodiscard]] bool has_file(std::string_view path) const;

    // For a path that has no file yet: an error, unless it is about to be recorded. `verb` is what recording does.
    void require_recorded(const Node& path, std::string_view verb);

    // Reports the mistakes of a file other than assignment.toml. Their spans refer to file 0.
    void report(const SourceFile& file, std::vector<Diagnostic> diagnostics);

    [[nodiscard]] bool for_recording() const { return parsed_.for_recording; }
    // The file at exactly this path, or null.
    const NamedFile* file_at(const std::string& path);

    // Sources that students are given. Similarity ignores them.
    Sources code(const Node* node);

    [[nodiscard]] Scheme& scheme() { return parsed_.assignment.scheme; }

    // Returns its place in the scheme.
    std::size_t add_item(Item item, Span where);

private:
    void report_no_file(const Node& node, std::string_view glob, const std::string& remedy = {});

    const Folder& folder_;
    ParsedAssignment& parsed_;
    std::set<std::string> item_names_;
    std::map<std::string_view, const NamedFile*> by_path_;  // Filled when it is needed.
    std::set<const NamedFile*> given_code_;
};

// A list's elements, or a single value. Nothing for null.
std::vector<const Node*> elements_of(const Node* node);

// Help for a word that is not one of `choices`.
Advice suggest(std::string_view word, const std::vector<std::string_view>& choices);

// A table that knows which keys were asked for, so that it can report the others.
class Table {
public:
    // An absent table is an empty one.
    Table(Reader& reader, const Node* node);

    [[nodiscard]] Span span() const { return node_ != nullptr ? node_->span : Span{}; }

    const Node* find(std::string_view key);
    const Node* require(std::string_view key, std::string help = {});
    std::string text(std::string_view key, std::string otherwise = {});
    bool flag(std::string_view key);
    double number(std::string_view key, double otherwise, double most);
    std::uint64_t count(std::string_view key, std::uint64_t otherwise, std::int64_t most);

    // The keys that carry points.
    Item item(std::string default_name);

    void report_unknown_keys();

private:
    Reader& reader_;
    const Node* node_;
    std::vector<std::string_view> known_;
};

// The entries of a table whose keys are the user's own. Nothing for null.
std::vector<const Node*> entries_of(Reader& reader, const Node* node);

constexpr std::int64_t most_steps = 1'000'000'000'000;
constexpr std::int64_t most_bytes = 1 << 30;
constexpr double usual_needs = 0.5;

// Applies a `matching` table.
MatchSettings read_matching(Reader& reader, const Node* node, MatchSettings settings);

// Whether a path names one place in the assignment's folder, at which recording may put a file.
bool can_be_recorded(const std::string& written);

// In lower case.
std::vector<std::string> read_source_globs(Reader& reader, const Node* node);
std::string read_entry(Reader& reader, const Node* node);

// The place in `details.parts` of the program that a test's `sources`, `given` and `entry` ask for.
std::size_t read_part(Reader& reader, Table& test, bool hidden, Assignment::Details& details);

std::optional<timing::Settings> read_timing(Reader& reader, const Node* node);
Scoring read_scoring(Reader& reader, Table& test, double points, const RunSettings& settings);

void read_test(Reader& reader, const Node& node, Assignment::Details& details);
Call read_call(Reader& reader, const Node& function, Table& test, Table& expect);
void read_typing(Reader& reader, Table& table, Assignment::Details& details);
void read_rules(Reader& reader, Table& root, Assignment::Details& details);
void read_course(Reader& reader, Table& root, Assignment::Details& details);

}  // namespace damips::grading
