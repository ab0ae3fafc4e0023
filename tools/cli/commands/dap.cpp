// damips dap: the debug adapter on the standard streams, with the user's real files.

#include <array>

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/running/terminal.hpp"
#include "tools/debugger/dap/adapter.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

class Disk : public dap::Workspace {
public:
    // Links are kept, so that the editor knows the file by the name it opened.
    std::string absolute(const std::string& path, const std::string& folder) override {
        return system::absolute_path(path, folder);
    }

    bool same_file(const std::string& one, const std::string& other) override { return system::same_file(one, other); }

    const SourceTree& tree() override { return tree_; }

    std::unique_ptr<Files> guest_files(const std::string& folder) override {
        return files_under(folder, [](const Diagnostic& each) { print_diagnostics({&each, 1}); });
    }

private:
    // Reading a pipe or a terminal would hang the session, and reading standard input would take its messages.
    DiskTree tree_{true};
};

class Dap : public Command {
public:
    Usage usage() override {
        return {.details =
                    "An editor starts this command, and speaks the Debug Adapter Protocol on its standard input and "
                    "output. The editor's launch configuration names the program.",
                .examples = {{"dap", "Serve one debugging session"}}};
    }

    int run() override {
        if (system::input_is_terminal()) {
            throw Failure(exit_status::usage, "`damips dap` is for an editor to start",
                          "to debug at a terminal, use `damips debug FILE`");
        }
        Disk disk;
        dap::Adapter adapter(disk);
        std::array<char, 1U << 16> buffer{};
        while (!adapter.disconnected()) {
            if (!adapter.busy() || system::wait_for_input(adapter.rest())) {
                const std::size_t size = system::read_input(buffer);
                if (size == 0) break;
                adapter.receive({buffer.data(), size});
            }
            adapter.work();
            print_result(adapter.take_output());
        }
        return exit_status::success;
    }
};

}  // namespace

constinit const CommandInfo dap_command{"dap", "Serve an editor's debugger", make_command<Dap>};

}  // namespace damips::cli
