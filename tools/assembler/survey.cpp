// A source is MARS's if it needs MARS: macros, .eqv, its system calls, or a start without `main`. So is one with an
// .include, unless its `main` returns. It is
// also MARS's if it has syntax that SPIM refuses and nothing that only SPIM takes, since its author then ran it there.
// The same goes for a shape that works only there, such as code that only a start at the top would run.
// Before all that, code with delay slots is mips32: see origin.hpp.
// Tokens are looked at, so comments and strings prove nothing. Nor does upper case, which is a way to save a file.
#include "tools/assembler/survey.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>

#include "emulator/text/text.hpp"
#include "tools/assembler/forms.hpp"
#include "tools/assembler/parser.hpp"
#include "tools/assembler/source_walk.hpp"
#include "tools/assembler/syntax/literals.hpp"

namespace damips::assembler {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

// The number in `li $v0, 10`, `addi $v0, $zero, 10` and the like.
std::optional<Word> loaded_constant(std::string_view mnemonic, TokenView operands) {
    const bool loads = operands.size() == 2 && is_one_of(mnemonic, {"li", "la"});
    const bool adds = operands.size() == 3 && register_of(operands[1]) == Reg::Zero &&
                      is_one_of(mnemonic, {"addi", "addiu", "add", "addu", "ori", "or"});
    const auto number = loads || adds ? parse_integer(operands.back().text, Dialect::Mars) : std::nullopt;
    return number ? std::optional(number->value) : std::nullopt;
}

// SPIM wants digits on both sides of a point, and a small `e`.
bool is_mars_float(const Token& token) {
    const std::string_view text = token.text;
    return token.kind == TokenKind::Number && (text.find('.') == std::string_view::npos || text[0] == '.' ||
                                               text.find_first_of("Ef") != std::string_view::npos);
}

bool is_mars_string(const Token& token) {
    const std::size_t zero = token.text.find("\\0");
    const bool has_nul = zero != std::string_view::npos && (token.text[zero + 2] < '0' || token.text[zero + 2] > '7');
    return token.kind == TokenKind::String && (has_nul || token.text.ends_with(R"(\\")"));
}

// MARS has memory at the base of its heap without being asked for it; SPIM has none. Nor has it Digital Lab Sim.
bool is_mars_address(std::string_view mnemonic, const Token& token) {
    if (is_one_of(lower_case(token.text), {"0xffff0012", "0xffff0013"})) return true;
    if (!token.text.starts_with("0x1004")) return false;
    return (mnemonic == "lui" && token.text == "0x1004") || (mnemonic != "lui" && token.text == "0x10040000");
}

// The first thing in the source that points to a dialect.
struct Evidence {
    std::string what;
    Span span{};

    explicit operator bool() const { return span.known(); }

    // `kind` is for a token that would not speak for itself.
    void offer(const Token& token, std::string_view kind = "") {
        if (!*this) *this = {std::string(kind) + quoted_name(token.text), token.place.span};
    }
};

using Labels = std::set<std::string_view>;

class Surveyor {
public:
    Surveyor(Files& files, std::span<const std::uint32_t> roots, const AssemblyOptions& options)
        : files_(files), roots_(roots), options_(options) {}

    Survey run() {
        SourceWalk walk(files_, roots_, options_);
        OriginSurvey origins;
        for (Statement next; walk.next(next);) {
            in_data_ &= !walk.starts_root();
            in_macro_ = walk.in_macro();
            statement(next);
            if (walk.starts_root()) origins.begin_file(next.span.file);
            if (!in_macro_) origins.read(next);
        }
        Survey result{.has_main = has_main_, .has_start = has_start_};
        result.origins = origins.finish(!options_.dialect);
        if (!options_.dialect && !choose_delay_slots(result)) choose(result);
        return result;
    }

private:
    bool choose_delay_slots(Survey& result) const {
        const Origins& origins = result.origins;
        Evidence evidence;
        if (origins.compiler_sign) {
            evidence.offer(*origins.compiler_sign);
            result.reason = cite(evidence, "is a compiler's");
        } else if (origins.noreorder_with_slots) {
            evidence.offer(*origins.noreorder_with_slots);
            result.reason = cite(evidence, "is followed by code with delay slots");
        }
        if (evidence) result.dialect = Dialect::Mips32;
        return static_cast<bool>(evidence);
    }

    void choose(Survey& result) const {
        // A `main` that returns would fault under MARS, whatever its syntax.
        const bool only_returns = returns_ && !exits_ && (main_returns() || !(runs_off_ || ends_by_jump()));
        result.main_returns = only_returns || main_returns();
        result.function_first = has_function_first();
        result.reason = need_for_mars();
        if (result.reason.empty() && !spim_syntax_ && !only_returns && !include_) {
            result.reason = mars_syntax_ ? cite(mars_syntax_, "is MARS's") : mars_shape();
        }
        if (!result.reason.empty()) {
            result.dialect = Dialect::Mars;
        } else if (include_) {
            result.reason = "`main` returns, which MARS does not allow";
        } else if (spim_syntax_) {
            result.reason = cite(spim_syntax_, "is SPIM's");
        } else {
            result.reason = only_returns && mars_syntax_ ? "the program ends by returning, which MARS does not allow"
                                                         : "nothing in the source needs MARS";
        }
    }

    // Like mars_shape(), a reason or nothing.
    [[nodiscard]] std::string need_for_mars() const {
        if (needs_mars_) return cite(needs_mars_, "is MARS's");
        if (include_ && !main_returns()) return cite(include_, "is MARS's");
        return has_main_ || has_start_ ? "" : "there is no `main`, and only MARS starts without one";
    }

    [[nodiscard]] std::string mars_shape() const {
        if (has_start_ || roots_.size() > 1) return "";
        // Without a label, the code at the top is dead under SPIM. With one, it must lead straight into `main`.
        if (top_ && (top_label_.empty() || (!jumps_above_main_ && !is_target({top_label_}, {"j", "b", "la"}))))
            return cite(top_, "is above `main`, where only MARS would run it");
        if (exits_) return "";
        if (ends_by_jump()) {
            return "the program ends by going to " + quoted_name(last_label_) +
                   ", past its last instruction, as MARS allows";
        }
        const bool starts_alike = !top_ || has_function_first();
        return runs_off_ && starts_alike ? "the program ends by running past its last instruction, as MARS allows" : "";
    }

    [[nodiscard]] bool ends_by_jump() const { return !last_label_.empty() && is_target({last_label_}, {"j", "b"}); }

    // The first of a file of functions need not be one that this program calls.
    [[nodiscard]] bool has_function_first() const {
        if (!has_main_ || top_label_.empty()) return false;
        if (is_target({top_label_}, {"jal"})) return true;
        return top_returns_ && !is_target({"main"}, {"j", "b", "la"});
    }

    // Whether the first `jr $ra` below `main` is its own, and not that of a function further down.
    [[nodiscard]] bool main_returns() const {
        const std::span<const std::string_view> all = labels_below_main_;
        const auto since_break = all.subspan(labels_before_break_);
        if (!return_below_main_ || is_target(Labels(all.begin(), all.end()), {"jal"})) return false;
        return !main_is_broken_ || is_target(Labels(since_break.begin(), since_break.end()), {"j", "b"});
    }

    [[nodiscard]] std::string cite(const Evidence& evidence, std::string_view verdict) const {
        const SourceFile& file = files_[evidence.span.file];
        return fmt::format("{} on line {} of {} {}", evidence.what, file.line_at(evidence.span.offset),
                           printable(file.name()), verdict);
    }

    // Whether some instruction whose mnemonic has one of these beginnings ends with one of the labels.
    [[nodiscard]] bool is_target(const Labels& labels, std::initializer_list<std::string_view> beginnings) const {
        std::string buffer;
        SourceWalk walk(files_, roots_, options_);
        for (Statement next; !labels.empty() && walk.next(next);) {
            const TokenView body = next.body();
            if (body.size() < 2 || !labels.contains(body.back().text)) continue;
            const std::string_view name = lower_case(body[0].text, buffer);
            const auto begins = [&](std::string_view beginning) { return name.starts_with(beginning); };
            if (std::any_of(beginnings.begin(), beginnings.end(), begins)) return true;
        }
        return false;
    }

    void follow_shape(std::string_view name, TokenView body) {
        const bool jumps = name == "j" || name == "jr" || name == "b";
        const bool returns = jumps && body.size() == 2 && register_of(body[1]) == Reg::Ra;
        const bool may_exit = name == "syscall" && (service_ == 0 || is_exit());
        runs_off_ = (runs_off_ || !last_label_.empty()) && !jumps && !may_exit;
        if (!has_main_) {
            if (!top_) top_label_ = last_label_;
            top_leaves_ |= exits_ || (!top_ && jumps && !returns);
            top_returns_ |= returns && !top_leaves_;
            top_.offer(body[0]);
            jumps_above_main_ |= jumps || exits_;
        } else if (!return_below_main_) {
            return_below_main_ = returns;
            if (!returns && (jumps || (name == "syscall" && is_exit()))) {
                main_is_broken_ = true;
                labels_before_break_ = labels_below_main_.size();
            }
        }
        last_label_ = {};
    }

    void statement(const Statement& statement) {
        if (statement.tokens[0].after_semicolon) spim_syntax_.offer(statement.tokens[0], "the `;` before ");
        const TokenView labels = statement.labels();
        for (std::size_t i = 0; i < labels.size(); i += 2) label(labels[i]);
        const TokenView body = TokenView(statement.tokens).subspan(labels.size());
        if (body.empty() || options_.dialect) return;
        const std::string_view first = lower_case(body[0].text, buffer_);
        if (body[0].is_directive()) {
            directive(first, body[0], body.subspan(1));
        } else if (body.size() > 1 && body[1].is('=')) {
            spim_syntax_.offer(body[1]);
        } else if (in_macro_) {
            return;
        } else if (in_data_) {
            if (find_mnemonic(first) == nullptr) mars_syntax_.offer(body[0], "the list that goes on with ");
        } else {
            instruction(first, body[0], body.subspan(1));
            follow_shape(first, body);
        }
    }

    void label(const Token& token) {
        const std::string_view name = token.text;
        if (!in_data_ && !in_macro_) {
            last_label_ = name;
            if (has_main_ && !return_below_main_) labels_below_main_.push_back(name);
        }
        has_main_ |= name == "main";
        has_start_ |= name == "__start";
        if (name.find('$', 1) != std::string_view::npos || (find_mnemonic(name) != nullptr && !is_mipsy_word(name)))
            mars_syntax_.offer(token, "the label ");
    }

    void directive(std::string_view name, const Token& token, TokenView operands) {
        if (name == ".macro" || name == ".eqv") needs_mars_.offer(token);
        if (name == ".include") include_.offer(token);
        if (is_one_of(name, {".rdata", ".sdata", ".comm", ".lcomm", ".ent", ".frame", ".set", ".section"}))
            spim_syntax_.offer(token);
        if (is_one_of(name, {".data", ".kdata", ".text", ".ktext"})) {
            in_data_ = name.ends_with("data");
            if (!operands.empty() && operands[0].kind != TokenKind::Number) mars_syntax_.offer(token, "what follows ");
        }
        if (name == ".globl" && operands.size() > 1) mars_syntax_.offer(token, "the list after ");
        const bool floats = name == ".float" || name == ".double";
        if (!floats && !name.starts_with(".ascii")) return;
        const auto odd = std::find_if(operands.begin(), operands.end(), floats ? is_mars_float : is_mars_string);
        if (odd != operands.end()) mars_syntax_.offer(*odd, floats ? "the float written as " : "an escape in ");
    }

    [[nodiscard]] bool is_exit() const { return service_ == 10 || service_ == 17; }

    void instruction(std::string_view name, const Token& token, TokenView operands) {
        if (is_one_of(name, {"subi", "subiu", "mulu"})) mars_syntax_.offer(token);
        if (name == "break" && operands.empty()) mars_syntax_.offer(token, "a bare ");
        if (is_one_of(name, {"li.s", "li.d"}) || is_mipsy_word(name)) spim_syntax_.offer(token);
        for (const Token& operand : operands) {
            if (operand.text == "$at" || operand.text.starts_with("0X") || is_mars_address(name, operand))
                mars_syntax_.offer(operand, "the use of ");
        }

        const Reg first = operands.empty() ? Reg::Zero : register_of(operands[0]).value_or(Reg::Zero);
        returns_ |= name == "jr" || (name == "j" && first != Reg::Zero);  // $ra may have been kept in another register.
        if (name == "syscall") {
            exits_ |= is_exit();
            // Without a flag to create it, SPIM opens no new file.
            if (service_ == 13 && (open_flags_ == 1 || open_flags_ == 9))
                mars_syntax_.offer(token, "the way to create a file in the ");
            if (service_ >= 30 && service_ <= 59 && !needs_mars_)
                needs_mars_ = {fmt::format("system call {}", service_), token.place.span};
        } else if (first == Reg::V0) {
            service_ = loaded_constant(name, operands).value_or(0);
        } else if (first == Reg::A1) {
            open_flags_ = loaded_constant(name, operands).value_or(0);
        } else if (name.starts_with('j')) {
            service_ = open_flags_ = 0;
        }
    }

    Files& files_;
    std::span<const std::uint32_t> roots_;
    const AssemblyOptions& options_;
    std::string buffer_;
    Word service_ = 0;             // What $v0 holds, as far as one can tell by reading straight down.
    Word open_flags_ = 0;          // Likewise $a1.
    std::string_view last_label_;  // Since the last instruction.
    bool in_macro_ = false;
    bool in_data_ = false;
    bool has_main_ = false;
    bool has_start_ = false;
    bool returns_ = false;
    bool exits_ = false;
    bool runs_off_ = false;  // The latest instruction can be reached, and goes on to the next.

    Evidence needs_mars_;
    Evidence include_;
    Evidence mars_syntax_;
    Evidence spim_syntax_;

    Evidence top_;  // The first instruction, if that is above `main`.
    std::string_view top_label_;
    bool top_leaves_ = false;   // It begins as a program does: it jumps at once, or exits.
    bool top_returns_ = false;  // It comes to a `jr $ra` before either.
    bool jumps_above_main_ = false;

    // From `main` down to the first `jr $ra`. A break is a jump or an exit, which nothing runs on from.
    std::vector<std::string_view> labels_below_main_;
    std::size_t labels_before_break_ = 0;
    bool main_is_broken_ = false;
    bool return_below_main_ = false;
};

}  // namespace

Survey survey(Files& files, std::span<const std::uint32_t> roots, const AssemblyOptions& options) {
    return Surveyor(files, roots, options).run();
}

}  // namespace damips::assembler
