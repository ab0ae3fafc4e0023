#include "tools/grader/marking/includes.hpp"

#include "emulator/isa/source.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::grading {

std::vector<std::string> names_included_by(const std::string& bytes) {
    std::vector<std::string> names;
    const std::string text = decode_text(bytes);
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = notation::take_line(rest);
        line = line.substr(0, line.find('#'));
        const std::size_t open = line.find('"');
        if (open == std::string_view::npos || line.find(".include") > open) continue;
        line.remove_prefix(open + 1);
        names.emplace_back(line.substr(0, line.find('"')));
    }
    return names;
}

}  // namespace damips::grading
