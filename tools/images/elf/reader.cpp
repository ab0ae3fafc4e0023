#include "tools/images/elf/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/images/elf/constants.hpp"
#include "tools/images/elf/file.hpp"
#include "tools/images/elf/note.hpp"
#include "tools/images/elf/source_lines.hpp"
#include "tools/images/raw.hpp"

namespace damips {
namespace {

using namespace images::elf;

constexpr std::size_t most_notes = 256;
constexpr Address heap_alignment = 16;

// These would hide the function or variable at the same address.
bool is_linker_marker(std::string_view name) {
    constexpr std::array<std::string_view, 6> markers = {"_gp", "_ftext", "_fdata", "_fbss", "_edata", "__bss_start"};
    return std::find(markers.begin(), markers.end(), name) != markers.end();
}

class Loader {
public:
    Loader(const std::string& name, std::string_view bytes, const AssemblyOptions& options, Program& program)
        : file_(bytes), image_(name, ""), options_(options), program_(program) {}

    void load_memory() {
        program_.entry = file_.entry();
        for (const ProgramHeader& header : file_.program_headers()) {
            if (header.type == pt_note) read_notes(Reader(header.bytes));
            if (header.type == pt_load && header.size != 0) loads_.push_back(header);
        }
        if (loads_.empty()) throw ImageError({"elf-empty", "this ELF file has nothing to load"});
        std::sort(loads_.begin(), loads_.end(), [](auto& a, auto& b) { return a.address < b.address; });
        if (!ours_) describe_foreign();
        check_limits();
        images::refuse_overlap(program_);

        Address next = 0;
        for (const ProgramHeader& load : loads_) {
            if (load.address < next) throw damaged("two of its segments overlap");
            next = load.address + load.size;
            Segment& segment = program_.segment(kind_at(load.address));
            if (!segment.contains(load.address) || next > segment.end) throw damaged("a segment is out of its place");
            if (!load.bytes.empty()) segment.chunks.push_back({load.address, {load.bytes.begin(), load.bytes.end()}});
        }
    }

    void load_symbols_and_lines() {
        // The first source is argv[0]. Ours behaves as its source did, and any other goes by its own name.
        if (!ours_) program_.sources.push_back(image_);
        const std::vector<SectionHeader> sections = file_.sections();
        const auto find = [&](std::string_view name) {
            const auto named = [&](const SectionHeader& section) { return section.name == name; };
            const auto found = std::find_if(sections.begin(), sections.end(), named);
            if (found == sections.end()) return SectionHeader{};
            if ((found->flags & shf_compressed) != 0)
                throw ImageError({"elf-compressed", "its debugging sections are compressed"});
            return *found;
        };
        const SectionHeader symbols = find(".symtab");
        if (symbols.link < sections.size()) read_symbols(symbols.content, sections[symbols.link].content);
        const LineSections lines{find(".debug_line").content, find(".debug_line_str").content,
                                 find(".debug_str").content};
        attach_sources(read_line_table(lines), image_, options_, program_);
    }

    void finish() {
        if (ours_) program_.sources.push_back(image_);
        program_.sort();
        program_.dialect = options_.dialect.value_or(program_.dialect);
        program_.dialect_reason = ours_ ? "the ELF file was assembled in it" : "the ELF file was made by other tools";
        if (options_.dialect) program_.dialect_reason = "it was asked for";
        program_.delayed_branches |= options_.delayed_branches || program_.dialect == Dialect::Mips32;
        program_.delayed_loads |= options_.delayed_loads;
        if (options_.entry.empty()) return;
        const Symbol* symbol = program_.find_symbol(options_.entry);
        if (symbol == nullptr)
            throw ImageError({"no-entry-label", "there is no symbol {} to start at", Quoted{options_.entry}});
        program_.entry = symbol->address;
    }

private:
    void read_notes(Reader in) {
        while (!in.done() && ++notes_ <= most_notes) {
            const Word owner_size = in.word();
            const Word size = in.word();
            const Word type = in.word();
            const std::string_view owner = in.raw(owner_size);
            in.raw((0 - owner_size) % 4);
            const Reader description = in.take(size);
            if (!in.done()) in.raw((0 - size) % 4);
            if (owner == note_owner && type == note_type) {
                read_note(description, program_);
                ours_ = true;
            } else if (owner.starts_with("GNU") && type == nt_gnu_abi_tag) {
                has_glibc_ = true;
            }
        }
    }

    // Constants count as text when they lie below the data and near the code, as linkers usually put them.
    void describe_foreign() {
        program_.dialect = Dialect::Mips32;
        program_.delayed_branches = true;
        MemoryMap& map = program_.map;
        for (const ProgramHeader& load : loads_) {
            using enum SegmentKind;
            const bool kernel = load.address >= map.kernel_text;
            Segment& data = program_.segment(kernel ? KernelData : Data);
            const Address distance = std::max(load.address, program_.entry) - std::min(load.address, program_.entry);
            const bool constants = (load.flags & pf_w) == 0 && distance < options_.memory_limits.text &&
                                   (data.empty() || load.address < program_.entry);
            Segment& segment =
                (load.flags & pf_x) != 0 || constants ? program_.segment(kernel ? KernelText : Text) : data;
            if (segment.empty()) segment.start = load.address;
            segment.end = std::max(segment.end, load.address + load.size);
        }
        const Segment& text = program_.segment(SegmentKind::Text);
        const Segment& data = program_.segment(SegmentKind::Data);
        if (!text.empty()) map.text = images::first_address(text);
        if (!data.empty()) {
            map.extern_data = map.data = images::first_address(data);
            map.heap = (data.end + heap_alignment - 1) & (0 - heap_alignment);
        }
        program_.linux_image = {file_.loaded_program_headers(), static_cast<Word>(file_.program_headers().size()),
                                has_glibc_};
        // This has $gp even where the symbols were stripped. Five masks of used registers come before it.
        for (const ProgramHeader& header : file_.program_headers()) {
            if (header.type == pt_mips_reginfo) map.global_pointer = Reader(header.bytes).at(20).word();
        }
    }

    void check_limits() const {
        for (const SegmentKind kind : segment_kinds) {
            const Segment& segment = program_.segment(kind);
            const Word limit = holds_code(kind) ? options_.memory_limits.text : options_.memory_limits.data;
            if (segment.end - segment.start <= limit) continue;
            throw ImageError({"segment-limit", "its {} segment of {} bytes is past the limit of {}", name_of(kind),
                              segment.end - segment.start, limit},
                             {"", holds_code(kind) ? Limit::Text : Limit::Data});
        }
    }

    // Failing a segment that holds the address, one that ends there, and failing that the data.
    [[nodiscard]] SegmentKind kind_at(Address address) const {
        for (const Address probe : {address, address - 1}) {
            for (const SegmentKind kind : segment_kinds) {
                if (program_.segment(kind).contains(probe)) return kind;
            }
        }
        return SegmentKind::Data;
    }

    void read_symbols(Reader table, const Reader& names) {
        std::size_t name_bytes = 0;
        while (!table.done()) {
            Reader in = table.take(symbol_size);
            const std::string_view name = names.at(in.word()).string();
            const Address address = in.word();
            in.word();  // The size.
            const Word info = in.byte();
            in.byte();  // The visibility.
            const Word section = in.half();
            if (name.empty() || section == 0 || (info & 15) > stt_func) continue;
            if (!ours_ && name == "_gp") program_.map.global_pointer = address;
            if (!ours_ && (section >= shn_loreserve || is_linker_marker(name))) continue;

            name_bytes += name.size();
            if (name_bytes > options_.max_source)
                throw ImageError({"source-limit", "its symbols' names are past the limit on source"},
                                 {"", Limit::Source});
            program_.symbols.push_back({std::string(name), address, kind_at(address), info >> 4 != stb_local});
        }
    }

    File file_;
    SourceFile image_;
    const AssemblyOptions& options_;
    Program& program_;
    std::vector<ProgramHeader> loads_;
    std::size_t notes_ = 0;
    bool ours_ = false;
    bool has_glibc_ = false;
};

// The id and arguments stay those of the cause.
Diagnostic about_file(const ImageError& error, Severity severity, const std::string& opening) {
    Diagnostic diagnostic = error.diagnostic();
    diagnostic.severity = severity;
    diagnostic.message.text.insert(0, opening);
    return diagnostic;
}

}  // namespace

bool is_elf(std::string_view bytes) { return bytes.starts_with(magic); }

Assembly read_elf(const std::string& name, std::string_view bytes, const AssemblyOptions& options) {
    Assembly result;
    try {
        Loader loader(name, bytes, options, result.program);
        loader.load_memory();
        try {
            loader.load_symbols_and_lines();
        } catch (const ImageError& error) {
            result.diagnostics.push_back(
                about_file(error, Severity::Warning, fmt::format("`{}` runs without source lines: ", name)));
        }
        loader.finish();
    } catch (const ImageError& error) {
        result.diagnostics.push_back(about_file(error, Severity::Error, fmt::format("cannot load `{}`: ", name)));
    }
    return result;
}

}  // namespace damips
