#include "tools/cli/debugging/history.hpp"

#include "emulator/text/source.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t most_lines = 1000;
constexpr std::size_t longest_line = 1000;

std::string history_path() {
    if (const std::string state = system::environment("XDG_STATE_HOME"); !state.empty())
        return state + "/damips/history";
    const std::string home = system::environment("HOME");
    return home.empty() ? "" : home + "/.local/state/damips/history";
}

}  // namespace

// Sessions only append, so that several can run at once. The file is cut back when it has grown to twice its size.
void CommandHistory::load() {
    path_ = history_path();
    if (path_.empty()) return;
    try {
        create_folders(system::folder_of(path_));
        if (system::kind_of(path_) != system::FileKind::Ordinary) return;
        const SourceFile file(path_, read_file(path_, 16 * most_lines * longest_line));
        std::string kept;
        for (std::uint32_t line = 1; line <= file.line_count(); ++line) {
            if (line + most_lines < file.line_count() || file.line_text(line).empty()) continue;
            kept += lines_.emplace_back(printable(file.line_text(line))) + '\n';
        }
        if (file.line_count() > 2 * most_lines) write_file(path_, kept);
    } catch (const Failure&) {
        path_.clear();
    }
}

bool CommandHistory::add(const std::string& line) {
    if (trim(line, " \t").empty() || (!lines_.empty() && lines_.back() == line)) return false;
    lines_.push_back(line);
    if (path_.empty() || line.size() > longest_line) return true;
    try {
        system::File::open(path_, {.write = true, .create = true, .append = true}).write(line + '\n');
    } catch (const std::system_error&) {
        path_.clear();
    }
    return true;
}

}  // namespace damips::cli
