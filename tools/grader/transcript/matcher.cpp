#include "tools/grader/transcript/matcher.hpp"

#include <cmath>

namespace damips::matching {
namespace {

using Kind = Step::Kind;

constexpr std::size_t first_window = 16;

std::size_t common_size(std::string_view a, std::string_view b) {
    return static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

Comparison compare_bytes(const ExpectedExchange& expected, std::string_view actual) {
    std::size_t at = 0;
    for (const Piece& piece : expected.output) {
        if (!actual.substr(at).starts_with(piece.text)) {
            at += common_size(actual.substr(at), piece.text);
            return {at == actual.size() ? Fit::CutShort : Fit::Differs, at, at};
        }
        at += piece.text.size();
    }
    return {at == actual.size() ? Fit::Exact : Fit::RunsOn, at, at};
}

void find_text(std::string_view text, std::string_view wanted, Run run, Positions& ends) {
    const std::string_view window = text.substr(0, run.last + wanted.size());
    for (std::size_t at = run.first; (at = window.find(wanted, at)) != std::string_view::npos; ++at) {
        add(ends, at + wanted.size(), at + wanted.size());
    }
}

bool close_enough(double actual, double expected, const Tolerance& tolerance) {
    // Decimal fractions are inexact in binary, and an error of just the tolerance must pass.
    const double rounding = tolerance.amount > 0 ? std::abs(expected) * 1e-15 : 0;
    const double allowed = tolerance.amount * (tolerance.relative ? std::abs(expected) : 1) * (1 + 1e-12);
    return actual == expected || std::abs(actual - expected) <= allowed + rounding;
}

void append_words(std::string& words, std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_white(text[at])) continue;
        if (!words.empty() && (at == 0 || is_white(text[at - 1]))) words += ' ';
        words += text[at];
    }
}

}  // namespace

Comparison Matcher::compare(const ExpectedExchange& expected, std::string_view actual, Captures& captures) {
    if (!expected.plan) return compare_bytes(expected, actual);
    plan_ = expected.plan.get();
    prepare(actual);
    Comparison result;
    if (!reach_end(nullptr)) {
        reach_end(&result);
    } else if (!plan_->captures.empty()) {
        result = capture(captures);
    }
    if (result.fit == Fit::Exact) return result;
    Origins origins;
    const WholeLines whole{plan_->skip.get(), known_lines_};
    tidy(actual, plan_->settings, &whole, tidied_, &origins);
    result.actual_offset = result.actual_offset < origins.size() ? origins[result.actual_offset] : actual.size();
    if (result.cause == Cause::Differs && result.actual_offset == actual.size()) result.fit = Fit::CutShort;
    return result;
}

void Matcher::prepare(std::string_view actual) {
    text_ = actual;
    if (plan_->settings != MatchSettings{}) {
        const WholeLines whole{plan_->skip.get(), known_lines_};
        tidy(actual, plan_->settings, &whole, tidied_);
        if (plan_->settings.ignore_blank_lines && !at_line_start(tidied_, tidied_.size())) tidied_ += '\n';
        text_ = tidied_;
    }
    last_line_ = {1, 0};
    forbidden_ends_.clear();
    for (const Step& rule : plan_->forbidden) {
        find_forbidden(rule, next_);
        unite(forbidden_ends_, next_, spare_);
        forbidden_ends_.swap(spare_);
    }
    if (before_.size() < plan_->steps.size()) before_.resize(plan_->steps.size());
}

void Matcher::find_forbidden(const Step& rule, Positions& ends) const {
    advance(rule, {{0, static_cast<std::uint32_t>(text_.size())}}, ends);
}

// With `failure`, also says where the match got furthest.
bool Matcher::reach_end(Comparison* failure) {
    const std::vector<Step>& steps = plan_->steps;
    std::optional<Comparison> best_optional;  // The optional part that came nearest to matching.
    std::size_t best_size = 0;
    std::size_t depth = 0;
    reached_.assign(1, {0, 0});
    std::size_t index = 0;
    for (; index < steps.size(); ++index) {
        if (depth == 0) index = leap(index);
        const Step& step = steps[index];
        if (step.kind == Kind::Optional || !plan_->captures.empty()) before_[index] = reached_;
        if (step.kind == Kind::Optional) {
            ++depth;
            continue;
        }
        if (step.kind == Kind::End) {
            --depth;
            unite(before_[step.opening], reached_, next_);
        } else {
            advance(step, reached_, next_);
        }
        if (next_.empty() && depth == 0) break;
        if (failure != nullptr && next_.empty() && !reached_.empty()) {
            const Comparison attempt = blame(index, reached_);
            if (attempt.actual_offset > std::max<std::size_t>(best_size, reached_.back().last)) {
                best_size = attempt.actual_offset;
                best_optional = attempt;
            }
        }
        reached_.swap(next_);
    }
    if (index == steps.size() && reached_.back().last == text_.size()) return true;
    if (failure == nullptr) return false;
    *failure = blame(index, reached_);
    if (best_optional && best_size > std::max<std::size_t>(failure->actual_offset, reached_.back().last))
        *failure = *best_optional;
    return false;
}

// Between two wildcards only the earliest match counts, since the second wildcard goes on from there to wherever a
// later one would end. So a window is searched, and doubled until it holds a match; the rest of the text is not read.
// Returns the step to go on from. Captures and {{not}} depend on the later matches too.
std::size_t Matcher::leap(std::size_t index) {
    const std::vector<Step>& steps = plan_->steps;
    if (index == 0 || !steps[index - 1].wild() || steps[index].wild() || reached_.size() != 1) return index;
    const Run starts = reached_.front();
    if (starts.last - starts.first <= first_window || !plan_->captures.empty() || !forbidden_ends_.empty())
        return index;
    const std::size_t wildcard = next_wildcard(index);
    for (std::size_t last = starts.first + first_window; wildcard != index && last < starts.last;
         last += last - starts.first) {
        spare_.assign(1, {starts.first, static_cast<std::uint32_t>(last)});
        for (std::size_t i = index; i < wildcard && !spare_.empty(); ++i) {
            advance(steps[i], spare_, next_);
            while (!next_.empty() && next_.back().first > last) next_.pop_back();
            if (!next_.empty()) next_.back().last = std::min(next_.back().last, static_cast<std::uint32_t>(last));
            spare_.swap(next_);
        }
        if (spare_.empty()) continue;
        reached_.swap(spare_);
        return wildcard;
    }
    return index;
}

// The wildcard that takes in every later match of the steps from `index` up to it; `index` itself if there is none.
std::size_t Matcher::next_wildcard(std::size_t index) const {
    const std::vector<Step>& steps = plan_->steps;
    bool in_one_line = line_end(reached_.front().first) >= reached_.front().last;
    for (std::size_t i = index; i < steps.size(); ++i) {
        const Step& step = steps[i];
        if (step.kind == Kind::AnyText || (step.kind == Kind::AnyInLine && in_one_line)) return i;
        if (step.kind == Kind::Optional || step.kind == Kind::End) break;
        in_one_line = in_one_line && step.kind != Kind::Newline && step.text.find('\n') == std::string::npos &&
                      !(step.pattern && step.pattern->taking['\n'].any());
        if (!in_one_line && steps[index - 1].kind != Kind::AnyText) break;
    }
    return index;
}

void Matcher::advance(const Step& step, const Positions& starts, Positions& ends) const {
    ends.clear();
    if (step.kind == Kind::Pattern) return step.pattern->find_ends(text_, starts, ends);
    for (const Run run : starts) {
        if (step.kind == Kind::Text) {
            find_text(text_, step.text, run, ends);
        } else if (step.wild()) {
            if (ends.empty() || ends.back().last < run.last) add(ends, run.first, wildcard_stop(step, run.last));
        } else {
            for (std::size_t at = run.first; at <= run.last; ++at) {
                if (const std::optional<std::size_t> end = pass(step, at)) add(ends, *end, *end);
            }
        }
    }
}

// For the steps that match in at most one way. A later start never gives an earlier end.
std::optional<std::size_t> Matcher::pass(const Step& step, std::size_t at) const {
    const MatchSettings& settings = plan_->settings;
    if (step.kind == Kind::Number) {
        const std::optional<Number> number = number_at(text_, at);
        if (!number || !close_enough(number->value, step.number, settings.tolerance.value_or(Tolerance{}))) return {};
        return at + number->size;
    }
    const std::string_view wanted = step.kind == Kind::Space ? std::string_view(step.text) : "\n";
    if (text_.substr(at).starts_with(wanted)) return at + wanted.size();
    if (at_line_start(text_, at)) return at;
    if (step.kind == Kind::Newline) return {};
    if (at_line_end(text_, at) || (settings.spaces == Spaces::Collapse && text_[at - 1] == ' ')) return at;
    return {};
}

// How far a wildcard can go from here.
std::size_t Matcher::wildcard_stop(const Step& step, std::size_t at) const {
    const auto run = run_from(forbidden_ends_, at + 1);
    const std::size_t stop = run == forbidden_ends_.end() ? text_.size() : std::max<std::size_t>(run->first - 1, at);
    return step.kind == Kind::AnyText ? stop : std::min(stop, line_end(at));
}

std::size_t Matcher::line_end(std::size_t at) const {
    if (at < last_line_.from || at > last_line_.to) last_line_ = {at, std::min(text_.find('\n', at), text_.size())};
    return last_line_.to;
}

// Why the step at `index`, or the end of the plan, could not follow from any of `starts`.
Comparison Matcher::blame(std::size_t index, const Positions& starts) const {
    const std::size_t furthest = starts.back().last;
    const bool searched = starts.front().first != furthest;
    const bool barred = searched && contains(forbidden_ends_, furthest + 1);
    if (index == plan_->steps.size()) {
        const bool wild = searched || (index > 0 && plan_->steps.back().wild());
        if (wild && contains(forbidden_ends_, furthest + 1)) return blame_forbidden(furthest);
        return {Fit::RunsOn, plan_->size, furthest, Cause::Extra};
    }
    const Step& step = plan_->steps[index];
    std::size_t start = starts.front().first;
    std::size_t size = 0;
    for (const Run run : starts) {
        for (std::size_t at = run.first; at <= run.last && step.kind == Kind::Text; ++at) {
            const std::size_t common = common_size(text_.substr(at), step.text);
            if (common > size) start = at;
            size = std::max(size, common);
        }
    }
    if (barred && start + size <= furthest) return blame_forbidden(furthest);
    const std::size_t offset = step.kind == Kind::Text ? step.origins[size] : step.offset;
    const bool line_found = step.text.find('\n') < size;
    const bool could_follow = furthest == text_.size() && !line_found;
    return {could_follow ? Fit::Lacks : Fit::Differs, offset, start + size,
            searched && !line_found ? Cause::NotFound : Cause::Differs};
}

Comparison Matcher::blame_forbidden(std::size_t at) const {
    Positions ends;
    const auto rule = std::find_if(plan_->forbidden.begin(), plan_->forbidden.end(), [&](const Step& each) {
        find_forbidden(each, ends);
        return contains(ends, at + 1);
    });
    return {Fit::Differs, rule->offset, at, Cause::Forbidden};
}

// Walks back from the end through the sets that reach_end() kept.
Comparison Matcher::capture(Captures& captures) {
    const std::vector<Step>& steps = plan_->steps;
    taken_.assign(steps.size(), std::nullopt);
    std::size_t at = text_.size();
    for (std::size_t index = steps.size(); index-- > 0;) {
        const Step& step = steps[index];
        if (step.kind == Kind::End) {
            if (!contains(before_[index], at)) index = step.opening;
        } else if (step.kind != Kind::Optional) {
            const std::size_t start = start_of(step, before_[index], at);
            taken_[index] = {start, at};
            at = start;
        }
    }
    for (const Capture& each : plan_->captures) {
        const std::optional<Range> range = each.step ? taken_[*each.step] : Range{0, 0};
        if (!range) continue;
        const std::string text = captured_text(each);
        const auto known = each.must_differ ? captures.find(each.name) : captures.try_emplace(each.name, text).first;
        if (known != captures.end() && (known->second == text) == each.must_differ) {
            return {Fit::Differs, each.offset, range->from,
                    each.must_differ ? Cause::SameCapture : Cause::OtherCapture};
        }
    }
    return {};
}

std::size_t Matcher::start_of(const Step& step, const Positions& starts, std::size_t end) const {
    if (step.kind == Kind::Text) return end - step.text.size();
    if (step.kind == Kind::Pattern) return step.pattern->earliest_start(text_, starts, end);
    if (!step.wild()) {
        std::size_t at = end;
        while (!contains(starts, at) || pass(step, at) != end) --at;
        return at;
    }
    if (!step.captured) return contains(starts, end) ? end : std::prev(run_from(starts, end))->last;
    std::size_t from = step.kind == Kind::AnyInLine ? text_.substr(0, end).rfind('\n') + 1 : 0;
    if (contains(forbidden_ends_, end)) return end;
    if (const auto run = run_from(forbidden_ends_, end); run != forbidden_ends_.begin()) {
        from = std::max<std::size_t>(from, std::prev(run)->last);
    }
    return std::max<std::size_t>(from, run_from(starts, from)->first);
}

std::string Matcher::captured_text(const Capture& capture) const {
    const auto taken_by = [&](std::size_t index) {
        const Range range = taken_[index].value_or(Range{0, 0});
        return text_.substr(range.from, range.to - range.from);
    };
    if (capture.step) {
        std::string_view text = taken_by(*capture.step);
        while (!text.empty() && is_white(text.front())) text.remove_prefix(1);
        while (!text.empty() && is_white(text.back())) text.remove_suffix(1);
        return std::string(text);
    }
    std::string words;
    for (std::size_t index = 0; index < plan_->steps.size(); ++index) {
        if (plan_->steps[index].wild()) append_words(words, taken_by(index));
    }
    return words;
}

}  // namespace damips::matching
