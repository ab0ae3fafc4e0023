#include "tools/grader/transcript/plan.hpp"

#include <map>

#include "tools/grader/transcript/notation.hpp"

namespace damips::matching {
namespace {

using Kind = Step::Kind;

// A transcript tends to repeat a few patterns, and each automaton takes some kilobytes.
class Patterns {
public:
    explicit Patterns(bool fold_case) : fold_case_(fold_case) {}

    std::shared_ptr<const Pattern> get(const std::string& source) {
        std::shared_ptr<const Pattern>& pattern = known_[source];
        if (!pattern) pattern = parse_pattern(source, fold_case_).pattern;
        return pattern;
    }

private:
    bool fold_case_;
    std::map<std::string, std::shared_ptr<const Pattern>> known_;
};

class Planner {
public:
    Planner(const MatchSettings& settings, Patterns& patterns, TidiedLines& known_lines)
        : plan_{.settings = settings}, patterns_(patterns), known_lines_(known_lines) {
        if (!settings.skip.empty()) plan_.skip = patterns.get(settings.skip);
    }

    Plan plan(const ExpectedExchange& exchange, bool open_ended) {
        for (const Piece& piece : exchange.output) {
            if (piece.kind == Piece::Kind::Text) {
                for (std::size_t i = 0; i < piece.text.size(); ++i) {
                    pending_origins_.push_back(static_cast<std::uint32_t>(plan_.size + i));
                }
                pending_ += piece.text;
            } else {
                marker(piece);
            }
            plan_.size += piece.text.size();
        }
        flush(true);
        const bool ends_wild = !plan_.steps.empty() && plan_.steps.back().kind == Kind::AnyText;
        if (!ends_wild && open_ended) push(Kind::AnyText);
        if (!ends_wild && !open_ended && plan_.settings.ignore_blank_lines) push(Kind::Newline);
        return std::move(plan_);
    }

private:
    void marker(const Piece& piece) {
        if (piece.kind == Piece::Kind::NotText || piece.kind == Piece::Kind::NotPattern) return forbid(piece);
        Capture capture{piece.capture, piece.must_differ, plan_.size};
        if (piece.kind != Piece::Kind::FreeText) {
            flush(false);
            capture.step = plan_.steps.size();
            marker_step(piece);
            plan_.steps.back().captured = !piece.capture.empty();
            starts_line_ = piece.kind == Piece::Kind::AnyText ||
                           (starts_line_ && (piece.kind == Piece::Kind::Optional || piece.kind == Piece::Kind::End));
        }
        if (!piece.capture.empty()) plan_.captures.push_back(std::move(capture));
    }

    void marker_step(const Piece& piece) {
        if (piece.kind == Piece::Kind::Optional) {
            open_.push_back(plan_.steps.size());
            push(Kind::Optional);
        } else if (piece.kind == Piece::Kind::End) {
            push(Kind::End).opening = open_.back();
            open_.pop_back();
        } else if (piece.kind == Piece::Kind::Pattern) {
            push(Kind::Pattern).pattern = patterns_.get(piece.argument);
        } else {
            push(piece.kind == Piece::Kind::AnyText ? Kind::AnyText : Kind::AnyInLine);
        }
    }

    void forbid(const Piece& piece) {
        Step step{.offset = plan_.size};
        if (piece.kind == Piece::Kind::NotPattern) {
            step.kind = Kind::Pattern;
            step.pattern = patterns_.get(piece.argument);
        } else {
            tidy(piece.argument, plan_.settings, nullptr, step.text);
            if (step.text.empty()) return;
        }
        plan_.forbidden.push_back(std::move(step));
    }

    Step& push(Kind kind) { return plan_.steps.emplace_back(Step{.kind = kind, .offset = plan_.size}); }

    // Turns the text since the last marker into steps. White space at its ends depends on what the markers match.
    void flush(bool ends_exchange) {
        if (plan_.skip || !plan_.settings.tidy.empty()) tidy_whole_lines(ends_exchange);
        if (pending_.empty()) return;
        starts_line_ = pending_.ends_with('\n');
        std::size_t from = 0;
        std::size_t to = pending_.size();
        while (from < to && is_white(pending_[from])) ++from;
        while (from < to && is_white(pending_[to - 1])) --to;
        white_space(0, from);
        words(from, to);
        white_space(to, pending_.size());
        pending_.clear();
        pending_origins_.clear();
    }

    // Whole lines are skipped and rewritten as printed ones are, so that a recorded transcript needs no editing.
    void tidy_whole_lines(bool ends_exchange) {
        const WholeLines whole{plan_.skip.get(), known_lines_};
        MatchSettings settings = plan_.settings;
        settings.ignore_blank_lines = false;
        std::string kept;
        Origins kept_origins;
        std::string tidied;
        Origins origins;
        for (std::string_view rest = pending_; !rest.empty();) {
            const auto origin = pending_origins_.end() - std::ssize(rest);
            const bool whole_start = starts_line_ || rest.size() < pending_.size();
            const std::string_view line = notation::take_line(rest);
            if (whole_start && (ends_exchange || line.ends_with('\n'))) {
                tidy(line, settings, &whole, tidied, &origins);
                kept += tidied;
                for (const std::uint32_t offset : origins) kept_origins.push_back(origin[offset]);
            } else {
                kept += line;
                kept_origins.insert(kept_origins.end(), origin, origin + std::ssize(line));
            }
        }
        pending_ = std::move(kept);
        pending_origins_ = std::move(kept_origins);
    }

    void white_space(std::size_t from, std::size_t to) {
        const MatchSettings& settings = plan_.settings;
        for (std::size_t at = from; at < to; ++at) {
            if (pending_[at] == '\n') {
                const bool after_text = !plan_.steps.empty() && plan_.steps.back().kind == Kind::Text &&
                                        !plan_.steps.back().text.ends_with('\n');
                if (after_text || !settings.ignore_blank_lines) {
                    literal('\n', pending_origins_[at]);
                } else {
                    push(Kind::Newline).offset = pending_origins_[at];
                }
            } else if (settings.spaces == Spaces::Exact) {
                literal(pending_[at], pending_origins_[at]);
            } else {
                at = spaces(at, to) - 1;
            }
        }
    }

    // Returns the end of the run.
    std::size_t spaces(std::size_t from, std::size_t to) {
        std::size_t end = from;
        while (end < to && is_space(pending_[end])) ++end;
        const bool at_edge = (from > 0 && pending_[from - 1] == '\n') || (end < to && pending_[end] == '\n');
        if (at_edge || plan_.settings.spaces == Spaces::Ignore) return end;
        Step& step = push(Kind::Space);
        step.offset = pending_origins_[from];
        step.text = plan_.settings.spaces == Spaces::Trim ? pending_.substr(from, end - from) : " ";
        return end;
    }

    void words(std::size_t from, std::size_t to) {
        std::string text;
        Origins origins;
        tidy(std::string_view(pending_).substr(from, to - from), plan_.settings, nullptr, text, &origins);
        for (std::size_t at = 0; at < text.size();) {
            const std::uint32_t origin = pending_origins_[from + origins[at]];
            if (const auto number = plan_.settings.tolerance ? number_at(text, at) : std::nullopt) {
                plan_.steps.push_back({.kind = Kind::Number, .offset = origin, .number = number->value});
                at += number->size;
            } else {
                literal(text[at++], origin);
            }
        }
    }

    void literal(char byte, std::uint32_t origin) {
        if (plan_.steps.empty() || plan_.steps.back().kind != Kind::Text) push(Kind::Text).offset = origin;
        plan_.steps.back().text += byte;
        plan_.steps.back().origins.push_back(origin);
    }

    Plan plan_;
    Patterns& patterns_;
    TidiedLines& known_lines_;
    std::string pending_;
    Origins pending_origins_;
    bool starts_line_ = true;  // Whether the pending text does.
    std::vector<std::size_t> open_;
};

}  // namespace

void plan_exchanges(Transcript& transcript) {
    Patterns patterns(transcript.settings.ignore_case);
    TidiedLines known_lines;
    for (ExpectedExchange& exchange : transcript.exchanges) {
        if (transcript.settings == MatchSettings{} && !exchange.has_markers()) continue;
        const bool open_ended = transcript.facts.unfinished && &exchange == &transcript.exchanges.back();
        exchange.plan =
            std::make_shared<Plan>(Planner(transcript.settings, patterns, known_lines).plan(exchange, open_ended));
    }
}

}  // namespace damips::matching
