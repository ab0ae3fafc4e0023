#include "tools/cli/grading/one_student.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/roster.hpp"
#include "tools/grader/submissions/site_names.hpp"

namespace damips::cli {
namespace {

using namespace grading;

std::optional<Identity> named_in(std::span<const Identity> students, const std::string& name) {
    const Roster roster(students);
    const std::vector<std::size_t> found = roster.find(name);
    if (found.size() > 1) {
        throw Failure(exit_status::usage, "more than one submission is called " + quoted_name(name),
                      roster.advice(name));
    }
    return found.empty() ? std::nullopt : std::optional(students[found[0]]);
}

// One who is not in the results has handed in since.
Identity student_called(const std::string& name, std::span<const Identity> known, std::span<const Identity> listed,
                        const Identity& whole) {
    if (std::optional<Identity> who = named_in(known, name)) return *who;
    std::optional<Identity> who = named_in(listed, name);
    if (!who) who = named_in({&whole, 1}, name);
    if (!who) {
        std::string advice = Roster(known).advice(name);
        if (advice.empty()) advice = Roster(listed).advice(name);
        throw Failure(exit_status::usage, "there is no submission " + quoted_name(name),
                      advice.empty() ? "give --only a name from the first column of grades.csv" : advice);
    }
    std::set<std::string> taken;
    for (const Identity& each : known) {
        if (is_same_student(each, *who)) return each;
        taken.insert(each.name);
    }
    who->name = reports::claim_name(who->name, taken);
    return *who;
}

// A file that was sent apart from the site's download says nothing of who sent it, or when.
Identity renewed(Identity earlier, Identity now) {
    if (now.origin.site == Site::None) {
        earlier.notes = std::move(now.notes);
        return earlier;
    }
    now.name = earlier.name;
    if (now.lateness == Lateness::NotKnown) {
        now.lateness = earlier.lateness;
        now.seconds_late = earlier.seconds_late;
    }
    return now;
}

}  // namespace

Listing list_submissions(const std::string& path, const ListingOptions& options) {
    try {
        Listing listing = list_class(path, options);
        if (listing.submissions.empty()) throw Unreadable(path, "it holds no submissions");
        return listing;
    } catch (const ListingError& error) {
        throw Unreadable(path, error.what());
    }
}

OneStudent find_one_student(const std::string& name, const std::string& path, ListingOptions options,
                            std::span<const Identity> known) {
    const bool told_single = options.single;
    const Listing as_class = told_single ? Listing() : list_submissions(path, options);
    options.single = true;
    Listing as_one = list_submissions(path, options);
    Identity& whole = as_one.submissions[0].identity;
    if (system::kind_of(path) == system::FileKind::Folder) {
        whole = identity_of(parse_site_name(whole.name).value_or(SiteName{}), whole.name, true);
    }
    std::vector<Identity> listed;
    for (const ListedSubmission& each : as_class.submissions) listed.push_back(each.identity);
    const Identity student = student_called(name, known, listed, whole);

    const auto is_theirs = [&](const Identity& who) { return is_same_student(who, student); };
    StudentSet classmates;
    for (const Identity& who : known) {
        if (who.name != student.name) classmates.insert(who);
    }
    const auto is_anothers = [&](const Identity& who) {
        return !is_theirs(who) && (who.origin.site != Site::None || classmates.contains(who));
    };
    const auto theirs = std::find_if(listed.begin(), listed.end(), is_theirs);
    const bool is_class = std::any_of(listed.begin(), listed.end(), is_anothers);
    if (theirs != listed.end() && (is_class || !is_theirs(whole))) {
        Listing work{{as_class.submissions[static_cast<std::size_t>(theirs - listed.begin())]}, as_class.archive};
        work.submissions[0].identity = renewed(student, *theirs);
        return {std::move(work), as_class, quoted_name(theirs->origin.folder)};
    }
    if (!told_single && !is_theirs(whole) && (is_class || is_anothers(whole))) {
        throw Failure(exit_status::usage,
                      fmt::format("`{}` holds other students' work, and none of {}", path, quoted_name(student.name)),
                      "if all of it is that student's, add --single");
    }
    whole = renewed(student, is_theirs(whole) ? whole : Identity());
    return {std::move(as_one), {}, fmt::format("all of `{}`", printable(path))};
}

}  // namespace damips::cli
