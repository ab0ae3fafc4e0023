// The display's settings, a test's script, and the picture that it expects.
#include <fmt/core.h>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/assignment/read_state.hpp"
#include "tools/grader/assignment/screen_test.hpp"
#include "tools/screen/scripted_screen.hpp"

namespace damips::grading {
namespace {

// The display is not known until a program is, so a place is checked only against the largest.
std::optional<display::Script> read_script(Reader& reader, const Node& node) {
    const NamedFile* file = reader.file(node);
    if (file == nullptr) return std::nullopt;
    if (file->bytes.size() > display::largest_script) {
        reader.error(node.span,
                     {"script-too-large", "a script may have up to {}", describe_size(display::largest_script)});
        return std::nullopt;
    }
    display::Script script = display::parse_script({file->path, file->bytes},
                                                   {.width = display::longest_side, .height = display::longest_side});
    reader.report(script.sources.front(), script.errors);
    return script;
}

void read_picture(Reader& reader, const Node& node, ScreenTest& screen) {
    if (!reader.require(node, Node::Kind::Text, "a path in quotes")) return;
    const std::string& path = screen.picture_path = tidy_path(node.text);
    if (!lower_case(path).ends_with(".png") || !can_be_recorded(node.text)) {
        return reader.error(node.span,
                            {"bad-picture-name", "`screen` must name one `.png` file in the assignment's folder"});
    }
    if (!reader.has_file(path)) return reader.require_recorded(node, "draws");
    std::string problem;
    screen.picture = display::decode_png(reader.file(node)->bytes, problem);
    if (!screen.picture && !reader.for_recording())
        reader.error(node.span, {"bad-picture", "{} cannot be read: {}", Quoted{path}, problem});
}

PictureTolerance read_tolerance(Reader& reader, const Node& node) {
    Table table(reader, &node);
    const auto whole = [&](std::string_view key, std::int64_t most) {
        const Node* found = table.find(key);
        return found != nullptr ? static_cast<std::uint32_t>(reader.integer(*found, 0, most)) : 0;
    };
    const PictureTolerance tolerance{whole("cells", most_bytes), table.number("share", 0, 1), whole("colour", 255)};
    table.report_unknown_keys();
    return tolerance;
}

std::shared_ptr<const ScreenTest> read_screen(Reader& reader, Table& test, Table& expect,
                                              const display::Overrides& usual) {
    const Node* settings = test.find("display");
    const Node* script = test.find("script");
    const Node* picture = expect.find("screen");
    const Node* tolerance = expect.find("screen_tolerance");
    if (tolerance != nullptr && picture == nullptr)
        reader.error(tolerance->key_span, {"tolerance-without-picture", "this test has no `expect.screen`"});
    if (settings == nullptr && script == nullptr && picture == nullptr) return nullptr;
    auto screen = std::make_shared<ScreenTest>();
    screen->display = read_display(reader, settings, usual);
    if (script != nullptr) screen->script = read_script(reader, *script);
    if (picture != nullptr) read_picture(reader, *picture, *screen);
    if (tolerance != nullptr) screen->tolerance = read_tolerance(reader, *tolerance);
    return screen;
}

}  // namespace

display::Overrides read_display(Reader& reader, const Node* node, display::Overrides settings) {
    if (node == nullptr) return settings;
    Table table(reader, node);
    const auto read = [&](std::string_view key, std::string& setting) {
        const Node* value = table.find(key);
        if (value == nullptr) return;
        setting = value->kind == Node::Kind::Integer ? std::to_string(value->integer) : reader.text(*value);
    };
    read("size", settings.size);
    read("cell", settings.cell);
    read("base", settings.base);
    table.report_unknown_keys();

    // A label, the room for the bitmap, and what a header adds, are known only with a program.
    const display::Overrides sides{settings.size, settings.size.empty() ? "" : settings.cell, ""};
    for (Diagnostic& mistake : display::find_settings(Program{}, sides).errors) {
        if (mistake.message.id != "bitmap-does-not-fit") reader.error(node->key_span, std::move(mistake.message));
    }
    return settings;
}

std::string default_name(Table& expect) {
    const Node* picture = expect.find("screen");
    return picture != nullptr ? std::string(stem_of(picture->text)) : "memory";
}

bool read_machine_state(Reader& reader, Table& test, Table& expect, const Assignment::Details& details, Case& read) {
    read.screen = read_screen(reader, test, expect, details.settings.display);
    if (read.screen && read.screen->script)
        read.options.max_steps += display::steps_to_play(read.screen->script->actions);
    if (read.call && read.screen) read.call->display = read.screen->display;
    if (!read.call) read.memory = read_memory_test(reader, test, expect);
    return expect.find("screen") != nullptr || expect.find("memory") != nullptr;
}

}  // namespace damips::grading
