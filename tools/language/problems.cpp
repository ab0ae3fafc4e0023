// The assembler's diagnostics and the flow warnings, placed in the file that the user is looking at.
#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/advice.hpp"
#include "emulator/text/text.hpp"
#include "tools/language/flow.hpp"
#include "tools/language/format.hpp"
#include "tools/language/services.hpp"

namespace damips::language {
namespace {

// A file that is being written, or that another program will use, need not be a whole program.
bool only_lacks_a_start(const Diagnostic& diagnostic) {
    const Message& message = diagnostic.message;
    return message.id == "no-instructions" || (message.id == "undefined-label" && !diagnostic.span.known());
}

std::string sentences_of(const Diagnostic& diagnostic) {
    std::string text = diagnostic.message.text;
    for (const Note& note : diagnostic.notes) {
        if (!note.span.known()) text += "\nnote: " + note.message;
    }
    return diagnostic.help.empty() ? text : text + "\nhelp: " + diagnostic.help;
}

class Placer {
public:
    Placer(Workspace& workspace, const Document& document, const Sources& sources)
        : workspace_(workspace), document_(document), sources_(sources) {}

    [[nodiscard]] std::optional<Problem> place(const Diagnostic& diagnostic) const {
        Problem problem{diagnostic.severity, diagnostic.message.id, {}, sentences_of(diagnostic)};
        for (const Note& note : diagnostic.notes) {
            if (is_users(note.span)) problem.related.push_back({where(note.span), note.message});
        }
        if (auto fix = fix_for(diagnostic, sources_)) problem.fixes.push_back(std::move(*fix));
        if (!is_users(diagnostic.span)) return problem;
        const Location location = where(diagnostic.span);
        const auto range = location.path == document_.path() ? location.range : stand_in(diagnostic, location.path);
        if (!range) return std::nullopt;
        problem.range = *range;
        if (location.path != document_.path()) {
            problem.related.insert(problem.related.begin(), {location, diagnostic.message.text});
            problem.message = fmt::format(
                "in {}: {}", file_and_line(sources_, diagnostic.span).substr(location.path.find_last_of("/\\") + 1),
                problem.message);
        }
        return problem;
    }

private:
    [[nodiscard]] bool is_users(Span span) const { return span.known() && !sources_[span.file].built_in(); }
    [[nodiscard]] Location where(Span span) const { return location_of(sources_[span.file], span); }

    // Where this file calls the macro, or includes the file, that has the mistake.
    [[nodiscard]] std::optional<Range> stand_in(const Diagnostic& diagnostic, const std::string& path) const {
        if (diagnostic.severity != Severity::Error) return std::nullopt;
        const auto is_here = [&](const Note& note) {
            return is_users(note.span) && sources_[note.span.file].name() == document_.path();
        };
        const auto call = std::find_if(diagnostic.notes.rbegin(), diagnostic.notes.rend(), is_here);
        if (call != diagnostic.notes.rend()) return where(call->span).range;
        for (const Include& include : document_.includes()) {
            const Document* included = workspace_.included(document_, include);
            if (included != nullptr && workspace_.unit_from(*included).holds(workspace_.document(path)))
                return location_of(document_.file(), include.span).range;
        }
        return std::nullopt;
    }

    Workspace& workspace_;
    const Document& document_;
    const Sources& sources_;
};

}  // namespace

std::optional<Fix> fix_for(const Diagnostic& diagnostic, const Sources& sources) {
    if (diagnostic.edits.empty()) return std::nullopt;
    const SuggestedEdit& first = diagnostic.edits.front();
    const std::string_view old_text = text_at(sources, first.span);
    std::string added(trim(first.replacement, " \t\n"));
    for (std::size_t at = 0; (at = added.find('\n')) != std::string::npos;)
        added.replace(at, added.find_first_not_of(" \t\n", at) - at, "` and `");
    Fix fix{old_text.empty() ? fmt::format("Add `{}`", added)
                             : fmt::format("Change {} to {}", quoted_name(old_text), quoted_name(first.replacement)),
            {}};
    for (const SuggestedEdit& edit : diagnostic.edits)
        fix.edits.push_back({location_of(sources[edit.span.file], edit.span), edit.replacement});
    return fix;
}

std::vector<Problem> problems_in(Workspace& workspace, const std::string& path) {
    const PreparedProgram& prepared = workspace.project_of(path).prepared();
    const Placer placer(workspace, workspace.document(path), prepared.program.sources);
    std::vector<Diagnostic> diagnostics = diagnostics_of(prepared);
    std::erase_if(diagnostics, only_lacks_a_start);
    std::vector<Problem> problems;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (auto problem = placer.place(diagnostic)) problems.push_back(std::move(*problem));
    }
    return problems;
}

std::vector<TextEdit> formatting_edits(const Document& document) {
    const SourceFile& before = document.file();
    const SourceFile after("", format_source(before.text()));
    std::vector<TextEdit> edits;
    for (std::uint32_t line = 1; line <= before.line_count(); ++line) {
        const std::string_view old_text = before.line_text(line);
        const std::string_view new_text = line <= after.line_count() ? after.line_text(line) : "";
        const Span span{0, before.line_start(line), static_cast<std::uint32_t>(old_text.size())};
        if (old_text != new_text) edits.push_back({location_of(before, span), std::string(new_text)});
    }
    return edits;
}

}  // namespace damips::language
