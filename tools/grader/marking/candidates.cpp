#include "tools/grader/marking/candidates.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "emulator/text/accents.hpp"
#include "emulator/text/encoding.hpp"
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/marking/submitted_names.hpp"
#include "tools/images/elf/reader.hpp"

namespace damips::grading {
namespace {

using Details = Assignment::Details;

bool fits_rule(const Details& details, std::string_view path) {
    return details.file_name && details.file_name->pattern.matches(base_name(path));
}

bool fits_globs(std::span<const std::string> globs, std::string_view path) {
    const std::string folded = lower_case(decomposed(path));
    return std::any_of(globs.begin(), globs.end(), [&](const std::string& glob) {
        const std::string pattern = lower_case(decomposed(glob));
        return glob_matches(pattern, base_name(folded)) || glob_matches(pattern, folded) ||
               (pattern.find('/') != std::string::npos && glob_matches("**/" + pattern, folded));
    });
}

bool may_be_source(const Details& details, const NamedFile& file) {
    if (has_source_ending(without_copy_marks(file.path))) return true;
    return file.bytes.size() <= details.settings.assembly.max_source &&
           (file.bytes.find('\0') == std::string::npos || is_utf16(file.bytes));
}

void add_includes(const SourceFile& file, std::set<std::string>& names) {
    if (lower_case(file.text()).find(".include") == std::string::npos) return;
    for (const std::string& path : outline_of(file).includes) names.insert(name_key(path));
}

std::set<std::string> included_by_given(const Part& part) {
    std::set<std::string> names;
    for (const SourceFile& file : part.given) add_includes(file, names);
    return names;
}

// Folders that hold every file say nothing of any one.
std::size_t size_of_shared_folder(const std::vector<Candidate>& candidates) {
    std::string_view shared = candidates.front().unit->file.name();
    for (const Candidate& each : candidates) {
        const std::string& path = each.unit->file.name();
        shared = shared.substr(
            0, std::mismatch(shared.begin(), shared.end(), path.begin(), path.end()).first - shared.begin());
    }
    return shared.rfind('/') + 1;
}

void compare_with_handout(const Details& details, const Part& part, std::vector<Candidate>& candidates) {
    for (const Sources* files : {&details.starters, &part.given, &details.includes}) {
        for (const SourceFile& file : *files) {
            const Unit starter(file);
            for (Candidate& each : candidates) {
                each.is_starter |= each.unit->code_hash == starter.code_hash;
                if (each.unit->instruction_hash != starter.instruction_hash) continue;
                each.is_draft = true;
                each.well_named = false;
            }
        }
    }
}

}  // namespace

Renames restored_names(const Details& details, const Part& part, const Submission& submission) {
    std::set<std::string> taken;
    std::vector<std::pair<std::string, std::string>> changed;  // Each path, and what it may have been.
    for (const NamedFile& file : submission.files) {
        taken.insert(lower_case(file.path));
        std::string before = without_copy_marks(file.path);
        if (submission.has_upload_numbers) before = without_upload_number(before);
        if (before != file.path || composed(before) != before) changed.emplace_back(file.path, composed(before));
    }
    if (changed.empty()) return {};

    std::set<std::string> asked_for = included_by_given(part);
    for (const NamedFile& file : submission.files) {
        if (may_be_source(details, file)) add_includes({file.path, file.bytes}, asked_for);
    }
    const auto is_asked_for = [&](const std::string& path) {
        return asked_for.count(name_key(path)) != 0 || is_provided(part, path);
    };
    // Of several uploads, the last gets the name.
    std::sort(changed.begin(), changed.end(),
              [](const auto& a, const auto& b) { return naturally_before(b.first, a.first); });
    Renames renames;
    for (const auto& [path, before] : changed) {
        const auto only_before = [&, &now = path, &then = before](const auto& wants) {
            return wants(then) && !wants(now);
        };
        // The points for a name are not given for a copy mark, which the student could see.
        const bool by_assignment =
            without_copy_marks(path) == path &&
            (only_before([&](const std::string& name) { return fits_rule(details, name); }) ||
             only_before([&](const std::string& name) { return fits_globs(part.source_globs, name); }));
        if ((by_assignment || only_before(is_asked_for)) && taken.insert(lower_case(before)).second) {
            renames.emplace(path, before);
        }
    }
    return renames;
}

std::vector<Candidate> find_candidates(const Details& details, const Part& part, const Submission& submission,
                                       const Renames& renames, Linker& linker) {
    const std::set<std::string> included = included_by_given(part);
    const std::vector<std::string>& globs = part.source_globs;
    std::vector<Candidate> candidates;
    std::set<const Unit*> seen{nullptr};
    for (const NamedFile& file : submission.files) {
        const std::string& path = path_of(file, renames);
        if (base_name(path).starts_with('.') || is_provided(part, path)) continue;
        const std::string plain = without_copy_marks(path);
        const bool by_name =
            globs.empty() ? has_source_ending(plain) : fits_globs(globs, path) || fits_globs(globs, plain);
        if (!by_name && (!globs.empty() || name_key(path).ends_with(".inc") || !may_be_source(details, file))) continue;
        const Unit* unit = linker.load(path);
        if (!seen.insert(unit).second || (!by_name && !unit->outline.has_code)) continue;
        candidates.push_back({.unit = unit,
                              .well_named = fits_rule(details, path) || included.count(name_key(path)) != 0,
                              .other_ending = !by_name,
                              .is_copy = plain != path,
                              .depth = static_cast<std::size_t>(std::count(path.begin(), path.end(), '/'))});
    }
    if (candidates.empty()) return candidates;
    const std::size_t shared = size_of_shared_folder(candidates);
    for (Candidate& each : candidates) {
        const std::string& path = each.unit->file.name();
        each.is_draft = is_named_as_draft(path.substr(shared)) || details.drivers.count(name_key(path)) != 0;
    }
    compare_with_handout(details, part, candidates);

    const auto rank = [](const Candidate& each) {
        const SourceFile& file = each.unit->file;
        return std::tuple(each.is_starter, !each.well_named, each.other_ending, each.is_draft, each.depth, each.is_copy,
                          ~file.text().size(), std::string_view(file.name()));
    };
    std::sort(candidates.begin(), candidates.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    return candidates;
}

const NamedFile* find_executable(const Details& details, const Part& part, const Submission& submission) {
    const auto is_call = [&](std::size_t index) { return details.cases[index].call.has_value(); };
    if (details.banned || details.functions || details.opening_comment || details.checks || !part.given.empty() ||
        std::any_of(part.cases.begin(), part.cases.end(), is_call)) {
        return nullptr;
    }
    const NamedFile* found = nullptr;
    for (const NamedFile& file : submission.files) {
        if (!part.source_globs.empty() && !fits_globs(part.source_globs, file.path)) continue;
        if (!is_elf(file.bytes) && has_source_ending(without_copy_marks(file.path))) return nullptr;
        if (!is_elf(file.bytes) || file.path.ends_with(".o")) continue;
        if (found != nullptr) return nullptr;
        found = &file;
    }
    return found;
}

}  // namespace damips::grading
