#include "tools/grader/marking/build.hpp"

#include <algorithm>

#include "tools/assembler/outline.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {

const std::string& path_of(const NamedFile& file, const Renames& renames) {
    const auto renamed = renames.find(file.path);
    return renamed != renames.end() ? renamed->second : file.path;
}

bool is_provided(const Assignment::Details& details, std::string_view path) {
    const std::string key = name_key(path);
    const auto same = [&](const SourceFile& file) { return name_key(file.name()) == key; };
    return std::any_of(details.given.begin(), details.given.end(), same) ||
           std::any_of(details.includes.begin(), details.includes.end(), same);
}

MemoryTree tree_of(const Assignment::Details& details, const Submission& submission, const Renames& renames) {
    MemoryTree tree("it was neither handed in nor given with the assignment");
    for (const Sources* files : {&details.given, &details.includes}) {
        for (const SourceFile& file : *files) tree.add(file.name(), file.text());
    }
    for (const NamedFile& file : submission.files) {
        const std::string& path = path_of(file, renames);
        if (!is_provided(details, path) && path != caller_file) tree.add(path, file.bytes);
    }
    return tree;
}

PreparedProgram prepare_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                            const Call* call) {
    const Assignment::Details& details = *assignment.details;
    const MemoryTree tree = tree_of(details, submission, selection.renames);
    Sources sources = selection.files;
    // MARS starts at the first instruction, so the file with `main` goes first.
    for (const SourceFile& file : details.given) {
        const Outline outline = outline_of(file);
        for (const std::string& name : outline.includes) {
            const std::string path = tree.locate(name, file.name());
            std::erase_if(sources, [&](const auto& own) { return own.name() == path && !is_provided(details, path); });
        }
        sources.insert(outline.has_main ? sources.begin() : sources.end(), file);
    }
    return call != nullptr ? prepare_with_caller(tree, std::move(sources), details.settings, *call)
                           : prepare(tree, {}, details.settings, std::move(sources));
}

PreparedProgram prepare_plain(const Assignment& assignment, const Submission& submission, const Selection& selection) {
    const std::vector<Case>& cases = assignment.details->cases;
    const bool only_calls = std::all_of(cases.begin(), cases.end(), [](const Case& each) { return each.call; });
    const Call no_call{};
    return prepare_for(assignment, submission, selection, only_calls ? &no_call : nullptr);
}

bool is_submitted(const Assignment& assignment, const Program& program, Span span) {
    if (!span.known()) return false;
    const SourceFile& file = program.sources[span.file];
    return !file.built_in() && file.name() != caller_file && !is_provided(*assignment.details, file.name());
}

}  // namespace damips::grading
