#include "tools/grader/marking/build.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <map>
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/outline.hpp"
#include "tools/grader/marking/call.hpp"
#include "tools/launch/program_files.hpp"

namespace damips::grading {
namespace {

using Details = Assignment::Details;

const SourceFile* named_like(const Sources& files, std::string_view path) {
    const std::string key = name_key(path);
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const SourceFile& file) { return name_key(file.name()) == key; });
    return found != files.end() ? &*found : nullptr;
}

// The assignment's own copy is used in place of one that is handed in.
const SourceFile* provided(const Details& details, std::string_view path) {
    const SourceFile* given = named_like(details.given, path);
    return given != nullptr ? given : named_like(details.includes, path);
}

// The assignment's own files, and then the student's.
MemoryTree tree_of(const Details& details, const Submission& submission) {
    MemoryTree tree("it was neither handed in nor given with the assignment");
    for (const Sources* files : {&details.given, &details.includes}) {
        for (const SourceFile& file : *files) tree.add(file.name(), file.text());
    }
    for (const NamedFile& file : submission.files) {
        if (provided(details, file.path) == nullptr && file.path != caller_file) tree.add(file.path, file.bytes);
    }
    return tree;
}

SourceFile source_of(const Details& details, const NamedFile& file) {
    return {file.path, std::string(within_reach(file.bytes, details.settings.assembly.max_source))};
}

Sources candidates(const Details& details, const Submission& submission) {
    const auto collect = [&](const std::vector<std::string>& globs, bool bare_names) {
        Sources files;
        for (const NamedFile& file : submission.files) {
            const std::string name = name_key(file.path);
            if (name.starts_with('.') || provided(details, name) != nullptr) continue;
            const auto fits = [&](const std::string& glob) {
                return glob_matches(glob, name) || glob_matches(glob, lower_case(file.path));
            };
            if (std::any_of(globs.begin(), globs.end(), fits) || (bare_names && name.find('.') == std::string::npos)) {
                files.push_back(source_of(details, file));
            }
        }
        return files;
    };
    if (!details.source_globs.empty()) return collect(details.source_globs, false);
    Sources files = collect({"*.s", "*.asm", "*.mips"}, false);
    if (!files.empty()) return files;
    files = collect({"*.txt"}, true);
    std::erase_if(files, [](const SourceFile& file) { return !outline_of(file).has_code; });
    return files;
}

bool is_well_named(const Details& details, const SourceFile& file) {
    return details.file_name && details.file_name->pattern.matches(base_name(file.name()));
}

// The well named first, then the longest.
Sources by_preference(const Details& details, Sources files) {
    std::sort(files.begin(), files.end(), [](const SourceFile& a, const SourceFile& b) {
        return a.text().size() != b.text().size() ? a.text().size() > b.text().size() : a.name() < b.name();
    });
    std::stable_partition(files.begin(), files.end(), [&](const auto& file) { return is_well_named(details, file); });
    return files;
}

}  // namespace

Selection select_sources(const Assignment& assignment, const Submission& submission) {
    const Details& details = *assignment.details;
    ProgramFiles chosen = choose_program_files(by_preference(details, candidates(details, submission)));
    if (chosen.other_mains.empty()) return {std::move(chosen.files)};
    const SourceFile& taken = chosen.files.front();
    std::string note =
        fmt::format("{} files define `main`; {} was marked, as {}", chosen.other_mains.size() + 1,
                    quoted_name(taken.name()), is_well_named(details, taken) ? "its name fits" : "the longest");
    return {std::move(chosen.files), std::move(note)};
}

PreparedProgram prepare_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                            const Call* call) {
    const Details& details = *assignment.details;
    Sources sources = selection.files;
    // MARS starts at the first instruction, so the file with `main` goes first.
    for (const SourceFile& file : details.given) {
        sources.insert(outline_of(file).has_main ? sources.begin() : sources.end(), file);
    }
    const MemoryTree tree = tree_of(details, submission);
    return call != nullptr ? prepare_with_caller(tree, std::move(sources), details.settings, *call)
                           : prepare(tree, {}, details.settings, std::move(sources));
}

bool is_submitted(const Assignment& assignment, const Program& program, Span span) {
    if (!span.known()) return false;
    const SourceFile& file = program.sources[span.file];
    return !file.built_in() && file.name() != caller_file && provided(*assignment.details, file.name()) == nullptr;
}

}  // namespace damips::grading
