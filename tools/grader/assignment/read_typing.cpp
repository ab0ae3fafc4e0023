// [typing]: the other ways in which a submission may be given its input.
#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/reader.hpp"

namespace damips::grading {
namespace {

// Each is tried on every submission that fails, so their number is bounded.
constexpr std::size_t most_ways = 32;

std::vector<const Node*> ways_in(Reader& reader, const Node* list) {
    std::vector<const Node*> ways = elements_of(list);
    if (ways.size() > most_ways) {
        reader.error(list->span, {"too-many-ways", "{} may list {} ways at most", Quoted{list->key}, most_ways});
    }
    return ways;
}

std::vector<std::string> texts_in(Reader& reader, const Node* list) {
    std::vector<std::string> texts;
    for (const Node* way : ways_in(reader, list)) {
        texts.push_back(reader.text(*way));
        if (way->kind != Node::Kind::Text || !way->text.empty()) continue;
        reader.error(way->span, {"empty-input", "nothing is typed here"}, R"(for an empty line, write "\n")");
    }
    return texts;
}

std::vector<std::size_t> named_cases(Reader& reader, const Node* names, const std::vector<Case>& cases) {
    std::vector<std::string_view> known;
    for (const Case& each : cases) {
        if (!each.call) known.emplace_back(each.name);
    }
    std::vector<std::size_t> named;
    for (const Node* node : elements_of(names)) {
        const std::string name = reader.text(*node);
        const auto found =
            std::find_if(cases.begin(), cases.end(), [&](const Case& each) { return !each.call && each.name == name; });
        if (found != cases.end()) {
            named.push_back(static_cast<std::size_t>(found - cases.begin()));
        } else {
            reader.error(node->span, {"no-such-test", "no test of a transcript is called {}", Quoted{name}},
                         suggest(name, known));
        }
    }
    return named;
}

}  // namespace

void read_typing(Reader& reader, Table& table, Assignment::Details& details) {
    TypingRule& rule = details.typing;
    if (table.find("points") != nullptr) {
        rule.item = reader.add_item(table.item("Input"), table.span());
        rule.needs = table.number("needs", usual_needs, 1);
    }
    rule.before = texts_in(reader, table.find("before"));
    rule.after = texts_in(reader, table.find("after"));
    for (const Node* keys : ways_in(reader, table.find("enter_every"))) {
        rule.enter_every.push_back(static_cast<std::size_t>(reader.integer(*keys, 0, most_bytes)));
    }
    const Node* names = table.find("settled_by");
    rule.settled_by = named_cases(reader, names, details.cases);
    if (elements_of(names).empty() && !(rule.before.empty() && rule.enter_every.empty())) {
        reader.error(table.span(), {"nothing-settles-typing", "`before` and `enter_every` need `settled_by`"},
                     "name a short test that any working program passes");
    }
}

}  // namespace damips::grading
