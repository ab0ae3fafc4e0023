// Each warning keeps to what is certain: where a system call's number or a jump's target is not known, it says nothing.
#include "tools/language/flow.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/analysis/flow_graph.hpp"

namespace damips::language {
namespace {

constexpr std::size_t most_warnings = 200;

class FlowChecker {
public:
    explicit FlowChecker(const Program& program)
        : program_(program), graph_(program), nodes_(graph_.nodes()), owners_(nodes_.size()) {}

    std::vector<Diagnostic> check() && {
        find_owners();
        find_unsaved_returns();
        for (std::size_t i = 1; i < nodes_.size(); ++i) {
            if (nodes_[i - 1].onward == FlowNode::Onward::No) check_reachable(i);
            if (nodes_[i].is_called) check_entry(i);
        }
        return std::move(warnings_);
    }

private:
    static Span written_at(const FlowNode& node) {
        return node.line->expanded_at.known() ? node.line->expanded_at : node.line->span;
    }

    [[nodiscard]] bool has_label(const FlowNode& node) const {
        const Symbol* label = program_.symbol_before(node.address);
        return node.is_jumped_to || node.is_called || (label != nullptr && label->address == node.address);
    }

    [[nodiscard]] std::string name_at(std::size_t node) const {
        const Symbol* label = program_.function_at(nodes_[node].address);
        return label != nullptr ? quoted_name(label->name) : "the program";
    }

    void warn(Diagnostic warning) {
        warning.severity = Severity::Warning;
        const bool is_users = warning.span.known() && !program_.sources[warning.span.file].built_in();
        if (is_users && warnings_.size() < most_warnings) warnings_.push_back(std::move(warning));
    }

    // Each node belongs to the first function that reaches it, without passing another's start.
    void find_owners() {
        std::vector<std::size_t> starts;
        const Symbol* main = program_.find_symbol("main");
        main_ = graph_.find(main != nullptr && program_.is_built_in(program_.entry) ? main->address : program_.entry);
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            if (nodes_[i].is_called || i == main_) starts.push_back(i);
        }
        for (const std::size_t start : starts) owners_[start] = start;
        for (const std::size_t start : starts) {
            for (std::vector<std::size_t> pending = {start}; !pending.empty();) {
                const std::size_t node = pending.back();
                pending.pop_back();
                const auto visit = [&](std::size_t next) {
                    if (owners_[next]) return;
                    owners_[next] = start;
                    pending.push_back(next);
                };
                if (graph_.falls_through(node)) visit(node + 1);
                if (nodes_[node].target && !nodes_[node].calls) visit(*nodes_[node].target);
            }
        }
    }

    // A `nop` after a jump is for a delay slot, and a run of jumps may be a table.
    void check_reachable(std::size_t first) {
        const auto is_nop = [&](std::size_t node) { return program_.word_at(nodes_[node].address) == Word{0}; };
        std::size_t end = first;
        while (end < nodes_.size() && !has_label(nodes_[end]) && nodes_[end].address == nodes_[end - 1].address + 4)
            ++end;
        if (first < unreachable_end_) return;
        unreachable_end_ = end;
        const FlowNode& cause = nodes_[first - 1];
        while (first < end && is_nop(first)) ++first;
        if (first == end || nodes_[first].line == cause.line || nodes_[first].address == program_.entry) return;
        if (cause.line->expanded_at.known() && cause.line->expanded_at == nodes_[first].line->expanded_at) return;
        if (end - first > 1 && cause.in.op == Op::j && nodes_[first].in.op == Op::j && nodes_[end - 1].in.op == Op::j)
            return;
        Span span = written_at(nodes_[first]);
        const Span last = written_at(nodes_[end - 1]);
        if (last.file == span.file && last.offset > span.offset) span.length = last.offset + last.length - span.offset;
        warn({.span = span,
              .message = {"unreachable-code", "this code can never run"},
              .notes = {{written_at(cause), cause.in.op == Op::syscall ? "the program exits here"
                                                                       : "this never goes on to the next line"}},
              .help = "move it above the jump or the exit, or give it a label that something jumps to"});
    }

    void check_entry(std::size_t entry) {
        const auto owner = owners_[entry - 1];
        if (!owner || owner == entry || entry == main_ || !graph_.falls_through(entry - 1) || !nodes_[entry].can_return)
            return;
        const Span span = written_at(nodes_[entry - 1]);
        const Symbol* label = program_.function_at(nodes_[entry].address);
        if (label == nullptr || !span.known()) return;
        const bool from_main = owner == main_;
        warn({.span = span,
              .message = {"runs-into-function", "after this, {} runs on into the function {}", name_at(*owner),
                          Quoted{label->name}},
              .notes = {{label->span, "a label does not stop the program; this one is meant to be reached by `jal`"}},
              .help = from_main ? "end the program here with `li $v0, 10` and `syscall`" : "return here with `jr $ra`",
              .edits = {insertion_after(span, from_main ? std::vector<std::string_view>{"li $v0, 10", "syscall"}
                                                        : std::vector<std::string_view>{"jr $ra"})}});
    }

    // New lines below a statement, indented as it is.
    [[nodiscard]] SuggestedEdit insertion_after(Span span, const std::vector<std::string_view>& statements) const {
        const SourceFile& file = program_.sources[span.file];
        const std::uint32_t line = file.line_at(span.offset);
        std::string indent(file.line_text(line).substr(0, span.offset - file.line_start(line)));
        std::replace_if(
            indent.begin(), indent.end(), [](char each) { return each != '\t'; }, ' ');
        std::string text;
        for (const std::string_view statement : statements) text += fmt::format("\n{}{}", indent, statement);
        return {{span.file, file.line_start(line) + static_cast<std::uint32_t>(file.line_text(line).size()), 0}, text};
    }

    // Goes back from each `jr $ra` to whatever last set $ra. That should never be a call.
    void find_unsaved_returns() {
        std::vector<bool> seen(nodes_.size());
        for (std::size_t exit = 0; exit < nodes_.size(); ++exit) {
            if (!nodes_[exit].returns) continue;
            for (std::vector<std::size_t> pending = {exit}; !pending.empty();) {
                const std::size_t node = pending.back();
                pending.pop_back();
                if (seen[node]) continue;
                seen[node] = true;
                if (nodes_[node].calls) report_unsaved(node, exit);
                if (nodes_[node].calls || nodes_[node].writes_ra) continue;
                if (node > 0 && !nodes_[node].is_called && graph_.falls_through(node - 1)) pending.push_back(node - 1);
                if (!nodes_[node].is_called)
                    pending.insert(pending.end(), graph_.jumps_to(node).begin(), graph_.jumps_to(node).end());
            }
        }
    }

    void report_unsaved(std::size_t call, std::size_t exit) {
        const std::size_t slot = program_.delayed_branches ? 1 : 0;
        if (call < slot || exit < slot) return;
        warn({.span = written_at(nodes_[call - slot]),
              .message = {"unsaved-ra", "this call overwrites $ra, which is not restored before {} returns",
                          owners_[call] ? name_at(*owners_[call]) : "the function"},
              .notes = {{written_at(nodes_[exit - slot]),
                         "so this comes back to just after the call, and not to the caller"}},
              .help = "save $ra on the stack before the call, and load it back before `jr $ra`"});
    }

    const Program& program_;
    FlowGraph graph_;
    const std::vector<FlowNode>& nodes_;
    std::vector<std::optional<std::size_t>> owners_;
    std::optional<std::size_t> main_;
    std::size_t unreachable_end_ = 0;
    std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> flow_warnings(const Program& program) { return FlowChecker(program).check(); }

std::vector<Diagnostic> diagnostics_of(const PreparedProgram& prepared) {
    std::vector<Diagnostic> diagnostics = prepared.diagnostics;
    if (!prepared.ok()) return diagnostics;
    for (Diagnostic& warning : flow_warnings(prepared.program)) diagnostics.push_back(std::move(warning));
    return diagnostics;
}

}  // namespace damips::language
