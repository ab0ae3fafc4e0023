#include "tools/assembler/c_library.hpp"

#include <algorithm>
#include <array>

#include "asm/bundled.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/parser.hpp"
#include "tools/assembler/source_walk.hpp"
#include "tools/assembler/statements.hpp"

namespace damips::assembler {
namespace {

constexpr std::string_view folder = "asm/runtime/libc/";

// The files with functions that students are often asked to write.
constexpr auto exercises = std::to_array<std::string_view>(
    {"ctype.s", "heap.s", "math.s", "memory.s", "numbers.s", "random.s", "search.s", "sort.s", "strings.s"});

struct Index {
    std::vector<BundledFile> files = bundled_files(folder);
    std::map<std::string_view, std::size_t> file_of;  // For each label that is offered.

    Index() {
        for (std::size_t file = 0; file < files.size(); ++file) {
            const std::string_view text = files[file].content;
            for (std::size_t end = text.find(":\n"); end != std::string_view::npos; end = text.find(":\n", end + 1)) {
                const std::size_t start = text.rfind('\n', end) + 1;
                const std::string_view line = text.substr(start, end - start);
                if (line.find(' ') == std::string_view::npos) file_of.emplace(line, file);
            }
        }
    }

    // Adds the file that defines a name, if any does, and those that it needs.
    void gather(std::string_view name, std::set<std::size_t>& needed) const {
        const auto found = file_of.find(name);
        if (found == file_of.end() || !needed.insert(found->second).second) return;
        StatementReader reader(files[found->second].content, 0);
        for (Statement next; reader.next_code(next);) gather(next.tokens.back().text, needed);
    }
};

const Index& library_index() {
    static const Index index;
    return index;
}

// Looks at each name twice, which is all that a program that needs no library pays.
std::set<std::string_view> undefined_names(Names& names) {
    std::set<std::string_view> undefined;
    for (NameId id = 0; id < names.size(); ++id) {
        const Name& name = names[id];
        if (!name.defined() && !name.excused && names.find_global(name.text) == nullptr) undefined.insert(name.text);
    }
    for (NameId id = 0; id < names.size() && !undefined.empty(); ++id) {
        if (names[id].written()) undefined.erase(names[id].text);
    }
    return undefined;
}

// In `beq $t0, $zero, exit` or `lw $t0, time`, the author has forgotten a label, and does not mean the C function.
bool is_forgotten_label(TokenView body, std::size_t operand) {
    const std::string mnemonic = lower_case(body[0].text);
    const std::string_view name = body[operand].text;
    if (body[0].is_directive()) return mnemonic != ".word";
    if (mnemonic == "j") return name == "exit" || name == "abort";
    if (mnemonic.starts_with('b')) return mnemonic != "bal";
    if (operand != 2 || name.starts_with("std") || name.starts_with("__")) return false;
    return mnemonic != "la" || register_of(body[1]) == Reg::A0;
}

Address end_of(const Segment& segment, Address usual_start) {
    return ((segment.empty() ? usual_start : segment.end) + 7) & ~7U;
}

// Code may reach `stdout` from $gp. The library never changes such a variable, so a copy serves.
Address copy_near_gp(Context& context, const Program& library, Address variable) {
    Word word = 0;
    for (const Chunk& chunk : library.segment(SegmentKind::Data).chunks) {
        const Address offset = variable - chunk.address;
        for (unsigned i = 0; i < 4 && std::uint64_t{offset} + i < chunk.bytes.size(); ++i)
            word |= Word{chunk.bytes[offset + i]} << shift_of_byte(i, 4, library.byte_order);
    }
    return context.layout.put_near_gp({&word, 1});
}

void append(Context& context, Program library) {
    Program& program = context.program;
    context.layout.begin_statement({});
    for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::Data}) {
        Segment& segment = library.segment(kind);
        if (segment.empty()) continue;
        context.layout.switch_to(kind, segment.start);
        context.layout.skip(segment.end - segment.start);
        for (Chunk& chunk : segment.chunks) program.segment(kind).chunks.push_back(std::move(chunk));
    }
    program.lines.insert(program.lines.end(), library.lines.begin(), library.lines.end());
}

}  // namespace

bool is_in_c_library(std::string_view name) { return library_index().file_of.contains(name); }

void fill_delay_slot(Context& context, const Token& mnemonic) {
    const char first = mnemonic.text.front();
    const bool transfers = first == 'b' || first == 'j';
    const bool loads =
        (first == 'l' && mnemonic.text != "li" && mnemonic.text != "la") || mnemonic.text.ends_with("c1");
    if ((transfers && context.program.delayed_branches) || (loads && context.program.delayed_loads))
        context.layout.put(0, 4);
}

void CLibraryLinker::link(Context& context, const Roots& roots) {
    if (options_.c_library == CLibrary::Never || context.report.stopped()) return;
    Names& names = context.names;
    NameSet wanted = undefined_names(names);
    std::erase_if(wanted, [&](std::string_view name) { return !is_in_c_library(name) || !is_allowed(name, roots); });
    if (!wanted.empty()) keep_only_meant(wanted, roots);
    if (wanted.empty()) return;

    Program library = assemble_library(context, wanted);
    std::map<std::string_view, Symbol> offered;
    for (const Symbol& symbol : library.symbols) {
        if (const auto found = library_index().file_of.find(symbol.name); found != library_index().file_of.end())
            offered.emplace(found->first, symbol);
    }
    for (auto& [name, symbol] : offered) {
        if (symbol.segment == SegmentKind::Data && context.origins.small_names.contains(name))
            symbol.address = copy_near_gp(context, library, symbol.address);
    }
    for (NameId id = 0; id < names.size(); ++id) {
        Name& name = names[id];
        if (name.defined() || !wanted.contains(name.text)) continue;
        name.value = {.number = offered[name.text].address, .labels = 1};
        name.state = Name::State::Constant;
        name.global = true;
    }
    // A label that the program did not ask for is left out, so that no tool takes it for one of the program's.
    for (auto& [name, symbol] : offered) {
        if (wanted.contains(name) || name.starts_with("__")) context.program.symbols.push_back(std::move(symbol));
    }
    append(context, std::move(library));
}

bool CLibraryLinker::is_allowed(std::string_view name, const Roots& roots) const {
    const std::vector<std::string>& listed = options_.c_functions;
    if (options_.c_library == CLibrary::Always || std::find(listed.begin(), listed.end(), name) != listed.end())
        return true;
    if (roots.compiled.empty()) return false;
    // A compiled driver may well call the very function that the hand-written file was meant to hold.
    const Index& index = library_index();
    const std::string_view file = index.files[index.file_of.at(name)].path.substr(folder.size());
    return roots.hand_written.empty() || name.starts_with("__") ||
           std::find(exercises.begin(), exercises.end(), file) == exercises.end();
}

void CLibraryLinker::keep_only_meant(NameSet& wanted, const Roots& roots) {
    const auto mentioned_in = [&](const std::vector<std::uint32_t>& files, bool by_hand) {
        NameSet found;
        SourceWalk walk(files_, files, options_);
        for (Statement next; walk.next(next);) {
            const TokenView body = next.body();
            for (std::size_t i = 1; i < body.size(); ++i) {
                if (wanted.contains(body[i].text) && !(by_hand && is_forgotten_label(body, i)))
                    found.insert(body[i].text);
            }
        }
        return found;
    };
    NameSet meant = mentioned_in(roots.hand_written, true);
    meant.merge(mentioned_in(roots.compiled, false));
    for (const std::string_view tested : mentioned_in(roots.added, false)) meant.erase(tested);
    wanted = std::move(meant);
}

Program CLibraryLinker::assemble_library(Context& context, const NameSet& wanted) {
    const Program& program = context.program;
    Program blank;
    blank.dialect = Dialect::Mips32;
    blank.delayed_branches = program.delayed_branches;
    blank.delayed_loads = program.delayed_loads;
    blank.byte_order = program.byte_order;
    blank.map = program.map;
    // The gap keeps a program that runs off its last instruction out of the library.
    blank.map.text = end_of(program.segment(SegmentKind::Text), program.map.text) + 8;
    blank.map.data = std::max(end_of(program.segment(SegmentKind::Data), program.map.data), program.map.data);

    const Index& index = library_index();
    std::set<std::size_t> needed;
    for (const std::string_view name : wanted) index.gather(name, needed);

    const AssemblyOptions plain;
    Context library(plain, std::move(blank), files_);
    library.in_c_library = true;
    const std::vector<bool> no_long_branches;
    Statements statements(library, files_, false, no_long_branches);
    for (const std::size_t each : needed) {
        const BundledFile& file = index.files[each];
        const auto [entry, is_new] = added_.try_emplace(file.path);
        if (is_new) entry->second = files_.add({std::string(file.path), std::string(file.content), true});
        statements.assemble_file(entry->second);
    }
    library.references.resolve();
    for (Diagnostic& each : library.report.take()) context.report.error({each.span}, std::move(each.message));
    library.program.symbols = library.names.labels();
    return std::move(library.program);
}

}  // namespace damips::assembler
