// A unit of a line table is a header that lists files, then a program whose opcodes emit rows.
#include <optional>
#include <utility>

#include "tools/images/elf/constants.hpp"
#include "tools/images/elf/dwarf.hpp"

namespace damips::images::elf {
namespace {

class UnitReader {
public:
    UnitReader(Reader unit, const LineSections& sections, LineTable& table)
        : in_(unit), sections_(sections), table_(table), first_file_(table.files.size()) {}

    void read() {
        version_ = in_.half();
        if (version_ < 2 || version_ > 5)
            throw ImageError({"dwarf-version", "its line table is not of DWARF version 2 to 5"});
        if (version_ == 5) in_.raw(2);  // The sizes of an address and of a segment selector.
        read_header(in_.take(in_.word()));
        while (!in_.done()) step(in_.byte());
    }

private:
    struct Entry {
        std::string_view text{};
        std::uint64_t number = 0;
    };

    void read_header(Reader header) {
        instruction_size_ = header.byte();
        header.raw(version_ >= 4 ? 2 : 1);  // Operations in an instruction, and whether rows are statements.
        line_base_ = (header.byte() ^ 0x80) - 0x80;
        line_range_ = header.byte();
        first_special_ = header.byte();
        if (line_range_ == 0 || first_special_ == 0) throw damaged("its line table has an impossible header");
        operand_counts_ = header.raw(first_special_ - 1);
        if (version_ == 5) {
            for (const Entry& folder : read_entries(header)) folders_.push_back(folder.text);
            for (const Entry& file : read_entries(header)) add_file(file.text, file.number, 0);
            return;
        }
        folders_.emplace_back();
        for (auto name = header.string(); !name.empty(); name = header.string()) folders_.push_back(name);
        for (auto name = header.string(); !name.empty(); name = header.string()) read_file(name, header);
    }

    void read_file(std::string_view name, Reader& in) {
        const std::uint64_t folder = in.uleb();
        in.uleb();  // The time of its last change.
        add_file(name, folder, in.uleb());
    }

    void add_file(std::string_view name, std::uint64_t folder, std::uint64_t size) {
        if (folder >= folders_.size()) throw damaged("a file of its line table has no folder");
        table_.files.push_back(
            {folders_[0], folder == 0 ? "" : folders_[static_cast<std::size_t>(folder)], name, size});
    }

    // Version 5 describes the fields of its folders and files, then lists them. Each gives a path and a folder.
    std::vector<Entry> read_entries(Reader& header) const {
        std::vector<std::pair<std::uint64_t, std::uint64_t>> fields(header.byte());
        for (auto& [content, form] : fields) {
            content = header.uleb();
            form = header.uleb();
        }
        std::vector<Entry> entries;
        for (std::uint64_t count = header.uleb(); count > 0 && !fields.empty(); --count) {
            Entry& entry = entries.emplace_back();
            for (const auto& [content, form] : fields) {
                const Entry value = read_form(header, form);
                if (content == dw_lnct_path) entry.text = value.text;
                if (content == dw_lnct_directory_index) entry.number = value.number;
            }
        }
        return entries;
    }

    Entry read_form(Reader& in, std::uint64_t form) const {
        // clang-format off
        switch (form) {
            case dw_form_string:    return {.text = in.string()};
            case dw_form_strp:      return {.text = sections_.strings.at(in.word()).string()};
            case dw_form_line_strp: return {.text = sections_.line_strings.at(in.word()).string()};
            case dw_form_data1:     return {.number = in.byte()};
            case dw_form_data2:     return {.number = in.half()};
            case dw_form_data4:     return {.number = in.word()};
            case dw_form_udata:     return {.number = in.uleb()};
            case dw_form_data8:     in.raw(8); return {};
            case dw_form_data16:    in.raw(16); return {};
            case dw_form_block:     in.raw(in.uleb()); return {};
            default:                throw ImageError( {"dwarf-form", "its line table has a field of an unknown form"});
        }
        // clang-format on
    }

    void step(unsigned opcode) {
        if (opcode >= first_special_) {
            advance((opcode - first_special_) / line_range_);
            row_.line += line_base_ + (opcode - first_special_) % line_range_;
            emit();
            return;
        }
        // clang-format off
        switch (opcode) {
            case dw_lns_extended:         extended(in_.take(in_.uleb())); break;
            case dw_lns_copy:             emit(); break;
            case dw_lns_advance_pc:       advance(in_.uleb()); break;
            case dw_lns_advance_line:     row_.line += static_cast<std::uint32_t>(in_.sleb()); break;
            case dw_lns_set_file:         file_ = in_.uleb(); break;
            case dw_lns_set_column:       row_.column = static_cast<std::uint32_t>(in_.uleb()); break;
            case dw_lns_const_add_pc:     advance((255 - first_special_) / line_range_); break;
            case dw_lns_fixed_advance_pc: row_.address += in_.half(); break;
            default:                      skip_operands(opcode);
        }
        // clang-format on
    }

    void skip_operands(unsigned opcode) {
        for (auto count = static_cast<std::uint8_t>(operand_counts_[opcode - 1]); count > 0; --count) in_.uleb();
    }

    void extended(Reader in) {
        const std::uint8_t opcode = in.byte();
        if (opcode == dw_lne_set_address) row_.address = in.word();
        if (opcode == dw_lne_define_file) read_file(in.string(), in);
        if (opcode != dw_lne_end_sequence) return;
        emit();
        previous_.reset();
        row_ = {};
        file_ = 1;
    }

    void advance(std::uint64_t instructions) { row_.address += static_cast<Address>(instructions * instruction_size_); }

    // A row reaches to the next one, so of several at one address the last counts.
    void emit() {
        if (previous_ && previous_->address < row_.address) {
            previous_->size = row_.address - previous_->address;
            table_.rows.push_back(*previous_);
        }
        const std::uint64_t index = version_ == 5 ? file_ : file_ - 1;
        row_.file = first_file_ + static_cast<std::size_t>(index);
        previous_ = index < table_.files.size() - first_file_ ? std::optional(row_) : std::nullopt;
    }

    Reader in_;
    const LineSections& sections_;
    LineTable& table_;
    std::size_t first_file_;

    unsigned version_ = 0;
    unsigned instruction_size_ = 0;
    int line_base_ = 0;
    unsigned line_range_ = 1;
    unsigned first_special_ = 1;
    std::string_view operand_counts_;
    std::vector<std::string_view> folders_;

    LineRow row_;
    std::uint64_t file_ = 1;
    std::optional<LineRow> previous_;
};

}  // namespace

LineTable read_line_table(const LineSections& sections) {
    LineTable table;
    for (Reader in = sections.lines; !in.done();) UnitReader(in.take(in.word()), sections, table).read();
    return table;
}

}  // namespace damips::images::elf
