// A class is listed first, from names alone, and each submission is read only when its turn comes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/grader/assignment/submission.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips::grading {

struct SubmissionLimits {
    std::uint64_t bytes = 32U << 20;  // Of one submission: its zips, and what they unpack to.
    std::uint64_t files = 5'000;      // Of one submission.
    std::uint64_t zip_depth = 4;      // Within one submission.
    std::uint64_t entries = 500'000;  // Files and folders of the whole class.
};

constexpr std::size_t longest_path = 1024;

// A file or folder, on the disk or in a zip.
struct Entry {
    enum class Kind { File, Directory, Link, Special, Unlisted };

    std::string path;  // Tidy, and relative to the class or, once grouped, to the submission.
    Kind kind = Kind::File;
    std::string on_disk{};     // Empty in a zip.
    ZipEntry stored{};         // Its size serves for the disk too. Its path is not kept.
    bool is_unpacked = false;  // From an archive that is no zip. It then has its contents, unless they were too large.
    std::shared_ptr<const std::string> contents{};
};

Entry entry_from(ZipEntry stored);

// An archive's entries. One stands for all of a folder of litter, so that a large .git counts towards no limit.
class EntryList {
public:
    void add(Entry entry);
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    std::vector<Entry> take() { return std::move(entries_); }

private:
    std::vector<Entry> entries_;
    std::set<std::string> littered_folders_;
};

// Stops after one more than `most`.
std::vector<Entry> entries_of(ZipReader& zip, std::uint64_t most);

struct ListedSubmission {
    Identity identity;
    std::vector<Entry> entries{};
    bool has_online_text = false;
    bool has_upload_numbers = false;
};

struct Listing {
    std::vector<ListedSubmission> submissions{};  // Sorted by name.
    std::string archive{};                        // The zip that holds the entries, if one does.
    std::string wrapper{};                        // The lone top folder that the submissions were found in, if any.
};

struct ListingOptions {
    SubmissionLimits limits{};
    bool single = false;                 // It is all one student's.
    std::vector<std::string> ignored{};  // Paths on the disk that are no submissions, such as the results.
};

// The class as a whole cannot be read. Its text says what is wrong with "it".
struct ListingError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// `path` is a file, a folder or an archive.
Listing list_class(const std::string& path, const ListingOptions& options = {});

// What cannot be read becomes a note, or the submission's problem. May be called from many threads at once.
Submission read_submission(const Listing& listing, std::size_t index, const SubmissionLimits& limits = {});

}  // namespace damips::grading
