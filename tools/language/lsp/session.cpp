// Messages in and out, the life of a session, and the files that are open in it.

#include "tools/language/lsp/session.hpp"

#include "emulator/text/text.hpp"
#include "tools/language/lsp/uri.hpp"

namespace damips::lsp {
namespace {

namespace error_code {
constexpr int parse_error = -32700;
constexpr int invalid_request = -32600;
constexpr int method_not_found = -32601;
constexpr int invalid_params = -32602;
constexpr int not_initialized = -32002;
constexpr int request_failed = -32803;
}  // namespace error_code

class Refusal : public std::runtime_error {
public:
    Refusal(int code, const std::string& message) : std::runtime_error(message), code_(code) {}
    [[nodiscard]] int code() const { return code_; }

private:
    int code_;
};

// Null if any step of the way is missing.
Json optional_part(const Json& object, const char* pointer) {
    const Json::json_pointer way(pointer);
    return object.contains(way) ? object[way] : Json();
}

std::optional<std::int64_t> version_of(const Json& document) {
    const Json version = optional_part(document, "/version");
    return version.is_number_integer() ? std::optional(version.get<std::int64_t>()) : std::nullopt;
}

}  // namespace

Session::Session(const SavedFiles& files)
    : files_(files), workspace_(files, [&files](const std::string& folder) { return files.sources_in(folder); }) {}

std::string Session::receive(std::string_view bytes) {
    reader_.add(bytes);
    while (!exit_status_) {
        const auto packet = reader_.next();
        if (!packet) break;
        handle(*packet);
    }
    publish_diagnostics();
    return std::exchange(output_, {});
}

void Session::handle(const protocol::Packet& packet) {
    Json id;
    bool is_notice = false;
    const auto fail = [&](int code, const char* why) {
        if (is_notice) return send({{"method", "window/logMessage"}, {"params", {{"type", 1}, {"message", why}}}});
        send({{"id", id}, {"error", {{"code", code}, {"message", why}}}});
    };
    Json message;
    try {
        message = protocol::message_in(packet);
    } catch (const std::runtime_error& error) {
        return fail(error_code::parse_error, error.what());
    }
    is_notice = !message.contains("id");
    id = message["id"];
    if (!message["method"].is_string()) return fail(error_code::invalid_request, "a message needs a `method`");
    try {
        const std::string method = message["method"];
        if (is_notice) return take_notice(method, message["params"]);
        publish_diagnostics();
        send({{"id", id}, {"result", answer(method, message["params"])}});
    } catch (const Refusal& error) {
        fail(error.code(), error.what());
    } catch (const Json::exception& error) {
        fail(error_code::invalid_params, error.what());
    } catch (const std::exception& error) {
        fail(error_code::request_failed, error.what());
    }
}

Json Session::answer(const std::string& method, const Json& params) {
    static constexpr std::pair<std::string_view, Json (Session::*)(const Json&)> handlers[] = {
        {"textDocument/completion", &Session::completion},
        {"textDocument/hover", &Session::hover},
        {"textDocument/definition", &Session::definition},
        {"textDocument/references", &Session::references},
        {"textDocument/documentHighlight", &Session::highlights},
        {"textDocument/prepareRename", &Session::prepare_rename},
        {"textDocument/rename", &Session::rename},
        {"textDocument/documentSymbol", &Session::symbols},
        {"textDocument/inlayHint", &Session::inlay_hints},
        {"textDocument/codeAction", &Session::code_actions},
        {"textDocument/formatting", &Session::formatting},
        {"damips/program", &Session::program},
    };
    if (state_ == State::ShutDown) throw Refusal(error_code::invalid_request, "the server has shut down");
    if (method == "initialize") return initialize(params);
    if (state_ == State::New) throw Refusal(error_code::not_initialized, "the first request must be `initialize`");
    if (method == "shutdown") {
        state_ = State::ShutDown;
        return {};
    }
    for (const auto& [name, handler] : handlers) {
        if (name == method) return (this->*handler)(params);
    }
    throw Refusal(error_code::method_not_found, "there is no request " + quoted_name(method));
}

void Session::take_notice(const std::string& method, const Json& params) {
    if (method == "exit") exit_status_ = state_ == State::ShutDown ? 0 : 1;
    if (state_ != State::Serving) return;
    if (method == "textDocument/didOpen") {
        const Json& document = params.at("textDocument");
        // Its neighbours may have changed on the disk, with no client watching them.
        workspace_.reread_saved_files();
        workspace_.open(path_in(params), document.at("text"));
        open_[path_in(params)] = {document.at("uri"), version_of(document)};
    } else if (method == "textDocument/didChange") {
        change(params);
    } else if (method == "textDocument/didClose") {
        close(params);
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
        workspace_.reread_saved_files();
    } else if (method == "workspace/didChangeConfiguration") {
        configure(optional_part(params, "/settings/damips"));
    } else {
        return;
    }
    changed_ = true;
    // Keystrokes that arrive together are assembled once.
    if (method != "textDocument/didChange") publish_diagnostics();
}

void Session::send(Json message) {
    message["jsonrpc"] = "2.0";
    output_ += protocol::packet_of(message);
}

Json Session::initialize(const Json& params) {
    if (state_ != State::New) throw Refusal(error_code::invalid_request, "`initialize` has already been sent");
    takes_snippets_ =
        optional_part(params, "/capabilities/textDocument/completion/completionItem/snippetSupport") == true;
    configure(optional_part(params, "/initializationOptions"));
    state_ = State::Serving;
    Json capabilities = {
        {"textDocumentSync", {{"openClose", true}, {"change", 1}, {"save", true}}},
        {"completionProvider", {{"triggerCharacters", {"$", "."}}}},
        {"renameProvider", {{"prepareProvider", true}}},
        {"codeActionProvider", {{"codeActionKinds", {"quickfix"}}}},
    };
    for (const char* name : {"hover", "definition", "references", "documentHighlight", "documentSymbol", "inlayHint",
                             "documentFormatting"}) {
        capabilities[name + std::string("Provider")] = true;
    }
    return {{"capabilities", std::move(capabilities)}, {"serverInfo", {{"name", "damips"}}}};
}

void Session::configure(const Json& settings) {
    if (!settings.is_object()) return;
    const std::string dialect = settings.value("dialect", "auto");
    RunSettings run{.assembly = {.dialect = parse_dialect(dialect)}};
    if (!run.assembly.dialect && dialect != "auto") {
        throw Refusal(error_code::invalid_params, "`dialect` must be auto, spim, mars or mips32");
    }
    run.assembly.delayed_branches = settings.value("delayedBranches", false);
    workspace_.configure(std::move(run));
}

void Session::change(const Json& params) {
    const std::string path = path_in(params);
    if (open_.count(path) == 0) throw Refusal(error_code::invalid_params, quoted_name(path) + " is not open");
    for (const Json& change : params.at("contentChanges")) {
        std::string text = change.at("text");
        if (const Json range = optional_part(change, "/range"); !range.is_null()) {
            const SourceFile& file = workspace_.document(path).file();
            const std::uint32_t start = language::offset_of(file, position_in(range.at("start")));
            const std::uint32_t end = std::max(start, language::offset_of(file, position_in(range.at("end"))));
            text = std::string(file.text()).replace(start, end - start, text);
        }
        workspace_.open(path, std::move(text));
    }
    open_[path].version = version_of(params.at("textDocument"));
    open_[path].published.clear();
}

void Session::close(const Json& params) {
    const std::string path = path_in(params);
    send({{"method", "textDocument/publishDiagnostics"},
          {"params", {{"uri", uri_of(path)}, {"diagnostics", Json::array()}}}});
    workspace_.close(path);
    open_.erase(path);
}

// A change to one file can mend or break another. The file that changed comes first.
void Session::publish_diagnostics() {
    if (!std::exchange(changed_, false)) return;
    std::vector<std::string> paths;
    for (const auto& [path, file] : open_) paths.insert(file.published.empty() ? paths.begin() : paths.end(), path);
    for (const std::string& path : paths) {
        OpenFile& file = open_[path];
        Json diagnostics = Json::array();
        for (const language::Problem& each : language::problems_in(workspace_, path))
            diagnostics.push_back(diagnostic_of(each));
        const std::string fresh = protocol::packet_of(diagnostics);
        if (std::exchange(file.published, fresh) == fresh) continue;
        Json params = {{"uri", file.uri}, {"diagnostics", std::move(diagnostics)}};
        if (file.version) params["version"] = *file.version;
        send({{"method", "textDocument/publishDiagnostics"}, {"params", std::move(params)}});
    }
}

std::string Session::path_in(const Json& params) const {
    const std::string uri = params.at("textDocument").at("uri");
    const auto path = path_of_uri(uri);
    return path ? files_.normalised(*path) : uri;
}

std::string Session::uri_of(const std::string& path) const {
    const auto found = open_.find(path);
    return found != open_.end() ? found->second.uri : uri_of_path(path);
}

Server::Server(const SavedFiles& files) : session_(std::make_unique<Session>(files)) {}
Server::~Server() = default;
std::string Server::receive(std::string_view bytes) { return session_->receive(bytes); }
std::optional<int> Server::exit_status() const { return session_->exit_status(); }

}  // namespace damips::lsp
