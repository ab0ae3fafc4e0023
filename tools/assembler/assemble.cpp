// Two passes. The first (statements.hpp) reads every statement and places its bytes; the second (references.hpp)
// fills in the names that were not defined yet. If a branch then proves too far, both are run again with it longer.
#include "tools/assembler/assemble.hpp"

#include <algorithm>
#include <set>

#include <utility>

#include "asm/bundled.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/c_library.hpp"
#include "tools/assembler/statements.hpp"
#include "tools/assembler/survey.hpp"

namespace damips {
namespace {

using namespace assembler;

constexpr std::string_view start_up_path = "asm/runtime/start.s";
constexpr std::string_view c_start_up_path = "asm/runtime/start_c.s";

// Lengthening one branch can put another out of reach. After this many tries, all that could be are lengthened.
constexpr int exact_tries = 2;

// `damips run *.s` on a folder of separate programs would otherwise run one of them without a word.
void warn_of_second_main(Context& context) {
    if (context.names.find_global("main") != nullptr) return;
    bool seen = false;
    for (const Symbol& symbol : context.program.symbols) {
        if (symbol.name != "main" || !std::exchange(seen, true)) continue;
        context.report.warning({symbol.span},
                               {"second-main", "an earlier file also has a `main`, and the run starts there"},
                               "files that are named together are one program; run separate programs one at a time");
    }
}

Program blank_program(const AssemblyOptions& options, Dialect dialect) {
    Program program;
    program.dialect = dialect;
    program.delayed_branches = options.delayed_branches || dialect == Dialect::Mips32;
    program.delayed_loads = options.delayed_loads;
    program.byte_order = options.byte_order;
    program.map = options.map.value_or(default_memory_map(dialect));
    program.map.text = options.text_base.value_or(program.map.text);
    program.map.data = options.data_base.value_or(program.map.data);
    return program;
}

class Assembler {
public:
    Assembler(Sources sources, const AssemblyOptions& options) : options_(options) {
        std::vector<std::uint32_t> own;
        std::vector<std::uint32_t> added;
        for (SourceFile& source : sources) {
            user_files_ += source.built_in() ? 0 : 1;
            const bool is_own = !source.built_in() && given_.size() + options.added_files < sources.size();
            (is_own ? own : added).push_back(given_.emplace_back(files_.add(std::move(source))));
        }
        found_ = survey(files_, own, options);
        const Survey others = survey(files_, added, options);
        found_.has_main |= others.has_main;
        found_.has_start |= others.has_start;
        roots_.added = added;
        for (const std::uint32_t file : own) {
            const auto origin = found_.origins.files.find(file);
            const bool compiled = origin != found_.origins.files.end() && origin->second >= Origin::Compiler;
            (compiled ? roots_.compiled : roots_.hand_written).push_back(file);
        }
    }

    Assembly run() {
        Assembly assembly = assemble_as(options_.dialect.value_or(found_.dialect));
        if (!options_.dialect && !assembly.ok() && !stopped_) try_mars(assembly);
        Program& program = assembly.program;
        program.dialect_guessed = !options_.dialect;
        program.dialect_reason = options_.dialect ? "it was asked for" : found_.reason;
        if (program.dialect_guessed && !assembly.ok() && !stopped_) note_dialect(assembly);
        if (const auto& noreorder = found_.origins.doubtful_noreorder;
            noreorder && program.dialect_guessed && !program.delayed_branches) {
            assembly.diagnostics.push_back(
                {.severity = Severity::Warning,
                 .span = noreorder->place.span,
                 .message = {"noreorder-ignored", "as in SPIM and MARS, this does not give branches delay slots"},
                 .help = "if the instruction after a branch should always run, choose the mips32 dialect"});
        }
        program.sources = files_.take();
        return assembly;
    }

private:
    Assembly assemble_as(Dialect dialect) {
        dialect_ = dialect;
        starts_at_main_ = dialect != Dialect::Mars || found_.function_first;
        long_branches_.clear();
        // Without `main`, SPIM's start-up code faults at its call; in the mips32 dialect there is just none.
        const bool has_callee = found_.has_main || !options_.entry.empty() || dialect == Dialect::Spim;
        start_up_.reset();
        if (options_.start_up_code && dialect != Dialect::Mars && !found_.has_start && has_callee) {
            const bool is_c = dialect == Dialect::Mips32 && found_.origins.compiled_main && options_.entry.empty();
            const std::string_view path = is_c ? c_start_up_path : start_up_path;
            start_up_ = files_.add({std::string(path), std::string(bundled_file(path).value_or("")), true});
        }
        for (int tries = 1;; ++tries) {
            Context context(options_, blank_program(options_, dialect_), files_);
            context.origins = found_.origins;
            Statements statements(context, files_, user_files_ == 1, long_branches_);
            read_files(context, statements);
            c_library_.link(context, roots_);
            const std::vector<FarBranch> far = context.references.resolve();
            if (!context.report.failed() && lengthen(far, tries > exact_tries)) continue;

            choose_entry(context, statements.first_instruction());
            std::vector<Symbol> linked = std::exchange(context.program.symbols, context.names.labels());
            for (Symbol& symbol : linked) context.program.symbols.push_back(std::move(symbol));
            if (starts_at_main_ && options_.entry.empty()) warn_of_second_main(context);
            context.program.sort();
            stopped_ = context.report.stopped();
            return {std::move(context.program), context.report.take()};
        }
    }

    // MARS passes over some things that stop SPIM, such as a directive that neither knows.
    void try_mars(Assembly& assembly) {
        if (dialect_ != Dialect::Spim || found_.main_returns) return;
        Assembly other = assemble_as(Dialect::Mars);
        if (other.ok()) {
            assembly = std::move(other);
            found_.reason = "only MARS would assemble the source";
        } else {
            dialect_ = Dialect::Spim;
        }
    }

    // An error depends on the dialect if the other one does not find it, and the sure way to know is to try.
    void note_dialect(Assembly& assembly) {
        const Assembly other = assemble_as(dialect_ == Dialect::Mars ? Dialect::Spim : Dialect::Mars);
        if (stopped_) return;
        std::set<std::pair<std::uint32_t, std::uint32_t>> shared;
        for (const Diagnostic& each : other.diagnostics) {
            if (each.severity == Severity::Error) shared.emplace(each.span.file, each.span.offset);
        }
        for (Diagnostic& each : assembly.diagnostics) {
            if (each.severity != Severity::Error || shared.contains({each.span.file, each.span.offset})) continue;
            each.notes.push_back({{}, assembly.program.describe_dialect()});
        }
    }

    void read_files(Context& context, Statements& statements) {
        if (start_up_) {
            // The start-up code calls the chosen entry in place of `main`, so that it too may return.
            const NameId main = context.names.mention("main");
            if (!options_.entry.empty()) context.names[main].text = options_.entry;
            context.names[main].excused = !options_.entry.empty();
            statements.assemble_file(*start_up_);
        }
        for (const std::uint32_t file : given_) statements.assemble_file(file);
        if (!statements.first_instruction() && !context.report.failed()) {
            context.report.fatal({}, {"no-instructions", "the program has no instructions"},
                                 "instructions go after `.text`");
        }
    }

    bool lengthen(const std::vector<FarBranch>& far, bool all) {
        if (std::none_of(far.begin(), far.end(), [](FarBranch branch) { return branch.out_of_reach; })) return false;
        long_branches_.resize(std::max<std::size_t>(long_branches_.size(), far.back().branch + 1));
        for (const FarBranch branch : far) {
            if (all || branch.out_of_reach) long_branches_[branch.branch] = true;
        }
        return true;
    }

    void choose_entry(Context& context, std::optional<Address> first_instruction) {
        Names& names = context.names;
        const Name* label = nullptr;
        if (!options_.entry.empty()) {
            label = names.find_in_any_file(options_.entry);
            if (label == nullptr) {
                context.report.error({}, {"no-entry-label", "there is no label {} to start at", Quoted{options_.entry}},
                                     did_you_mean(names.closest_to(options_.entry)));
            }
        }
        if (start_up_ || (label == nullptr && dialect_ != Dialect::Mars)) label = names.find_in_any_file("__start");
        if (label == nullptr && starts_at_main_) label = names.find_in_any_file("main");
        context.program.entry = label != nullptr ? label->value.number : first_instruction.value_or(0);
    }

    const AssemblyOptions& options_;
    Survey found_;
    bool stopped_ = false;
    Dialect dialect_ = Dialect::Spim;
    bool starts_at_main_ = true;
    Files files_;
    CLibraryLinker c_library_{files_, options_};
    CLibraryLinker::Roots roots_;
    std::vector<std::uint32_t> given_;
    std::size_t user_files_ = 0;
    std::optional<std::uint32_t> start_up_;
    std::vector<bool> long_branches_;
};

}  // namespace

Assembly assemble(Sources files, const AssemblyOptions& options) { return Assembler(std::move(files), options).run(); }

}  // namespace damips
