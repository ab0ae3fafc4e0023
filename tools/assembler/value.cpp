#include "tools/assembler/value.hpp"

#include <algorithm>
#include <array>

namespace damips::assembler {
namespace {

Word calculate(Word left, char sign, Word right) {
    const std::int64_t dividend = static_cast<std::int32_t>(left);
    const std::int64_t divisor = static_cast<std::int32_t>(right);
    switch (sign) {
        case '|':
            return left | right;
        case '^':
            return left ^ right;
        case '&':
            return left & right;
        case '<':
            return right < 32 ? left << right : 0;
        case '>':
            return right < 32 ? left >> right : 0;
        case '/':
            return static_cast<Word>(dividend / divisor);
        case '%':
            return static_cast<Word>(dividend % divisor);
        default:
            return left * right;
    }
}

}  // namespace

std::optional<Part> relocation_named(std::string_view name) {
    using enum Part;
    // There is one thread, and its pointer is 0, so a thread's variable is at its offset.
    static constexpr auto operators = std::to_array<std::pair<std::string_view, Part>>({{"%hi", Hi},
                                                                                        {"%lo", Lo},
                                                                                        {"%gp_rel", FromGp},
                                                                                        {"%got", Got},
                                                                                        {"%call16", GotWhole},
                                                                                        {"%got_disp", GotWhole},
                                                                                        {"%got_hi", GotHi},
                                                                                        {"%got_lo", GotWhole},
                                                                                        {"%call_hi", GotHi},
                                                                                        {"%call_lo", GotWhole},
                                                                                        {"%tprel_hi", Hi},
                                                                                        {"%tprel_lo", Lo},
                                                                                        {"%gottprel", GotWhole}});
    for (const auto& [written, part] : operators) {
        if (written == name) return part;
    }
    return std::nullopt;
}

bool divides_by_zero(char sign, const Value& right) {
    return (sign == '/' || sign == '%') && right.known() && right.number == 0;
}

std::optional<Value> apply(Value left, char sign, Value right) {
    if (sign != '+' && sign != '-') {
        if (!left.known() || !right.known() || divides_by_zero(sign, right)) return std::nullopt;
        return Value{.number = calculate(left.number, sign, right.number)};
    }
    if (sign == '-') right.negate();
    if ((left.added != no_name && right.added != no_name) ||
        (left.subtracted != no_name && right.subtracted != no_name))
        return std::nullopt;
    return Value{.number = left.number + right.number,
                 .added = std::min(left.added, right.added),
                 .subtracted = std::min(left.subtracted, right.subtracted),
                 .labels = left.labels + right.labels};
}

}  // namespace damips::assembler
