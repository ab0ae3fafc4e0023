#include "tools/cli/testing/value_updates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/print.hpp"
#include "tools/cli/testing/transcript_updates.hpp"
#include "tools/grader/marking/recording.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t most_edits_shown = 5;
constexpr std::size_t longest_shown = 60;

// The edits refer to the decoded text. Its line ends and byte-order mark are put back.
std::string edited(const std::string& bytes, const SourceFile& toml, std::vector<SuggestedEdit> edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const auto& a, const auto& b) { return a.span.offset < b.span.offset; });
    std::string text;
    std::size_t copied = 0;
    for (const SuggestedEdit& edit : edits) {
        text.append(toml.text(), copied, edit.span.offset - copied).append(edit.replacement);
        copied = edit.span.offset + edit.span.length;
    }
    text.append(toml.text(), copied);
    return (is_utf16(bytes) ? "" : bytes.substr(0, size_of_marks(bytes))) + with_line_ends_of(bytes, text);
}

std::string shortened(std::string_view text) {
    text = trim(text, " \n");
    const std::string_view start = text.substr(0, std::min(text.find('\n'), longest_shown));
    return printable(start) + (start.size() < text.size() ? " ..." : "");
}

std::string describe(const grading::Recording& recording, const SourceFile& toml) {
    std::string text;
    const std::vector<SuggestedEdit>& edits = recording.edits;
    for (std::size_t i = 0; i < std::min(edits.size(), most_edits_shown); ++i) {
        const Span span = edits[i].span;
        text += fmt::format(
            "    line {}: {} {}\n", toml.line_at(span.offset),
            span.length == 0 ? "added" : shortened(toml.text().substr(span.offset, span.length)) + " is now",
            shortened(edits[i].replacement));
    }
    if (edits.size() > most_edits_shown) text += fmt::format("    and {} more\n", edits.size() - most_edits_shown);
    for (const NamedFile& file : recording.files)
        text += fmt::format("    {} {}\n", lower_case(file.path).ends_with(".png") ? "drew" : "wrote",
                            printable(file.path));
    return text;
}

// What is to be written. Tests may share a value or a file, and the first to change it decides it.
struct Changes {
    void take(const grading::Recording& recording) {
        for (const SuggestedEdit& edit : recording.edits) {
            if (!places.contains(edit.span.offset)) edits.push_back(edit);
        }
        for (const SuggestedEdit& edit : recording.edits) places.insert(edit.span.offset);
        for (const NamedFile& file : recording.files) files.emplace(file.path, file.bytes);
    }

    std::vector<SuggestedEdit> edits;
    std::set<std::uint32_t> places;
    std::map<std::string, std::string> files;
};

// Throws unless the changed assignment can be read, and leaves nothing more to record.
void require_settled(AssignmentFiles files, const Changes& changes, const SourceFile& toml,
                     const grading::Submission& solution) {
    std::erase_if(files.files, [&](const NamedFile& each) { return changes.files.contains(each.path); });
    for (const auto& [path, bytes] : changes.files) files.files.push_back({path, bytes});
    const grading::ParsedAssignment parsed = grading::parse_assignment(files.files, files.location, true);
    print_diagnostics(parsed.diagnostics, parsed.sources);
    if (!parsed.ok()) {
        throw Failure(exit_status::tests_failed, "the recorded values would leave that mistake, so none was written",
                      "write that value by hand, or put \"?\" where it belongs");
    }
    for (const grading::CaseInfo& test : grading::cases_of(parsed.assignment)) {
        if (!grading::has_values(parsed.assignment, test)) continue;
        const grading::Recording again = grading::record_values(parsed.assignment, toml, solution, test);
        if (again.edits.empty() && again.files.empty()) continue;
        throw Failure(
            exit_status::tests_failed,
            quoted_name(test.name) + " shares a value or picture with a test that gives another, so none was written",
            "give each its own [[test]] and its own picture or file");
    }
}

}  // namespace

grading::Assignment load_for_recording(const AssignmentFiles& files) {
    grading::ParsedAssignment parsed = grading::parse_assignment(files.files, files.location, true);
    print_diagnostics(parsed.diagnostics, parsed.sources);
    if (!parsed.ok()) throw Failure(exit_status::does_not_assemble);
    return std::move(parsed.assignment);
}

ValueUpdates update_values(AssignmentFiles files, const grading::Assignment& assignment,
                           const grading::Submission& solution) {
    NamedFile& file = *std::find_if(files.files.begin(), files.files.end(),
                                    [](const NamedFile& each) { return each.path == grading::assignment_file; });
    const SourceFile toml(file.path, file.bytes);
    ValueUpdates counts;
    Changes changes;
    std::string said;
    for (const grading::CaseInfo& test : grading::cases_of(assignment)) {
        if (!grading::has_values(assignment, test)) continue;
        const grading::Recording recording = grading::record_values(assignment, toml, solution, test);
        changes.take(recording);
        if (!recording.obstacle.empty()) {
            ++counts.left;
            said += fmt::format("Not changed {}: {}", printable(test.name), recording.obstacle);
        } else if (recording.edits.empty() && recording.files.empty()) {
            ++counts.passed;
        } else {
            ++counts.refreshed;
            said += fmt::format("Refreshed {}\n{}", printable(test.name), describe(recording, toml));
        }
    }
    std::vector<OutputFile> outputs;
    if (!changes.edits.empty()) {
        file.bytes = edited(file.bytes, toml, changes.edits);
        outputs.push_back({files.location + '/' + file.path, file.bytes});
    }
    for (const auto& [path, bytes] : changes.files) outputs.push_back({files.location + '/' + path, bytes});
    if (!outputs.empty()) require_settled(files, changes, {file.path, file.bytes}, solution);
    for (const OutputFile& output : outputs) create_folders(system::folder_of(output.path));
    write_files(outputs);
    print_result(said);
    return counts;
}

}  // namespace damips::cli
