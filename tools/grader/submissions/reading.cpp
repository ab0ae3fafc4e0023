// Reads one submission into memory, within its limits. A file that is left out always leaves its reason behind.

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <sstream>
#include <tuple>

#include "emulator/text/source.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/submissions/listing.hpp"
#include "tools/grader/submissions/names.hpp"
#include "tools/grader/submissions/other_archives.hpp"
#include "tools/system/file_system.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_reasons = 5;
constexpr std::uint64_t passed_per_kept_byte = 16;  // Litter and documents in a tar must be unpacked to get past them.

struct TooManyFiles {};

// Why an entry is left out whatever it holds, or nothing.
std::string refusal_of(const Entry& entry) {
    if (leaves_its_folder(entry.path)) return "its path leads out of the submission";
    if (entry.path.size() > longest_path) return fmt::format("its path is over {} bytes long", longest_path);
    if (entry.kind == Entry::Kind::Link) return "it is a symbolic link, and those are not followed";
    if (entry.kind == Entry::Kind::Special) return "it is a pipe or device, not a file";
    if (entry.kind == Entry::Kind::Unlisted) return "it cannot be opened";
    if (entry.kind == Entry::Kind::Directory) return {};
    if (type_of(entry.path) == FileType::Document) return "it is not assembly source";
    return {};
}

std::string read_from_disk(const Entry& entry) {
    return system::File::open(entry.on_disk, {.read = true}).read(static_cast<std::size_t>(entry.stored.size));
}

bool is_blank(const NamedFile& file) {
    using namespace std::string_view_literals;
    return decode_text(file.bytes).find_first_not_of(" \t\n\0"sv) == std::string::npos;
}

class Reader {
public:
    explicit Reader(const SubmissionLimits& limits)
        : limits_(limits), bytes_left_(limits.bytes), bytes_to_pass_(passed_per_kept_byte * limits.bytes) {}

    // `zip` holds the entries, unless they are on the disk. `home` is that zip's own path in the submission.
    void add_all(std::vector<Entry> entries, ZipReader* zip, const std::string& home, std::uint64_t depth) {
        if (depth > 0 && entries.size() > limits_.files) throw TooManyFiles{};  // The list was cut short.
        std::erase_if(entries, [](const Entry& entry) { return is_litter(entry.path); });
        count_ += entries.size();
        if (count_ > limits_.files) throw TooManyFiles{};

        // Sources come first and large files last, so that an attachment cannot use up the room for the program.
        const auto rank = [](const Entry& entry) {
            return std::tuple(type_of(entry.path) != FileType::Source, entry.stored.size, std::string_view(entry.path));
        };
        std::stable_sort(entries.begin(), entries.end(),
                         [&](const Entry& one, const Entry& other) { return rank(one) < rank(other); });
        for (const Entry& entry : entries) {
            const std::string reason = add(entry, zip, home, depth);
            if (reason.empty()) continue;
            const std::string where = home.empty() ? "" : " in " + quoted_name(home);
            reasons_.push_back(fmt::format("{}{} was not read: {}", quoted_name(entry.path), where, reason));
        }
    }

    void hand_over(Submission& submission, bool has_online_text) {
        if (reasons_.size() > most_reasons) {
            const std::size_t more = reasons_.size() - most_reasons;
            reasons_.resize(most_reasons);
            reasons_.push_back(fmt::format("{} more files were not read", more));
        }
        std::sort(files_.begin(), files_.end(),
                  [](const auto& one, const auto& other) { return one.path < other.path; });
        if (std::all_of(files_.begin(), files_.end(), is_blank)) {
            submission.problem = why_nothing(has_online_text);
            return;
        }
        std::move(reasons_.begin(), reasons_.end(), std::back_inserter(submission.identity.notes));
        submission.files = std::move(files_);
    }

private:
    // Returns why the entry was left out, if it was.
    std::string add(const Entry& entry, ZipReader* zip, const std::string& home, std::uint64_t depth) {
        if (std::string refusal = refusal_of(entry); !refusal.empty() || entry.kind == Entry::Kind::Directory)
            return refusal;
        const bool is_packed = is_archive(type_of(entry.path));
        if (is_packed && depth >= limits_.zip_depth) {
            return fmt::format("zips are nested over {} deep (--max-zip-depth raises the limit)", limits_.zip_depth);
        }
        if (entry.is_unpacked && !entry.contents && entry.stored.size <= bytes_left_) {
            return "the archive holds too much to keep in memory (--max-size raises the limit)";
        }
        if (entry.stored.size > bytes_left_) {
            return fmt::format("it takes the submission over {} bytes (--max-size raises the limit)", limits_.bytes);
        }
        bytes_left_ -= entry.stored.size;
        try {
            std::string bytes = entry.contents   ? *entry.contents
                                : zip != nullptr ? zip->read(entry.stored)
                                                 : read_from_disk(entry);
            std::string path = place(entry.path, home);
            if (path.empty()) return "another file has the same name";
            if (is_packed && !bytes.empty()) {
                add_archive(std::move(bytes), path, depth + 1);
            } else {
                files_.push_back({std::move(path), std::move(bytes)});
            }
        } catch (const ZipError& error) {
            return error.what();
        } catch (const std::system_error& error) {
            return system::cause_of(error);
        }
        return {};
    }

    // Students rename one kind of archive as another to get it past a site, so the contents decide.
    void add_archive(std::string bytes, const std::string& path, std::uint64_t depth) {
        if (starts_like_zip(bytes) || (type_of(path) == FileType::Zip && !starts_like_other_archive(bytes))) {
            ZipReader zip(std::move(bytes));
            return add_all(entries_of(zip, limits_.files), &zip, path, depth);
        }
        std::stringbuf archive(bytes, std::ios::in);
        add_all(unpack_archive(archive, path, {limits_.files, bytes_left_, bytes_left_}, bytes_to_pass_), nullptr, path,
                depth);
    }

    // A zip's files go beside it, or under its name where another file is in the way. Empty if both are taken.
    std::string place(const std::string& path, const std::string& home) {
        std::string beside = home.substr(0, home.rfind('/') + 1) + path;
        if (paths_.insert(beside).second) return beside;
        std::string under = home + '/' + path;
        return !home.empty() && paths_.insert(under).second ? under : "";
    }

    [[nodiscard]] std::string why_nothing(bool has_online_text) const {
        std::string why = files_.empty() ? "" : quoted_name(files_[0].path) + " is empty";
        for (const std::string& reason : reasons_) why += (why.empty() ? "" : "; ") + reason;
        if (!why.empty()) return why;
        return has_online_text ? "only online text or a comment was handed in, and no file"
                               : "the submission is empty: it has no files";
    }

    SubmissionLimits limits_;
    std::uint64_t bytes_left_;
    std::uint64_t bytes_to_pass_;
    std::uint64_t count_ = 0;
    std::vector<NamedFile> files_;
    std::set<std::string> paths_;
    std::vector<std::string> reasons_;
};

}  // namespace

Submission read_submission(const Listing& listing, std::size_t index, const SubmissionLimits& limits) {
    const ListedSubmission& listed = listing.submissions[index];
    Submission submission{.identity = listed.identity, .has_upload_numbers = listed.has_upload_numbers};
    try {
        std::optional<ZipReader> zip;
        if (!listing.archive.empty()) zip.emplace(system::open_to_read(listing.archive));
        Reader reader(limits);
        reader.add_all(listed.entries, zip ? &*zip : nullptr, "", 0);
        reader.hand_over(submission, listed.has_online_text);
    } catch (const TooManyFiles&) {
        submission.problem = fmt::format("it has over {} files (--max-files raises the limit)", limits.files);
    }
    return submission;
}

}  // namespace damips::grading
