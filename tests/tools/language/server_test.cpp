// The language server, as an editor sees it. Lines and characters count from 0.

#include <nlohmann/json.hpp>

#include "tests/tools/cli/workspace.hpp"
#include "tools/language/lsp/uri.hpp"
#include "tools/protocol/wire.hpp"

namespace damips {
namespace {

using Json = nlohmann::json;

// Each question starts a real `damips lsp`, opens p.s with unsaved text, and asks.
struct Editor {
    explicit Editor(std::string unsaved) : text(std::move(unsaved)) {}

    [[nodiscard]] std::string uri(const std::string& name = "p.s") const { return lsp::uri_of_path(folder.path(name)); }

    [[nodiscard]] std::vector<Json> converse(const std::string& bytes) const {
        const Json document = {{"uri", uri()}, {"version", 1}, {"text", text}};
        const Json snippets =
            Json::parse(R"({"textDocument":{"completion":{"completionItem":{"snippetSupport":true}}}})");
        const ProcessResult result = folder.damips(
            {"lsp"},
            protocol::packet_of({{"id", 0}, {"method", "initialize"}, {"params", {{"capabilities", snippets}}}}) +
                protocol::packet_of({{"method", "textDocument/didOpen"}, {"params", {{"textDocument", document}}}}) +
                bytes + protocol::packet_of({{"id", 9}, {"method", "shutdown"}}) +
                protocol::packet_of({{"method", "exit"}}));
        REQUIRE(result.status == 0);
        protocol::PacketReader reader;
        reader.add(result.out);
        std::vector<Json> messages;
        while (const auto packet = reader.next()) messages.push_back(protocol::message_in(*packet));
        return messages;
    }

    [[nodiscard]] Json problems() const { return converse("").at(1)["params"]["diagnostics"]; }

    [[nodiscard]] Json ask(const std::string& method, int line = 0, int character = 0,
                           Json params = Json::object()) const {
        params["textDocument"]["uri"] = uri();
        params["position"] = {{"line", line}, {"character", character}};
        params["range"] = {{"start", params["position"]}, {"end", params["position"]}};
        const std::string name = method.find('/') == std::string::npos ? "textDocument/" + method : method;
        const Json answer = converse(protocol::packet_of({{"id", 1}, {"method", name}, {"params", params}})).at(2);
        return answer.contains("error") ? answer["error"]["message"] : answer["result"];
    }

    [[nodiscard]] Json completion(int line, int character, const std::string& label) const {
        const Json list = ask("completion", line, character);
        for (const Json& item : list["items"]) {
            if (item["label"] == label) return item;
        }
        return {};
    }

    Workspace folder{"what was saved is not used"};
    std::string text;
};

std::string start_of(const Json& range) {
    return range["start"]["line"].dump() + ":" + range["start"]["character"].dump();
}

TEST_CASE("every error is shown, at a column counted in UTF-16, and a quick fix mends it") {
    const Editor editor(
        ".data\ns: .asciiz \"\xf0\x9f\x98\x80\" 5x\n.text\nmain: addd $t0, $t0, $t0\nli $t1, $t0\nli $f0, 1.5\n");
    const Json problems = editor.problems();
    REQUIRE(problems.size() == 4);
    CHECK(start_of(problems[0]["range"]) == "1:16");
    const auto fix_on = [&](int line) {
        return editor.ask("codeAction", line).at(0)["edit"]["changes"][editor.uri()].at(0)["newText"];
    };
    CHECK(fix_on(3) == "add");
    CHECK(fix_on(4) == "move");
    CHECK(fix_on(5) == "li.s");
}

TEST_CASE("a change is assembled at once, whole or as a range") {
    const Editor editor("main: nopp\n" + then_exits);
    const Json change =
        Json::parse(R"([{"range":{"start":{"line":0,"character":9},"end":{"line":0,"character":10}},"text":""}])");
    const auto messages = editor.converse(protocol::packet_of(
        {{"method", "textDocument/didChange"},
         {"params", {{"textDocument", {{"uri", editor.uri()}, {"version", 2}}}, {"contentChanges", change}}}}));
    CHECK(messages.at(1)["params"]["diagnostics"].size() == 1);
    CHECK(messages.at(2)["params"]["diagnostics"].empty());
}

TEST_CASE("warnings need no run") {
    const auto warning = [](const std::string& text) {
        const Json problems = Editor(text).problems();
        REQUIRE(problems.size() == 1);
        CHECK(problems[0]["severity"] == 2);
        return start_of(problems[0]["range"]) + " " + problems[0]["message"].get<std::string>();
    };
    CHECK_THAT(warning("main: j end\nli $t0, 1\nend: " + then_exits), has_substring("1:0 "));
    CHECK_THAT(warning("main: jal f\nli $t0, 1\nf: jr $ra\n"), has_substring("into the function `f`"));
    CHECK_THAT(warning("main: jal f\n" + then_exits + "f: jal g\njr $ra\ng: jr $ra\n"),
               has_substring("3:3 ") && has_substring("$ra"));
}

TEST_CASE("completion offers what fits the place, in a broken program too") {
    const Editor editor(".data\nitems: .word 1\n.te\nmain: add\nla $t0, it\nmove $\nli $v0, \n");
    CHECK_THAT(editor.completion(3, 9, "addu")["textEdit"]["newText"].get<std::string>(), has_substring("addu ${1:"));
    CHECK(!editor.completion(2, 3, ".text").is_null());
    CHECK(start_of(editor.completion(4, 10, "items")["textEdit"]["range"]) == "4:8");
    CHECK(start_of(editor.completion(5, 6, "$s7")["textEdit"]["range"]) == "5:5");
    CHECK(editor.completion(5, 6, "addu").is_null());
    CHECK_THAT(editor.ask("completion", 6, 8).dump(), has_substring("print_int"));
}

TEST_CASE("hover gives an instruction's meaning, expansion and encoding, and a hint names a system call") {
    const Editor editor("main: li $t0, 0x12345678\naddu $t0, $t1, $t2\n" + then_exits);
    CHECK_THAT(editor.ask("hover", 0, 7).dump(), has_substring("lui $at, 0x1234") && has_substring("3c011234"));
    CHECK_THAT(editor.ask("hover", 1, 1).dump(), has_substring("012a4021"));
    CHECK(editor.ask("inlayHint", 2).at(0)["label"] == "exit");
}

TEST_CASE("names are followed into the files beside this one, but not into another program") {
    const Editor editor("main: jal twice # twice\njal twice\n" + then_exits);
    editor.folder.write("my lib.s", ".globl twice\r\ntwice: jr $ra\r\n");
    editor.folder.write("other.s", ".globl twice\nmain: nop\ntwice: jr $ra\n");
    CHECK(editor.problems().empty());
    CHECK(editor.ask("damips/program") == Json{editor.folder.path("p.s"), editor.folder.path("my lib.s")});
    const Json definition = editor.ask("definition", 0, 12).at(0);
    CHECK(definition["uri"].get<std::string>().ends_with("/my%20lib.s"));
    CHECK(start_of(definition["range"]) == "1:0");
    CHECK(editor.ask("references", 0, 12).size() == 4);
    const Json changes = editor.ask("rename", 0, 12, {{"newName", "double"}})["changes"];
    CHECK(changes.size() == 2);
    CHECK(changes[editor.uri()].size() == 2);
    for (const char* bad : {"main", "$t0", "two words"})
        CHECK(editor.ask("rename", 0, 12, {{"newName", bad}}).is_string());
    CHECK(editor.ask("documentSymbol").at(0)["name"] == "main");
    CHECK(editor.ask("formatting").at(1)["newText"] == "        jal     twice");
}

TEST_CASE("a bad message gets an error, and the session goes on") {
    const auto messages =
        Editor("").converse("Content-Length: 3\r\n\r\n{{{" + protocol::packet_of({{"id", 1}, {"method", "nonsense"}}) +
                            protocol::packet_of({{"id", 2}, {"method", "textDocument/hover"}, {"params", 7}}));
    CHECK(messages.at(2)["error"]["code"] == -32700);
    CHECK(messages.at(3)["error"]["code"] == -32601);
    CHECK(messages.at(4)["error"]["code"] == -32602);
}

TEST_CASE("a URI names a path, on Windows too") {
    CHECK(lsp::path_of_uri("file:///home/a%20b/%C3%A9.s") == "/home/a b/\xc3\xa9.s");
    CHECK(lsp::path_of_uri("file:///c%3A/work/p.s") == "c:/work/p.s");
    CHECK(lsp::path_of_uri("file://server/share/p.s") == "//server/share/p.s");
    CHECK(!lsp::path_of_uri("untitled:Untitled-1"));
    CHECK(lsp::uri_of_path("c:\\work\\a#b.s") == "file:///c%3A/work/a%23b.s");
}

}  // namespace
}  // namespace damips
