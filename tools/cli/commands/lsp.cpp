// damips lsp: the language server on the standard streams, with the user's real files.

#include <algorithm>
#include <array>

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/language/lsp/server.hpp"
#include "tools/system/console.hpp"

namespace damips::cli {
namespace {

class Disk final : public lsp::SavedFiles {
public:
    [[nodiscard]] std::string normalised(const std::string& path) const override {
        return system::absolute_path(path, {});
    }

    [[nodiscard]] std::string locate(const std::string& name, const std::string& from) const override {
        return normalised(tree_.locate(name, from));
    }

    [[nodiscard]] FileContents read(const std::string& path, std::size_t most, Role role) const override {
        return tree_.read(path, most, role);
    }

    // A file that was never saved has no folder, and a folder that cannot be listed offers nothing.
    [[nodiscard]] std::vector<std::string> sources_in(const std::string& folder) const override {
        std::vector<std::string> paths;
        if (!system::is_absolute(folder)) return paths;
        try {
            for (const std::string& name : names_in(folder)) {
                if (is_named_as_source(name) || name.ends_with(".inc")) paths.push_back(folder + name);
            }
        } catch (const Failure&) {
            return {};
        }
        return paths;
    }

private:
    DiskTree tree_{true};
};

class Lsp : public Command {
public:
    Usage usage() override {
        return {.details =
                    "An editor starts this command, and speaks the Language Server Protocol on its standard input and "
                    "output. It gets errors as you type, completion, hover, navigation, renaming and formatting.",
                .groups = {{"Options",
                            {{.name = "--stdio",
                              .help = "Changes nothing; some editors add it",
                              .bind = [](const std::string&) {}}}}},
                .examples = {{"lsp", "Serve one editor"}}};
    }

    int run() override {
        if (system::input_is_terminal()) {
            throw Failure(exit_status::usage, "`damips lsp` is for an editor to start",
                          "to see a program's errors at a terminal, use `damips run FILE`");
        }
        const Disk disk;
        lsp::Server server(disk);
        std::array<char, 1U << 16> buffer{};
        while (!server.exit_status()) {
            const std::size_t size = system::read_input(buffer);
            if (size == 0) break;
            print_result(server.receive({buffer.data(), size}));
        }
        return server.exit_status().value_or(exit_status::success);
    }
};

}  // namespace

constinit const CommandInfo lsp_command{"lsp", "Serve an editor's errors, completion and formatting",
                                        make_command<Lsp>};

}  // namespace damips::cli
