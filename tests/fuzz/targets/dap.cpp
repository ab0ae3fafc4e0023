// input = lines, each a command, a space and its arguments. After "!" the bytes go as they are, with "\r" for "\r\n".

#include <fmt/core.h>

#include <stdexcept>

#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tools/debugger/dap/adapter.hpp"
#include "tools/protocol/wire.hpp"

namespace damips::fuzz {
namespace {

constexpr std::size_t most_lines = 16;

const std::string opening =
    "launch {\"program\":\"guest.s\",\"stopOnEntry\":true}\n"
    "configurationDone {}\n";

// Every file is guest.s, but for those whose names say that they are missing or wrong.
class OneFile : public dap::Workspace, private SourceTree {
public:
    std::string absolute(const std::string& path, const std::string& /*folder*/) override { return path; }
    bool same_file(const std::string& one, const std::string& other) override { return one == other; }
    std::unique_ptr<Files> guest_files(const std::string& /*folder*/) override { return nullptr; }

    const SourceTree& tree() override { return *this; }

private:
    [[nodiscard]] std::string locate(const std::string& name, const std::string& /*from*/) const override {
        return name;
    }

    [[nodiscard]] FileContents read(const std::string& path, std::size_t /*most*/, Role /*role*/) const override {
        if (path == "missing") return {.cause = "there is no such file"};
        return {path == "wrong" ? "main: addd" : guest_source().text()};
    }
};

std::string bytes_for(const std::string& line) {
    if (line.starts_with('!')) {
        std::string bytes;
        for (const char byte : line.substr(1)) bytes += byte == '\r' ? "\r\n" : std::string(1, byte);
        return bytes;
    }
    const std::size_t space = line.find(' ');
    const std::string body = fmt::format(R"({{"seq":1,"command":"{}","arguments":{}}})", line.substr(0, space),
                                         space == std::string::npos ? "{}" : line.substr(space));
    return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

int count_responses(std::string_view output) {
    protocol::PacketReader reader;
    reader.add(output);
    int responses = 0;
    while (const auto packet = reader.next()) {
        expect(packet->problem.empty(), "a message is well framed", packet->problem);
        expect_json(packet->body);
        for (const char* leak : {R"("message":"[json.)", R"("message":"basic_string)", R"("message":"vector)",
                                 R"("message":"std::)", R"("message":"bad )"}) {
            expect(packet->body.find(leak) == std::string::npos, "a refusal is in our own words", packet->body);
        }
        responses += packet->body.ends_with(R"("type":"response"})") ? 1 : 0;
    }
    return responses;
}

void run(std::string_view input) {
    OneFile workspace;
    dap::Adapter adapter(workspace);
    bool framed = true;
    const Strings lines = split(input, "\n");
    for (std::size_t i = 0; i < lines.size() && i < most_lines && !adapter.disconnected(); ++i) {
        adapter.receive(bytes_for(lines[i]));
        for (int slice = 0; slice < 3 && adapter.busy(); ++slice) adapter.work();
        const int responses = count_responses(adapter.take_output());
        framed = framed && !lines[i].starts_with('!');
        expect(responses == 1 || !framed, "a request gets one response", lines[i]);
    }
}

Strings requests() {
    return split(R"(initialize {"linesStartAt1":false,"columnsStartAt1":false}
restart {"arguments":{"program":["wrong"],"cwd":"a","dialect":"mars","entry":"sum"}}
restart {"arguments":{"program":"a","args":["b"],"checks":["overrun"],"input":"c","stopOnExit":true}}
restart {"arguments":{"program":"a","noDebug":true,"delayedBranches":true,"inputFile":"missing"}}
setBreakpoints {"source":{"path":"guest.s"},"breakpoints":[{"line":14,"condition":"$s1<3","hitCondition":"2"}]}
setFunctionBreakpoints {"breakpoints":[{"name":"sum"}]}
setInstructionBreakpoints {"breakpoints":[{"instructionReference":"0x400030","offset":4}]}
setDataBreakpoints {"breakpoints":[{"dataId":"items[1]","accessType":"readWrite"}]}
dataBreakpointInfo {"variablesReference":3,"name":"items"}
stackTrace {"startFrame":0,"levels":2}
scopes {"frameId":1}
variables {"variablesReference":3,"start":0,"count":9}
variables {"variablesReference":100,"filter":"named"}
variables {"variablesReference":10003}
setVariable {"variablesReference":1,"name":"$sp","value":"4"}
setExpression {"expression":"$d2","value":"1.5"}
evaluate {"expression":"title","context":"hover"}
evaluate {"expression":">abc","context":"repl"}
readMemory {"memoryReference":"0x10010000","offset":-4,"count":16}
writeMemory {"memoryReference":"0x400030","data":"DAAAAA=="}
disassemble {"memoryReference":"0x400030","instructionOffset":-2,"instructionCount":5}
source {"sourceReference":1}
next {"granularity":"instruction"}
stepIn
stepOut
stepBack
reverseContinue
exceptionInfo
threads
pause
terminate
disconnect)",
                 "\n");
}

Strings seeds() {
    Strings all;
    for (const std::string& request : requests()) all.push_back(fmt::format("{0}{1}\ncontinue\n{1}", opening, request));
    return all;
}

Strings words() {
    return {"null",         "true",       "[]",           "{}",          "-1",
            "4294967295",   "1e99",       "\\u0000",      "0xfffffffc",  "^D",
            "\ncontinue\n", "\nstepIn\n", "\nstepBack\n", "\nrestart\n", "\n!Content-Length: "};
}

}  // namespace

const Target dap_target{"dap", run, seeds, words};

}  // namespace damips::fuzz
