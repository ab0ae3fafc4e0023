#include "tools/grader/reports/escaping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "emulator/text/text.hpp"

namespace damips::grading::reports {
namespace {

bool is_plain_ascii(char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; }

bool is_printable(std::string_view text) { return printable(text) == text; }

bool starts_formula(std::string_view text) {
    // The last four are the full-width forms of the first.
    constexpr std::array<std::string_view, 8> signs = {"=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20"};
    text.remove_prefix(std::min(text.find_first_not_of(" \""), text.size()));
    return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) { return text.starts_with(sign); });
}

}  // namespace

std::string plain_lines(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        auto size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_plain_ascii) - text.begin());
        shown += text.substr(0, size);
        if (size == 0) {
            const Character character = first_character(text);
            size = character.size;
            shown += character.code == 0xfffe || character.code == 0xffff ? "\ufffd" : printable(text.substr(0, size));
        }
        text.remove_prefix(size);
    }
    return shown;
}

std::string json_string(std::string_view text) {
    std::string json = "\"";
    json.reserve(text.size() + 2);
    while (!text.empty()) {
        const Character character = first_character(text);
        const char32_t code = character.code;
        if (!character.valid) {
            json += "\ufffd";
        } else if (code == '"' || code == '\\' || code == '\n') {
            json += {'\\', code == '\n' ? 'n' : text[0]};
        } else if (code < ' ' || code == '<' || (code >= 0x7f && !is_printable(text.substr(0, character.size)))) {
            json += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else if (character.size == 1) {
            json += text[0];
        } else {
            json += text.substr(0, character.size);
        }
        text.remove_prefix(character.size);
    }
    json += '"';
    return json;
}

std::string xml_text(std::string_view text) {
    std::string xml;
    for (const char byte : plain_lines(text)) {
        switch (byte) {
            case '<':
                xml += "&lt;";
                break;
            case '>':
                xml += "&gt;";
                break;
            case '&':
                xml += "&amp;";
                break;
            case '"':
                xml += "&quot;";
                break;
            default:
                xml += byte;
        }
    }
    return xml;
}

std::string csv_cell(std::string_view text) {
    std::string line = printable(text);
    std::replace(line.begin(), line.end(), '\t', ' ');
    std::string cell;
    for (std::size_t at = 0; at < line.size(); ++at) {
        // Where the list separator is ";", a spreadsheet starts a cell there in spite of our quotes.
        if ((at == 0 || line[at - 1] == ';') && starts_formula(std::string_view(line).substr(at))) cell += '\'';
        cell.append(line[at] == '"' ? 2 : 1, line[at]);
    }
    return cell.find_first_of(",;\"'") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace damips::grading::reports
