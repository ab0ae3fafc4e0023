#include "tools/grader/submissions/grouping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/submissions/names.hpp"
#include "tools/grader/submissions/site_names.hpp"

namespace damips::grading {
namespace {

// A file or folder at the top of the class, with all that is in it.
struct Item {
    std::string name;
    bool is_folder = false;
    std::vector<Entry> entries{};  // Within a folder; or the file itself.
    SiteName site{};
};

using Items = std::vector<Item>;

Items top_items(std::vector<Entry> entries) {
    std::map<std::string, Item> by_name;
    for (Entry& entry : entries) {
        std::string name = entry.path.substr(0, entry.path.find('/'));
        if (name.empty() || name == "..") name = entry.path;
        if (name.empty() || is_litter(name)) continue;
        Item& item = by_name.try_emplace(name, Item{.name = name}).first->second;
        const bool is_inside = entry.path.size() > name.size();
        if (is_inside) entry.path.erase(0, name.size() + 1);
        if (is_inside || entry.kind == Entry::Kind::Directory) item.is_folder = true;
        if (is_inside || entry.kind != Entry::Kind::Directory) item.entries.push_back(std::move(entry));
    }
    Items items;
    for (auto& [name, item] : by_name) {
        if (!leaves_its_folder(name)) item.site = parse_site_name(name).value_or(SiteName{});
        items.push_back(std::move(item));
    }
    return items;
}

bool is_lone_folder(const Items& items) {
    return items.size() == 1 && items[0].is_folder && items[0].site.site == Site::None;
}

// What is in a lone folder may be a class, or one student's files. Zipping a class adds such a folder, whereas on the
// disk it is more likely a trial with one student, so there it takes more loose sources to tell.
bool looks_like_class(const Items& items) {
    std::size_t bundles = 0;
    std::size_t sources = 0;
    std::size_t enough_sources = 2;
    for (const Item& item : items) {
        if (item.site.site != Site::None) return true;
        if (item.is_folder || is_archive(type_of(item.name))) {
            ++bundles;
        } else if (type_of(item.name) == FileType::Source) {
            ++sources;
            if (!item.entries[0].on_disk.empty()) enough_sources = 3;
        }
    }
    return bundles >= 2 || bundles + sources >= enough_sources;
}

// Returns the folders that were taken off.
std::string unwrap(Items& items) {
    constexpr int most_wrappers = 4;
    if (!is_lone_folder(items)) return {};
    std::string wrapper;
    Items inner = items;
    for (int depth = 0; depth < most_wrappers && is_lone_folder(inner); ++depth) {
        wrapper += inner[0].name + '/';
        inner = top_items(std::move(inner[0].entries));
    }
    if (!looks_like_class(inner)) return {};
    items = std::move(inner);
    return wrapper;
}

// Canvas never gives one number to two files, so names such as lab_1_2_ann.s and lab_1_2_bob.s are not its own.
void drop_false_canvas_names(Items& items) {
    std::map<std::tuple<std::string, std::string, std::string>, std::vector<Item*>> by_numbers;
    for (Item& item : items) {
        if (item.site.site != Site::Canvas || item.is_folder) continue;
        by_numbers[{item.site.student, item.site.id, item.site.attempt}].push_back(&item);
    }
    for (const auto& [numbers, sharing] : by_numbers) {
        if (sharing.size() == 1) continue;
        for (Item* item : sharing) item->site = {};
    }
}

// Titles and user names may both hold "_", so the title is taken to be what all the names share.
void drop_blackboard_title(Items& items) {
    std::optional<std::string> title;
    for (const Item& item : items) {
        if (item.site.site != Site::Blackboard) continue;
        const std::string& head = item.site.student;
        if (!title) title = head;
        title->erase(std::mismatch(title->begin(), title->end(), head.begin(), head.end()).first, title->end());
    }
    if (!title) return;
    const std::size_t size = title->rfind('_') + 1;
    for (Item& item : items) {
        if (item.site.site == Site::Blackboard) item.site.id = item.site.student.erase(0, size);
    }
}

bool has_work(const Item& item) {
    return !item.site.online_text && (item.is_folder || item.site.site == Site::None || !item.site.original.empty());
}

void keep_last_blackboard_attempt(Items& items, ListedSubmission& submission) {
    std::set<std::string> attempts;
    std::string last;
    for (const Item& item : items) {
        attempts.insert(item.site.attempt);
        if (has_work(item)) last = std::max(last, item.site.attempt);
    }
    std::erase_if(items, [&](const Item& item) { return item.site.attempt != last; });
    submission.has_online_text = last.empty();
    if (attempts.size() == 1 || last.empty()) return;
    submission.identity.notes.push_back(fmt::format("the last of {} attempts{} ({})", attempts.size(),
                                                    last == *attempts.rbegin() ? "" : " to have a file", last));
}

// Canvas packs only the current attempt, so every file counts. Of two with one name, the earlier goes in a folder.
void part_canvas_namesakes(Items& items) {
    std::stable_sort(items.begin(), items.end(), [](const Item& one, const Item& other) {
        return std::pair(one.site.attempt.size(), one.site.attempt) >
               std::pair(other.site.attempt.size(), other.site.attempt);
    });
    std::set<std::string> names;
    for (Item& item : items) {
        if (!names.insert(item.site.original).second) item.site.original.insert(0, item.site.attempt + '/');
    }
}

struct Student {
    ListedSubmission submission;
    std::string longer_name;  // For when another has the same name.
};

Student student_of(Items items) {
    const SiteName site = items[0].site;
    Student student{{.identity = identity_of(site, items[0].name, items[0].is_folder)}, items[0].name};
    ListedSubmission& submission = student.submission;
    if (!site.id.empty()) student.longer_name = fmt::format("{} ({})", site.student, site.id);
    if (submission.identity.name.empty()) submission.identity.name = student.longer_name;
    for (const Item& item : items) {
        submission.has_online_text |= item.site.online_text;
        if (item.site.late) submission.identity.lateness = Lateness::Late;
    }
    if (site.site == Site::Blackboard) keep_last_blackboard_attempt(items, submission);
    std::erase_if(items, [](const Item& item) { return !has_work(item); });
    submission.has_upload_numbers = site.site == Site::Canvas;
    if (site.site == Site::Canvas) part_canvas_namesakes(items);
    for (Item& item : items) {
        if (!item.is_folder && site.site != Site::None) item.entries.back().path = item.site.original;
        std::move(item.entries.begin(), item.entries.end(), std::back_inserter(submission.entries));
    }
    return student;
}

std::vector<ListedSubmission> named_apart(std::vector<Student> students) {
    std::map<std::string, std::size_t> uses;
    for (const Student& student : students) ++uses[student.submission.identity.name];
    std::set<std::string> taken;
    std::vector<ListedSubmission> submissions;
    for (Student& student : students) {
        std::string& name = student.submission.identity.name;
        name = reports::claim_name(uses[name] > 1 ? student.longer_name : name, taken);
        submissions.push_back(std::move(student.submission));
    }
    std::sort(submissions.begin(), submissions.end(),
              [](const auto& one, const auto& other) { return one.identity.name < other.identity.name; });
    return submissions;
}

}  // namespace

Listing group_by_student(std::vector<Entry> entries) {
    Items items = top_items(std::move(entries));
    std::string wrapper = unwrap(items);
    drop_false_canvas_names(items);
    drop_blackboard_title(items);

    std::map<std::tuple<Site, std::string, std::string>, Items> by_student;
    for (Item& item : items) {
        const SiteName& site = item.site;
        by_student[{site.site, site.site == Site::None ? item.name : site.student, site.id}].push_back(std::move(item));
    }
    std::vector<Student> students;
    students.reserve(by_student.size());
    for (auto& [key, own] : by_student) students.push_back(student_of(std::move(own)));
    return {.submissions = named_apart(std::move(students)), .wrapper = std::move(wrapper)};
}

}  // namespace damips::grading
