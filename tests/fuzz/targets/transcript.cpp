// input = ending transcript { what a program printed in each exchange }

#include "tools/grader/transcript/transcript.hpp"

#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tools/grader/transcript/refresh.hpp"
#include "tools/grader/transcript/report.hpp"

namespace damips::fuzz {
namespace {

constexpr std::string_view version_line = "%% damips transcript 1\n";

Transcript parse_ours(const std::string& text) {
    ParsedTranscript parsed = parse_transcript(SourceFile("ours.transcript", text));
    expect(parsed.ok(), "a transcript that we wrote parses", text);
    return std::move(parsed.transcript);
}

Stop clean_exit(const Transcript& transcript) { return {StopReason::Exited, transcript.facts.exit_status.value_or(0)}; }

void expect_recording_to_pass(const Console& console, const RunFacts& facts) {
    const std::string text = write_transcript(console, facts);
    expect_harmless(text);
    const Transcript recorded = parse_ours(text);
    expect(recorded.console() == console && recorded.facts == facts, "a recording parses back to its run", text);
    expect(judge(recorded, console, clean_exit(recorded)).passed(), "a run passes its own recording", text);
}

// Captures tie exchanges together, and a skipped line never matches, so those are left out.
void expect_refreshing_to_mend(const Transcript& transcript, const Console& console) {
    const std::string text = refresh(transcript, console, transcript.facts.exit_status).text;
    if (!transcript.capture_names.empty() || !transcript.settings.skip.empty()) return;
    const Transcript refreshed = parse_ours(text);
    expect(refreshed.input() == transcript.input(), "refreshing keeps what is typed", text);
    expect(judge(refreshed, console, clean_exit(refreshed)).passed(), "a run passes once it is refreshed", text);
}

void run(std::string_view input) {
    const unsigned ending = take_byte(input);
    const Strings files = split(input, next_file);
    const ParsedTranscript parsed = parse_transcript(SourceFile("t.transcript", files[0]));
    const Transcript& transcript = parsed.transcript;
    expect_sound(parsed.diagnostics, transcript.sources);
    if (!parsed.ok()) return;

    Console console = transcript.console();
    for (std::size_t i = 0; i < console.size() && i + 1 < files.size(); ++i) console[i].output = files[i + 1];
    expect_recording_to_pass(console, transcript.facts);
    expect_refreshing_to_mend(transcript, console);

    if ((ending & 8) != 0 && console.size() > 1) console.pop_back();
    const Outcome outcome = judge(transcript, console, {static_cast<StopReason>(ending % 8)});
    const std::string report = render(outcome, transcript, {});
    expect(report.empty() == outcome.passed(), "a failure, and only that, is reported", report);
    expect_harmless(report);
    if (const auto& mismatch = outcome.mismatch) {
        expect(mismatch->actual_offset <= console.at(mismatch->exchange).output.size(), "a mismatch is in the output");
    }
}

Strings seeds() {
    Strings all = seeds_from("tools/grader/assignments/starter", ".transcript", "@");
    append(all, seeds_from("tools/grader/assignments/dama/display", ".transcript", "@"));
    return all;
}

Strings words() {
    Strings all = split(
        R"(<< >> {{ }} {{*}} {{...}} {{/ /}} {{optional}} {{end}} {{" "}} \d \w \S \xe8 [^a-z] {2,5} != free 0.5% 1e308 )"
        R"(trim collapse ignore exact none)",
        " ");
    append(all, split("{{no newline}},{{end of input}},{{may end}},{{not ,{{a = ,\n%% exit ,\n%% args ,\n%% hint ,"
                      "\n%% unfinished\n,\n%% about ,\n%% # ,\n%% set spaces ,\n%% set blank-lines ,\n%% set case ,"
                      "\n%% set tolerance ,\n%% set skip ",
                      ","));
    append(all, {next_file, std::string(version_line)});
    return all;
}

}  // namespace

const Target transcript_target{"transcript", run, seeds, words};

}  // namespace damips::fuzz
