#include "tools/assembler/directives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

constexpr unsigned as_argument(SegmentKind kind) { return static_cast<unsigned>(kind); }

// What compilers write for debuggers and linkers, and older assemblers for their listings.
constexpr auto ignored = std::to_array<std::string_view>(
    {".abicalls", ".addrsig", ".addrsig_sym", ".aent",     ".alias", ".asm0",      ".bgnb",          ".end",
     ".endb",     ".endr",    ".ent",         ".file",     ".fmask", ".frame",     ".gnu_attribute", ".hidden",
     ".ident",    ".insn",    ".livereg",     ".loc",      ".reloc", ".protected", ".internal",      ".loc_mark_labels",
     ".stabs",    ".stabn",   ".stabd",       ".cpreturn", ".mask",  ".module",    ".nan",           ".noalias",
     ".option",   ".size",    ".type",        ".verstamp", ".vreg"});

constexpr auto preprocessor_directives = std::to_array<std::string_view>({".macro", ".end_macro", ".eqv", ".include"});

bool is_ignored(std::string_view name) {
    return name.starts_with(".cfi_") || std::find(ignored.begin(), ignored.end(), name) != ignored.end();
}

// item = value [ ":" count ]
std::optional<Word> repeat_count(Parser& parser) { return parser.accept(':') ? parser.count("a repeat count") : 1; }

}  // namespace

std::span<const Directives::Row> Directives::rows() {
    using enum SegmentKind;
    using D = Directives;
    // clang-format off
    static constexpr auto table = std::to_array<Row>({
        {".word", &D::integers, 4}, {".half", &D::integers, 2}, {".byte", &D::integers, 1},
        {".asciiz", &D::strings, 1}, {".ascii", &D::strings, 0},
        {".float", &D::floats, 4}, {".double", &D::floats, 8},
        {".space", &D::space}, {".align", &D::align, 0},
        {".text", &D::segment, as_argument(Text)}, {".data", &D::segment, as_argument(Data)},
        {".ktext", &D::segment, as_argument(KernelText)}, {".kdata", &D::segment, as_argument(KernelData)},
        {".globl", &D::global}, {".extern", &D::external}, {".set", &D::set},

        // SPIM's.
        {".rdata", &D::segment, as_argument(Data)}, {".sdata", &D::small_data},
        {".comm", &D::common, 1}, {".lcomm", &D::common, 0}, {".lab", &D::label}, {".err", &D::error},

        // GNU's.
        {".long", &D::integers, 4}, {".int", &D::integers, 4}, {".4byte", &D::packed_integers, 4},
        {".short", &D::integers, 2}, {".hword", &D::integers, 2}, {".2byte", &D::packed_integers, 2},
        {".quad", &D::wide_integers, 1}, {".dword", &D::wide_integers, 1}, {".8byte", &D::wide_integers, 0},
        {".single", &D::floats, 4}, {".gpword", &D::gp_word}, {".fill", &D::fill}, {".org", &D::origin},
        {".string", &D::strings, 1}, {".asciz", &D::strings, 1},
        {".skip", &D::space}, {".zero", &D::space}, {".p2align", &D::align, 0}, {".balign", &D::align, 1},
        {".bss", &D::segment, as_argument(Data)}, {".rodata", &D::segment, as_argument(Data)},
        {".section", &D::section}, {".previous", &D::previous}, {".sbss", &D::small_data},
        {".pushsection", &D::section, 1}, {".popsection", &D::previous, 1},
        {".global", &D::global}, {".weak", &D::global, Weak}, {".local", &D::global, Local},
        {".equ", &D::equate},
    });
    // clang-format on
    return table;
}

const Directives::Row* Directives::find(std::string_view name) {
    for (const Row& row : rows()) {
        if (row.name == name) return &row;
    }
    return nullptr;
}

std::vector<std::string_view> Directives::names() {
    std::vector<std::string_view> all(preprocessor_directives.begin(), preprocessor_directives.end());
    for (const Row& row : rows()) all.push_back(row.name);
    return all;
}

bool Directives::exists(std::string_view name) { return find(name) != nullptr; }

bool Directives::is_list(const Row& row) {
    return row.run == &Directives::integers || row.run == &Directives::floats || row.run == &Directives::strings;
}

void Directives::assemble(TokenView statement) {
    std::string buffer;
    const std::string_view name = lower_case(statement[0].text, buffer);
    const Row* row = find(name);
    list_ = row != nullptr && is_list(*row) ? row : nullptr;
    directive_ = statement[0].place;
    if (row != nullptr) {
        Parser parser(context_, statement, 1, list_ != nullptr);
        (this->*row->run)(parser, row->argument);
    } else if (name == ".repeat" || name == ".struct") {
        context_.report.warning(directive_, {"ignored-directive", "as in SPIM, {} is ignored", Quoted{name}},
                                "the lines after it are assembled once, in the present segment");
    } else if (!is_ignored(name)) {
        report_unknown(statement[0]);
    }
}

void Directives::report_unknown(const Token& name) {
    Speller speller(name.text);
    for (const Row& row : rows()) speller.offer(row.name);
    for (const std::string_view other : preprocessor_directives) speller.offer(other);

    if (context_.program.dialect == Dialect::Mars) {
        context_.report.warning(name.place,
                                {"skipped-directive", "unknown directive {}; the line is skipped", Quoted{name.text}},
                                respell(name.text, speller.best()));
    } else {
        context_.report.error(name.place, {"unknown-directive", "unknown directive {}", Quoted{name.text}},
                              respell(name.text, speller.best()));
    }
}

bool Directives::continues_list(const Token& first) const {
    if (list_ == nullptr || first.after_semicolon) return false;
    if (first.kind != TokenKind::Word) return true;
    return list_->run == &Directives::integers && !holds_code(context_.layout.segment());
}

void Directives::continue_list(TokenView statement) {
    directive_ = statement[0].place;
    Parser parser(context_, statement, 0, true);
    (this->*list_->run)(parser, list_->argument);
}

void Directives::switch_to(Section section, std::optional<Address> address) {
    previous_ = std::exchange(section_, section);
    context_.layout.switch_to(section.segment, address, section.use == Section::Use::Small);
    if (address) file_starts_[static_cast<std::size_t>(section.segment)] = *address;
    auto_align_ |= !holds_code(section.segment);
    warned_of_data_in_text_ = false;
}

void Directives::segment(Parser& parser, unsigned kind) {
    parser.accept(':');
    const Token& next = parser.peek();
    if (context_.program.dialect == Dialect::Mars && next.kind == TokenKind::Word &&
        !context_.names.value_of(next.text).known()) {
        context_.report.warning(next.place, {"skipped-rest-of-line", "as in MARS, the rest of this line is skipped"},
                                "give it a line of its own");
        switch_to({static_cast<SegmentKind>(kind)});
        return;
    }
    const auto address = parser.done() ? std::nullopt : parser.known_expression();
    if (address) parser.expect_end();
    switch_to({static_cast<SegmentKind>(kind)}, address ? std::optional(address->number) : std::nullopt);
}

// SPIM takes words in the text as instructions. Other data there means that `.data` was forgotten.
void Directives::begin_data(unsigned size) {
    enter_listed_data();
    const bool may_be_code = size == 4 && list_ != nullptr && list_->run == &Directives::integers;
    if (holds_code(context_.layout.segment()) && !may_be_code && context_.program.dialect != Dialect::Mips32 &&
        !std::exchange(warned_of_data_in_text_, true)) {
        context_.report.error(directive_, {"data-in-text", "data cannot go in the text segment"},
                              "put `.data` on a line before it");
    }
    if (auto_align_) context_.layout.align(size);
}

void Directives::integers(Parser& parser, unsigned size) {
    begin_data(size);
    put_integers(parser, size);
}

void Directives::packed_integers(Parser& parser, unsigned size) {
    if (size != 4 || !holds_code(context_.layout.segment()) || context_.origin == Origin::Listing) begin_data(1);
    put_integers(parser, size);
}

void Directives::put_integers(Parser& parser, unsigned size) {
    while (!parser.done()) {
        const Token& start = parser.peek();
        const auto value = parser.expression();
        if (!value) return;
        const Place place = parser.since(start);
        const auto times = repeat_count(parser);
        if (!times) return;
        put_integer(*value, place, size, *times);
    }
}

void Directives::put_integer(Value value, Place place, unsigned size, Word times) {
    Layout& layout = context_.layout;
    if (section_.use == Section::Use::Constructors) return context_.references.add_constructor(value, place);
    if (!value.known()) {
        const Reference reference{
            .size = static_cast<std::uint8_t>(size), .times = times, .value = value, .place = place};
        context_.references.add(reference, layout.put(0, size, times));
        return;
    }
    const std::int64_t number = static_cast<std::int32_t>(take_part(value.number, value.part));
    const std::int64_t range = std::int64_t{1} << (8 * size);
    if (number >= range || number < -range / 2) {
        context_.report.warning(place, {"value-wraps", "{} does not fit in {} bits, and becomes {}", number, 8 * size,
                                        number & (range - 1)});
    }
    if (number == 0 && times > 1 && !holds_code(layout.segment())) {
        layout.skip(std::uint64_t{times} * size);
    } else {
        layout.put(static_cast<std::uint64_t>(number), size, times);
    }
}

void Directives::floats(Parser& parser, unsigned size) {
    begin_data(size);
    while (!parser.done()) {
        const auto value = parser.real();
        const auto times = value ? repeat_count(parser) : std::nullopt;
        if (!value || !times) return;
        context_.layout.put(size == 4 ? single_bits(*value) : double_bits(*value), size, *times);
    }
}

void Directives::strings(Parser& parser, unsigned terminators) {
    begin_data(1);
    while (!parser.done()) {
        if (parser.peek().kind != TokenKind::String) {
            parser.expected("a string", R"(a string has double quotes; write \" for one inside it)");
            return;
        }
        const Token& token = parser.take();
        if (token.text.ends_with(curly_closing_quote)) {
            context_.report.warning(token.place, {"curly-closing-quote", "this string ends with a curly quote"},
                                    "type a plain \" instead; word processors and slides replace it");
        }
        const std::string bytes = parse_string(token.text, context_.program.dialect).append(terminators, '\0');
        const auto times = repeat_count(parser);
        if (!times) return;
        context_.layout.put_bytes(bytes, *times);
    }
}

void Directives::space(Parser& parser, unsigned /*unused*/) {
    enter_listed_data();
    const auto size = parser.count("a size in bytes");
    const auto filler = size && parser.peek().after_comma ? parser.known_expression() : Value{};
    if (!size || !filler || !parser.expect_end()) return;
    if (filler->number == 0) return context_.layout.skip(*size);
    context_.layout.put(filler->number, 1, *size);
}

void Directives::align(Parser& parser, unsigned in_bytes) {
    const Token& start = parser.peek();
    const auto amount = parser.count("an alignment");
    if (!amount || !parser.expect_end()) return;
    if (in_bytes != 0 ? *amount == 0 || (*amount & (*amount - 1)) != 0 : *amount > 31) {
        context_.report.error(parser.since(start), {"bad-alignment", "{} is not a possible alignment", *amount},
                              "`.align n` goes to a multiple of 2 to the power n, so `.align 2` is for words");
    } else if (*amount == 0) {
        auto_align_ = holds_code(context_.layout.segment()) && auto_align_;
    } else {
        context_.layout.align(in_bytes != 0 ? *amount : Word{1} << *amount);
    }
}

void Directives::global(Parser& parser, unsigned binding) {
    while (const Token* name = parser.name()) {
        Name& entry = context_.names[context_.names.mention(name->text)];
        (binding == Local ? entry.local : entry.global) = true;
        entry.weak |= binding == Weak;
        if (parser.done()) return;
    }
}

// .extern name [ size ]
void Directives::external(Parser& parser, unsigned /*unused*/) {
    constexpr Word largest_near = 8;
    if (context_.origin == Origin::Compiler) return;  // It only promises that another file has the name.
    const Token* name = parser.name();
    const auto size = name == nullptr || parser.done() ? std::nullopt : parser.count("a size in bytes");
    if (!size || !parser.expect_end() || !context_.names.needs_storage(name->text)) return;
    const Address address = context_.layout.reserve_extern(*size);
    const bool in_reach = address - context_.program.map.global_pointer + 0x8000 <= 0xffff - largest_near;
    const bool near = context_.program.dialect == Dialect::Spim && single_file_ && *size <= largest_near && in_reach;
    context_.names.define_storage(*name, {.number = address, .labels = 1, .near = near});
}

// .comm name size [ alignment ]
void Directives::common(Parser& parser, unsigned is_global) {
    const Token* name = parser.name();
    const auto size = name == nullptr ? std::nullopt : parser.count("a size in bytes");
    if (!size) return;
    const Word asked = parser.done() ? 0 : parser.count("an alignment").value_or(0);
    if (!parser.expect_end()) return;
    Name& entry = context_.names[context_.names.mention(name->text)];
    const bool shared = is_global != 0 && !entry.local;
    if (shared ? !context_.names.needs_storage(name->text) : entry.defined()) return;
    Layout& layout = context_.layout;
    const SegmentKind current = layout.segment();
    const bool was_small = layout.in_small_data();
    const bool from_compiler = context_.origin == Origin::Compiler;
    // Another file may be the one that reaches it from $gp, so the names are those of the whole program.
    layout.switch_to(SegmentKind::Data, {}, context_.origins.small_names.contains(name->text));
    layout.align(from_compiler ? std::bit_floor(std::max<Word>(asked, 4)) : asked >= 8 ? 8 : 4);
    entry.global |= shared;
    entry.weak |= shared && from_compiler;
    layout.define_label(*name);
    layout.skip(*size);
    layout.end_statement();
    layout.switch_to(current, {}, was_small);
}

void Directives::define_constant(const Token& name, Parser& parser) {
    auto value = parser.expression();
    if (value) parser.expect_end();
    if (value && value->known()) {
        value = Value{.number = take_part(value->number, value->part), .labels = value->labels, .near = value->near};
    } else if (value && value->whole()) {
        value = context_.names.defer(*value, name);
    } else if (value) {
        context_.report.error(name.place, {"half-of-later-name", "a constant cannot be a part of a later name"},
                              "define it on an earlier line");
    }
    // Even a faulty definition defines the name, so that its uses draw no more errors.
    context_.names.define(name, Name::State::Constant, value.value_or(Value{}));
}

void Directives::equate(Parser& parser, unsigned /*unused*/) {
    if (const Token* name = parser.name()) define_constant(*name, parser);
}

// `.set name, value` defines a constant. GnuCode follows the options that matter, such as `.set noreorder`.
void Directives::set(Parser& parser, unsigned /*unused*/) {
    if (parser.peek(1).after_comma) equate(parser, 0);
}

void Directives::label(Parser& parser, unsigned /*unused*/) {
    if (const Token* name = parser.name(); name != nullptr && parser.expect_end()) context_.layout.define_label(*name);
}

void Directives::error(Parser& /*unused*/, unsigned /*unused*/) {
    context_.report.error(directive_, {"err-directive", "the source stops its own assembly here"});
}

}  // namespace damips::assembler
