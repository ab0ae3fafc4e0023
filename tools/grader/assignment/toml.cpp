#include "tools/grader/assignment/toml.hpp"

#include <algorithm>
#include <sstream>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"

// toml++ asserts that mistakes such as `[=` and `[}` cannot occur, though without the assertion it reports them.
// Under NDEBUG it would ignore our TOML_ASSERT, and let the compiler assume as much.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_MAX_NESTED_VALUES 32
#include <toml++/toml.h>

namespace damips::grading {
namespace {

// toml++'s test for white space is undefined for many letters, accented ones among them, but sound above U+FFFF. So it
// is given each letter's stand-in from a plane that Unicode leaves empty, and what it gives back is restored.
constexpr char32_t empty_plane = 0xd0000;

std::string with_each_character(std::string_view text, char32_t (*change)(char32_t)) {
    std::string changed;
    while (!text.empty()) {
        const Character character = first_character(text);
        append_utf8(changed, change(character.code));
        text.remove_prefix(character.size);
    }
    return changed;
}

std::string with_stand_ins(std::string_view text) {
    return with_each_character(text,
                               [](char32_t c) -> char32_t { return c > 0xa0 && c <= 0xffff ? c + empty_plane : c; });
}

std::string restored(std::string_view text) {
    return with_each_character(text,
                               [](char32_t c) -> char32_t { return c - empty_plane <= 0xffff ? c - empty_plane : c; });
}

// toml++ counts columns in characters. The last place is remembered, so that a long line is walked once.
class Places {
public:
    explicit Places(const SourceFile& file) : file_(file) {}

    Span span_of(const toml::source_region& region) {
        const std::uint32_t from = offset_of(region.begin);
        const std::uint32_t to = region.end.line == region.begin.line ? offset_of(region.end) : from;
        const std::uint32_t least = from < file_.text().size() ? 1 : 0;
        return {0, from, to > from ? to - from : least};
    }

    std::uint32_t end_of(const toml::source_region& region) { return offset_of(region.end); }

private:
    std::uint32_t offset_of(toml::source_position position) {
        const std::uint32_t line = std::clamp<std::uint32_t>(position.line, 1, file_.line_count());
        if (line != last_.line || position.column < last_.column) {
            last_ = {line, 1};
            offset_ = 0;
        }
        const std::string_view text = file_.line_text(line);
        for (; last_.column < position.column && offset_ < text.size(); ++last_.column) {
            offset_ += static_cast<std::uint32_t>(first_character(text.substr(offset_)).size);
        }
        return file_.line_start(line) + offset_;
    }

    const SourceFile& file_;
    toml::source_position last_{};
    std::uint32_t offset_ = 0;
};

void convert(const toml::node& from, Node& node, Places& places) {
    node.span = places.span_of(from.source());
    node.end = places.end_of(from.source());
    if (const auto* table = from.as_table()) {
        for (const auto& [key, value] : *table) {
            node.children.push_back({.key = restored(key.str()), .key_span = places.span_of(key.source())});
            convert(value, node.children.back(), places);
        }
        std::stable_sort(node.children.begin(), node.children.end(),
                         [](const Node& a, const Node& b) { return a.key_span.offset < b.key_span.offset; });
    } else if (const auto* list = from.as_array()) {
        node.kind = Node::Kind::List;
        for (const toml::node& element : *list) {
            node.children.push_back({.key = node.key, .key_span = node.key_span});
            convert(element, node.children.back(), places);
        }
    } else if (const auto* text = from.as_string()) {
        node.kind = Node::Kind::Text;
        node.text = restored(text->get());
    } else if (const auto* integer = from.as_integer()) {
        node.kind = Node::Kind::Integer;
        node.integer = integer->get();
        node.hex = integer->flags() == toml::value_flags::format_as_hexadecimal;
        node.real = static_cast<double>(node.integer);
    } else if (const auto* real = from.as_floating_point()) {
        node.kind = Node::Kind::Real;
        node.real = real->get();
    } else if (const auto* boolean = from.as_boolean()) {
        node.kind = Node::Kind::Boolean;
        node.integer = boolean->get() ? 1 : 0;
    } else {
        node.kind = Node::Kind::Date;
    }
}

std::string advice_for(std::string_view problem, std::string_view line) {
    const auto says = [&](std::string_view part) { return problem.find(part) != std::string_view::npos; };
    if (says("escape")) return "in '...' a backslash stands for itself; paths are written with /";
    if (says("redefine") && line.starts_with('[')) return "each test starts with [[test]], in double brackets";
    if (line.find("\u201c") != std::string_view::npos) return "use straight quotes";
    if (line.find("\u00a0") != std::string_view::npos) return "this line has a no-break space; type a plain one";
    if (line.starts_with("```")) return "remove the ``` lines, which belong to the page that this was copied from";
    if (says("value type") || says("boolean") || says("floating-point")) {
        return "text goes in quotes; other values look like 3, 2.5, true and false";
    }
    return "";
}

// The offset just past the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const std::string_view mark = text.substr(start, text.substr(start, 3) == triple ? 3 : 1);
    std::size_t at = start + mark.size();
    while (at < text.size() && text.substr(at, mark.size()) != mark) at += quote == '"' && text[at] == '\\' ? 2 : 1;
    return std::min(text.find_first_not_of(quote, at), text.size());
}

// toml++ limits the nesting of values but not the parts of a dotted key, through which it also recurses.
std::optional<Span> overlong_key(std::string_view text) {
    int parts = 1;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == '\n' || letter == '=' || letter == ',') parts = 1;
        if (letter == '.' && ++parts > TOML_MAX_NESTED_VALUES) return Span{0, static_cast<std::uint32_t>(at), 1};
        if (letter == '"' || letter == '\'') {
            at = end_of_string(text, at);
        } else {
            at = letter == '#' ? text.find('\n', at) : at + 1;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Node> parse_toml(const SourceFile& file, std::vector<Diagnostic>& diagnostics) {
    if (const auto span = overlong_key(file.text())) {
        diagnostics.push_back({.span = *span,
                               .message = {"overlong-key", "a key has more than {} parts", TOML_MAX_NESTED_VALUES},
                               .help = "text goes in quotes"});
        return std::nullopt;
    }
    Places places(file);
    try {
        Node root;
        convert(toml::parse(with_stand_ins(as_utf8(file.text()))), root, places);
        return root;
    } catch (const toml::parse_error& error) {
        const Span span = places.span_of(error.source());
        diagnostics.push_back(
            {.span = span,
             .message = {"invalid-toml", "this is not valid TOML: {}", printable(restored(error.description()))},
             .help = advice_for(error.description(), as_utf8(file.line_text(file.line_at(span.offset))))});
        return std::nullopt;
    }
}

std::string toml_without(const SourceFile& file, const std::set<std::uint32_t>& offsets) {
    toml::table root = toml::parse(with_stand_ins(as_utf8(file.text())));
    Places places(file);
    const auto goes = [&](const toml::node& node) {
        return node.is_table() && offsets.count(places.span_of(node.source()).offset) != 0;
    };
    for (auto entry = root.begin(); entry != root.end();) {
        toml::array* tables = entry->second.is_array_of_tables() ? entry->second.as_array() : nullptr;
        for (std::size_t i = tables != nullptr ? tables->size() : 0; i-- > 0;) {
            if (goes((*tables)[i])) tables->erase(tables->cbegin() + static_cast<std::ptrdiff_t>(i));
        }
        const bool emptied = tables != nullptr && tables->empty();
        entry = emptied || goes(entry->second) ? root.erase(entry) : std::next(entry);
    }
    std::ostringstream text;
    // Its strings of several lines would lose a leading newline, so they are not allowed.
    text << toml::toml_formatter(root,
                                 toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements)
         << '\n';
    return restored(text.str());
}

}  // namespace damips::grading
