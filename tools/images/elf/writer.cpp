// The file is its header, the program headers, each section's bytes, then the section headers. Every run of stored
// bytes is a section and a loadable segment of its own, so gaps take no room and hold no instruction when read back.
#include "tools/images/elf/writer.hpp"

#include <algorithm>
#include <utility>

#include "tools/images/elf/constants.hpp"
#include "tools/images/elf/dwarf.hpp"
#include "tools/images/elf/frames.hpp"
#include "tools/images/elf/note.hpp"
#include "tools/images/raw.hpp"

namespace damips::images {
namespace {

using namespace elf;

// Shorter gaps in data are stored as zeros.
constexpr Address longest_filled_gap = 64U << 10;
constexpr std::size_t most_loaded_sections = 32000;

struct Section {
    std::string name{};
    Word type = 0;
    std::string bytes{};
    Word flags = 0;
    Address address = 0;
    std::size_t zeros = 0;  // The size of a section that stores nothing.
    std::size_t link = 0;
    std::size_t info = 0;
    std::size_t offset = 0;
    std::size_t name_offset = 0;

    [[nodiscard]] std::size_t size() const { return bytes.size() + zeros; }
    [[nodiscard]] bool loaded() const { return (flags & shf_alloc) != 0; }
    [[nodiscard]] bool has_program_header() const { return loaded() || type == sht_note; }
    [[nodiscard]] Word alignment() const { return address % 4 == 0 ? 4 : 1; }
};

class ElfWriter {
public:
    explicit ElfWriter(const Program& program) : program_(program), order_(program.byte_order), sections_(1) {}

    std::string write() {
        for (const SegmentKind kind : segment_kinds) add_segment(kind);
        if (sections_.size() > most_loaded_sections)
            throw ImageError({"elf-too-many-gaps", "the program has more gaps than ELF can hold"});
        std::sort(sections_.begin() + 1, sections_.end(), [](auto& a, auto& b) { return a.address < b.address; });
        const Frames frames = find_frames(program_);
        add_symbols(frames);
        sections_.push_back({".note.damips", sht_note, write_note(program_)});
        for (DebugSection& section : write_dwarf(program_)) {
            sections_.push_back({std::string(section.name), sht_progbits, std::move(section.bytes)});
        }
        sections_.push_back({".debug_frame", sht_progbits, write_frames(frames, order_)});
        add_section_names();
        return lay_out();
    }

private:
    void add_segment(SegmentKind kind) {
        const Segment& segment = program_.segment(kind);
        const Word flags = shf_alloc | (holds_code(kind) ? shf_execinstr : shf_write);
        Address next = segment.start;
        const auto add_zeros_up_to = [&](Address end) {
            if (end > next && !holds_code(kind)) sections_.push_back({".bss", sht_nobits, {}, flags, next, end - next});
        };
        for (Run& run : stored_runs(segment, holds_code(kind) ? 0 : longest_filled_gap)) {
            add_zeros_up_to(run.address);
            next = run.address + static_cast<Address>(run.bytes.size());
            sections_.push_back(
                {"." + std::string(name_of(kind)), sht_progbits, std::move(run.bytes), flags, run.address});
        }
        add_zeros_up_to(segment.end);
    }

    // While the loaded sections are the only ones. A label may stand just past the end of its section.
    [[nodiscard]] std::size_t section_of(Address address) const {
        const auto reached = [&](const Section& section) { return section.address <= address; };
        const auto found = std::partition_point(sections_.begin() + 1, sections_.end(), reached) - 1;
        const bool inside = found->loaded() && address - found->address <= found->size();
        return inside ? found - sections_.begin() : shn_abs;
    }

    void add_symbols(const Frames& frames) {
        Writer table(order_);
        Writer names(order_);
        table.raw(std::string(symbol_size, '\0'));
        names.byte(0);
        const auto add_all = [&](bool global) {
            for (const Symbol& symbol : program_.symbols) {
                if (symbol.global != global) continue;
                const auto function = frames.functions.find(symbol.address);
                const Word size = function != frames.functions.end() ? function->second - symbol.address : 0;
                const Word type = size != 0 ? stt_func : holds_code(symbol.segment) ? stt_notype : stt_object;
                table.word(names.size()).word(symbol.address).word(size);
                table.byte((global ? stb_global : stb_local) << 4 | type).byte(0).half(section_of(symbol.address));
                names.string(symbol.name);
            }
        };
        add_all(false);
        const std::size_t locals = table.size() / symbol_size;
        add_all(true);
        sections_.push_back({.name = ".symtab",
                             .type = sht_symtab,
                             .bytes = table.bytes(),
                             .link = sections_.size() + 1,
                             .info = locals});
        sections_.push_back({".strtab", sht_strtab, names.bytes()});
    }

    void add_section_names() {
        sections_.push_back({".shstrtab", sht_strtab});
        Writer names(order_);
        for (Section& section : sections_) {
            section.name_offset = names.size();
            names.string(section.name);
        }
        sections_.back().bytes = names.bytes();
    }

    std::string lay_out() {
        std::size_t segments = 0;
        for (const Section& section : sections_) segments += section.has_program_header() ? 1 : 0;
        const std::size_t start = header_size + segments * program_header_size;
        Writer body(order_);
        for (Section& section : sections_) {
            section.offset = start + body.align(section.address).size();
            body.raw(section.bytes);
        }

        Writer out(order_);
        out.raw(magic).byte(elfclass32).byte(order_ == ByteOrder::Big ? elfdata2msb : elfdata2lsb).byte(ev_current);
        out.raw(std::string(9, '\0')).half(et_exec).half(em_mips).word(ev_current).word(program_.entry);
        out.word(header_size).word(start + body.align().size()).word(ef_mips_arch_32r2 | ef_mips_abi_o32);
        out.half(header_size).half(program_header_size).half(segments);
        out.half(section_header_size).half(sections_.size()).half(sections_.size() - 1);
        for (const Section& section : sections_) {
            if (section.has_program_header()) write_program_header(out, section);
        }
        out.raw(body.bytes()).raw(std::string(section_header_size, '\0'));
        for (std::size_t i = 1; i < sections_.size(); ++i) write_section_header(out, sections_[i]);
        return out.bytes();
    }

    static void write_program_header(Writer& out, const Section& section) {
        const Word access = (section.flags & shf_execinstr) != 0 ? pf_x : (section.flags & shf_write) != 0 ? pf_w : 0;
        out.word(section.loaded() ? pt_load : pt_note).word(section.offset).word(section.address).word(section.address);
        out.word(section.bytes.size()).word(section.loaded() ? section.size() : 0);
        out.word(pf_r | access).word(section.alignment());
    }

    static void write_section_header(Writer& out, const Section& section) {
        out.word(section.name_offset).word(section.type).word(section.flags).word(section.address);
        out.word(section.offset).word(section.size()).word(section.link).word(section.info);
        out.word(section.alignment()).word(section.type == sht_symtab ? symbol_size : 0);
    }

    const Program& program_;
    ByteOrder order_;
    std::vector<Section> sections_;
};

}  // namespace

std::string write_elf(const Program& program) {
    refuse_overlap(program);
    return ElfWriter(program).write();
}

}  // namespace damips::images
