// Builds a pattern's automaton while it parses. A counted repetition parses its atom again for each copy.
#include <bitset>
#include <charconv>

#include "emulator/text/text.hpp"
#include "tools/grader/transcript/pattern.hpp"

namespace damips::matching {
namespace {

using Bytes = std::bitset<256>;

constexpr std::size_t deepest_group = 32;
constexpr std::size_t most_atoms = 4096;  // Bounds the copies of empty groups, which use no states.
constexpr std::size_t unbounded = SIZE_MAX;

Message too_large() {
    return {"pattern-too-large", "this pattern is too large; it may hold 256 characters, counts written out"};
}

Bytes range(std::size_t first, std::size_t last) {
    Bytes bytes;
    for (std::size_t byte = first; byte <= last; ++byte) bytes.set(byte);
    return bytes;
}

Bytes only(std::size_t byte) { return range(byte, byte); }

// Of the letter in \d, \w or \s; else empty.
Bytes named_class(char letter) {
    if (letter == 'd') return range('0', '9');
    if (letter == 'w') return range('0', '9') | range('a', 'z') | range('A', 'Z') | only('_');
    return letter == 's' ? range('\t', '\r') | only(' ') : Bytes{};
}

struct Fragment {
    bool can_be_empty = true;
    States first{};
    States last{};
};

struct Count {
    std::size_t least;
    std::size_t most;
};

class Parser {
public:
    Parser(std::string_view source, bool fold_case) : source_(source), fold_case_(fold_case) {}

    // pattern = branch { "|" branch }
    ParsedPattern parse() {
        do {
            branch();
        } while (accept('|'));
        if (!done()) fail({"pattern-stray-parenthesis", "this `)` has no `(`"});
        if (!result_.problem.id.empty()) return result_;
        pattern_->before.resize(pattern_->after.size());
        for (std::size_t from = 0; from < pattern_->after.size(); ++from) {
            pattern_->after[from].for_each([&](std::size_t to) { pattern_->before[to].set(from); });
        }
        for (std::size_t byte = 0; byte < 256; ++byte) {
            pattern_->starts_with[byte] = (pattern_->taking[byte] & pattern_->first.states(true)).any();
        }
        result_.pattern = pattern_;
        return result_;
    }

private:
    [[nodiscard]] bool done() const { return at_ >= source_.size() || !result_.problem.id.empty(); }
    [[nodiscard]] bool sees(std::string_view any_of) const {
        return !done() && any_of.find(source_[at_]) != std::string_view::npos;
    }

    bool accept(char wanted) {
        const bool found = sees({&wanted, 1});
        at_ += found ? 1 : 0;
        return found;
    }

    void fail(Message problem) {
        if (result_.problem.id.empty()) result_ = {nullptr, std::move(problem), std::min(at_, source_.size())};
    }

    // branch = [ "^" ] sequence [ "$" ]
    void branch() {
        const bool from_start = accept('^');
        const Fragment whole = sequence(0);
        const bool to_end = accept('$');
        if (to_end && !done() && !sees("|"))
            fail({"pattern-early-end", R"(`$` must end the pattern; for the sign itself, write \$)"});
        (from_start ? pattern_->first.anchored : pattern_->first.free) |= whole.first;
        (to_end ? pattern_->last.anchored : pattern_->last.free) |= whole.last;
        for (const bool start : {from_start, true}) {
            for (const bool end : {to_end, true}) pattern_->takes_nothing[start][end] |= whole.can_be_empty;
        }
    }

    // sequence = { repetition }
    Fragment sequence(std::size_t depth) {
        Fragment whole;
        while (!done() && !sees(depth == 0 ? "|)$" : "|)")) append(whole, repetition(depth));
        return whole;
    }

    // repetition = atom [ count ]
    Fragment repetition(std::size_t depth) {
        const std::size_t start = at_;
        Fragment copy = atom(depth);
        const Count wanted = count();
        const std::size_t end = at_;
        const std::size_t copies = wanted.most == unbounded ? std::max<std::size_t>(wanted.least, 1) : wanted.most;
        Fragment whole;
        for (std::size_t i = 0; i < copies && result_.problem.id.empty(); ++i) {
            at_ = start;
            if (i > 0) copy = atom(depth);
            if (wanted.most == unbounded && i + 1 == copies) link(copy.last, copy.first);
            copy.can_be_empty |= i >= wanted.least;
            append(whole, copy);
        }
        at_ = end;
        return whole;
    }

    // count = "*" | "+" | "?" | "{" number [ "," [ number ] ] "}"
    Count count() {
        if (accept('*')) return {0, unbounded};
        if (accept('+')) return {1, unbounded};
        if (accept('?')) return {0, 1};
        if (!accept('{')) return {1, 1};
        const std::size_t least = number();
        const std::size_t most = accept(',') ? number() : least;
        if (least == unbounded || most < least || !accept('}'))
            fail({"pattern-bad-count", "a count is written {{2}}, {{2,}} or {{2,5}}"});
        return {least, most};
    }

    std::size_t number() {
        if (!sees("0123456789")) return unbounded;
        std::size_t value = most_atoms;
        const char* end = std::from_chars(source_.data() + at_, source_.data() + source_.size(), value).ptr;
        at_ = static_cast<std::size_t>(end - source_.data());
        return std::min(value, most_atoms);
    }

    // atom = group | class | "." | escape | character
    Fragment atom(std::size_t depth) {
        if (++atoms_ > most_atoms || depth > deepest_group) fail(too_large());
        if (sees("*+?{"))
            fail({"pattern-nothing-to-repeat",
                  "there is nothing to repeat here; for the sign itself, put a backslash before it"});
        if (sees("^$"))
            fail({"pattern-misplaced-anchor",
                  "`^` may only start a pattern, and `$` end it; put a backslash before the sign itself"});
        if (done()) return {};
        if (accept('(')) return group(depth + 1);
        if (accept('[')) return bracket();
        if (accept('.')) return any_but(only('\n'));
        if (accept('\\')) {
            const Bytes opposite = sees("DWS") ? named_class(static_cast<char>(source_[at_++] | 0x20)) : Bytes{};
            if (opposite.any()) return any_but(opposite);
            return state(folded(sees("dws") ? named_class(source_[at_++]) : only(escape())));
        }
        Fragment whole;
        for (std::size_t size = first_character(source_.substr(at_)).size; size > 0; --size) {
            append(whole, state(folded(only(next_byte()))));
        }
        return whole;
    }

    // group = "(" sequence { "|" sequence } ")"
    Fragment group(std::size_t depth) {
        Fragment whole{.can_be_empty = false};
        do {
            const Fragment choice = sequence(depth);
            whole.can_be_empty |= choice.can_be_empty;
            whole.first |= choice.first;
            whole.last |= choice.last;
        } while (accept('|'));
        if (!accept(')')) fail({"pattern-unclosed-group", "expected `)`"});
        return whole;
    }

    // class = "[" [ "^" ] member { member } "]"
    Fragment bracket() {
        const bool negated = accept('^');
        Bytes bytes;
        while (!done() && !sees("]")) bytes |= member();
        if (!accept(']')) fail({"pattern-unclosed-class", "expected `]`"});
        if (bytes.none()) fail({"pattern-empty-class", R"(this class is empty; for the bracket itself, write \])"});
        return negated ? any_but(bytes) : state(folded(bytes));
    }

    // member = "\d" | "\w" | "\s" | byte [ "-" byte ]
    Bytes member() {
        if (sees("\\") && at_ + 1 < source_.size() && named_class(source_[at_ + 1]).any()) {
            at_ += 2;
            return named_class(source_[at_ - 1]);
        }
        const std::size_t first = member_byte();
        if (source_.substr(at_).starts_with("-]") || !accept('-')) return only(first);
        const std::size_t last = done() ? first : member_byte();
        if (last < first) fail({"pattern-backward-range", "this range runs backwards"});
        return range(first, last);
    }

    std::size_t member_byte() {
        if (accept('\\')) return escape();
        if ((source_[at_] & 0x80) != 0)
            fail({"pattern-wide-class", "a class lists only ASCII characters; write a choice, such as (a|b)"});
        return next_byte();
    }

    std::size_t next_byte() { return static_cast<unsigned char>(source_[at_++]); }

    // Just after the backslash.
    std::size_t escape() {
        if (accept('n')) return '\n';
        if (accept('r')) return '\r';
        if (accept('t')) return '\t';
        if (sees(R"( !"#$%&'()*+,-./:;<=>?@[\]^_`{|}~)")) return next_byte();
        if (sees("x") && at_ + 3 <= source_.size()) {
            std::uint8_t byte = 0;
            const char* digits = source_.data() + at_ + 1;
            if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
                at_ += 3;
                return byte;
            }
        }
        fail({"pattern-unknown-escape",
              R"(unknown escape; use \d, \w, \s, \n, \r, \t, \xNN, or a backslash before punctuation)"});
        return 0;
    }

    [[nodiscard]] Bytes folded(const Bytes& bytes) const {
        return fold_case_ ? bytes | (bytes & range('A', 'Z')) << ('a' - 'A') : bytes;
    }

    // One UTF-8 character: a first byte, and any that continue it.
    Fragment any_but(const Bytes& excluded) {
        const Bytes continuing = range(0x80, 0xbf);
        Fragment whole = state(~(folded(excluded) | continuing));
        Fragment rest = state(continuing);
        link(rest.last, rest.first);
        rest.can_be_empty = true;
        append(whole, rest);
        return whole;
    }

    Fragment state(const Bytes& bytes) {
        const std::size_t index = pattern_->after.size();
        if (index == States::capacity) {
            fail(too_large());
            return {};
        }
        pattern_->after.emplace_back();
        for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
            if (bytes[byte]) pattern_->taking[byte].set(index);
        }
        States just_this;
        just_this.set(index);
        return {false, just_this, just_this};
    }

    void link(const States& from, const States& to) {
        from.for_each([&](std::size_t index) { pattern_->after[index] |= to; });
    }

    void append(Fragment& whole, const Fragment& next) {
        link(whole.last, next.first);
        if (whole.can_be_empty) whole.first |= next.first;
        if (!next.can_be_empty) whole.last = {};
        whole.last |= next.last;
        whole.can_be_empty &= next.can_be_empty;
    }

    std::string_view source_;
    bool fold_case_;
    std::size_t at_ = 0;
    std::size_t atoms_ = 0;
    std::shared_ptr<Pattern> pattern_ = std::make_shared<Pattern>();
    ParsedPattern result_;
};

}  // namespace

ParsedPattern parse_pattern(std::string_view source, bool fold_case) { return Parser(source, fold_case).parse(); }

std::size_t slashed_size(std::string_view text) {
    if (!text.starts_with('/')) return 0;
    for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == '/') return at + 1;
    }
    return 0;
}

}  // namespace damips::matching
