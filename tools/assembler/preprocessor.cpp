#include "tools/assembler/preprocessor.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace damips::assembler {
namespace {

// What a generated line counts as against the limit on source, at least, so that a flood of short ones ends soon.
constexpr std::size_t least_line_size = 32;
constexpr std::size_t least_token_size = 4;

bool is_directive(const Token& token, std::string_view name) {
    std::string buffer;
    return token.is_directive() && token.text.size() == name.size() && lower_case(token.text, buffer) == name;
}

int nesting_change(const Token& token) { return token.is('(') ? 1 : -static_cast<int>(token.is(')')); }

TokenView without_parentheses(TokenView tokens) {
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth += nesting_change(tokens[i]);
        if (depth <= 0) return i > 0 && i + 1 == tokens.size() ? tokens.subspan(1, i - 1) : tokens;
    }
    return tokens;
}

// A comma separates arguments, and so does a space unless it is next to an operator, as in `n + 1`.
bool starts_argument(TokenView tokens, std::size_t i) {
    const Token& token = tokens[i];
    if (i == 0 || token.after_comma) return true;
    if (!token.after_space || (tokens[i - 1].kind == TokenKind::Sign && !tokens[i - 1].is(')'))) return false;
    return token.kind != TokenKind::Sign || token.is('(') || i + 1 == tokens.size() || !tokens[i + 1].after_space;
}

std::vector<Tokens> split_arguments(TokenView tokens) {
    tokens = without_parentheses(tokens);
    std::vector<Tokens> arguments;
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (depth == 0 && starts_argument(tokens, i)) arguments.emplace_back();
        arguments.back().push_back(tokens[i]);
        depth += nesting_change(tokens[i]);
    }
    return arguments;
}

// A token that stands in for `original` takes its place, and the first of them its spacing too.
Token standing_in(Token token, const Token& original, bool is_first) {
    token.place = original.place;
    if (is_first) {
        token.after_space = original.after_space;
        token.after_comma = original.after_comma;
    }
    return token;
}

std::size_t size_of(const Token& token) { return std::max(token.text.size(), least_token_size); }

}  // namespace

void Preprocessor::open(std::uint32_t file) {
    macros_.clear();
    equivalences_.clear();
    push_file(file, {});
}

void Preprocessor::push_file(std::uint32_t file, Place place) {
    const SourceFile& source = files_[file];
    if (auto complaint = check_is_text(source)) {
        context_.report.fatal(place, std::move(complaint->message), std::move(complaint->advice));
    } else if (source.built_in() || charge(source.text().size(), place)) {
        frames_.push_back({.reader = StatementReader(source.text(), file), .file = file});
    }
}

bool Preprocessor::charge(std::size_t bytes, Place place) {
    source_size_ += bytes;
    if (source_size_ <= context_.options.max_source) return true;
    context_.report.fatal(place,
                          {"source-limit", "the source, with its includes and macros, is larger than the limit of {}",
                           describe_size(context_.options.max_source)},
                          {"", Limit::Source});
    return false;
}

bool Preprocessor::may_nest(Place place) {
    const std::size_t limit = context_.options.max_nesting;
    if (frames_.size() <= limit) return true;
    context_.report.fatal(place,
                          {"nesting-limit", "macros and includes nest deeper than the limit of {} levels", limit},
                          {"", Limit::Nesting});
    return false;
}

bool Preprocessor::check_length(const Tokens& tokens) {
    if (tokens.size() <= max_statement_tokens) return true;
    context_.report.fatal(tokens[0].place, {"long-line", "this line has more than {} tokens", max_statement_tokens},
                          "split it into several lines");
    return false;
}

bool Preprocessor::next(Tokens& tokens) {
    while (!frames_.empty() && !read(frames_.back(), tokens)) frames_.pop_back();
    return !frames_.empty() && !context_.report.stopped();
}

bool Preprocessor::read(Frame& frame, Tokens& tokens) {
    if (context_.report.stopped()) return false;
    if (frame.reader) {
        if (!frame.reader->next_code(statement_)) return false;
        tokens.swap(statement_.tokens);
    } else {
        if (frame.next_line == frame.macro->body.size()) return false;
        expand_line(frame, tokens);
    }
    if (!equivalences_.empty()) apply_equivalences(tokens);
    return !context_.report.stopped() && check_length(tokens);
}

void Preprocessor::expand_line(Frame& frame, Tokens& tokens) {
    const Macro& macro = *frame.macro;
    tokens.clear();
    for (Token token : macro.body[frame.next_line++]) {
        token.place.expansion = frame.expansion;
        if (const auto parameter = macro.parameters.find(token.text); parameter != macro.parameters.end()) {
            const Tokens& argument = frame.arguments[parameter->second];
            for (const Token& part : argument) tokens.push_back(standing_in(part, token, &part == argument.data()));
            if (!check_length(tokens)) return;
        } else {
            const auto label = macro.labels.find(token.text);
            if (label != macro.labels.end()) token.text = frame.labels[label->second];
            tokens.push_back(token);
        }
    }
    std::size_t size = 0;
    for (const Token& token : tokens) size += size_of(token);
    charge(std::max(size, least_line_size), tokens[0].place);
}

void Preprocessor::apply_equivalences(Tokens& tokens) {
    const auto is_named = [&](const Token& token) { return equivalences_.contains(token.text); };
    const TokenView statement = without_labels(tokens);
    if (!statement.empty() && is_directive(statement[0], ".eqv")) return;

    // A replacement may use other names, so each round goes one level deeper.
    for (std::size_t depth = 0;; ++depth) {
        const auto named = std::find_if(tokens.begin(), tokens.end(), is_named);
        if (named == tokens.end()) return;
        if (depth == context_.options.max_nesting) {
            context_.report.fatal(
                named->place,
                {"eqv-nesting-limit", "this .eqv is defined by itself, or nests deeper than the limit of {} levels",
                 depth},
                {"", Limit::Nesting});
            return;
        }
        Tokens replaced;
        for (const Token& token : tokens) {
            const auto found = equivalences_.find(token.text);
            const TokenView parts =
                found == equivalences_.end() ? TokenView(&token, 1) : TokenView(found->second.tokens);
            for (const Token& part : parts) {
                replaced.push_back(standing_in(part, token, &part == parts.data()));
                if (depth > 0 || found != equivalences_.end()) charge(size_of(part), token.place);
            }
            if (context_.report.stopped() || !check_length(replaced)) return;
        }
        tokens.swap(replaced);
    }
}

bool Preprocessor::handle(TokenView statement) {
    const Token& first = statement[0];
    if (!first.is_directive()) return !macros_.empty() && call(statement);
    if (is_directive(first, ".include")) {
        include(statement);
    } else if (is_directive(first, ".eqv")) {
        define_equivalence(statement);
    } else if (is_directive(first, ".macro")) {
        define_macro(statement);
    } else if (is_directive(first, ".end_macro")) {
        context_.report.error(first.place, {"stray-end-macro", "this .end_macro has no .macro"});
    } else {
        return call(statement);
    }
    return true;
}

// A file that cannot be included is fatal, since every use of what it defines would be an error too.
void Preprocessor::include(TokenView statement) {
    Reporter& report = context_.report;
    if (statement.size() != 2 || statement[1].kind != TokenKind::String) {
        report.fatal(place_of(statement), {"bad-include", ".include needs one file name in double quotes"});
        return;
    }
    const Token& name = statement[1];
    const std::string path = included_path(name);
    if (!may_nest(name.place)) return;

    std::string problem;
    const auto file = files_.include(name.place.span.file, path, context_.options.load_include, problem);
    if (!file) {
        report.fatal(name.place,
                     {"cannot-include", "cannot include {}{}{}", Quoted{path}, problem.empty() ? "" : ": ", problem});
        return;
    }
    const auto is_open = [&](const Frame& frame) {
        return frame.reader && files_[frame.file].name() == files_[*file].name();
    };
    if (std::any_of(frames_.begin(), frames_.end(), is_open)) {
        report.fatal(name.place, {"include-cycle", "{} includes itself", Quoted{path}});
    } else if (charge(least_line_size, name.place)) {
        push_file(*file, name.place);
    }
}

// .eqv name tokens
void Preprocessor::define_equivalence(TokenView statement) {
    if (statement.size() < 3 || statement[1].kind != TokenKind::Word) {
        context_.report.error(place_of(statement), {"bad-eqv", ".eqv needs a name and what it stands for"},
                              "for example: .eqv SIZE 10");
        return;
    }
    const Token& name = statement[1];
    const TokenView tokens = statement.subspan(statement.size() > 3 && statement[2].is('=') ? 3 : 2);
    const auto [entry, is_new] =
        equivalences_.try_emplace(name.text, Equivalence{name.place, {tokens.begin(), tokens.end()}});
    const Tokens& earlier = entry->second.tokens;
    const auto same_text = [](const Token& a, const Token& b) { return a.text == b.text; };
    if (!is_new && !std::equal(tokens.begin(), tokens.end(), earlier.begin(), earlier.end(), same_text)) {
        context_.report.error(name.place, {"defined-twice", "{} is defined twice", Quoted{name.text}},
                              "give one of them another name",
                              {{entry->second.place.span, "it was first defined here"}});
    }
}

// .macro name [ [ "(" ] { parameter } [ ")" ] ]
void Preprocessor::define_macro(TokenView statement) {
    const bool named = statement.size() > 1 && statement[1].kind == TokenKind::Word;
    if (!named)
        context_.report.error(place_of(statement), {"unnamed-macro", ".macro needs a name"},
                              "for example: .macro print(%value)");
    Macro& macro = definitions_.emplace_back(Macro{statement[named ? 1 : 0]});
    if (named) read_parameters(statement.subspan(2), macro);
    read_body(macro, place_of(statement));
    if (!named) return;
    // The latest definition with as many parameters wins.
    std::vector<const Macro*>& overloads = macros_[macro.name.text];
    std::erase_if(overloads, [&](const Macro* other) { return other->parameter_count == macro.parameter_count; });
    overloads.push_back(&macro);
}

void Preprocessor::read_parameters(TokenView tokens, Macro& macro) {
    for (const Token& token : tokens) {
        if (token.is('(') || token.is(')')) continue;
        if (token.kind != TokenKind::Percent && !token.text.starts_with('$')) {
            context_.report.error(token.place, {"bad-macro-parameter", "a macro parameter begins with %"},
                                  "for example: .macro print(%value)");
        }
        macro.parameters.emplace(token.text, macro.parameter_count++);
    }
}

void Preprocessor::read_body(Macro& macro, Place definition) {
    for (Tokens line; read(frames_.back(), line);) {
        const TokenView statement = without_labels(line);
        if (!statement.empty() && is_directive(statement[0], ".macro")) break;
        const bool ends = !statement.empty() && is_directive(statement[0], ".end_macro");
        // As in MARS, an .eqv in a macro takes effect where it is written, and not at each call.
        const bool defines = !statement.empty() && is_directive(statement[0], ".eqv");
        if (defines) define_equivalence(statement);

        const std::size_t label_tokens = line.size() - statement.size();
        for (std::size_t i = 0; i < label_tokens; i += 2) {
            if (line[i].kind == TokenKind::Word) macro.labels.emplace(line[i].text, macro.labels.size());
        }
        if (ends || defines) line.resize(label_tokens);
        if (!line.empty()) macro.body.push_back(line);
        if (ends) return;
    }
    context_.report.fatal(definition, {"unclosed-macro", "this macro has no .end_macro"},
                          "one macro cannot be defined inside another");
}

bool Preprocessor::call(TokenView statement) {
    const auto overloads = macros_.find(statement[0].text);
    if (overloads == macros_.end()) return false;
    Frame frame{.arguments = split_arguments(statement.subspan(1))};
    for (const Macro* macro : overloads->second) {
        if (macro->parameter_count == frame.arguments.size()) frame.macro = macro;
    }
    if (frame.macro == nullptr) return false;

    const Place place = place_of(statement);
    if (std::any_of(frames_.begin(), frames_.end(), [&](const Frame& open) { return open.macro == frame.macro; })) {
        context_.report.fatal(place, {"recursive-macro", "the macro {} calls itself", Quoted{statement[0].text}},
                              "a macro is copied in at each call, so this would never end; use a function");
        return true;
    }
    if (!may_nest(place)) return true;
    frame.expansion = context_.report.add_expansion(frame.macro->name.text, place);
    frame.labels.resize(frame.macro->labels.size());
    for (const auto& [label, index] : frame.macro->labels) {
        frame.labels[index] = private_labels_.emplace_back(fmt::format("{}_M{}", label, frame.expansion - 1));
    }
    frames_.push_back(std::move(frame));
    return true;
}

bool Preprocessor::report_bad_call(TokenView statement) {
    const auto overloads = macros_.find(statement[0].text);
    if (overloads == macros_.end()) return false;
    const Macro& macro = *overloads->second.back();
    const std::size_t given = split_arguments(statement.subspan(1)).size();
    context_.report.error(place_of(statement),
                          {"macro-argument-count", "the macro {} takes {}, but is given {}", Quoted{macro.name.text},
                           counted(macro.parameter_count, "argument"), given},
                          {}, {{macro.name.place.span, "it is defined here"}});
    return true;
}

void Preprocessor::offer_macro_names(Speller& speller) const {
    // A bound keeps the cost of many errors among many macros from being their product.
    constexpr std::size_t most = 1000;
    for (std::size_t i = 0; i < std::min(most, definitions_.size()); ++i) speller.offer(definitions_[i].name.text);
}

}  // namespace damips::assembler
