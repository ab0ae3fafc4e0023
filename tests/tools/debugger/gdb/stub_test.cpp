#include "tools/debugger/gdb/stub.hpp"

#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/guests.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::debug::gdb {
namespace {

struct Spinning {
    Program program = assemble({SourceFile("p.s", "main: li $t0, 1\nb main\n")}).program;
    ScriptedHost host;
    PreparedProgram prepared = with_checks(program);
    Debugger debugger{prepared, host, {.history = {.interval = 1000}}};
    Stub stub{debugger, "abc"};

    std::string ask(std::string_view bytes) {
        stub.receive(bytes);
        stub.work();
        return stub.take_output();
    }
};

}  // namespace

TEST_CASE_METHOD(Spinning, "Ctrl-C stops an endless run") {
    CHECK(ask("$c#63") == "+");
    CHECK(stub.state() == Stub::State::Running);
    CHECK(ask("\3") == "$T02#b6");
}

TEST_CASE_METHOD(Spinning, "a damaged packet is asked for again, and only the program is served") {
    CHECK(ask("$?#00") == "-");
    CHECK(ask("$?#3f") == "+$S05#b8");
    CHECK(ask("-") == "$S05#b8");
    CHECK(ask(frame("vFile:open:" + to_hex("p.s") + ",0,0")) == "+" + frame("F-1,2"));
    CHECK(ask(frame("m0,4")) == "+" + frame("E01"));
}

TEST_CASE_METHOD(Spinning, "every malformed request gets a reply") {
    const std::vector<std::string> heads = {
        "m", "M", "P", "Z", "z", "Z2,", "qRcmd,", "vFile:pread:1,", "qXfer:features:read:", "M400024,", ""};
    const std::vector<std::string> parts = {",", ":", "=", "0", "4", "25", "ffffffff", "ffffffffffffffffff", "-", "x"};
    std::mt19937 random(1);
    for (int i = 0; i < 3000; ++i) {
        std::string body = heads[random() % heads.size()];
        for (auto count = random() % 6; count > 0; --count) body += parts[random() % parts.size()];
        CAPTURE(body);
        REQUIRE(ask(frame(body)).starts_with("+$"));
    }
}

}  // namespace damips::debug::gdb
