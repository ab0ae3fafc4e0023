// Lists the entries of a folder or zip. No link is followed, and no file of a submission is opened.

#include "tools/grader/submissions/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "emulator/text/paths.hpp"
#include "tools/grader/submissions/causes.hpp"
#include "tools/grader/submissions/disk.hpp"
#include "tools/grader/submissions/grouping.hpp"
#include "tools/grader/submissions/names.hpp"

namespace damips::grading {
namespace {

namespace fs = std::filesystem;

void check_count(std::size_t entries, const SubmissionLimits& limits) {
    if (entries <= limits.entries) return;
    throw ListingError(
        fmt::format("it has over {} files and folders (--max-entries raises the limit)", limits.entries));
}

Entry entry_on_disk(const fs::path& file, fs::file_type type, std::string path) {
    Entry entry{.path = std::move(path), .on_disk = to_text(file)};
    std::error_code error;
    if (type == fs::file_type::regular) {
        entry.stored.size = fs::file_size(file, error);
        if (error) entry.kind = Entry::Kind::Unlisted;
    } else if (type == fs::file_type::directory) {
        entry.kind = Entry::Kind::Directory;
    } else if (type == fs::file_type::symlink) {
        entry.kind = Entry::Kind::Link;
    } else {
        entry.kind = type == fs::file_type::none ? Entry::Kind::Unlisted : Entry::Kind::Special;
    }
    return entry;
}

class FolderWalk {
public:
    explicit FolderWalk(const ListingOptions& options) : limits_(options.limits) {
        std::error_code ignored;
        for (const std::string& path : options.ignored) ignored_.push_back(fs::canonical(to_path(path), ignored));
    }

    std::vector<Entry> entries_under(const fs::path& root) {
        if (const std::error_code error = add_children(fs::canonical(root), "")) throw std::system_error(error);
        // The list is its own queue, so it grows in this loop.
        for (std::size_t next = 0; next < entries_.size();) {
            const std::size_t index = next++;
            const Entry folder = entries_[index];
            if (folder.kind != Entry::Kind::Directory || folder.path.size() > longest_path) continue;
            if (add_children(to_path(folder.on_disk), folder.path + '/')) entries_[index].kind = Entry::Kind::Unlisted;
        }
        return std::move(entries_);
    }

private:
    std::error_code add_children(const fs::path& folder, const std::string& prefix) {
        std::error_code error;
        for (fs::directory_iterator child(folder, error), end; !error && child != end; child.increment(error)) {
            const std::string name = name_in_utf8(to_text(child->path().filename()));
            if (is_litter(name) || std::count(ignored_.begin(), ignored_.end(), child->path()) > 0) continue;
            entries_.push_back(entry_on_disk(child->path(), own_type(*child), prefix + name));
            check_count(entries_.size(), limits_);
        }
        return error;
    }

    SubmissionLimits limits_;
    std::vector<fs::path> ignored_;
    std::vector<Entry> entries_;
};

std::vector<Entry> entries_of_zip(const std::string& path, const SubmissionLimits& limits) {
    std::vector<ZipEntry> stored = ZipReader(open_to_read(path)).entries(limits.entries + 1);
    check_count(stored.size(), limits);
    std::vector<Entry> entries;
    entries.reserve(stored.size());
    for (ZipEntry& entry : stored) entries.push_back(entry_from(std::move(entry)));
    return entries;
}

bool is_zip(const std::string& path) {
    std::string start(4, '\0');
    open_to_read(path)->sgetn(start.data(), 4);
    return type_of(path) == FileType::Zip || (starts_like_zip(start) && type_of(path) == FileType::Other);
}

Listing list_or_throw(const std::string& path, const ListingOptions& options) {
    const fs::path root = to_path(path);
    const std::string name = name_in_utf8(base_name(to_text(fs::canonical(root))));
    if (fs::is_directory(root)) {
        std::vector<Entry> entries = FolderWalk(options).entries_under(root);
        if (!options.single) return group_by_student(std::move(entries));
        return {.submissions = {{.identity = {.name = name}, .entries = std::move(entries)}}};
    }
    if (!fs::is_regular_file(root)) throw ListingError("it is not an ordinary file or folder");
    if (options.single || !is_zip(path)) return group_by_student({entry_on_disk(root, fs::file_type::regular, name)});
    Listing listing = group_by_student(entries_of_zip(path, options.limits));
    listing.archive = path;
    return listing;
}

}  // namespace

Entry entry_from(ZipEntry stored) {
    const std::string path = std::exchange(stored.path, {});
    const auto kind = stored.is_link        ? Entry::Kind::Link
                      : path.ends_with('/') ? Entry::Kind::Directory
                                            : Entry::Kind::File;
    return {.path = entry_path(path), .kind = kind, .stored = std::move(stored)};
}

Listing list_class(const std::string& path, const ListingOptions& options) {
    try {
        return list_or_throw(path, options);
    } catch (const ZipError& error) {
        throw ListingError(error.what());
    } catch (const std::system_error& error) {
        throw ListingError(cause_in_words(error.code()));
    }
}

}  // namespace damips::grading
