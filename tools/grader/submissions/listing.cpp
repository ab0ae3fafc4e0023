// Lists the entries of a folder or archive. No link is followed.

#include "tools/grader/submissions/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <streambuf>
#include <utility>

#include "emulator/text/paths.hpp"
#include "tools/grader/submissions/grouping.hpp"
#include "tools/grader/submissions/names.hpp"
#include "tools/grader/submissions/other_archives.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/folders.hpp"

namespace damips::grading {
namespace {

using system::FileKind;

void check_count(std::size_t entries, const SubmissionLimits& limits) {
    if (entries <= limits.entries) return;
    throw ListingError(
        fmt::format("it has over {} files and folders (--max-entries raises the limit)", limits.entries));
}

Entry entry_on_disk(const std::string& file, std::string path) {
    Entry entry{.path = std::move(path), .on_disk = file};
    try {
        const FileKind kind = system::own_kind_of(file);
        if (kind == FileKind::Ordinary) {
            entry.stored.size = system::size_of(file);
        } else if (kind == FileKind::Folder) {
            entry.kind = Entry::Kind::Directory;
        } else {
            entry.kind = kind == FileKind::Link ? Entry::Kind::Link : Entry::Kind::Special;
        }
    } catch (const std::system_error&) {
        entry.kind = Entry::Kind::Unlisted;
    }
    return entry;
}

class FolderWalk {
public:
    explicit FolderWalk(const ListingOptions& options) : limits_(options.limits) {
        for (const std::string& path : options.ignored) {
            if (system::kind_of(path) != FileKind::Missing) ignored_.push_back(system::canonical_path(path));
        }
    }

    // `root` is canonical.
    std::vector<Entry> entries_under(const std::string& root) {
        add_children(root, "");
        // The list is its own queue, so it grows in this loop.
        for (std::size_t next = 0; next < entries_.size();) {
            const std::size_t index = next++;
            const Entry folder = entries_[index];
            if (folder.kind != Entry::Kind::Directory || folder.path.size() > longest_path) continue;
            try {
                add_children(folder.on_disk, folder.path + '/');
            } catch (const std::system_error&) {
                entries_[index].kind = Entry::Kind::Unlisted;
            }
        }
        return std::move(entries_);
    }

private:
    void add_children(const std::string& folder, const std::string& prefix) {
        system::for_each_name(folder, [&](const std::string& child) {
            const std::string file = folder + (folder.ends_with('/') ? "" : "/") + child;
            const std::string name = name_in_utf8(child);
            if (is_litter(name) || std::count(ignored_.begin(), ignored_.end(), file) > 0) return;
            entries_.push_back(entry_on_disk(file, prefix + name));
            check_count(entries_.size(), limits_);
        });
    }

    SubmissionLimits limits_;
    std::vector<std::string> ignored_;
    std::vector<Entry> entries_;
};

FileType type_by_contents(const std::string& path) {
    const std::string start = system::File::open(path, {.read = true}).read(8);
    const FileType named = type_of(path);
    if (named == FileType::Source || named == FileType::Document) return named;
    if (starts_like_zip(start)) return FileType::Zip;
    return starts_like_other_archive(start) ? FileType::OtherArchive : named;
}

std::vector<Entry> entries_of_archive(const std::string& path, FileType type, const SubmissionLimits& limits) {
    if (type == FileType::Zip) {
        ZipReader zip(system::open_to_read(path));
        return entries_of(zip, limits.entries);
    }
    constexpr std::uint64_t submissions_kept = 32, submissions_passed = 512;
    std::uint64_t bytes_to_pass = submissions_passed * limits.bytes;
    return unpack_archive(*system::open_to_read(path), path,
                          {limits.entries, limits.bytes, submissions_kept * limits.bytes}, bytes_to_pass);
}

Listing list_or_throw(const std::string& path, const ListingOptions& options) {
    const std::string root = system::canonical_path(path);
    const std::string name = name_in_utf8(base_name(root));
    const FileKind kind = system::kind_of(root);
    if (kind == FileKind::Folder) {
        std::vector<Entry> entries = FolderWalk(options).entries_under(root);
        if (!options.single) return group_by_student(std::move(entries));
        return {.submissions = {{.identity = {.name = name}, .entries = std::move(entries)}}};
    }
    if (kind != FileKind::Ordinary) throw ListingError("it is not an ordinary file or folder");
    const FileType type = options.single ? FileType::Other : type_by_contents(path);
    if (!is_archive(type)) return group_by_student({entry_on_disk(root, name)});
    std::vector<Entry> entries = entries_of_archive(path, type, options.limits);
    check_count(entries.size(), options.limits);
    Listing listing = group_by_student(std::move(entries));
    if (type == FileType::Zip) listing.archive = path;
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

void EntryList::add(Entry entry) {
    if (entry.path.empty()) return;
    if (const std::size_t start = start_of_litter(entry.path); start != std::string::npos) {
        if (!littered_folders_.insert(entry.path.substr(0, start)).second) return;
    }
    entries_.push_back(std::move(entry));
}

std::vector<Entry> entries_of(ZipReader& zip, std::uint64_t most) {
    EntryList entries;
    zip.for_each([&](ZipEntry stored) {
        entries.add(entry_from(std::move(stored)));
        return entries.size() <= most;
    });
    return entries.take();
}

Listing list_class(const std::string& path, const ListingOptions& options) {
    try {
        return list_or_throw(path, options);
    } catch (const ZipError& error) {
        throw ListingError(error.what());
    } catch (const std::system_error& error) {
        throw ListingError(system::cause_of(error));
    }
}

}  // namespace damips::grading
