// One client's conversation. Each request is a member function that returns its result, or throws.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "tools/language/lsp/server.hpp"
#include "tools/language/services.hpp"
#include "tools/protocol/wire.hpp"

namespace damips::lsp {

using Json = nlohmann::json;

language::Position position_in(const Json& position);
Json json_of(const language::Range& range);

class Session {
public:
    explicit Session(const SavedFiles& files);

    std::string receive(std::string_view bytes);
    [[nodiscard]] std::optional<int> exit_status() const { return exit_status_; }

private:
    enum class State : std::uint8_t { New, Serving, ShutDown };

    struct OpenFile {
        std::string uri;  // As the client spelt it.
        std::optional<std::int64_t> version{};
        std::string published{};  // Empty when its diagnostics are due, even if they are the same.
    };

    // session.cpp
    void handle(const protocol::Packet& packet);
    Json answer(const std::string& method, const Json& params);
    void take_notice(const std::string& method, const Json& params);
    void send(Json message);
    Json initialize(const Json& params);
    void configure(const Json& settings);
    void change(const Json& params);
    void close(const Json& params);
    void publish_diagnostics();
    [[nodiscard]] std::string path_in(const Json& params) const;
    [[nodiscard]] std::string uri_of(const std::string& path) const;

    // requests.cpp
    Json completion(const Json& params);
    Json hover(const Json& params);
    Json definition(const Json& params);
    Json references(const Json& params);
    Json highlights(const Json& params);
    Json prepare_rename(const Json& params);
    Json rename(const Json& params);
    Json symbols(const Json& params);
    Json inlay_hints(const Json& params);
    Json code_actions(const Json& params);
    Json formatting(const Json& params);
    Json program(const Json& params);
    language::Cursor cursor_in(const Json& params);
    [[nodiscard]] Json place_of(const language::Location& location) const;
    [[nodiscard]] Json diagnostic_of(const language::Problem& problem) const;
    [[nodiscard]] Json workspace_edit(const std::vector<language::TextEdit>& edits) const;

    const SavedFiles& files_;
    language::Workspace workspace_;
    protocol::PacketReader reader_;
    std::string output_;
    State state_ = State::New;
    std::optional<int> exit_status_;
    bool takes_snippets_ = false;
    bool changed_ = false;
    std::map<std::string, OpenFile> open_;  // By path.
};

}  // namespace damips::lsp
