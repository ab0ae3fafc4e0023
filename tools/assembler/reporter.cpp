#include "tools/assembler/reporter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "emulator/text/text.hpp"

namespace damips::assembler {
namespace {

constexpr std::size_t most_kept = 1000;      // Of errors, and of warnings.
constexpr std::size_t most_repeats = 10000;  // Of errors in macros: each costs a search for a suggestion.
constexpr std::size_t most_calls_shown = 4;

}  // namespace

void Reporter::error(Place place, Message message, Advice advice, std::vector<Note> notes) {
    if (stopped_) return;
    const bool is_new = add(Severity::Error, place, std::move(message), std::move(advice), std::move(notes));
    if (is_new ? ++errors_ < most_kept : ++repeats_ < most_repeats) return;
    diagnostics_.push_back({.message = {"too-many-errors", "gave up after {} errors", errors_ + repeats_}});
    stopped_ = true;
}

void Reporter::warning(Place place, Message message, Advice advice) {
    if (warnings_ == most_kept) return;
    if (add(Severity::Warning, place, std::move(message), std::move(advice))) ++warnings_;
}

void Reporter::fatal(Place place, Message message, Advice advice) {
    error(place, std::move(message), std::move(advice));
    stopped_ = true;
}

bool Reporter::add(Severity severity, Place place, Message message, Advice advice, std::vector<Note> notes) {
    if (stopped_) return false;
    // Our start-up code is not to blame for a missing `main`.
    if (place.span.known() && severity == Severity::Warning && files_[place.span.file].built_in()) place = {};
    // A mistake in a macro is one mistake, however often the macro is called.
    if (!seen_.insert(fmt::format("{} {} {}", place.span.file, place.span.offset, message.text)).second) return false;
    const std::string_view source = place.span.known() ? std::string_view(files_[place.span.file].text()) : "";
    const std::string_view spanned =
        source.substr(std::min<std::size_t>(place.span.offset, source.size()), place.span.length);
    Diagnostic diagnostic = diagnose(place.span, spanned, std::move(message), std::move(advice));
    diagnostic.severity = severity;
    diagnostic.notes = std::move(notes);
    for (std::size_t shown = 1; place.expansion != 0; ++shown) {
        const Expansion& expansion = expansions_[place.expansion - 1];
        place = expansion.call;
        if (shown >= most_calls_shown && place.expansion != 0) continue;
        diagnostic.notes.push_back({place.span, "in this call of the macro " + quoted_name(expansion.macro)});
    }
    diagnostics_.push_back(std::move(diagnostic));
    return true;
}

std::uint32_t Reporter::add_expansion(std::string_view macro, Place call) {
    expansions_.push_back({macro, call, call.expansion == 0 ? call.span : outermost_call(call)});
    return static_cast<std::uint32_t>(expansions_.size());
}

Span Reporter::outermost_call(Place place) const {
    return place.expansion == 0 ? Span{} : expansions_[place.expansion - 1].outermost;
}

std::vector<Diagnostic> Reporter::take() {
    std::stable_sort(diagnostics_.begin(), diagnostics_.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.span.file, a.span.offset) < std::tie(b.span.file, b.span.offset);
    });
    return std::move(diagnostics_);
}

}  // namespace damips::assembler
