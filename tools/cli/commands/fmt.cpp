// damips fmt: lines up source files, in place.

#include <fmt/core.h>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/language/format.hpp"

namespace damips::cli {
namespace {

class Fmt : public Command {
public:
    Usage usage() override {
        return {
            .details =
                "Lines up labels, operands and comments. Only spaces and tabs change: the program assembles to "
                "the same bytes, and the file keeps its encoding and its line ends.",
            .positionals =
                {{.name = "FILE", .help = "The source files to format", .repeated = true, .bind = bind_list(paths_)}},
            .groups =
                {{"Options",
                  {{.name = "--check",
                    .help = "Change nothing; name the files that would change, and exit with status 1 if there are any",
                    .bind = bind_flag(only_check_)},
                   size_option("--max-source", "The largest source file", max_source_)}}},
            .examples = {{"fmt sum.s", "Format one file"}, {"fmt --check *.s", "See which files need it"}}};
    }

    // Every file is read before any is written, so a mistyped name changes nothing.
    int run() override {
        std::vector<std::pair<std::string, std::string>> changed;
        for (const std::string& path : paths_) {
            const std::string bytes = read_file(path, max_source_, "--max-source");
            if (!is_utf16(bytes) && bytes.find('\0') != std::string::npos) {
                throw Unreadable(path, "it is not a text file", "`damips fmt` formats assembly source");
            }
            std::string formatted = language::format_source(bytes);
            if (formatted != bytes) changed.emplace_back(path, std::move(formatted));
        }
        if (only_check_) {
            for (const auto& each : changed) print_result(fmt::format("{}: not formatted\n", printable(each.first)));
            return changed.empty() ? exit_status::success : exit_status::tests_failed;
        }
        std::vector<OutputFile> files;
        files.reserve(changed.size());
        for (const auto& [path, text] : changed) files.push_back({path, text});
        write_files(files);
        return exit_status::success;
    }

private:
    std::vector<std::string> paths_;
    bool only_check_ = false;
    std::size_t max_source_ = AssemblyOptions{}.max_source;
};

}  // namespace

constinit const CommandInfo fmt_command{"fmt", "Line up labels, operands and comments", make_command<Fmt>};

}  // namespace damips::cli
