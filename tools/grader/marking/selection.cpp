// Each candidate file is linked with those that it needs, which gives the submission's versions of the program. Rules
// then strike versions out, one rule after another, until one is left.
#include "tools/grader/marking/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "emulator/text/text.hpp"
#include "tools/grader/marking/call.hpp"
#include "tools/grader/marking/candidates.hpp"
#include "tools/grader/marking/visible_score.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_versions = 256;
constexpr std::uint64_t most_full_runs = 8;      // Choosing may take the steps of this many runs of the visible tests,
constexpr std::uint64_t most_full_sources = 64;  // and assemble this many times the limit on source.
constexpr std::size_t most_named = 5;
constexpr std::string_view not_tried = "not tried";

struct Version {
    Linked files;
    const Candidate* lead = nullptr;  // The first file that is the student's own, if any is.
    bool is_starter = true;
    bool well_named = false;
    bool other_ending = false;
    bool is_draft = false;
    bool is_fragment = false;  // It has no `main` where one is wanted, so it may be no program at all.
    std::size_t deepest = 0;
    std::size_t missing = 0;  // Of the labels that the tests want.
    std::string error{};
    bool has_undefined = false;
    VisibleScore score{};
};

bool is_blank(const Unit& unit) { return unit.file.text().find_first_not_of(" \t\n") == std::string::npos; }

bool is_part_of(const Linked& part, const Linked& whole) {
    return part.all.size() < whole.all.size() &&
           std::all_of(part.all.begin(), part.all.end(), [&](const Unit* unit) { return whole.has(unit); });
}

std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < std::min(items.size(), most_named); ++i) text += (i == 0 ? "" : ", ") + items[i];
    return items.size() > most_named ? fmt::format("{} and {} more", text, items.size() - most_named) : text;
}

std::string with_reason(std::string_view path, std::string_view reason) {
    return fmt::format("{} ({})", quoted_name(path), reason);
}

class Selector {
public:
    using Scorer = VisibleScore (*)(const Assignment&, const Submission&, const Selection&);

    Selector(const Assignment& assignment, const Part& part, const Submission& submission, Scorer score)
        : assignment_(assignment),
          details_(*assignment.details),
          part_(part),
          submission_(submission),
          score_(score),
          renames_(restored_names(details_, part, submission)),
          tree_(tree_of(details_, part, submission, renames_)),
          linker_(tree_, details_.settings.assembly.max_source),
          candidates_(find_candidates(details_, part, submission, renames_, linker_)),
          bytes_left_(most_full_sources * details_.settings.assembly.max_source) {}

    Selection run() {
        if (candidates_.empty()) return {.part = &part_};
        for (const Candidate& each : candidates_) {
            by_unit_.emplace(each.unit, &each);
            linker_.offer(*each.unit);
        }
        find_wanted_labels();
        if (Linked included = included_alone(); !included.named.empty()) {
            add_version(std::move(included));
        } else {
            find_versions();
            if (versions_.size() > 1 || versions_.front().files.named.size() > 1) choose();
        }
        Selection selection = selection_of(versions_.front().files);
        describe(versions_.front(), selection);
        return selection;
    }

private:
    void find_wanted_labels() {
        Labels mentioned;
        for (const SourceFile& file : part_.given) {
            for (const Unit* unit : linker_.with_includes(*linker_.load(file.name())).all) {
                if (is_provided(part_, unit->file.name())) {
                    linker_.provide(*unit);
                    mentioned.insert(unit->mentions.begin(), unit->mentions.end());
                } else if (std::count(included_by_given_.begin(), included_by_given_.end(), unit) == 0) {
                    included_by_given_.push_back(unit);
                }
            }
        }
        if (part_.cases.empty()) mentioned.insert(start_);
        for (const std::size_t index : part_.cases) {
            const Case& test = details_.cases[index];
            if (!test.call) {
                mentioned.insert(start_);
                continue;
            }
            for (const std::string& label : labels_used(*test.call)) called_.insert(label);
        }
        for (const std::string& label : mentioned) {
            if (!linker_.provides(label)) needed_.insert(label);
        }
        wanted_ = needed_;
        for (const std::string& label : called_) {
            if (!linker_.provides(label)) wanted_.insert(label);
        }
    }

    // The files that the given code includes, if they need no others. There is then nothing to choose.
    [[nodiscard]] Linked included_alone() const {
        Linked included{.all = included_by_given_};
        Labels labels = wanted_;
        labels.emplace(handler_label);
        for (const Unit* unit : included.all) {
            if (by_unit_.count(unit) != 0) included.named.push_back(unit);
            labels.insert(unit->mentions.begin(), unit->mentions.end());
        }
        if (included.named.empty()) return {};
        const auto lies_elsewhere = [&](const std::string& label) {
            return linker_.offers(label) && !linker_.provides(label) && !included.defines(label);
        };
        return std::any_of(labels.begin(), labels.end(), lies_elsewhere) ? Linked() : included;
    }

    [[nodiscard]] bool wants_main() const { return wanted_.count(start_) != 0; }

    [[nodiscard]] bool is_wanted(const Linked& files) const {
        return std::any_of(wanted_.begin(), wanted_.end(), [&](const auto& label) { return files.defines(label); });
    }

    Linked link(const Unit* first, const Unit* preferred, Labels wanted) {
        wanted.emplace(handler_label);
        return linker_.link({first, preferred, std::move(wanted)});
    }

    void find_versions() {
        std::vector<const Candidate*> others;
        std::size_t tries = 0;
        for (const Candidate& each : candidates_) {
            const Unit& unit = *each.unit;
            const bool may_lead = !unit.outline.includes.empty() || is_wanted({{&unit}, {&unit}});
            if (may_lead && ++tries > most_versions) {
                pass_over(unit, std::string(not_tried), true);
            } else if (may_lead && is_wanted(linker_.with_includes(unit))) {
                add_version(link(&unit, nullptr, wanted_));
            } else if (!each.is_starter && (unit.outline.has_code || !unit.labels.empty() || may_lead)) {
                if (others.size() < most_versions) others.push_back(&each);
            }
        }
        const bool has_own = std::any_of(versions_.begin(), versions_.end(), [](auto& v) { return !v.is_starter; });
        Labels without_main = wanted_;
        without_main.erase(start_);
        for (const Candidate* each : others) {
            const Unit* unit = each->unit;
            const bool is_used = std::any_of(versions_.begin(), versions_.end(),
                                             [&](const Version& version) { return version.files.has(unit); });
            if (is_used) continue;
            if (Linked files = link(nullptr, unit, wanted_); files.has(unit) && is_wanted(files)) {
                add_version(std::move(files));
            } else if ((unit->outline.has_code || !unit->outline.includes.empty()) &&
                       (wants_main() || !has_own || each->well_named)) {
                add_version(link(unit, nullptr, without_main));
            }
        }
        if (!versions_.empty()) return;
        const auto written =
            std::find_if(candidates_.begin(), candidates_.end(), [](auto& each) { return !is_blank(*each.unit); });
        add_version(linker_.with_includes(*(written != candidates_.end() ? *written : candidates_.front()).unit));
    }

    void add_version(Linked files) {
        std::vector<std::size_t> texts;
        for (const Unit* unit : files.all) texts.push_back(unit->text_hash);
        std::sort(texts.begin(), texts.end());
        if (!texts_.insert(std::move(texts)).second) {
            for (const Unit* unit : files.named) pass_over(*unit, "a copy", false);
            return;
        }
        Version version{std::move(files)};
        for (const Unit* unit : version.files.all) {
            const auto found = by_unit_.find(unit);
            const bool is_own =
                found != by_unit_.end() ? !found->second->is_starter : !is_provided(part_, unit->file.name());
            version.is_starter &= !is_own;
        }
        for (const Unit* unit : version.files.named) {
            const Candidate& file = *by_unit_.at(unit);
            if (file.is_starter) continue;
            if (version.lead == nullptr) version.lead = &file;
            version.well_named |= file.well_named;
            version.other_ending |= file.other_ending;
            version.is_draft |= file.is_draft;
            version.deepest = std::max(version.deepest, file.depth);
        }
        if (version.lead == nullptr) version.lead = by_unit_.at(version.files.named.front());
        version.is_fragment = wants_main() && !version.files.defines(start_);
        for (const std::string& label : wanted_) version.missing += version.files.defines(label) ? 0 : 1;
        versions_.push_back(std::move(version));
    }

    void choose() {
        strike_out("the starter", false, [](const Version& version) { return version.is_starter; });
        assemble_versions();
        drop_parts();
        drop_fragments();
        drop_broken();
        strike_out("its name does not fit", true, [](const Version& version) { return !version.well_named; });
        strike_out("not named as source", true, [](const Version& version) { return version.other_ending; });
        drop_deeper();
        const auto rank = [](const Version& each) {
            return std::tuple(each.is_fragment, each.missing, each.is_draft, each.lead->depth, each.lead->is_copy,
                              ~each.files.bytes);
        };
        std::stable_sort(versions_.begin(), versions_.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
        if (versions_.size() > 1) keep_best_on_visible_tests();
    }

    // A rule that would leave nothing is not applied.
    void strike_out(std::string_view reason, bool is_choice, const std::function<bool(const Version&)>& fails) {
        std::vector<char> failed;
        failed.reserve(versions_.size());
        for (const Version& version : versions_) failed.push_back(fails(version) ? 1 : 0);
        if (std::count(failed.begin(), failed.end(), 0) == 0) return;
        std::vector<Version> kept;
        for (std::size_t i = 0; i < versions_.size(); ++i) {
            if (failed[i] == 0) {
                kept.push_back(std::move(versions_[i]));
            } else if (!reason.empty()) {
                pass_over(versions_[i], std::string(reason), is_choice);
            }
        }
        versions_ = std::move(kept);
    }

    void pass_over(const Unit& unit, const std::string& reason, bool is_choice) {
        gave_up_ |= reason == not_tried;
        const auto [known, is_new] = reasons_.emplace(&unit, std::pair(reason, is_choice));
        if (!is_new && is_choice && !known->second.second) known->second = {reason, true};
    }

    void pass_over(const Version& version, const std::string& reason, bool is_choice) {
        for (const Unit* unit : version.files.named) pass_over(*unit, reason, is_choice);
    }

    // Each assembly also indexes every file of the submission, for `.include`.
    void spend(const Version& version, std::uint64_t assemblies) {
        constexpr std::uint64_t bytes_per_file = 512;
        const std::uint64_t bytes = version.files.bytes + bytes_per_file * submission_.files.size();
        bytes_left_ -= std::min(bytes_left_, assemblies * bytes);
    }

    void assemble_versions() {
        // The list grows in this loop.
        for (std::size_t next = 0; next < versions_.size();) {
            Version& version = versions_[next++];
            if (bytes_left_ == 0) {
                version.error = std::string(not_tried);
                continue;
            }
            spend(version, 1);
            const PreparedProgram prepared = prepare_plain(assignment_, submission_, selection_of(version.files));
            version.has_undefined = !prepared.program.undefined.empty();
            if (prepared.ok()) continue;
            version.error = "does not assemble: " +
                            printable(first_error(prepared.diagnostics, prepared.program.sources).substr(0, 120));
            // Functions that are tested apart may be written apart, and a mistake in one need not cost the others.
            const Units named = called_.empty() ? Units() : version.files.named;
            for (const Unit* unit : named) {
                if (named.size() == 1 || versions_.size() >= 2 * most_versions) break;
                if (by_unit_.at(unit)->is_starter || !is_wanted(linker_.with_includes(*unit))) continue;
                Linked alone = link(unit, nullptr, needed_);
                if (alone.named.size() < named.size()) add_version(std::move(alone));
            }
        }
    }

    // A file that another includes or calls is no version of its own, unless it alone has the right name.
    void drop_parts() {
        strike_out("", false, [&](const Version& part) {
            return std::any_of(versions_.begin(), versions_.end(), [&](const Version& whole) {
                const bool stands_alone = part.error.empty() && !part.has_undefined && !part.is_fragment;
                const bool better_named = (part.well_named && !whole.well_named) || (whole.is_draft && !part.is_draft);
                return whole.error.empty() && !(stands_alone && better_named) && is_part_of(part.files, whole.files);
            });
        });
    }

    // MARS needs no `main`, so a file without one may be the answer, but it has to show that.
    void drop_fragments() {
        const auto is_fragment = [](const Version& version) { return version.is_fragment; };
        if (std::all_of(versions_.begin(), versions_.end(), is_fragment)) return;
        for (Version& version : versions_) {
            if (version.is_fragment && version.error.empty()) try_visible_tests(version);
        }
        strike_out("not needed", false, [](const Version& each) { return each.is_fragment && each.score.passed == 0; });
    }

    void drop_broken() {
        const auto is_broken = [](const Version& version) { return !version.error.empty(); };
        if (std::all_of(versions_.begin(), versions_.end(), is_broken)) return;
        for (const Version& version : versions_) {
            if (is_broken(version) && !version.other_ending) pass_over(version, version.error, true);
        }
        std::erase_if(versions_, is_broken);
    }

    // A test driver at the top does not outrank the answer in a folder.
    void drop_deeper() {
        constexpr std::string_view reason = "in a deeper folder";
        std::size_t top = SIZE_MAX;
        std::map<const Candidate*, std::size_t> helpers_top;
        for (const Version& version : versions_) {
            if (version.is_draft) continue;
            top = std::min(top, version.lead->depth);
            std::size_t& least = helpers_top.emplace(version.lead, version.deepest).first->second;
            least = std::min(least, version.deepest);
        }
        strike_out(reason, true, [&](const Version& version) {
            const auto helpers = helpers_top.find(version.lead);
            return version.lead->depth > top || (helpers != helpers_top.end() && version.deepest > helpers->second);
        });
    }

    // False if the work allowed for choosing has been done.
    bool try_visible_tests(Version& version) {
        if (version.score.assemblies > 0) return true;
        if (bytes_left_ == 0 || steps_ / most_full_runs > visible_steps(assignment_, part_)) return false;
        version.score = score_(assignment_, submission_, selection_of(version.files));
        steps_ += version.score.steps;
        spend(version, version.score.assemblies);
        return true;
    }

    void keep_best_on_visible_tests() {
        std::size_t best = 0;
        std::size_t tried = 0;
        while (tried < versions_.size() && try_visible_tests(versions_[tried])) {
            if (versions_[tried].score.beats(versions_[best].score)) best = tried;
            ++tried;
            if (versions_[best].score.is_full) break;
        }
        for (std::size_t i = 0; i < versions_.size(); ++i) {
            const Version& other = versions_[i];
            std::string reason = "no better on the visible tests";
            if (i >= tried && !(tried > 0 && versions_[best].score.is_full)) reason = std::string(not_tried);
            if (i < tried && versions_[best].score.beats(other.score)) reason = "worse on the visible tests";
            if (i != best) pass_over(other, other.error.empty() ? reason : other.error, true);
        }
        std::swap(versions_.front(), versions_[best]);
    }

    [[nodiscard]] Selection selection_of(const Linked& files) const {
        Selection selection{.part = &part_, .renames = renames_};
        for (const Unit* unit : included_by_given_) selection.included_by_given.insert(unit->file.name());
        std::set<const Unit*> seen(files.named.begin(), files.named.end());
        for (const Unit* unit : files.named) selection.files.push_back(unit->file);
        for (const Units* units : {&files.all, &included_by_given_}) {
            for (const Unit* unit : *units) {
                if (is_provided(part_, unit->file.name()) || !seen.insert(unit).second) continue;
                selection.included.push_back(unit->file);
            }
        }
        return selection;
    }

    void describe(const Version& chosen, Selection& selection) const {
        for (const auto& [path, restored] : renames_) {
            if (name_key(path) == name_key(restored) || selection.notes.size() == most_named) continue;
            selection.notes.push_back(fmt::format("{} was taken as {}", quoted_name(path), quoted_name(restored)));
        }
        std::vector<std::string> marked;
        for (const Unit* unit : chosen.files.named) marked.push_back(quoted_name(unit->file.name()));
        const std::string subject = listed(marked) + (marked.size() == 1 ? " was" : " were");
        if (chosen.is_starter) selection.notes.push_back(subject + " handed in with the starter's code unchanged");

        std::vector<std::string> rivals;
        for (const Candidate& each : candidates_) {
            if (chosen.files.has(each.unit)) continue;
            if (std::count(included_by_given_.begin(), included_by_given_.end(), each.unit) > 0) continue;
            const auto found = reasons_.find(each.unit);
            const bool is_rival = found != reasons_.end() && found->second.second && !each.is_starter;
            if (each.other_ending && !is_rival) continue;
            std::string reason = found != reasons_.end() ? found->second.first : "not needed";
            if (each.is_starter) reason = "the starter";
            if (is_blank(*each.unit)) reason = "empty";
            if (is_rival) {
                rivals.push_back(with_reason(each.unit->file.name(), reason));
            } else {
                selection.strays.push_back({each.unit->file.name(), reason});
            }
        }
        if (!rivals.empty()) {
            selection.choice =
                fmt::format("{} {}, and not {}", subject, part_.cases.empty() ? "taken" : "marked", listed(rivals));
            if (gave_up_) selection.choice += "; there were too many to try them all";
            selection.notes.push_back(selection.choice);
        }
    }

    const Assignment& assignment_;
    const Assignment::Details& details_;
    const Part& part_;
    const Submission& submission_;
    Scorer score_;
    const std::string start_{part_.entry.empty() || part_.entry == "__start" ? main_label : part_.entry};
    Renames renames_;
    MemoryTree tree_;
    Linker linker_;
    std::vector<Candidate> candidates_;
    std::map<const Unit*, const Candidate*> by_unit_;
    Units included_by_given_;

    Labels called_;  // By call tests.
    Labels needed_;  // By the given code, or to start a run.
    Labels wanted_;  // Both.

    std::vector<Version> versions_;
    std::set<std::vector<std::size_t>> texts_;
    std::map<const Unit*, std::pair<std::string, bool>> reasons_;  // And whether the file could have been the answer.
    std::uint64_t bytes_left_;
    std::uint64_t steps_ = 0;
    bool gave_up_ = false;
};

Selection select(const Assignment& assignment, const Part& part, const Submission& submission, Selector::Scorer score) {
    if (const NamedFile* file = find_executable(*assignment.details, part, submission)) {
        return {.part = &part,
                .files = {SourceFile(file->path, "# This file is an executable, and has no source to show.\n")},
                .is_executable = true,
                .notes = {quoted_name(file->path) + " is an executable, and was marked without its source"}};
    }
    return Selector(assignment, part, submission, score).run();
}

}  // namespace

Selection select_sources(const Assignment& assignment, const Part& part, const Submission& submission) {
    return select(assignment, part, submission, visible_score);
}

Selection select_untested(const Assignment& assignment, const Part& part, const Submission& submission) {
    return select(assignment, part, submission, [](const auto&...) { return VisibleScore(); });
}

std::vector<const SourceFile*> files_used(std::span<const Selection> selections) {
    std::vector<const SourceFile*> used;
    std::set<std::string_view> seen;
    for (const Selection& selection : selections) {
        for (const Sources* files : {&selection.files, &selection.included}) {
            for (const SourceFile& file : *files) {
                if (seen.insert(file.name()).second) used.push_back(&file);
            }
        }
    }
    return used;
}

std::vector<std::string> notes_on(std::span<const Selection> selections) {
    std::set<std::string_view> accounted_for;
    for (const SourceFile* file : files_used(selections)) accounted_for.insert(file->name());
    std::vector<std::string> notes;
    std::vector<std::string> strays;
    for (const Selection& selection : selections) {
        for (const std::string& note : selection.notes) {
            if (std::find(notes.begin(), notes.end(), note) == notes.end()) notes.push_back(note);
        }
        for (const Selection::Stray& stray : selection.strays) {
            const auto is_given = [&](const Selection& other) { return is_provided(*other.part, stray.path); };
            if (!accounted_for.insert(stray.path).second) continue;
            if (std::none_of(selections.begin(), selections.end(), is_given)) {
                strays.push_back(with_reason(stray.path, stray.reason));
            }
        }
    }
    if (!strays.empty()) notes.push_back("passed over " + listed(strays));
    return notes;
}

}  // namespace damips::grading
