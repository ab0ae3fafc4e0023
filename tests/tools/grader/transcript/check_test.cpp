#include "tools/grader/transcript/check.hpp"

#include <deque>

#include "tests/support/guests.hpp"
#include "tests/tools/grader/transcript/helpers.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/grader/transcript/recorder.hpp"

namespace damips {
namespace {

const MachineOptions limits{.max_steps = 100'000, .max_output = 1000};

PreparedProgram program_of(const std::string& source) {
    Assembly assembly = assemble({SourceFile("p.s", source)});
    REQUIRE(assembly.ok());
    return {std::move(assembly.program)};
}

Outcome run(const std::string& source, const std::string& body) {
    const PreparedProgram program = program_of(source);
    return TranscriptRunner(program).run(parse_body(body), limits);
}

const std::string print_forever = "main: li $a0, 'a'\n li $v0, 11\n syscall\n j main";

// Copies two lines, a character at a time.
const std::string copy_characters = R"(
main:   li    $s0, 2
next:   li    $v0, 12
        syscall
        move  $a0, $v0
        li    $v0, 11
        syscall
        bne   $a0, 10, next
        addi  $s0, $s0, -1
        bnez  $s0, next
        jr    $ra
)";

TEST_CASE("one machine gives each transcript its own verdict") {
    const PreparedProgram program = program_of(summing_program);
    TranscriptRunner runner(program);
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"n? <<4>>\nn? <<0>>\n4{{no newline}}", "passed"},
        {"n? <<4>>\nn? <<0>>\n5{{no newline}}", "wrong output"},
        {"<<4>>\nn? n? <<0>>\n4{{no newline}}", "wrong output"},
        {"n? <<4>>\nn? <<0>>\n4", "wrong output"},
        {"%% exit 3\nn? <<4>>\nn? {{end of input}}\n4{{no newline}}", "passed"},
        {"%% exit 0\nn? <<0>>\n0{{no newline}}", "wrong exit status"},
        {"n? <<4>>\nn? {{no newline}}", "wanted more input"},
        {"n? <<4>>", "wanted more input"},
        {"n? <<4>>\nBye", "wrong output"},
        {"n? <<0>>\n0<<1>>", "ended early"},
        {"n? <<2147483647>>\nn? <<1>>\nn? <<0>>", "fault"},
        {"N? <<2147483647>>\nn? <<1>>\nn? <<0>>", "wrong output"},
        {"n? <<4>>\nn{{no newline}}\n%% unfinished", "passed"},
        {"n? <<4>>\n%% unfinished", "passed"},
        {"n? <<4>>\nm{{no newline}}\n%% unfinished", "wrong output"},
        {"n? <<4{{no newline}}>>\n{{end of input}}\nn? 4{{no newline}}", "passed"},
    };
    for (const auto& [body, verdict] : cases) {
        INFO(body);
        CHECK(std::string(name_of(runner.run(parse_body(body), limits).verdict)) == verdict);
    }
}

TEST_CASE("endless programs meet a limit, which is explained") {
    const Outcome spinning = run("main: j main", "hello");
    CHECK(spinning.verdict == Verdict::StepLimit);
    CHECK(spinning.steps == limits.max_steps);
    CHECK(spinning.explanation.has_value());
    CHECK(run(print_forever, "hello").verdict == Verdict::OutputLimit);
    CHECK(run("main: li $v0, 5\n syscall\n j main", "{{end of input}}").verdict == Verdict::WantedMoreInput);
}

TEST_CASE("a program that polls the keyboard reads the same lines") {
    const std::string echo_until_q = R"(
main:   lui   $t0, 0xffff
wait:   lw    $t1, 0($t0)
        andi  $t1, $t1, 1
        beqz  $t1, wait
        lw    $a0, 4($t0)
        li    $v0, 11
        syscall
        bne   $a0, 'q', wait
        jr    $ra
)";
    CHECK(run(echo_until_q, "<<ab>>\nab\n<<q>>\nq{{no newline}}").passed());
    CHECK(run(echo_until_q, "<<ab>>\nab").verdict == Verdict::WantedMoreInput);
}

TEST_CASE("an unfinished transcript stops the program once it is satisfied") {
    const Outcome outcome = run(print_forever, "aaa{{no newline}}\n%% unfinished");
    CHECK(outcome.passed());
    CHECK(outcome.console == Console{start("aaa")});
}

TEST_CASE("a line read by character counts as read at its first byte") {
    CHECK(run(copy_characters, "<<ab>>\nab\n<<c>>\nc").passed());
    const Outcome outcome = run(copy_characters, "<<ab>>\nab\n<<cd>>\ncx");
    CHECK(outcome.mismatch == Mismatch{.exchange = 2, .expected_offset = 1, .actual_offset = 1, .output_offset = 4});
}

TEST_CASE("a line is aligned alike however it is read") {
    const std::string by_character = "li $v0, 12\n syscall\n";
    const std::string by_buffer = "la $a0, buffer\n li $v0, 8\n syscall\n";
    const std::string take_two =
        GENERATE_COPY("li $a1, 9\n" + by_buffer, "li $a1, 3\n" + by_buffer + "li $a1, 2\n" + by_buffer,
                      "skip:" + by_character + "beq $v0, 10, skip\n" + by_character);
    const std::string source =
        ".data\nbuffer: .space 9\n.text\nmain: li $s0, 2\nagain: li $a0, '?'\n li $v0, 11\n syscall\n" + take_two +
        "addi $s0, $s0, -1\n bnez $s0, again\n jr $ra";
    CHECK(run(source, "?<<ab>>\n?<<cd>>").passed());
    CHECK(run(source, "?<<ab>>\n?<<cd>>\n<<ef>>").verdict == Verdict::EndedEarly);
    CHECK(run(source, "?<<ab>>\n?<<cd>>\n{{may end}}\n<<ef>>").passed());
}

TEST_CASE("a run can stop at its first wrong exchange, whose start is counted in steps") {
    const PreparedProgram program = program_of(summing_program);
    TranscriptRunner runner(program);
    const Transcript transcript = parse_body("n? <<1>>\nn? <<2>>\nm{{*}}<<3>>\nn? <<0>>\n{{...}}");
    const Outcome whole = runner.run(transcript, limits);
    runner.stop_at_first_failure();
    const Outcome stopped = runner.run(transcript, limits);
    CHECK(stopped.verdict == Verdict::WrongOutput);
    CHECK(stopped.stop.reason == StopReason::Paused);
    CHECK(stopped.mismatch == whole.mismatch);
    CHECK(stopped.console.size() == 3);
    CHECK(stopped.exchange_start_steps == whole.exchange_start_steps);
    // A run that is refused the second line stops at the same read.
    const std::uint64_t second_read = runner.run(parse_body("n? <<1>>\nn? {{no newline}}"), limits).steps;
    CHECK(stopped.exchange_start_steps - second_read <= 1);
}

TEST_CASE("the transcript's arguments reach the program") {
    CHECK(run("main: lw $a0, 4($a1)\n li $v0, 4\n syscall\n jr $ra", "%% args \"a b\"\na b{{no newline}}").passed());
}

TEST_CASE("a recorded run passes its own transcript") {
    const PreparedProgram program = program_of(summing_program);
    ScriptedHost host("1\r\n2");
    Recorder recorder(host);
    const Stop stop = Process(program, recorder.host()).run();
    CHECK(host.output() == "n? n? n? 3");
    CHECK(recorder.console() == Console{start("n? "), typed("1\r\n", "n? "), typed("2", ""), input_ends("n? 3")});
    const Transcript transcript = parse_file(write_transcript(recorder.console(), {.exit_status = stop.exit_status}));
    CHECK(TranscriptRunner(program).run(transcript, limits).passed());
}

TEST_CASE("the recorder joins a line that comes in parts, and the end of input lasts") {
    struct Terminal : InputSource {
        std::deque<std::pair<Input, std::string>> events = {
            {Input::Ready, "a"}, {Input::Waiting, ""}, {Input::Ready, "b\n"}, {Input::End, ""}, {Input::Ready, "c\n"}};

        Input read_line(std::string& input) override {
            const auto [state, bytes] = events.front();
            events.pop_front();
            input += bytes;
            return state;
        }
    } terminal;
    Recorder recorder({.input = &terminal});
    std::string input;
    for (const Input state : {Input::Waiting, Input::Ready, Input::End, Input::End}) {
        CHECK(recorder.host().input->read_line(input) == state);
    }
    CHECK(input == "ab\n");
    CHECK(recorder.console() == Console{start(""), typed("ab\n", ""), input_ends("")});
}

}  // namespace
}  // namespace damips
