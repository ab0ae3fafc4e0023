#include "tools/grader/marking/build.hpp"

#include <algorithm>

#include "tools/assembler/outline.hpp"
#include "tools/grader/marking/call.hpp"

namespace damips::grading {
namespace {

// MARS starts at the first instruction, so the file with `main` goes first.
Sources sources_of(const Selection& selection) {
    Sources sources = selection.files;
    std::erase_if(sources, [&](const SourceFile& own) { return selection.included_by_given.count(own.name()) != 0; });
    for (const SourceFile& file : selection.part->given) {
        sources.insert(outline_of(file).has_main ? sources.begin() : sources.end(), file);
    }
    return sources;
}

// MARS hides a label from other files unless it has `.globl`. One that the given code needs gets that at the end of
// its file, so no line moves. False if there is none.
bool share_labels(const Part& part, const Program& program, Sources& sources) {
    std::set<std::string_view> needed;
    for (const auto& use : program.undefined) {
        if (use.span.known() && is_provided(part, program.sources[use.span.file].name())) needed.insert(use.name);
    }
    std::map<std::string, std::string> additions;  // By the path of the file that defines the label.
    for (const Symbol& symbol : program.symbols) {
        if (needed.count(symbol.name) == 0 || !is_submitted(part, program, symbol.span)) continue;
        needed.erase(symbol.name);
        additions[program.sources[symbol.span.file].name()] +=
            "\n.globl " + symbol.name + "  # Added, so that the given code can use it.\n";
    }
    for (const auto& [path, lines] : additions) {
        auto file = std::find_if(sources.begin(), sources.end(),
                                 [&wanted = path](const SourceFile& each) { return each.name() == wanted; });
        if (file == sources.end()) {
            file = std::find_if(sources.begin(), sources.end(), [&](const SourceFile& each) {
                return !is_provided(part, each.name()) && !outline_of(each).includes.empty();
            });
        }
        if (file != sources.end()) *file = SourceFile(file->name(), file->text() + lines);
    }
    return !additions.empty();
}

bool lacks_entry(const PreparedProgram& prepared) {
    return std::any_of(prepared.diagnostics.begin(), prepared.diagnostics.end(),
                       [](const Diagnostic& each) { return each.message.id == "no-entry-label"; });
}

}  // namespace

const std::string& path_of(const NamedFile& file, const Renames& renames) {
    const auto renamed = renames.find(file.path);
    return renamed != renames.end() ? renamed->second : file.path;
}

bool is_provided(const Part& part, std::string_view path) {
    return !part.provided.empty() && part.provided.count(name_key(path)) != 0;
}

MemoryTree tree_of(const Assignment::Details& details, const Part& part, const Submission& submission,
                   const Renames& renames) {
    MemoryTree tree(part.cases.empty() ? "it is not among the program's files"
                                       : "it was neither handed in nor given with the assignment");
    for (const Sources* files : {&part.given, &details.includes}) {
        for (const SourceFile& file : *files) tree.add(file.name(), file.text());
    }
    for (const NamedFile& file : submission.files) {
        const std::string& path = path_of(file, renames);
        if (!is_provided(part, path) && path != caller_file) tree.add(path, file.bytes);
    }
    return tree;
}

PreparedProgram prepare_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                            const Call* call) {
    const Part& part = *selection.part;
    const MemoryTree tree = tree_of(*assignment.details, part, submission, selection.renames);
    RunSettings settings = assignment.details->settings;
    settings.assembly.entry = part.entry;
    if (selection.is_executable) {
        // The limit on source is not meant for a C library. That on a submission's size still holds.
        settings.assembly.max_source = AssemblyOptions().max_source;
        return prepare(tree, {&selection.files.front().name(), 1}, settings);
    }
    const auto build = [&](Sources sources) {
        return call != nullptr ? prepare_with_caller(tree, std::move(sources), settings, *call)
                               : prepare(tree, {}, settings, std::move(sources));
    };
    PreparedProgram prepared = build(sources_of(selection));
    if (prepared.ok()) return prepared;
    // MARS's "start at main" starts a program that has no `main` as usual.
    const bool starts_as_usual = part.entry == "main" && lacks_entry(prepared);
    if (starts_as_usual) settings.assembly.entry.clear();
    Sources sources = sources_of(selection);
    if (share_labels(part, prepared.program, sources) || starts_as_usual) prepared = build(std::move(sources));
    return prepared;
}

PreparedProgram prepare_plain(const Assignment& assignment, const Submission& submission, const Selection& selection) {
    const std::vector<std::size_t>& cases = selection.part->cases;
    const auto is_call = [&](std::size_t index) { return assignment.details->cases[index].call.has_value(); };
    const Call no_call{};
    return prepare_for(assignment, submission, selection,
                       !cases.empty() && std::all_of(cases.begin(), cases.end(), is_call) ? &no_call : nullptr);
}

bool is_submitted(const Part& part, const Program& program, Span span) {
    if (!span.known()) return false;
    const SourceFile& file = program.sources[span.file];
    return !file.built_in() && file.name() != caller_file && !is_provided(part, file.name());
}

}  // namespace damips::grading
