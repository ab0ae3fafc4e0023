// The Language Server Protocol as a face on tools/language: bytes in, bytes out. It has no I/O of its own.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/launch/source_tree.hpp"

namespace damips::lsp {

// The saved files. Every path that it gives is normalised, so that one file has one name.
class SavedFiles : public SourceTree {
public:
    [[nodiscard]] virtual std::string normalised(const std::string& path) const = 0;
    [[nodiscard]] virtual std::vector<std::string> sources_in(const std::string& folder) const = 0;
};

class Session;

class Server {
public:
    explicit Server(const SavedFiles& files);
    ~Server();

    // Takes the client's bytes, cut anywhere, and gives the answers.
    [[nodiscard]] std::string receive(std::string_view bytes);

    // Once the client has said `exit`.
    [[nodiscard]] std::optional<int> exit_status() const;

private:
    std::unique_ptr<Session> session_;
};

}  // namespace damips::lsp
