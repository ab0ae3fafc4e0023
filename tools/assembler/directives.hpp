// The directives that choose segments, place data and declare names. Those that rewrite text are the preprocessor's.
#pragma once

#include <array>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "tools/assembler/context.hpp"
#include "tools/assembler/parser.hpp"

namespace damips::assembler {

class Directives {
public:
    // With one file, no other can define a name that `.extern` declares, so small ones can be reached from $gp.
    Directives(Context& context, bool single_file) : context_(context), single_file_(single_file) {}

    // Whether a name in lower case, dot included, is a directive.
    static bool exists(std::string_view name);

    // All but those that are ignored.
    static std::vector<std::string_view> names();

    void begin_file();

    // Whether a statement is in a section that no running program has, such as those of `-g`.
    [[nodiscard]] bool passes_over(TokenView statement) const;

    void assemble(TokenView statement);
    void define_constant(const Token& name, Parser& parser);

    // MARS lets a list of data go on over the following lines.
    [[nodiscard]] bool continues_list(const Token& first) const;
    void continue_list(TokenView statement);
    void end_list() { list_ = nullptr; }

private:
    struct Row {
        std::string_view name;
        void (Directives::*run)(Parser&, unsigned);
        unsigned argument = 0;
    };

    struct Section {
        enum class Use : std::uint8_t { Plain, Small, Constructors, Unloaded };

        SegmentKind segment = SegmentKind::Text;
        Use use = Use::Plain;
    };

    enum Binding : std::uint8_t { Global, Weak, Local };

    static std::span<const Row> rows();
    static const Row* find(std::string_view name);
    static bool is_list(const Row& row);
    void report_unknown(const Token& name);

    void segment(Parser& parser, unsigned kind);
    void integers(Parser& parser, unsigned size);
    void packed_integers(Parser& parser, unsigned size);
    void floats(Parser& parser, unsigned size);
    void strings(Parser& parser, unsigned terminators);
    void space(Parser& parser, unsigned);
    void align(Parser& parser, unsigned in_bytes);
    void global(Parser& parser, unsigned binding);
    void external(Parser& parser, unsigned);
    void common(Parser& parser, unsigned is_global);
    void equate(Parser& parser, unsigned);
    void set(Parser& parser, unsigned);
    void label(Parser& parser, unsigned);
    void error(Parser& parser, unsigned);

    // In gnu_directives.cpp.
    void section(Parser& parser, unsigned pushes);
    void previous(Parser& parser, unsigned pops);
    void small_data(Parser& parser, unsigned);
    void wide_integers(Parser& parser, unsigned aligned);
    void gp_word(Parser& parser, unsigned);
    void fill(Parser& parser, unsigned);
    void origin(Parser& parser, unsigned);
    [[nodiscard]] Section small_section() const;
    void enter_listed_data();

    void switch_to(Section section, std::optional<Address> address = {});
    void begin_data(unsigned size);
    void put_integers(Parser& parser, unsigned size);
    void put_integer(Value value, Place place, unsigned size, Word times);

    Context& context_;
    bool single_file_;
    bool auto_align_ = true;
    bool warned_of_data_in_text_ = false;
    Section section_{};
    Section previous_{};
    std::vector<Section> pushed_;
    std::set<std::string_view> code_sections_;
    std::array<Address, segment_kinds.size()> file_starts_{};
    const Row* list_ = nullptr;
    Place directive_;
};

}  // namespace damips::assembler
