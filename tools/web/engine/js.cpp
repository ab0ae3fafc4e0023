#include "tools/web/engine/js.hpp"

#include <algorithm>

#include "emulator/text/encoding.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/web/engine/writing.hpp"

namespace damips::web {
namespace {

std::size_t utf16_length(std::string_view bytes) {
    std::size_t length = 0;
    while (!bytes.empty()) {
        const Character character = first_character(bytes);
        length += character.code > 0xffff ? 2 : 1;
        bytes.remove_prefix(character.size);
    }
    return length;
}

}  // namespace

val text(std::string_view bytes) { return val(as_utf8(bytes)); }

val number(std::uint64_t value) { return val(static_cast<double>(value)); }

val object(std::initializer_list<Field> fields) {
    val made = val::object();
    for (const Field& field : fields) made.set(field.name, field.value);
    return made;
}

void push(val& list, const val& item) { list.call<void>("push", item); }

std::vector<val> items_in(const val& list) {
    return list.isUndefined() ? std::vector<val>() : emscripten::vecFromJSArray<val>(list);
}

std::uint64_t whole_number(const val& value, double most) {
    const double given = value.as<double>();
    return given > 0 ? static_cast<std::uint64_t>(std::min(given, most)) : 0;
}

std::string bytes_in(const val& value) { return value.as<std::string>(); }

val byte_array(std::string_view bytes) {
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    return val::global("Uint8Array").new_(val(emscripten::typed_memory_view(bytes.size(), first)));
}

Folder folder_in(const val& files) {
    Folder folder;
    for (const val& file : items_in(files))
        folder.push_back({tidy_path(bytes_in(file["name"])), bytes_in(file["bytes"])});
    return folder;
}

val binary_file(const NamedFile& file) {
    return object({{"name", text(file.path)}, {"bytes", byte_array(file.bytes)}});
}

val text_file(const NamedFile& file) {
    const std::string bytes = decode_text(file.bytes);
    if (is_utf8(bytes)) return object({{"name", text(file.path)}, {"text", text(bytes)}});
    return object(
        {{"name", text(file.path)}, {"text", text(from_windows_1252(bytes))}, {"encoding", text("windows-1252")}});
}

std::string bytes_of_file(const val& file) {
    if (!file["bytes"].isUndefined()) return bytes_in(file["bytes"]);
    const std::string shown = bytes_in(file["text"]);
    return file["encoding"].isString() ? to_windows_1252(shown) : shown;
}

val place_value(Span span, const Sources& sources) {
    if (!span.known()) return val::null();
    const SourceFile& file = sources[span.file];
    const std::string_view all = file.text();
    const std::uint32_t offset = std::min<std::uint32_t>(span.offset, all.size());
    const std::uint32_t line = file.line_at(offset);
    const std::uint32_t start = file.line_start(line);
    return object({{"file", text(file.name())},
                   {"line", number(line)},
                   {"column", number(1 + utf16_length(all.substr(start, offset - start)))},
                   {"length", number(utf16_length(all.substr(offset, span.length)))}});
}

val diagnostic_value(const Diagnostic& diagnostic, const Sources& sources) {
    const auto note_value = [&](const Note& note) {
        return object({{"place", place_value(note.span, sources)}, {"message", text(note.message)}});
    };
    return object({{"severity", text(diagnostic.severity == Severity::Error ? "error" : "warning")},
                   {"place", place_value(diagnostic.span, sources)},
                   {"message", text(diagnostic.message.text)},
                   {"notes", list_of(diagnostic.notes, note_value)},
                   {"help", text(diagnostic.help)},
                   {"fix", fix_value(diagnostic, sources)}});
}

}  // namespace damips::web
