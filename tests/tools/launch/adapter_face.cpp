#include <nlohmann/json.hpp>

#include "emulator/text/paths.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/launch/faces.hpp"
#include "tools/debugger/dap/adapter.hpp"
#include "tools/protocol/wire.hpp"

namespace damips {
namespace {

class FolderInMemory : public dap::Workspace {
public:
    explicit FolderInMemory(const std::string& folder) {
        for (const std::string& path : files_in(folder, ""))
            files_.push_back({std::string(base_name(path)), read_file(path)});
        for (const NamedFile& file : files_) tree_.add(file.path, file.bytes);
    }

    std::string absolute(const std::string& path, const std::string& /*folder*/) override { return path; }
    bool same_file(const std::string& one, const std::string& other) override { return one == other; }
    const SourceTree& tree() override { return tree_; }
    std::unique_ptr<Files> guest_files(const std::string& /*folder*/) override { return nullptr; }

private:
    Folder files_;
    MemoryTree tree_{"no such file"};
};

}  // namespace

std::string printed_under_adapter(const std::string& folder, const std::string& input) {
    using nlohmann::json;
    FolderInMemory workspace(folder);
    dap::Adapter adapter(workspace);
    const auto ask = [&](const char* command, const json& arguments) {
        adapter.receive(protocol::packet_of(json{{"seq", 1}, {"command", command}, {"arguments", arguments}}));
    };
    ask("launch", {{"program", "main.s"}, {"input", input}, {"noDebug", true}});
    ask("configurationDone", json::object());
    while (adapter.busy()) adapter.work();

    protocol::PacketReader reader;
    reader.add(adapter.take_output());
    std::string printed;
    while (const auto packet = reader.next()) {
        const json body = json::parse(packet->body).value("body", json::object());
        if (body.is_object() && body.value("category", "") == "stdout") printed += body.value("output", "");
    }
    return printed;
}

}  // namespace damips
