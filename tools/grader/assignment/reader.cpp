#include "tools/grader/assignment/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"

namespace damips::grading {

void Reader::error(Span where, Message message, Advice advice) {
    parsed_.diagnostics.push_back(
        diagnose(where, text_at(parsed_.sources, where), std::move(message), std::move(advice)));
}

void Reader::report(const SourceFile& file, std::vector<Diagnostic> diagnostics) {
    const auto index = static_cast<std::uint32_t>(parsed_.sources.size());
    if (!diagnostics.empty()) parsed_.sources.push_back(file);
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.span.known()) diagnostic.span.file = index;
        for (Note& note : diagnostic.notes) {
            if (note.span.known()) note.span.file = index;
        }
        for (SuggestedEdit& edit : diagnostic.edits) edit.span.file = index;
        parsed_.diagnostics.push_back(std::move(diagnostic));
    }
}

std::shared_ptr<const Transcript> Reader::transcript(const NamedFile& file, const MatchSettings& defaults) {
    ParsedTranscript result = parse_transcript(SourceFile(file.path, file.bytes), defaults);
    report(result.transcript.sources.front(), std::move(result.diagnostics));
    return std::make_shared<Transcript>(std::move(result.transcript));
}

bool Reader::require(const Node& node, Node::Kind kind, std::string_view what) {
    if (node.kind == kind) return true;
    const bool needless_quotes = node.kind == Node::Kind::Text && kind != Node::Kind::Table;
    error(node.span, {"wrong-type", "{} must be {}", Quoted{node.key}, what},
          needless_quotes ? "write it without quotes" : "");
    return false;
}

std::string Reader::text(const Node& node) {
    require(node, Node::Kind::Text, "text in quotes");
    return node.text;
}

std::int64_t Reader::integer(const Node& node, std::int64_t least, std::int64_t most) {
    if (!require(node, Node::Kind::Integer, "a whole number")) return least;
    if (node.integer >= least && node.integer <= most) return node.integer;
    error(node.span, {"out-of-range", "{} must be from {} to {}", Quoted{node.key}, least, most});
    return least;
}

double Reader::number(const Node& node, double most) {
    if (node.kind != Node::Kind::Integer && !require(node, Node::Kind::Real, "a number")) return 0;
    if (node.real >= 0 && node.real <= most) return node.real;
    error(node.span, {"out-of-range", "{} must be from 0 to {}", Quoted{node.key}, most});
    return 0;
}

std::string Reader::choice(const Node& node, const std::vector<std::string_view>& choices, std::string_view what) {
    if (!require(node, Node::Kind::Text, "text in quotes")) return "";
    std::string word = lower_case(node.text);
    if (std::find(choices.begin(), choices.end(), word) != choices.end()) return word;
    error(node.span, {"unknown-choice", "{} is not {}", Quoted{node.text}, what}, suggest(word, choices));
    return "";
}

std::vector<const NamedFile*> Reader::files(const Node& node) {
    std::vector<const NamedFile*> all;
    std::set<const NamedFile*> seen;
    for (const Node* element : elements_of(&node)) {
        if (!require(*element, Node::Kind::Text, "a path in quotes")) continue;
        const std::string glob = tidy_path(element->text);
        const bool plain = !has_wildcard(glob);
        std::vector<const NamedFile*> found;
        for (const NamedFile& file : folder_) {
            const bool litter = base_name(file.path).starts_with('.') || file.path.ends_with('~');
            if (plain ? glob == file.path : !litter && glob_matches(glob, file.path)) found.push_back(&file);
        }
        if (found.empty()) report_no_file(*element, glob);
        std::sort(found.begin(), found.end(), [](auto* a, auto* b) { return naturally_before(a->path, b->path); });
        for (const NamedFile* file : found) {
            if (seen.insert(file).second) all.push_back(file);
            parsed_.used_files.insert(file->path);
        }
    }
    return all;
}

const NamedFile* Reader::file(const Node& node) {
    if (!require(node, Node::Kind::Text, "a path in quotes")) return nullptr;
    const std::vector<const NamedFile*> found = files(node);
    if (found.size() > 1) error(node.span, {"several-files", "this must name one file"});
    return found.size() == 1 ? found.front() : nullptr;
}

bool Reader::has_file(std::string_view path) const {
    return std::any_of(folder_.begin(), folder_.end(), [&](const NamedFile& each) { return each.path == path; });
}

const NamedFile* Reader::file_at(const std::string& path) {
    if (by_path_.empty()) {
        for (const NamedFile& file : folder_) by_path_.emplace(file.path, &file);
    }
    const auto found = by_path_.find(path);
    if (found == by_path_.end()) return nullptr;
    parsed_.used_files.insert(path);
    return found->second;
}

// Students can make the assembler quote these files, so none may be a test.
Sources Reader::code(const Node* node) {
    Sources sources;
    if (node == nullptr) return sources;
    for (const NamedFile* file : files(*node)) {
        const SourceFile& source = sources.emplace_back(file->path, file->bytes);
        if (file->path == assignment_file || looks_like_transcript(source)) {
            error(node->span, {"not-code", "`{}` is not code, and students would see it", file->path});
        }
        if (given_code_.insert(file).second) parsed_.assignment.given_code += source.text() + '\n';
    }
    return sources;
}

void Reader::require_recorded(const Node& path, std::string_view verb) {
    if (for_recording()) return;
    report_no_file(path, tidy_path(path.text), fmt::format("`damips record SOLUTION ASSIGNMENT` {} it", verb));
}

// A name that is yet to be recorded is often like its neighbour's, so a remedy is given beside any other spelling.
void Reader::report_no_file(const Node& node, std::string_view glob, const std::string& remedy) {
    Speller speller(glob);
    for (const NamedFile& file : folder_) speller.offer(file.path);
    Advice advice = remedy.empty() ? "paths start at the folder of assignment.toml, and stay within it" : remedy;
    if (!speller.best().empty()) {
        advice = respell(node.text, speller.best());
        if (!remedy.empty()) advice.text += " If not, " + remedy;
    }
    error(node.span, {"no-such-file", "no file in the assignment's folder matches {}", Quoted{node.text}}, advice);
}

std::size_t Reader::add_item(Item item, Span where) {
    if (!item_names_.insert(item.name).second) {
        error(where, {"name-taken", "the name {} is already taken", Quoted{item.name}}, "give this one another `name`");
    }
    if (!item.bonus) scheme().max_score += item.points;
    scheme().items.push_back(std::move(item));
    return scheme().items.size() - 1;
}

std::vector<const Node*> elements_of(const Node* node) {
    if (node == nullptr) return {};
    if (node->kind != Node::Kind::List) return {node};
    std::vector<const Node*> elements;
    elements.reserve(node->children.size());
    for (const Node& child : node->children) elements.push_back(&child);
    return elements;
}

std::vector<const Node*> entries_of(Reader& reader, const Node* node) {
    std::vector<const Node*> entries;
    if (node == nullptr || !reader.require(*node, Node::Kind::Table, "a table")) return entries;
    for (const Node& child : node->children) entries.push_back(&child);
    return entries;
}

Advice suggest(std::string_view word, const std::vector<std::string_view>& choices) {
    constexpr std::size_t most_listed = 24;
    Speller speller(word);
    for (const std::string_view choice : choices) speller.offer(choice);
    if (!speller.best().empty()) return respell(word, speller.best());
    if (choices.size() > most_listed) return "";
    std::string list;
    for (const std::string_view choice : choices) list += (list.empty() ? "choose from " : ", ") + quoted_name(choice);
    return list;
}

Table::Table(Reader& reader, const Node* node) : reader_(reader), node_(node) {
    if (node != nullptr && !reader.require(*node, Node::Kind::Table, "one table")) node_ = nullptr;
}

const Node* Table::find(std::string_view key) {
    if (std::find(known_.begin(), known_.end(), key) == known_.end()) known_.push_back(key);
    if (node_ == nullptr) return nullptr;
    for (const Node& child : node_->children) {
        if (child.key == key) return &child;
    }
    return nullptr;
}

const Node* Table::require(std::string_view key, std::string help) {
    const Node* node = find(key);
    if (node == nullptr && node_ != nullptr)
        reader_.error(span(), {"key-missing", "{} is missing", Quoted{key}}, std::move(help));
    return node;
}

std::string Table::text(std::string_view key, std::string otherwise) {
    const Node* node = find(key);
    return node != nullptr ? reader_.text(*node) : std::move(otherwise);
}

bool Table::flag(std::string_view key) {
    const Node* node = find(key);
    return node != nullptr && reader_.require(*node, Node::Kind::Boolean, "true or false") && node->integer != 0;
}

double Table::number(std::string_view key, double otherwise, double most) {
    const Node* node = find(key);
    return node != nullptr ? reader_.number(*node, most) : otherwise;
}

std::uint64_t Table::count(std::string_view key, std::uint64_t otherwise, std::int64_t most) {
    const Node* node = find(key);
    return node != nullptr ? static_cast<std::uint64_t>(reader_.integer(*node, 1, most)) : otherwise;
}

Item Table::item(std::string default_name) {
    constexpr double most_points = 1e6;
    Item item{.name = text("name"),
              .group = text("group"),
              .points = number("points", 1, most_points),
              .bonus = flag("bonus"),
              .hidden = flag("hidden")};
    if (item.name.empty()) item.name = std::move(default_name);
    return item;
}

void Table::report_unknown_keys() {
    if (node_ == nullptr) return;
    for (const Node& child : node_->children) {
        if (std::find(known_.begin(), known_.end(), child.key) != known_.end()) continue;
        reader_.error(child.key_span,
                      node_->key.empty()
                          ? Message{"unknown-key", "unknown key {}", Quoted{child.key}}
                          : Message{"unknown-key", "unknown key {} in {}", Quoted{child.key}, Quoted{node_->key}},
                      suggest(child.key, known_));
    }
}

}  // namespace damips::grading
