#include "tools/screen/script.hpp"

#include <fmt/core.h>

#include <utility>

#include "emulator/text/text.hpp"
#include "tools/launch/display_words.hpp"

namespace damips::display {
namespace {

using Name = std::pair<std::string_view, Word>;

constexpr Name key_names[] = {{"backspace", key::backspace}, {"tab", key::tab},   {"enter", key::enter},
                              {"escape", key::escape},       {"space", ' '},      {"up", key::up},
                              {"down", key::down},           {"left", key::left}, {"right", key::right}};
constexpr Name button_names[] = {{"left", button::left}, {"middle", button::middle}, {"right", button::right}};

constexpr Word longest_wait = 86'400'000;

std::optional<Word> look_up(std::span<const Name> names, std::string_view word) {
    for (const auto& [name, value] : names) {
        if (name == lower_case(word)) return value;
    }
    return std::nullopt;
}

bool is_typable(char c) { return c >= ' ' && c <= '~'; }

class Parser {
public:
    Parser(Script& script, const DisplaySettings& settings) : script_(script), settings_(settings) {}

    void line(std::string_view text) {
        line_ = rest_ = trim(text);
        if (line_.empty() || line_.starts_with('#')) return;
        failed_ = false;
        command(take_word(rest_));
        if (!rest_.empty() && !rest_.starts_with('#'))
            fail(rest_, {"extra-words", "there is more on this line than the action takes"});
    }

private:
    void command(std::string_view word) {
        const std::string name = lower_case(word);
        if (name == "move") return mouse({});
        if (name == "click") return mouse({EventKind::Press, EventKind::Release});
        if (name == "press") return mouse({EventKind::Press});
        if (name == "release") return mouse({EventKind::Release});
        if (name == "key") return one_key();
        if (name == "type") return type();
        if (name == "wait") return add({.milliseconds = number("a time in milliseconds", longest_wait)});
        if (name == "screenshot") return screenshot();
        if (name == "version") return version();
        fail(word, {"unknown-action", "{} is not an action", Quoted{word}},
             "the actions are move, click, press, release, key, type, wait and screenshot");
    }

    // X Y [ "left" | "middle" | "right" ]
    void mouse(std::initializer_list<EventKind> kinds) {
        const Word x = number("a column", settings_.columns() - 1);
        const Word y = number("a row", settings_.rows() - 1);
        std::optional<Word> which = button::left;
        if (kinds.size() != 0 && !rest_.empty() && !rest_.starts_with('#')) {
            const std::string_view word = take_word(rest_);
            which = look_up(button_names, word);
            if (!which)
                return fail(word, {"unknown-button", "{} is not a button", Quoted{word}}, "use left, middle or right");
        }
        Action action{.events = {{EventKind::Move, 0, x, y}}};
        for (const EventKind kind : kinds) action.events.push_back({kind, *which, x, y});
        add(std::move(action));
    }

    void one_key() {
        const std::string_view word = take_word(rest_);
        const bool itself = word.size() == 1 && is_typable(word[0]);
        if (const auto code = itself ? std::optional<Word>(word[0]) : look_up(key_names, word)) {
            return add({.events = {{EventKind::Key, *code}}});
        }
        fail(word,
             word.empty() ? Message{"missing-key", "expected a key"}
                          : Message{"unknown-key-name", "{} is not a key", Quoted{word}},
             "use one ASCII character, or space, enter, escape, tab, backspace, up, down, left or right");
    }

    void type() {
        const std::string_view text = std::exchange(rest_, {});
        if (text.empty()) return fail(text, {"missing-text", "expected the text to type"});
        for (const char c : text) {
            if (!is_typable(c))
                return fail(text, {"untypable-text", "the keyboard has only printable ASCII characters"});
            add({.events = {{EventKind::Key, static_cast<Word>(c)}}});
        }
    }

    // The ending keeps a slip from overwriting a source file.
    void screenshot() {
        const std::string_view path = trim(rest_.substr(0, rest_.find(" #")));
        rest_ = {};
        if (!lower_case(path).ends_with(".png"))
            return fail(path, {"bad-screenshot-name", "expected a file name that ends in `.png`"});
        add({.screenshot = std::string(path)});
    }

    void version() {
        const std::string_view word = take_word(rest_);
        if (word != "1") fail(word, {"script-version", "this damips reads version 1 of display scripts"});
    }

    Word number(std::string_view what, Word most) {
        const std::string_view word = take_word(rest_);
        const std::optional<Word> value = parse_number(word);
        if (!value || *value > most) fail(word, {"bad-script-number", "expected {}, from 0 to {}", what, most});
        return value.value_or(0);
    }

    void add(Action action) {
        action.span = span_of(line_, script_.sources, 0);
        script_.actions.push_back(std::move(action));
    }

    void fail(std::string_view part, Message message, std::string help = {}) {
        if (std::exchange(failed_, true)) return;
        script_.errors.push_back({.span = span_of(part.empty() ? line_ : part, script_.sources, 0),
                                  .message = std::move(message),
                                  .help = std::move(help)});
    }

    Script& script_;
    const DisplaySettings& settings_;
    std::string_view line_;
    std::string_view rest_;
    bool failed_ = false;
};

}  // namespace

Script parse_script(SourceFile file, const DisplaySettings& settings) {
    Script script;
    const SourceFile& source = script.sources.emplace_back(std::move(file));
    Parser parser(script, settings);
    for (std::uint32_t line = 1; line <= source.line_count(); ++line) parser.line(source.line_text(line));
    return script;
}

}  // namespace damips::display
