// Moodle's importer (mod/assign/feedback/file/importziplib.php) splits a folder's name at "_", and gives its files to
// the participant whose number is the second part. It takes a final "_" in every version, and needs it before 4.1.
#include "tools/grader/submissions/feedback_zip.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips::grading {
namespace {

std::string folder_of(const Recipient& recipient) {
    std::string name = printable(recipient.name);
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '_' || c == '/' || c == '\\'; }, ' ');
    const std::string folder = fmt::format("{}_{}_assignsubmission_file", name, recipient.id);
    return folder == recipient.marks->identity.origin.folder ? folder : folder + '_';
}

}  // namespace

std::vector<Recipient> recipients_in_download(const ClassResults& results) {
    std::vector<Recipient> recipients;
    for (const Marks& marks : results.submissions) {
        const Identity& who = marks.identity;
        if (who.origin.site == Site::Moodle && !who.site_id.empty()) {
            recipients.push_back({who.origin.name, who.site_id, &marks});
        }
    }
    return recipients;
}

std::string moodle_feedback_zip(const ClassResults& results, std::span<const Recipient> recipients) {
    return write_zip_of([&](const AddToZip& add) {
        for (const Recipient& recipient : recipients) {
            write_student_reports(results, *recipient.marks, [&](const std::string& path, std::string_view bytes) {
                add({folder_of(recipient) + '/' + path, bytes});
            });
        }
    });
}

}  // namespace damips::grading
