// CBOR, since names and pictures may hold any bytes, in base64, so that it is safe to show on a terminal. A field that
// a file lacks takes its default, so fields can be added.
#include "tools/grader/submissions/kept_marks.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include "emulator/text/base64.hpp"

namespace damips::grading {
namespace {

using nlohmann::json;

constexpr int format_version = 1;

template <class Record, class Type>
concept Is = std::is_same_v<std::remove_const_t<Record>, Type>;

// Each lists what is kept of one type, for both writing and reading.
void fields(Is<Item> auto& it, auto field) {
    field("name", it.name), field("points", it.points), field("bonus", it.bonus), field("manual", it.manual);
}
void fields(Is<Scheme> auto& it, auto field) {
    field("title", it.title), field("items", it.items), field("hidden_released", it.hidden_released);
}
void fields(Is<Origin> auto& it, auto field) {
    field("site", it.site), field("name", it.name), field("folder", it.folder), field("anonymous", it.anonymous);
    field("ambiguous_id", it.ambiguous_id);
}
void fields(Is<Identity> auto& it, auto field) {
    field("name", it.name), field("site_id", it.site_id), field("lateness", it.lateness), field("notes", it.notes);
    field("seconds_late", it.seconds_late), field("origin", it.origin);
}
void fields(Is<PlacedMessage> auto& it, auto field) {
    field("id", it.message.id), field("arguments", it.message.arguments), field("text", it.message.text);
    field("file", it.file), field("line", it.line);
}
void fields(Is<FailingStep> auto& it, auto field) { field("case", it.test_case), field("step", it.step); }
void fields(Is<Picture> auto& it, auto field) { field("caption", it.caption), field("png", it.png); }
void fields(Is<ItemMark> auto& it, auto field) {
    field("passed", it.passed), field("score", it.score), field("verdict", it.verdict), field("feedback", it.feedback);
    field("debug_command", it.debug_command), field("mistake", it.mistake), field("failing_step", it.failing_step);
    field("diagnostics", it.diagnostics), field("unmarked", it.unmarked), field("pictures", it.pictures);
    field("steps", it.steps);
}
void fields(Is<Marks> auto& it, auto field) {
    field("identity", it.identity), field("score", it.score), field("problem", it.problem), field("items", it.items);
    field("messages", it.messages), field("guessed_dialect", it.guessed_dialect), field("choice", it.choice);
}
void fields(Is<NamedPair> auto& it, auto field) {
    field("first", it.first), field("second", it.second), field("similarity", it.similarity);
}
void fields(Is<KeptResults> auto& it, auto field) {
    field("scheme", it.results.scheme), field("submissions", it.results.submissions), field("sheet", it.sheet);
    field("column", it.column), field("most_pairs", it.most_pairs), field("inherited_pairs", it.inherited_pairs);
}

template <class Value>
concept Plain = std::is_scalar_v<Value> || std::is_convertible_v<Value, std::string_view>;
template <class Value>
concept Optional = Is<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept List = Is<Value, std::vector<typename Value::value_type>>;

template <class Value>
json stored(const Value& value) {
    if constexpr (Plain<Value>) {
        return value;
    } else if constexpr (Optional<Value>) {
        return value ? stored(*value) : json();
    } else if constexpr (List<Value>) {
        json list = json::array();
        for (const auto& element : value) list.push_back(stored(element));
        return list;
    } else {
        json object;
        fields(value, [&](const char* name, const auto& field) { object[name] = stored(field); });
        // A whole class as one tree would take many times the memory.
        if constexpr (Is<Value, Marks>) object = json::binary(json::to_cbor(object));
        return object;
    }
}

// A message's id is a view of a literal, so one that is read back must last as long.
std::string_view lasting(const std::string& id) {
    static std::set<std::string> ids;
    return *ids.insert(id).first;
}

template <class Value>
void restore(const json& from, Value& value) {
    if constexpr (Is<Value, std::string_view>) {
        value = lasting(from.get<std::string>());
    } else if constexpr (Plain<Value>) {
        from.get_to(value);
    } else if constexpr (Optional<Value>) {
        if (!from.is_null()) restore(from, value.emplace());
    } else if constexpr (List<Value>) {
        for (const json& element : from) restore(element, value.emplace_back());
    } else if (from.is_binary()) {
        restore(json::from_cbor(from.get_binary()), value);
    } else {
        fields(value, [&](const char* name, auto& field) {
            if (from.contains(name)) restore(from.at(name), field);
        });
    }
}

}  // namespace

std::string kept_bytes(const KeptResults& kept) {
    json root = stored(kept);
    root["version"] = format_version;
    std::string bytes;
    json::to_cbor(root, bytes);
    return to_base64(bytes);
}

std::optional<KeptResults> parse_kept_bytes(std::string_view bytes) {
    KeptResults kept;
    try {
        const json root = json::from_cbor(from_base64(bytes).value_or(""));
        if (root.at("version") != format_version) return std::nullopt;
        restore(root, kept);
    } catch (const json::exception&) {
        return std::nullopt;
    }
    for (const Marks& marks : kept.results.submissions) {
        if (marks.items.size() != kept.results.scheme.items.size()) return std::nullopt;
    }
    return kept;
}

}  // namespace damips::grading
