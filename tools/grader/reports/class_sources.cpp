#include "tools/grader/reports/class_sources.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

#include "emulator/text/base64.hpp"
#include "tools/grader/reports/escaping.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_bytes = 256U << 10;  // Ten times a large exercise.
constexpr std::string_view cut_notice = "# The rest is too long to be shown.\n";
constexpr std::size_t most_unpacked = most_bytes + cut_notice.size() + 8;

// A line follows for each student: the name and the packed sources, both in base64.
constexpr std::string_view first_line = "damips sources 1\n";

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

Bytef* bytes_of(std::string& text) { return reinterpret_cast<Bytef*>(text.data()); }

z_stream stream_between(std::string& from, std::string& to) {
    z_stream stream{};
    stream.next_in = bytes_of(from);
    stream.avail_in = static_cast<uInt>(from.size());
    stream.next_out = bytes_of(to);
    stream.avail_out = static_cast<uInt>(to.size());
    return stream;
}

std::optional<std::string> unpacked(PackedSources packed) {
    std::string text(most_unpacked, '\0');
    z_stream stream = stream_between(packed, text);
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    text.resize(stream.total_out);
    inflateEnd(&stream);
    if (!whole) return std::nullopt;
    return text;
}

}  // namespace

PackedSources pack_sources(const Folder& files) {
    std::string text;
    for (const NamedFile& file : files) {
        text += reports::plain_lines(file.path) + '\0';
        text += reports::plain_lines(std::string_view(file.bytes).substr(0, most_bytes));
        if (!text.ends_with('\n')) text += '\n';
        text += '\0';
        if (text.size() <= most_bytes) continue;
        text.resize(text.find_last_of(std::string_view("\n\0", 2), most_bytes) + 1);
        if (std::count(text.begin(), text.end(), '\0') % 2 == 0) text += std::string("...") + '\0';
        text += std::string(cut_notice) + '\0';
        break;
    }
    std::string packed(deflateBound(nullptr, static_cast<uLong>(text.size())), '\0');
    z_stream stream = stream_between(text, packed);
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) throw std::bad_alloc();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

Folder sources_of(const ClassSources& sources, const std::string& name) {
    const auto found = sources.find(name);
    if (found == sources.end()) return {};
    const std::string text = unpacked(found->second).value_or("");
    Folder files;
    for (std::string_view rest = text; !rest.empty();) {
        NamedFile& file = files.emplace_back();
        file.path = take_until(rest, '\0');
        file.bytes = take_until(rest, '\0');
    }
    return files;
}

std::string joined_text(const Folder& files) {
    return reports::joined(files, "", [](const NamedFile& file) { return file.bytes; });
}

std::string write_sources(const ClassSources& sources) {
    std::string bytes(first_line);
    for (const auto& [name, packed] : sources) bytes += to_base64(name) + ' ' + to_base64(packed) + '\n';
    return bytes;
}

std::optional<ClassSources> read_sources(std::string_view bytes) {
    if (!bytes.starts_with(first_line)) return std::nullopt;
    bytes.remove_prefix(first_line.size());
    ClassSources sources;
    while (!bytes.empty()) {
        const auto name = from_base64(take_until(bytes, ' '));
        const auto packed = from_base64(take_until(bytes, '\n'));
        if (!name || !packed || !unpacked(*packed)) return std::nullopt;
        sources[*name] = *packed;
    }
    return sources;
}

}  // namespace damips::grading
