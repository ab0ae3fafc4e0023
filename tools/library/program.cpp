// The public face of the assembler.

#include <algorithm>
#include <utility>

#include "tools/library/parts.hpp"

namespace damips::v1 {
namespace {

Place locate(Span span, const Sources& sources) {
    if (!span.known()) return {};
    const SourceFile& file = sources[span.file];
    return {file.name(), file.line_at(span.offset), file.column_at(span.offset)};
}

std::optional<damips::Dialect> inner_dialect(Dialect dialect) {
    if (dialect == Dialect::Spim) return damips::Dialect::Spim;
    if (dialect == Dialect::Mars) return damips::Dialect::Mars;
    if (dialect == Dialect::Mips32) return damips::Dialect::Mips32;
    return std::nullopt;
}

// The members of RunOptions. The limits on assembling cannot be changed.
std::string member_for(Limit limit) {
    if (limit == Limit::Text || limit == Limit::Source || limit == Limit::Nesting) return "";
    std::string name(name_of(limit));
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

}  // namespace

Diagnostic publish(damips::Diagnostic diagnostic, const Sources& sources) {
    std::string text = render(diagnostic, sources, {.name_limit = member_for});
    std::string help = help_for(diagnostic, member_for);
    return {.severity = diagnostic.severity == damips::Severity::Error ? Severity::Error : Severity::Warning,
            .place = locate(diagnostic.span, sources),
            .message = std::move(diagnostic.message.text),
            .help = std::move(help),
            .text = std::move(text)};
}

Program::Program(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

bool Program::ok() const { return parts_->prepared.ok(); }

std::vector<Diagnostic> Program::diagnostics() const {
    const PreparedProgram& prepared = parts_->prepared;
    std::vector<Diagnostic> published;
    published.reserve(prepared.diagnostics.size());
    for (const auto& each : prepared.diagnostics) published.push_back(publish(each, prepared.program.sources));
    return published;
}

std::string Program::messages() const { return render(parts_->prepared.diagnostics, parts_->prepared.program.sources); }

std::vector<Label> Program::labels() const {
    const damips::Program& program = parts_->prepared.program;
    std::vector<Label> labels;
    for (const Symbol& symbol : program.symbols) {
        if (symbol.span.known() && program.sources[symbol.span.file].built_in()) continue;
        labels.push_back({symbol.name, symbol.address});
    }
    return labels;
}

std::optional<Address> Program::address_of(std::string_view label) const {
    const Symbol* symbol = parts_->prepared.program.find_symbol(label);
    return symbol != nullptr ? std::optional(symbol->address) : std::nullopt;
}

Place Program::place_of(Address address) const {
    const damips::Program& program = parts_->prepared.program;
    return locate(program.span_at(address), program.sources);
}

Program assemble(std::string text, const AssemblyOptions& options) {
    std::vector<Source> sources;
    sources.push_back({"program.s", std::move(text)});
    return assemble_sources(std::move(sources), options);
}

Program assemble_sources(std::vector<Source> sources, const AssemblyOptions& options) {
    Sources files;
    for (Source& source : sources) files.emplace_back(std::move(source.name), std::move(source.text));
    MemoryTree tree("it is not among the files that were given");
    for (const Source& source : options.includes) tree.add(source.name, source.text);
    const RunSettings settings{.assembly = {.dialect = inner_dialect(options.dialect),
                                            .entry = options.entry,
                                            .delayed_branches = options.delayed_branches}};
    return Program(std::make_shared<Program::Parts>(Program::Parts{prepare(tree, {}, settings, std::move(files))}));
}

}  // namespace damips::v1
