// The Debug Adapter Protocol as a face on the engine: bytes in, bytes out. It has no I/O and never blocks.
#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "emulator/machine/host.hpp"
#include "tools/launch/source_tree.hpp"

namespace damips::dap {

// The user's files. What fails throws std::runtime_error, in words for the user.
class Workspace {
public:
    virtual ~Workspace() = default;

    // A relative path starts at `folder` or, when that is empty, at the working folder.
    virtual std::string absolute(const std::string& path, const std::string& folder) = 0;
    virtual bool same_file(const std::string& one, const std::string& other) = 0;
    virtual const SourceTree& tree() = 0;
    virtual std::unique_ptr<Files> guest_files(const std::string& folder) = 0;
};

class Session;

class Adapter {
public:
    explicit Adapter(Workspace& workspace);
    ~Adapter();

    // The client's bytes, cut anywhere.
    void receive(std::string_view bytes);

    // While the guest is moving, call work() whenever the client has nothing to say. It takes a few milliseconds.
    [[nodiscard]] bool busy() const;
    [[nodiscard]] std::chrono::milliseconds rest() const;  // How long work() will have nothing to do.
    void work();

    [[nodiscard]] std::string take_output();
    [[nodiscard]] bool disconnected() const;

private:
    std::unique_ptr<Session> session_;
};

}  // namespace damips::dap
