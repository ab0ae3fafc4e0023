// input = assignment.toml [ the student's source [ t.transcript ] ]
// The folder's other files, and the source if there is none, are the starter assignment's.

#include <algorithm>
#include <cmath>

#include "asm/bundled.hpp"
#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/mark.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::fuzz {
namespace {

using namespace grading;

const std::string starter = "tools/grader/assignments/starter/";

std::string starter_file(const std::string& path) { return std::string(bundled_file(starter + path).value()); }

Folder folder_of(const Strings& files) {
    Folder folder{{"assignment.toml", files[0]}};
    for (const BundledFile& file : bundled_files(starter)) {
        const std::string path(file.path.substr(starter.size()));
        if (path != "assignment.toml") folder.push_back({path, std::string(file.content)});
    }
    if (files.size() > 2) folder.push_back({"t.transcript", files[2]});
    return folder;
}

// A teacher may allow as long a run as they like.
void shorten_runs(Assignment& assignment) {
    const auto details = std::make_shared<Assignment::Details>(*assignment.details);
    details->settings.assembly.max_source = std::min<std::size_t>(details->settings.assembly.max_source, 16U << 10);
    details->settings.machine.memory_limits = small_memory;
    for (Case& each : details->cases) {
        each.options.max_steps = std::min(each.options.max_steps, small_machine().max_steps);
        each.options.max_output = std::min(each.options.max_output, small_machine().max_output);
        each.options.memory_limits = small_memory;
    }
    assignment.details = details;
}

void expect_marks_to_add_up(const Scheme& scheme, const Marks& marks) {
    expect(marks.items.size() == scheme.items.size(), "each item has a mark");
    double sum = 0;
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const ItemMark& item = marks.items[i];
        expect(item.score >= 0 && item.score <= scheme.items[i].points, "an item scores no more than its points");
        expect(!item.passed || item.score == scheme.items[i].points, "an item that passes scores all of them");
        sum += item.score;
    }
    expect(sum >= 0 && std::abs(marks.score - sum) <= 1e-4 * (1 + sum), "the score is the sum of the items'");
}

void write_a_report(const Scheme& scheme, const Marks& marks, const std::string& source) {
    const Folder files = {{"a.s", decode_text(source)}};
    const ClassSources sources = {{marks.identity.name, pack_sources(files)}};
    const std::string text = joined_text(sources_of(sources, marks.identity.name));
    const ClassResults results{
        scheme, {marks, marks}, {{{0, 1, 1}, shared_passages(text, text, fingerprint_of(text))}}, {}, sources};
    const ReportFormat& format = report_formats()[source.size() % report_formats().size()];
    format.write(results, [](const std::string& path, std::string_view bytes) {
        if (path.ends_with(".json")) expect_json(bytes);
        if (path.ends_with(".txt")) expect_harmless(bytes);
    });
}

void run(std::string_view input) {
    const Strings files = split(input, next_file);
    ParsedAssignment parsed = parse_assignment(folder_of(files), "course");
    expect_sound(parsed.diagnostics, parsed.sources);
    if (!parsed.ok()) return;

    shorten_runs(parsed.assignment);
    const Scheme& scheme = parsed.assignment.scheme;
    const std::string source = files.size() > 1 ? files[1] : starter_file("solution.s");
    const Marks marks = mark(parsed.assignment, {.identity = {"student"}, .files = {{"gcd.s", source}}});
    expect_marks_to_add_up(scheme, marks);
    expect_harmless(feedback_text(scheme, marks));
    expect_json(gradescope_results(scheme, marks));
    write_a_report(scheme, marks, source);
}

Strings seeds() { return {starter_file("assignment.toml")}; }

Strings words() {
    Strings all = split(
        "format title dialect delayed_branches delayed_loads given include starter matching sources name points group "
        "bonus hidden each transcripts call steps output files expect. registers stack memory. own tolerance words "
        "halves bytes floats doubles asciiz space double capture tests must differ match pattern example min_words "
        "contains instructions names needs source text data [[test]] [[compare]] [limits] [file_name] [banned] "
        "[checks] "
        "[opening_comment] true false nan inf 1e308 -1 4294967296 9223372036854775807 1979-05-27 \"**\" \"*.s\" ''' "
        "\\u001b \"t.transcript\" \"mars\" \"mips32\" .include .macro .word",
        " ");
    all.push_back(next_file);
    return all;
}

}  // namespace

const Target assignment_target{"assignment", run, seeds, words};

}  // namespace damips::fuzz
