#include "tools/cli/files/results_folder.hpp"

#include <fmt/core.h>

#include "tools/cli/files/files.hpp"
#include "tools/grader/transcript/notation.hpp"
#include "tools/system/console.hpp"
#include "tools/system/file_system.hpp"
#include "tools/system/folders.hpp"

namespace damips::cli {
namespace {

using system::FileKind;
using system::own_kind_of;

constexpr std::string_view list_name = ".damips-results";
constexpr std::string_view list_version = "damips results 1\n";
constexpr std::size_t largest_list = 1U << 30;

system::File claim(const std::string& path) {
    if (const auto kind = system::kind_of(path); kind == FileKind::Ordinary || kind == FileKind::Special) {
        throw Unwritable(path, "it is not a folder");
    }
    create_folders(path);
    try {
        if (auto lock = system::File::lock_folder(path)) return std::move(*lock);
    } catch (const std::system_error& error) {
        throw Unwritable(path, cause_of(error));
    }
    throw Unwritable(path, "another damips is grading into it",
                     "wait for that one to finish, or give --out another folder");
}

bool is_there(const std::string& path) { return own_kind_of(path) != FileKind::Missing; }
bool is_folder(const std::string& path) { return own_kind_of(path) == FileKind::Folder; }

// The names are only ever compared with what the folder holds, so a changed list cannot lead outside it.
std::set<std::string> read_list(const std::string& path) {
    std::set<std::string> names;
    if (system::kind_of(path) != FileKind::Ordinary) return names;
    const std::string text = read_file(path, largest_list);
    if (!text.starts_with(list_version)) return names;
    for (std::string_view rest = std::string_view(text).substr(list_version.size()); !rest.empty();) {
        const std::string_view line = notation::take_line(rest);
        names.emplace(line.substr(0, line.find('\n')));
    }
    return names;
}

bool has_any_under(const std::set<std::string>& names, const std::string& folder) {
    const auto next = names.lower_bound(folder + '/');
    return next != names.end() && next->starts_with(folder + '/');
}

}  // namespace

std::set<std::string> results_in(const std::string& folder) { return read_list(folder + '/' + std::string(list_name)); }

void stop_if_interrupted() {
    if (system::interrupted())
        throw Failure(exit_status::interrupted, "interrupted; any earlier results are as they were");
}

ResultsFolder::ResultsFolder(std::string path) : path_(std::move(path)), lock_(claim(path_)) {
    writing(path_, [&] {
        if (!path_.ends_with('/')) path_ += '/';
        work_ = path_ + ".damips-work/";
        clear_work();
        system::create_folders(work_);
        system::remove_all(work_);
    });
}

ResultsFolder::~ResultsFolder() {
    try {
        clear_work();
    } catch (const std::exception&) {
        // The next run clears it.
    }
}

// A run that ended between the two renames of a folder left the old one here, and that goes back first.
void ResultsFolder::clear_work() const {
    if (is_folder(work_ + "old")) {
        for (const std::string& name : system::names_in(work_ + "old")) {
            if (!is_there(path_ + name)) system::rename(work_ + "old/" + name, path_ + name);
        }
    }
    system::remove_all(work_);
}

void ResultsFolder::write(const std::string& name, std::string_view bytes) {
    stop_if_interrupted();
    writing(path_ + name, [&] {
        const std::string folder = system::folder_of(name);
        if (folders_.insert(folder).second) system::create_folders(work_ + "new/" + folder);
        system::File::open(work_ + "new/" + name, {.write = true, .create = true, .truncate = true}).write(bytes);
    });
    written_.insert(name);
}

std::vector<std::string> ResultsFolder::commit() {
    writing(path_, [&] {
        const Names earlier = read_list(path_ + std::string(list_name));
        Names tops;
        for (const std::string& name : written_) tops.insert(name.substr(0, name.find('/')));
        for (const std::string& name : system::names_in(path_)) {
            if (earlier.contains(name) || has_any_under(earlier, name)) tops.insert(name);
        }
        for (const std::string& top : tops) {
            if (is_folder(path_ + top) && own_kind_of(work_ + "new/" + top) != FileKind::Ordinary)
                carry_over(top, earlier);
        }
        system::create_folders(work_ + "old");

        // All that needs room on the disk is done before the first rename.
        Names both = earlier;
        both.insert(written_.begin(), written_.end());
        stage_list("list-of-both", both);
        stage_list("list", written_);
        flush_staged();
        stop_if_interrupted();
        for (const std::string& top : tops) {
            if (is_in_the_way(top, earlier)) system::rename(path_ + top, path_ + spare_name(top));
        }
        system::rename(work_ + "list-of-both", path_ + std::string(list_name));
        for (const std::string& top : tops) swap_in(top, earlier);
        system::rename(work_ + "list", path_ + std::string(list_name));
        system::flush_to_disk({&path_, 1});
    });
    return set_aside_;
}

void ResultsFolder::stage_list(const std::string& name, const Names& names) const {
    std::string text(list_version);
    for (const std::string& each : names) text += each + '\n';
    system::File::open(work_ + name, {.write = true, .create = true, .truncate = true}).write(text);
}

// A rename can reach the disk before the bytes that it names, and a power cut would then leave empty results.
void ResultsFolder::flush_staged() const {
    std::vector<std::string> paths = {work_ + "list-of-both", work_ + "list"};
    for (const Names* names : {&written_, &folders_}) {
        for (const std::string& name : *names) paths.push_back(work_ + "new/" + name);
    }
    system::flush_to_disk(paths);
}

// Puts the user's files from a folder of results into the folder that will replace it.
void ResultsFolder::carry_over(const std::string& folder, const Names& earlier) {
    for (const std::string& child : system::names_in(path_ + folder)) {
        const std::string name = fmt::format("{}/{}", folder, child);
        const std::string fresh = work_ + "new/" + name;
        if (is_folder(path_ + name)) {
            if (!has_any_under(earlier, name)) system::create_folders(fresh);
            carry_over(name, earlier);
        } else if (!earlier.contains(name)) {
            system::duplicate(path_ + name, is_there(fresh) ? work_ + "new/" + spare_name(name) : fresh);
        }
    }
}

bool ResultsFolder::is_in_the_way(const std::string& name, const Names& earlier) const {
    const std::string fresh = work_ + "new/" + name;
    if (!is_there(path_ + name) || !is_there(fresh)) return false;
    return is_folder(path_ + name) ? !is_folder(fresh) : is_folder(fresh) || !earlier.contains(name);
}

void ResultsFolder::swap_in(const std::string& name, const Names& earlier) const {
    const std::string fresh = work_ + "new/" + name;
    const std::string home = path_ + name;
    if (is_there(fresh)) {
        if (is_folder(home)) system::rename(home, work_ + "old/" + name);
        system::rename(fresh, home);
    } else if (is_folder(home) || earlier.contains(name)) {
        system::rename(home, work_ + "stale-" + name);
    }
}

std::string ResultsFolder::spare_name(const std::string& name) {
    std::string spare = name + ".bak";
    for (int number = 2; is_there(path_ + spare); ++number) spare = fmt::format("{}.bak{}", name, number);
    set_aside_.push_back(path_ + spare);
    return spare;
}

}  // namespace damips::cli
