#include "emulator/text/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "emulator/text/text.hpp"

namespace damips {
namespace {

constexpr std::string_view bold = "1";
constexpr std::string_view red = "1;31";
constexpr std::string_view green = "1;32";
constexpr std::string_view yellow = "1;33";
constexpr std::string_view cyan = "1;36";

// East Asian scripts and emoji take two columns, and combining marks none.
std::size_t columns_of(char32_t code) {
    if ((code >= 0x300 && code < 0x370) || (code >= 0x200b && code <= 0x200f) || code == 0xfeff) return 0;
    const bool wide = (code >= 0x2e80 && code < 0xa4d0) || (code >= 0xac00 && code < 0xd7a4) ||
                      (code >= 0xff01 && code < 0xff61) || code >= 0x1f300;
    return wide ? 2 : 1;
}

// A source line as the terminal will show it, with its width so that the caret can be placed under it.
struct ShownLine {
    std::string text;
    std::size_t width = 0;

    void append(std::string_view raw) {
        const std::string safe = printable(raw);
        for (std::string_view rest = safe; !rest.empty();) {
            const Character character = first_character(rest);
            const std::size_t columns = character.code == '\t' ? 8 - width % 8 : columns_of(character.code);
            text += character.code == '\t' ? std::string(columns, ' ') : std::string(rest.substr(0, character.size));
            width += columns;
            rest.remove_prefix(character.size);
        }
    }
};

std::size_t character_boundary(std::string_view line, std::size_t at) {
    for (int i = 0; i < 3 && at < line.size() && (line[at] & 0xc0) == 0x80; ++i) ++at;
    return std::min(at, line.size());
}

class Renderer {
public:
    Renderer(const Sources& sources, bool colour) : sources_(sources), colour_(colour) {}

    std::string render(const Diagnostic& diagnostic, const LimitNamer& name_limit) {
        const bool is_error = diagnostic.severity == Severity::Error;
        out_ += diagnostic.span.known() ? place(diagnostic.span) : "damips: ";
        out_ += is_error ? paint(red, "error: ") : paint(yellow, "warning: ");
        out_ += paint(bold, printable(diagnostic.message.text)) + "\n";
        excerpt(diagnostic.span);
        for (const Note& note : diagnostic.notes) {
            if (note.span.known()) out_ += place(note.span);
            out_ += paint(cyan, "note: ") + printable(note.message) + "\n";
            if (note.span != diagnostic.span) excerpt(note.span);
        }
        help(help_for(diagnostic, name_limit));
        return std::move(out_);
    }

private:
    [[nodiscard]] std::string paint(std::string_view style, std::string_view text) const {
        return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
    }

    [[nodiscard]] std::string place(Span span) const {
        const SourceFile& file = sources_[span.file];
        return paint(bold, fmt::format("{}:{}:{}: ", printable(file.name()), file.line_at(span.offset),
                                       file.column_at(span.offset)));
    }

    void excerpt(Span span) {
        if (!span.known()) return;
        constexpr std::size_t reach = 60;
        const SourceFile& file = sources_[span.file];
        const std::uint32_t number = file.line_at(span.offset);
        const std::string_view line = file.line_text(number);
        const std::size_t start = std::min<std::size_t>(span.offset - file.line_start(number), line.size());
        const bool clipped = line.size() > 2 * reach;
        const std::size_t from =
            clipped && start > reach ? std::min(character_boundary(line, start - reach), start) : 0;
        const std::size_t to = character_boundary(line, from + 2 * reach);
        const std::size_t end = std::min<std::size_t>(start + span.length, to);

        ShownLine shown;
        if (from > 0) shown.append("...");
        shown.append(line.substr(from, start - from));
        const std::size_t caret = shown.width;
        shown.append(line.substr(start, end - start));
        const std::size_t tildes = shown.width > caret ? shown.width - caret - 1 : 0;
        shown.append(line.substr(end, to - end));
        if (to < line.size()) shown.append("...");
        out_ += fmt::format("    {}\n    {}{}\n", shown.text, std::string(caret, ' '),
                            paint(green, "^" + std::string(tildes, '~')));
    }

    void help(std::string_view text) {
        for (bool first = true; !text.empty(); first = false) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            out_ += (first ? paint(green, "help: ") : "      ") + printable(text.substr(0, end)) + "\n";
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }

    const Sources& sources_;
    bool colour_;
    std::string out_;
};

std::string count_of_rest(std::size_t total, std::size_t shown, std::string_view noun) {
    if (total <= shown) return "";
    return "... and " + counted(total - shown, noun) + "\n";
}

}  // namespace

std::string_view name_of(Limit limit) {
    constexpr std::array<std::string_view, 8> names = {"max-steps", "max-output", "max-eof-reads", "max-stack",
                                                       "max-data",  "max-text",   "max-source",    "max-nesting"};
    return names.at(static_cast<std::size_t>(limit));
}

std::string help_for(const Diagnostic& diagnostic, const LimitNamer& name_limit) {
    const std::string setting = diagnostic.limit && name_limit ? name_limit(*diagnostic.limit) : "";
    if (setting.empty()) return diagnostic.help;
    const std::string start = diagnostic.help.empty() ? "" : diagnostic.help + "; ";
    if (diagnostic.limit == Limit::Steps) return start + "if the program needs longer, raise " + setting;
    if (diagnostic.limit == Limit::Output) return start + "if the program has more to say, raise " + setting;
    return start + setting + (diagnostic.limit == Limit::EofReads ? " sets the limit" : " raises the limit");
}

std::string first_error(std::span<const Diagnostic> diagnostics, const Sources& sources) {
    for (const Diagnostic& each : diagnostics) {
        if (each.severity != Severity::Error) continue;
        return (each.span.known() ? file_and_line(sources, each.span) + ": " : "") + each.message.text;
    }
    return "";
}

std::string render(const Diagnostic& diagnostic, const Sources& sources, const RenderOptions& options) {
    return Renderer(sources, options.colour).render(diagnostic, options.name_limit);
}

std::string render(std::span<const Diagnostic> diagnostics, const Sources& sources, const RenderOptions& options) {
    std::string text;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        std::size_t& count = diagnostic.severity == Severity::Error ? errors : warnings;
        if (++count <= options.most) text += render(diagnostic, sources, options);
    }
    return text + count_of_rest(errors, options.most, "more error") +
           count_of_rest(warnings, options.most, "more warning");
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

}  // namespace damips

fmt::format_context::iterator fmt::formatter<damips::Quoted>::format(const damips::Quoted& value,
                                                                     fmt::format_context& context) const {
    const std::string shown = damips::quoted_name(value.name);
    return std::copy(shown.begin(), shown.end(), context.out());
}
