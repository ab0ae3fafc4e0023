#include "tools/images/listing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/isa/disassemble.hpp"
#include "emulator/text/text.hpp"
#include "tools/images/raw.hpp"

namespace damips::images {
namespace {

constexpr std::size_t source_column = 54;
constexpr std::uint32_t bytes_per_row = 8;
constexpr std::size_t longest_statement = 200;

// A large .space would otherwise bury the rest.
constexpr std::uint32_t most_zeros_shown = 16;

class SegmentLister {
public:
    SegmentLister(const Program& program, SegmentKind kind, std::string& out)
        : program_(program), kind_(kind), bytes_(write_bin(program, kind)), out_(out) {}

    void list() {
        const Segment& segment = program_.segment(kind_);
        out_ += fmt::format(".{}  0x{:08x}, {} bytes\n", name_of(kind_), segment.start, segment.end - segment.start);
        auto symbol = program_.symbols.begin();
        for (const LineEntry& entry : program_.lines) {
            if (entry.size == 0 || !segment.contains(entry.address)) continue;
            if (entry.span.known() && entry.span.file != file_) start_file(entry.span.file);
            for (; symbol != program_.symbols.end() && symbol->address <= entry.address; ++symbol) {
                if (symbol->segment == kind_) out_ += printable(symbol->name) + ":\n";
            }
            list_statement(entry, std::string_view(bytes_).substr(entry.address - first_address(segment), entry.size));
        }
        out_ += '\n';
    }

private:
    void start_file(std::uint32_t file) {
        file_ = file;
        out_ += fmt::format("# {}\n", printable(program_.sources[file].name()));
    }

    void list_statement(const LineEntry& entry, std::string_view bytes) {
        std::string source = source_of(entry.span);
        if (bytes.size() > most_zeros_shown && bytes.find_first_not_of('\0') == std::string_view::npos) {
            add_row(entry.address, fmt::format("({} zero bytes)", bytes.size()), source);
            return;
        }
        const bool code = holds_code(kind_) && entry.address % 4 == 0 && bytes.size() % 4 == 0;
        const std::uint32_t step = code ? 4 : bytes_per_row;
        for (std::uint32_t offset = 0; offset < bytes.size(); offset += step) {
            const Address address = entry.address + offset;
            const std::string_view part = bytes.substr(offset, step);
            add_row(address, code ? show_instruction(word_at(part, 0, program_.byte_order), address) : show_bytes(part),
                    source);
            source.clear();
        }
    }

    [[nodiscard]] std::string show_instruction(Word word, Address address) const {
        return fmt::format("{:08x}  {}", word, printable(disassemble(word, address, &program_)));
    }

    static std::string show_bytes(std::string_view bytes) {
        std::string text;
        for (const char byte : bytes) {
            text += fmt::format("{}{:02x}", text.empty() ? "" : " ", static_cast<unsigned char>(byte));
        }
        return text;
    }

    // From the statement to the end of its line, which keeps the comment.
    [[nodiscard]] std::string source_of(Span span) const {
        if (!span.known()) return {};
        const SourceFile& file = program_.sources[span.file];
        const std::uint32_t line = file.line_at(span.offset);
        const std::string_view text = file.line_text(line).substr(span.offset - file.line_start(line));
        std::string shown = printable(text.substr(0, longest_statement));
        std::replace(shown.begin(), shown.end(), '\t', ' ');
        return fmt::format("{:>5}  {}{}", line, shown, text.size() > longest_statement ? "..." : "");
    }

    void add_row(Address address, std::string_view content, std::string_view source) {
        std::string row = fmt::format("  {:08x}  {}", address, content);
        if (!source.empty()) row.resize(std::max(source_column, row.size() + 1), ' ');
        out_.append(row).append(source) += '\n';
    }

    const Program& program_;
    SegmentKind kind_;
    std::string bytes_;
    std::string& out_;
    std::uint32_t file_ = Span::no_file;
};

}  // namespace

std::string write_listing(const Program& program) {
    std::string text = program.dialect_reason.empty() ? "" : "# " + program.describe_dialect() + "\n\n";
    for (const SegmentKind kind : segment_kinds) {
        if (!program.segment(kind).empty()) SegmentLister(program, kind, text).list();
    }
    if (!program.symbols.empty()) text += "Labels\n";
    for (const Symbol& symbol : program.symbols) {
        text += fmt::format("  {:08x}  {:<5}  {:<6}  {}\n", symbol.address, name_of(symbol.segment),
                            symbol.global ? "global" : "local", printable(symbol.name));
    }
    return text;
}

}  // namespace damips::images
