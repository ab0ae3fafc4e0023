#include "tools/web/grader/class_grading.hpp"

#include <fmt/core.h>

#include "tools/grader/submissions/batch.hpp"
#include "tools/grader/submissions/dialect_split.hpp"
#include "tools/grader/submissions/publish.hpp"
#include "tools/web/grader/assignments.hpp"

namespace damips::web {
namespace {

using namespace grading;
using debug::RequestError;

[[noreturn]] void refuse(const val& name, const std::string& cause) {
    throw RequestError(fmt::format("Cannot read {}: {}.", bytes_in(name), cause));
}

// The files are read from the browser's own handles, a piece at a time. A worker grades only once, so they stay
// mounted.
Listing list(const val& submissions) {
    const std::string root = "/class";
    const val file_system = val::module_property("FS");
    // Its readlink fails with EPERM, where realpath needs the EINVAL that comes of having none.
    val::module_property("WORKERFS")["node_ops"].set("readlink", val::undefined());
    file_system.call<void>("mkdir", root);
    file_system.call<void>("mount", val::module_property("WORKERFS"), object({{"blobs", submissions["files"]}}), root);
    try {
        Listing listing = list_class(root + '/' + bytes_in(submissions["name"]));
        if (listing.submissions.empty()) refuse(submissions["name"], "it holds no submissions");
        return listing;
    } catch (const ListingError& error) {
        refuse(submissions["name"], error.what());
    }
}

Absentees read_worksheet(const val& job, KeptResults& kept, const Scheme& scheme, std::span<const Identity> students) {
    const val sheet = job["worksheet"];
    if (sheet.isUndefined()) return {};
    kept.sheet = bytes_in(sheet["bytes"]);
    kept.column = bytes_in(job["column"]);
    try {
        check_worksheet(kept.sheet, scheme, kept.column);
    } catch (const WorksheetError& error) {
        refuse(sheet["name"], error.what());
    }
    return absentees_of(kept.sheet, students, scheme, kept.column);
}

HandMarks hand_marks_in(const val& file, const Scheme& scheme, std::span<const Identity> students) {
    if (file.isUndefined()) return {};
    HandMarks marks = read_hand_marks(bytes_in(file["name"]), bytes_in(file["bytes"]), scheme, students);
    if (has_errors(marks.diagnostics)) throw RequestError(render(marks.diagnostics, marks.sources));
    return marks;
}

val row_value(const Scheme& scheme, const Marks& marks) {
    return object({{"name", text(marks.identity.name)},
                   {"score", text(score_text(marks.score))},
                   {"problem", text(marks.problem)},
                   {"feedback", text(feedback_text(scheme, marks))}});
}

}  // namespace

val grade_class(const val& job, const val& progress) {
    ParsedAssignment parsed = assignment_in(job["assignment"]["files"], bytes_in(job["assignment"]["name"]));
    Assignment& assignment = parsed.assignment;
    assignment.scheme.hidden_released = job["releaseHidden"].isTrue();
    const Listing listing = list(job["submissions"]);
    const auto report = [&](std::size_t done) { progress(number(done), number(listing.submissions.size())); };
    const BatchOptions options{.jobs = 1, .progress = report};

    KeptResults kept{.results = {}, .most_pairs = options.pairs};
    std::vector<Identity> students = identities_of(listing.submissions);
    const Absentees absentees = read_worksheet(job, kept, assignment.scheme, students);
    students.insert(students.end(), absentees.students.begin(), absentees.students.end());
    const HandMarks hand_marks = hand_marks_in(job["handMarks"], assignment.scheme, students);
    std::string warnings =
        render(parsed.diagnostics, parsed.sources) + render(hand_marks.diagnostics, hand_marks.sources);

    report(0);
    kept.results = grading::grade_class(marker_for(assignment), listing, options);
    if (const auto split = check_dialect_split(assignment, listing, kept.results, options))
        warnings += render({&*split, 1}, {});

    Folder files;
    const Published published =
        publish(assignment, kept, absentees, hand_marks, [&](const std::string& path, std::string_view bytes) {
            files.push_back({path, std::string(bytes)});
        });
    std::vector<ZipFile> all;
    for (const NamedFile& file : files) all.push_back({file.path, file.bytes});
    const auto file_value = [&](const Published::File& listed) {
        const auto found =
            std::find_if(files.begin(), files.end(), [&](const NamedFile& file) { return file.path == listed.path; });
        return object({{"name", text(listed.path)},
                       {"summary", text(listed.summary)},
                       {"bytes", found != files.end() ? byte_array(found->bytes) : val::null()}});
    };
    const Scheme& scheme = kept.results.scheme;
    return object(
        {{"summary", text(warnings + published.summary)},
         {"maximum", text(score_text(scheme.max_score))},
         {"rows", list_of(kept.results.submissions, [&](const Marks& row) { return row_value(scheme, row); })},
         {"files", list_of(published.files, file_value)},
         {"zip", byte_array(write_zip(all))}});
}

}  // namespace damips::web
