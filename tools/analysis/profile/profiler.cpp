#include "tools/analysis/profile/profiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/analysis/profile/statistics.hpp"

namespace damips {
namespace {

constexpr std::size_t most_rows = 20;

struct Row {
    std::uint64_t count;
    std::string text;
};

std::string table(std::string heading, std::vector<Row> rows, std::uint64_t total) {
    std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) { return a.count > b.count; });
    for (std::size_t i = 0; i < std::min(rows.size(), most_rows); ++i) {
        heading +=
            fmt::format("{:>14} {}  {}\n", rows[i].count, percentage(rows[i].count, total), printable(rows[i].text));
    }
    return rows.size() > most_rows ? heading + fmt::format("  ... and {} more\n", rows.size() - most_rows) : heading;
}

}  // namespace

Profiler::Profiler(const Machine& machine, const Checker& checker) : program_(machine.program()), checker_(checker) {
    const Segment& text = program_.segment(SegmentKind::Text);
    by_word_.resize((text.end - text.start) / 4);
    enter(program_.entry);
}

bool Profiler::end() {
    const Address index = (pc_ - program_.segment(SegmentKind::Text).start) / 4;
    ++(index < by_word_.size() ? by_word_[index] : elsewhere_[pc_]);
    ++total_;
    ++stack_.back()->own;
    while (stack_.size() > checker_.depth() + 1) leave();
    if (stack_.size() <= checker_.depth()) enter(checker_.frame(0).function);
    return true;
}

void Profiler::enter(Address function) {
    Function& entered = functions_[function];
    ++entered.calls;
    if (entered.active++ == 0) entered.entered_at = total_;
    stack_.push_back(&entered);
}

void Profiler::leave() {
    Function& left = *stack_.back();
    if (--left.active == 0) left.with_callees += total_ - left.entered_at;
    stack_.pop_back();
}

std::string Profiler::report() const { return total_ == 0 ? "" : by_function() + "\n" + by_line(); }

std::string Profiler::by_function() const {
    std::vector<Row> rows;
    for (const auto& [address, function] : functions_) {
        const Symbol* label = program_.symbol_before(address);
        const std::uint64_t with_callees =
            function.with_callees + (function.active != 0 ? total_ - function.entered_at : 0);
        rows.push_back(
            {function.own,
             fmt::format("{:>12} {:>10}  {}", with_callees, function.calls,
                         label != nullptr && label->address == address ? label->name : program_.describe(address))});
    }
    return table("  instructions         with callees      calls  function\n", std::move(rows), total_);
}

std::string Profiler::by_line() const {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> lines;
    std::vector<Row> rows;
    const auto count = [&](Address address, std::uint64_t times) {
        const Span span = program_.span_at(address);
        if (span.known()) {
            lines[{span.file, program_.sources[span.file].line_at(span.offset)}] += times;
        } else {
            rows.push_back({times, program_.describe(address)});
        }
    };
    for (std::size_t i = 0; i < by_word_.size(); ++i) {
        if (by_word_[i] != 0)
            count(program_.segment(SegmentKind::Text).start + 4 * static_cast<Address>(i), by_word_[i]);
    }
    for (const auto& [address, times] : elsewhere_) count(address, times);
    for (const auto& [place, times] : lines) {
        const SourceFile& file = program_.sources[place.first];
        std::string_view text = file.line_text(place.second);
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        rows.push_back({times, fmt::format("{}:{}  {}", file.name(), place.second, text.substr(0, 60))});
    }
    return table("  instructions         line\n", std::move(rows), total_);
}

}  // namespace damips
