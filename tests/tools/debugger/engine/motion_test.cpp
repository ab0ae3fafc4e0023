#include "tests/emulator/machine/guest.hpp"
#include "tests/support/catch.hpp"
#include "tools/debugger/engine/symbols.hpp"

namespace damips::debug {
namespace {

constexpr auto forward = Direction::Forward;
constexpr auto backward = Direction::Backward;

const std::string source = R"(        .data
total:  .word 0, 7
text:   .asciiz "ab"
        .text
main:   li $s0, 3
loop:   move $a0, $s0
        jal add_on
        addiu $s0, $s0, -1
        bgtz $s0, loop
        la $a0, text
        li $v0, 4
        syscall
        lw $t0, 0($zero)
add_on: lw $t0, total
        addu $t0, $t0, $a0
        sw $t0, total
        jr $ra
)";

struct Session {
    Program program = assemble({SourceFile("dir/sum.s", source)}).program;
    ScriptedHost host;
    PreparedProgram prepared = with_checks(program);
    Debugger debugger{prepared, host, {.history = {.interval = 5}}};

    std::uint32_t line_of(Address pc) const {
        const Span span = program.span_at(pc);
        return program.sources[span.file].line_at(span.offset);
    }
    std::uint32_t line_after(Direction direction, Stride stride) {
        debugger.move(direction, stride);
        return line_of(debugger.machine().pc());
    }
    Expression parse(const std::string& text) const { return {text, program}; }
    std::int32_t value(const std::string& text) const {
        return static_cast<std::int32_t>(parse(text).evaluate(debugger.machine()).word);
    }
};

}  // namespace

TEST_CASE_METHOD(Session, "stepping goes into, over and out of calls, both ways") {
    CHECK(line_of(debugger.machine().pc()) == 5);
    CHECK(line_after(forward, Stride::Line) == 6);
    CHECK(line_after(forward, Stride::LineOver) == 7);
    CHECK(line_after(forward, Stride::LineOver) == 8);
    CHECK(line_after(backward, Stride::LineOver) == 7);
    CHECK(line_after(forward, Stride::Line) == 14);
    CHECK(line_after(forward, Stride::Instruction) == 14);
    CHECK(line_after(forward, Stride::Line) == 15);
    REQUIRE(debugger.backtrace().size() == 2);
    CHECK(function_name(program, debugger.backtrace()[0]) == "add_on");
    CHECK(function_name(program, debugger.backtrace()[1]) == "main");
    CHECK(line_after(forward, Stride::Out) == 8);
    CHECK(line_after(backward, Stride::Line) == 17);
    CHECK(line_after(backward, Stride::Out) == 7);
    CHECK(line_after(backward, Stride::Continue) == 5);
    CHECK(debugger.move(backward, Stride::Line).kind == Event::Kind::HistoryStart);
}

TEST_CASE_METHOD(Session, "a conditional breakpoint stops a run either way") {
    const int id =
        debugger.add({.addresses = resolve_location("sum.s:14", debugger.machine()), .condition = parse("$a0 < 3")});
    CHECK(debugger.move(forward, Stride::Continue).breakpoint == id);
    CHECK(value("$a0") == 2);
    debugger.move(forward, Stride::Continue);
    CHECK(value("$a0") == 1);
    CHECK(debugger.move(forward, Stride::Continue).stop.fault.kind == FaultKind::BadLoad);
    CHECK(debugger.move(backward, Stride::Continue).breakpoint == id);
    CHECK(value("$a0") == 1);
}

TEST_CASE_METHOD(Session, "a watchpoint stops after a change going forward, and before it going back") {
    debugger.add({.watch = Watch{parse("total[0]").place(debugger.machine())}});
    debugger.move(forward, Stride::Continue);
    const Event second = debugger.move(forward, Stride::Continue);
    CHECK(number_in(second.old_bytes) == 3);
    CHECK(number_in(second.new_bytes) == 5);
    CHECK(line_of(second.accessed_at) == 16);
    CHECK(line_after(backward, Stride::Continue) == 16);
    CHECK(value("*total") == 3);
}

TEST_CASE_METHOD(Session, "the questions about the past leave the present as it was") {
    debugger.move(forward, Stride::Continue);
    const std::uint64_t present = debugger.step();
    const auto line_of_culprit = [&](const std::optional<Provenance>& culprit) {
        return culprit ? line_of(culprit->backtrace[0].pc) : 0;
    };
    CHECK(line_of_culprit(debugger.who_wrote(Place::of(Reg::S0))) == 8);
    CHECK(line_of_culprit(debugger.who_wrote(parse("total").place(debugger.machine()))) == 16);
    CHECK_FALSE(debugger.who_wrote(Place::of(Reg::S5)));
    CHECK(line_of_culprit(debugger.who_printed(1)) == 12);
    CHECK_FALSE(debugger.who_printed(2));
    CHECK(debugger.step() == present);
    CHECK(debugger.ending());
    CHECK(host.output() == "ab");
}

TEST_CASE_METHOD(Session, "a breakpoint where the run starts is hit like any other") {
    const int id =
        debugger.add({.addresses = {debugger.machine().pc()}, .enabled = false, .temporary = true, .ignore = 1});
    CHECK(debugger.hit_here() == 0);
    debugger.find(id)->enabled = true;
    CHECK(debugger.hit_here() == 0);
    CHECK(debugger.find(id)->hits == 1);
    CHECK(debugger.hit_here() == id);
    CHECK(debugger.breakpoints().empty());
}

TEST_CASE("a label holds halfwords under every name for them") {
    const std::string directive = GENERATE(".half", ".HALF", ".short", ".2byte");
    const Program program = program_of(".data\nitems: " + directive + " 1, 2\n.text\nmain: nop");
    CHECK(item_type_of(program, *program.find_symbol("items")) == ItemType::Half);
}

TEST_CASE_METHOD(Session, "expressions follow C, and know labels' items") {
    CHECK(value("1 + 2 * 3 << 1 == 14 && !0") == 1);
    CHECK(value("7 -2 - -1") == 6);
    CHECK(value("-7 / 2") == -3);
    CHECK(value("0x80000000 / -1") == INT32_MIN);
    CHECK(value("total[1] + text[1]") == 7 + 'b');
    CHECK(value("byte(text) == 'a' && *(char *)(text + 1) == 98") == 1);
    CHECK(value("&total[1] - total") == 4);
    CHECK(value("0($sp)") == 1);
    CHECK(value("0 && *0") == 0);
    CHECK_THROWS_WITH(value("totl"), has_substring("did you mean `total`"));
    CHECK_THROWS_WITH(value("t0"), has_substring("did you mean `$t0`"));
    CHECK_THROWS_WITH(value("*4"), has_substring("no memory at 0x00000004"));
    CHECK_THROWS_WITH(value("$t0 = 1"), has_substring("=="));
    CHECK_THROWS_WITH(value(std::string(200000, '(')), has_substring("200 parts"));
}

TEST_CASE("an endless run can be interrupted") {
    const Program program = program_of("main: j main");
    ScriptedHost host;
    const PreparedProgram prepared{program};
    Debugger debugger(prepared, host);
    CHECK(debugger.move(forward, Stride::Continue, [&] { return debugger.step() > 0; }).kind ==
          Event::Kind::Interrupted);
}

}  // namespace damips::debug
