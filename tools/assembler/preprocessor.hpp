// Gives the statements of a file after MARS's `.include`, `.eqv` and macros. All three work on tokens.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "emulator/text/text.hpp"
#include "tools/assembler/context.hpp"
#include "tools/assembler/files.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::assembler {

class Preprocessor {
public:
    Preprocessor(Context& context, Files& files) : context_(context), files_(files) {}

    // Starts a file, which sees no macro or .eqv of an earlier one.
    void open(std::uint32_t file);

    // False at the end of the file, or after a fatal error.
    bool next(Tokens& tokens);

    // Acts on a statement without labels, if it is one of the three directives or a macro call.
    bool handle(TokenView statement);

    // Reports a call that has the name of a macro and the wrong number of arguments, if that is what it is.
    bool report_bad_call(TokenView statement);
    void offer_macro_names(Speller& speller) const;

private:
    using Index = std::unordered_map<std::string_view, std::size_t>;

    struct Macro {
        Token name;
        std::size_t parameter_count = 0;
        Index parameters{};
        std::vector<Tokens> body{};
        Index labels{};
    };

    // A file being read, or a macro being expanded.
    struct Frame {
        std::optional<StatementReader> reader{};
        std::uint32_t file = 0;
        const Macro* macro = nullptr;
        std::size_t next_line = 0;
        std::uint32_t expansion = 0;
        std::vector<Tokens> arguments{};
        std::vector<std::string_view> labels{};  // This call's names for the macro's labels.
    };

    struct Equivalence {
        Place place;
        Tokens tokens;
    };

    bool read(Frame& frame, Tokens& tokens);
    void expand_line(Frame& frame, Tokens& tokens);
    void apply_equivalences(Tokens& tokens);
    void push_file(std::uint32_t file, Place place);
    bool may_nest(Place place);
    bool charge(std::size_t bytes, Place place);
    bool check_length(const Tokens& tokens);

    void include(TokenView statement);
    void define_equivalence(TokenView statement);
    void define_macro(TokenView statement);
    void read_parameters(TokenView tokens, Macro& macro);
    void read_body(Macro& macro, Place definition);
    bool call(TokenView statement);

    Context& context_;
    Files& files_;
    std::vector<Frame> frames_;
    Statement statement_;
    std::deque<Macro> definitions_;
    std::unordered_map<std::string_view, std::vector<const Macro*>> macros_;
    std::unordered_map<std::string_view, Equivalence> equivalences_;
    std::deque<std::string> private_labels_;
    std::size_t source_size_ = 0;
};

}  // namespace damips::assembler
