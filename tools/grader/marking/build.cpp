#include "tools/grader/marking/build.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <map>
#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/outline.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {
namespace {

using Details = Assignment::Details;

std::string name_key(std::string_view path) { return lower_case(base_name(path)); }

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

// Past the limit the assembler only refuses a file, so no more of it is kept than UTF-16 with CRLF could need.
SourceFile source_of(const Details& details, const NamedFile& file) {
    return {file.path, file.bytes.substr(0, 4 * details.assembly.max_source + 8)};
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

Selection choose_among(const Details& details, Sources files) {
    std::vector<Outline> outlines;
    std::set<std::string> included;
    for (const SourceFile& file : files) {
        for (const std::string& path : outlines.emplace_back(outline_of(file)).includes) {
            const std::string name = name_key(tidy_path(path));
            if (name != name_key(file.name())) included.insert(name);
        }
    }
    Selection selection;
    std::set<std::string_view> texts;
    std::size_t programs = 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (included.count(name_key(files[i].name())) != 0 || !texts.insert(files[i].text()).second) continue;
        if (!outlines[i].has_main) {
            selection.files.push_back(files[i]);
        } else if (++programs == 1) {
            selection.files.insert(selection.files.begin(), files[i]);
        }
    }
    if (selection.files.empty()) selection.files.push_back(files.front());  // They include each other.
    if (programs > 1) {
        const SourceFile& taken = selection.files.front();
        selection.note =
            fmt::format("{} files define `main`; {} was marked, as {}", programs, quoted_name(taken.name()),
                        is_well_named(details, taken) ? "its name fits" : "the longest");
    }
    return selection;
}

// By name key, and then by path.
using FileIndex = std::map<std::string, std::map<std::string_view, const NamedFile*>>;

// Course sites flatten folders, and students' disks ignore case, so the name alone is the last resort.
const NamedFile* find_file(const FileIndex& index, const std::string& path) {
    const auto named = index.find(name_key(path));
    if (named == index.end()) return nullptr;
    const auto exact = named->second.find(path);
    return (exact != named->second.end() ? exact : named->second.begin())->second;
}

IncludeLoader include_loader(const Details& details, const Submission& submission) {
    FileIndex index;
    for (const NamedFile& file : submission.files) index[name_key(file.path)].emplace(file.path, &file);
    return [&details, index = std::move(index)](std::string_view path, const SourceFile& from,
                                                std::string& problem) -> std::optional<SourceFile> {
        const std::string folder = from.name().substr(0, from.name().size() - base_name(from.name()).size());
        const std::string beside = tidy_path(folder + std::string(path));
        if (const SourceFile* file = provided(details, beside)) return *file;
        const NamedFile* found = find_file(index, beside);
        if (found != nullptr && found->path != caller_file) return source_of(details, *found);
        problem = "it was neither handed in nor given with the assignment";
        return std::nullopt;
    };
}

}  // namespace

const Case* find_case(const Assignment& assignment, std::string_view name) {
    const Case* first_of_test = nullptr;
    for (const Case& each : assignment.details->cases) {
        if (each.name == name) return &each;
        if (first_of_test == nullptr && assignment.scheme.items[each.item].name == name) first_of_test = &each;
    }
    return first_of_test;
}

Selection select_sources(const Assignment& assignment, const Submission& submission) {
    const Details& details = *assignment.details;
    Sources files = candidates(details, submission);
    if (files.size() <= 1) return {std::move(files)};
    return choose_among(details, by_preference(details, std::move(files)));
}

Assembly assemble_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                      const Call* call) {
    const Details& details = *assignment.details;
    Sources sources = selection.files;
    // MARS starts at the first instruction, so the file with `main` goes first.
    for (const SourceFile& file : details.given) {
        sources.insert(outline_of(file).has_main ? sources.begin() : sources.end(), file);
    }
    AssemblyOptions options = details.assembly;
    options.load_include = include_loader(details, submission);
    return call != nullptr ? assemble_with_caller(std::move(sources), options, *call)
                           : assemble(std::move(sources), options);
}

Assembly assemble_for(const Assignment& assignment, const Submission& submission, const Case& test) {
    return assemble_for(assignment, submission, select_sources(assignment, submission),
                        test.call ? &*test.call : nullptr);
}

bool is_submitted(const Assignment& assignment, const Program& program, Span span) {
    if (!span.known()) return false;
    const SourceFile& file = program.sources[span.file];
    return !file.built_in() && file.name() != caller_file && provided(*assignment.details, file.name()) == nullptr;
}

}  // namespace damips::grading
