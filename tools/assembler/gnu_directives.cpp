// The directives that only GNU `as` has. Its many sections are laid out in the order written, in our few segments.
#include <algorithm>
#include <charconv>

#include "tools/assembler/directives.hpp"

namespace damips::assembler {
namespace {

// For debuggers, linkers and the unwinding of exceptions.
constexpr auto unloaded_sections =
    std::to_array<std::string_view>({".debug", ".mdebug", ".note", ".comment", ".eh_frame", ".gcc_except_table", ".pdr",
                                     ".gnu.attributes", ".gnu.lto", ".llvm", ".stab", ".stack_sizes", ".GCC."});

std::optional<std::uint64_t> parse_wide(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    const int base = hex ? 16 : text.starts_with('0') ? 8 : 10;
    text.remove_prefix(hex ? 2 : 0);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

void Directives::begin_file() {
    section_ = previous_ = {};
    pushed_.clear();
    context_.layout.switch_to(SegmentKind::Text);
    for (const SegmentKind kind : segment_kinds)
        file_starts_[static_cast<std::size_t>(kind)] = context_.layout.next_in(kind);
    end_list();
}

bool Directives::passes_over(TokenView statement) const {
    if (section_.use != Section::Use::Unloaded) return false;
    const Row* row = statement.empty() ? nullptr : find(statement[0].text);
    using D = Directives;
    return row == nullptr || (row->run != &D::segment && row->run != &D::small_data && row->run != &D::section &&
                              row->run != &D::previous && row->run != &D::global && row->run != &D::common);
}

// .section name [ flags ... ]
void Directives::section(Parser& parser, unsigned pushes) {
    if (parser.done()) {
        parser.expected("a section name");
        return;
    }
    std::string_view name = parser.take().text;
    if (name.starts_with('"')) name = name.substr(1, name.size() - 2);
    const Token& flags = parser.peek();
    if (flags.kind == TokenKind::String && flags.text.find('x') != std::string_view::npos) code_sections_.insert(name);
    if (pushes != 0) pushed_.push_back(section_);

    const auto is = [&](std::string_view beginning) { return name.starts_with(beginning); };
    if (is(".text") || code_sections_.contains(name)) return switch_to({SegmentKind::Text});
    if (is(".sdata") || is(".sbss") || is(".srodata")) return switch_to(small_section());
    if (is(".init_array") || is(".ctors")) return switch_to({SegmentKind::Data, Section::Use::Constructors});
    const bool unloaded = std::any_of(unloaded_sections.begin(), unloaded_sections.end(), is);
    switch_to({SegmentKind::Data, unloaded ? Section::Use::Unloaded : Section::Use::Plain});
}

void Directives::previous(Parser& parser, unsigned pops) {
    parser.expect_end();
    if (pops == 0) return switch_to(previous_);
    if (pushed_.empty())
        return context_.report.error(directive_, {"stray-popsection", "this .popsection has no .pushsection"});
    switch_to(pushed_.back());
    pushed_.pop_back();
}

// To SPIM, `.sdata` is just `.data`.
Directives::Section Directives::small_section() const {
    return {SegmentKind::Data, context_.origins.small_names.empty() ? Section::Use::Plain : Section::Use::Small};
}

void Directives::small_data(Parser& parser, unsigned /*unused*/) {
    if (!parser.done()) return segment(parser, static_cast<unsigned>(SegmentKind::Data));
    switch_to(small_section());
}

// A listing has lost its `.data` and `.align`, so each labelled object gets the strictest alignment.
void Directives::enter_listed_data() {
    Layout& layout = context_.layout;
    if (context_.origin != Origin::Listing || !holds_code(section_.segment)) return;
    const auto labels = layout.pending_labels();
    if (labels.empty() && !holds_code(layout.segment())) return;
    const bool small = std::any_of(labels.begin(), labels.end(), [&](NameId label) {
        return context_.origins.small_names.contains(context_.names[label].text);
    });
    layout.carry_labels_to(SegmentKind::Data, small);
    layout.align(8);
}

void Directives::wide_integers(Parser& parser, unsigned aligned) {
    begin_data(aligned != 0 ? 8 : 1);
    while (!parser.done()) {
        const std::size_t signs = parser.peek().is('-') ? 1 : 0;
        const Token& after = parser.peek(signs + 1);
        const auto number = parse_wide(parser.peek(signs).text);
        if (number && (after.text.empty() || after.after_comma)) {
            parser.accept('-');
            parser.take();
            context_.layout.put(signs != 0 ? 0 - *number : *number, 8);
        } else if (const auto value = parser.known_expression()) {
            context_.layout.put(static_cast<std::uint64_t>(std::int64_t{value->as_signed()}), 8);
        } else {
            return;
        }
    }
}

// An entry of a jump table, as its distance from $gp.
void Directives::gp_word(Parser& parser, unsigned /*unused*/) {
    begin_data(4);
    const Token& start = parser.peek();
    auto value = parser.expression();
    if (!value || !parser.expect_end()) return;
    value->number -= context_.program.map.global_pointer;
    put_integer(*value, parser.since(start), 4, 1);
}

// .fill count [ size [ value ] ]
void Directives::fill(Parser& parser, unsigned /*unused*/) {
    enter_listed_data();
    const Token& start = parser.peek();
    const auto times = parser.count("a repeat count");
    const auto size = !times || parser.done() ? 1 : parser.count("a size in bytes");
    const auto value = !times || !size || parser.done() ? Value{} : parser.known_expression();
    if (!times || !size || !value || !parser.expect_end()) return;
    if (*size > 8) return context_.report.error(parser.since(start), {"wide-fill", "a value has at most 8 bytes"});
    context_.layout.put(value->number, *size, *times);
}

// .org offset, from where this file's part of the segment began; or .org address, if that is written with a label.
void Directives::origin(Parser& parser, unsigned /*unused*/) {
    Layout& layout = context_.layout;
    const Token& start = parser.peek();
    const auto value = parser.known_expression();
    if (!value || !parser.expect_end()) return;
    const Address base = file_starts_[static_cast<std::size_t>(layout.segment())];
    const Word offset = value->number - (value->labels != 0 ? base : 0);
    const Word reached = layout.here() - base;
    if (offset < reached) {
        context_.report.error(parser.since(start),
                              {"org-backwards", ".org cannot go back, and {} bytes are already in place", reached});
    } else if (holds_code(layout.segment())) {
        layout.put(0, 1, offset - reached);
    } else {
        layout.skip(offset - reached);
    }
}

}  // namespace damips::assembler
