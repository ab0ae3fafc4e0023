#include <array>

#include "tools/images/elf/constants.hpp"
#include "tools/images/elf/dwarf.hpp"

namespace damips::images::elf {
namespace {

constexpr unsigned version = 4;
constexpr unsigned address_size = 4;

std::string line_header(const Program& program) {
    constexpr std::array<std::uint8_t, 12> operand_counts = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
    Writer out(program.byte_order);
    out.byte(1).byte(1).byte(1);  // Addresses advance by bytes, an instruction is one operation, rows are statements.
    out.byte(0).byte(1);          // The base and range of special opcodes, which are not used.
    out.byte(operand_counts.size() + 1);
    for (const std::uint8_t count : operand_counts) out.byte(count);
    out.byte(0);  // No folders: each name is whole.
    for (const SourceFile& file : program.sources) {
        out.string(file.name().empty() ? "-" : file.name()).uleb(0).uleb(0).uleb(file.text().size());
    }
    return out.byte(0).bytes();
}

// Statements that follow one another in memory form a sequence, and each sequence is a range of the unit.
class LineWriter {
public:
    explicit LineWriter(const Program& program)
        : program_(program), opcodes_(program.byte_order), ranges_(program.byte_order) {
        for (const LineEntry& entry : program.lines) {
            if (entry.span.known() && program.is_code(entry.address)) add(entry);
        }
        end_sequence();
        ranges_.word(0).word(0);
    }

    [[nodiscard]] const std::string& opcodes() const { return opcodes_.bytes(); }
    [[nodiscard]] const std::string& ranges() const { return ranges_.bytes(); }

private:
    void add(const LineEntry& entry) {
        if (entry.address != end_) end_sequence();
        if (!open_) {
            opcodes_.byte(dw_lns_extended).uleb(1 + address_size).byte(dw_lne_set_address).word(entry.address);
            ranges_.word(entry.address);
            open_ = true;
        }
        const SourceFile& source = program_.sources[entry.span.file];
        const std::uint32_t line = source.line_at(entry.span.offset);
        if (entry.span.file != file_) opcodes_.byte(dw_lns_set_file).uleb(entry.span.file + 1);
        opcodes_.byte(dw_lns_advance_line).sleb(std::int64_t{line} - line_);
        opcodes_.byte(dw_lns_set_column).uleb(entry.span.offset - source.line_start(line) + 1);
        opcodes_.byte(dw_lns_copy).byte(dw_lns_advance_pc).uleb(entry.size);
        file_ = entry.span.file;
        line_ = line;
        end_ = entry.address + entry.size;
    }

    void end_sequence() {
        if (!open_) return;
        opcodes_.byte(dw_lns_extended).uleb(1).byte(dw_lne_end_sequence);
        ranges_.word(end_);
        open_ = false;
        file_ = 0;
        line_ = 1;
    }

    const Program& program_;
    Writer opcodes_;
    Writer ranges_;
    bool open_ = false;
    std::uint32_t file_ = 0;
    std::uint32_t line_ = 1;
    Address end_ = 0;
};

std::string_view unit_name(const Program& program) {
    for (const SourceFile& file : program.sources) {
        if (!file.built_in()) return file.name();
    }
    return {};
}

}  // namespace

std::vector<DebugSection> write_dwarf(const Program& program) {
    const ByteOrder order = program.byte_order;
    const LineWriter lines(program);
    Writer table(order);
    table.half(version).counted(line_header(program)).raw(lines.opcodes());

    Writer abbreviations(order);
    Writer unit(order);
    const auto attribute = [&](std::uint8_t name, std::uint8_t form) -> Writer& {
        abbreviations.uleb(name).uleb(form);
        return unit;
    };
    abbreviations.uleb(1).uleb(dw_tag_compile_unit).byte(0);
    unit.half(version).word(0).byte(address_size).uleb(1);
    attribute(dw_at_name, dw_form_string).string(unit_name(program));
    attribute(dw_at_producer, dw_form_string).string("damips");
    attribute(dw_at_language, dw_form_data2).half(dw_lang_mips_assembler);
    attribute(dw_at_stmt_list, dw_form_sec_offset).word(0);
    attribute(dw_at_low_pc, dw_form_addr).word(0);
    attribute(dw_at_ranges, dw_form_sec_offset).word(0);
    abbreviations.half(0).byte(0);  // The ends of the attributes and of the table.

    return {{".debug_abbrev", abbreviations.bytes()},
            {".debug_info", Writer(order).counted(unit.bytes()).bytes()},
            {".debug_line", Writer(order).counted(table.bytes()).bytes()},
            {".debug_ranges", lines.ranges()}};
}

}  // namespace damips::images::elf
