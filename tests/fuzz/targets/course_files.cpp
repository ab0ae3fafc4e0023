// The smaller parsers. input = kind file, where the kind is "0" for a worksheet, "1" for the paths of a class, one to a
// line, "2" for a zip, "3" for a display script and "4" for comments with a display's settings.

#include <set>

#include "tests/fuzz/guest.hpp"
#include "tests/fuzz/input.hpp"
#include "tests/fuzz/oracles.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/grader/reports/helpers.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/submissions/grouping.hpp"
#include "tools/grader/submissions/names.hpp"
#include "tools/launch/display_settings.hpp"
#include "tools/screen/script.hpp"

namespace damips::fuzz {
namespace {

using namespace grading;

void fill_in_worksheet(std::string_view bytes) {
    static const ClassResults results = small_class();
    try {
        check_worksheet(bytes, results.scheme);
    } catch (const WorksheetError&) {
        return;
    }
    const FilledWorksheet filled = fill_worksheet(bytes, results);
    expect_harmless(summary_of(filled));
    expect(filled.matched_by_id + filled.matched_by_name.size() + filled.submissions_without_row.size() ==
               results.submissions.size(),
           "each submission has a row, or is said to have none");
}

void expect_distinct_students(const Listing& listing) {
    std::set<std::string> names;
    for (const ListedSubmission& each : listing.submissions) {
        expect(names.insert(each.identity.name).second, "students' names differ", each.identity.name);
    }
}

void group_paths(std::string_view lines) {
    std::vector<Entry> entries;
    for (const std::string& path : split(lines, "\n")) entries.push_back(entry_from({.path = name_in_utf8(path)}));
    const Listing listing = group_by_student(std::move(entries));
    expect_distinct_students(listing);

    ClassResults results;
    for (const ListedSubmission& each : listing.submissions) results.submissions.push_back({each.identity});
    for (const ReportFormat& format : report_formats()) {
        if (!format.path.ends_with('/')) continue;
        std::set<std::string> paths;
        format.write(results, [&](const std::string& path, std::string_view) {
            expect(!leaves_its_folder(path) && paths.insert(path).second, "a student's report has its own file", path);
        });
    }
}

void read_class_zip(std::string_view bytes) {
    static const TempDir folder;
    const SubmissionLimits limits{.bytes = 64U << 10, .files = 20, .entries = 40};
    Listing listing;
    try {
        listing = list_class(folder.write("class.zip", bytes), {limits});
    } catch (const ListingError&) {
        return;
    }
    expect_distinct_students(listing);
    for (std::size_t i = 0; i < listing.submissions.size(); ++i) {
        const Submission submission = read_submission(listing, i, limits);
        expect(submission.files.empty() != submission.problem.empty(), "a submission has files or a problem");
        std::size_t size = 0;
        for (const NamedFile& file : submission.files) {
            expect(!leaves_its_folder(file.path), "a file stays in its submission", file.path);
            size += file.bytes.size();
        }
        expect(size <= limits.bytes, "a submission keeps to its limit");
    }
}

void parse_display_script(std::string_view text) {
    const DisplaySettings settings;
    const display::Script script = display::parse_script(SourceFile("script", std::string(text)), settings);
    expect_sound(script.errors, script.sources);
    if (!script.errors.empty()) return;
    for (const display::Action& action : script.actions) {
        for (const DisplayEvent& event : action.events) {
            expect(event.x < settings.columns() && event.y < settings.rows(), "the mouse stays on the display");
        }
    }
}

void find_display_settings(std::string_view comments) {
    Program program;
    program.sources.emplace_back("p.s", std::string(comments));
    program.symbols.push_back({"canvas", program.map.data, SegmentKind::Data});
    const display::FoundSettings found = display::find_settings(program, {}, small_memory);
    expect_sound(found.errors, program.sources);
    expect(!found.errors.empty() || found.settings.bytes() != 0, "a display has a cell");
}

void run(std::string_view input) {
    constexpr std::array parsers = {fill_in_worksheet, group_paths, read_class_zip, parse_display_script,
                                    find_display_settings};
    const auto parser = parsers[(take_byte(input) - '0') % parsers.size()];
    parser(input);
}

Strings seeds() {
    const std::vector<ZipFile> own = {{"lab/a.s", "main: nop\n"}, {"../b.s", "nop nop nop nop nop nop"}};
    const std::string inner = write_zip(own);
    const std::vector<ZipFile> all = {{"Anna Rossi_11_assignsubmission_file_/work.zip", inner}, {"ugo/a.s", "nop"}};
    return {"2" + inner, "2" + write_zip(all), "4" + read_file(source_path("tests/tools/screen/classic.s"))};
}

Strings words() {
    return split(
        "Identifier|Full name|Grade|Maximum Grade|Participant 11|Student|Section|Points Possible|Dama (8)|Anna Rossi|"
        "\xef\xbb\xbf|_assignsubmission_file_|_assignsubmission_onlinetext_|_LATE_|_attempt_|__MACOSX/|../|.zip|.s|-2|"
        "CON|PK\1\2|PK\3\4|PK\5\6|PK\6\6|PK\6\7|click |key |type |wait |screenshot |version |# display: |cell |base |"
        "canvas|4096|0xffff0000|4294967296",
        "|");
}

}  // namespace

const Target course_files_target{"course_files", run, seeds, words};

}  // namespace damips::fuzz
