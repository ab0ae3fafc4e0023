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

Profile::Profile(const Program& program) {
    const Segment& text = program.segment(SegmentKind::Text);
    by_word.resize((text.end - text.start) / 4);
    enter(program.entry);
}

void Profile::enter(Address function) {
    const auto [index, is_new] = indices.emplace(function, functions.size());
    if (is_new) functions.emplace_back();
    Function& entered = functions[index->second];
    ++entered.calls;
    if (entered.active++ == 0) entered.entered_at = total;
    stack.push_back(index->second);
}

void Profile::leave() {
    Function& left = functions[stack.back()];
    if (--left.active == 0) left.with_callees += total - left.entered_at;
    stack.pop_back();
}

std::size_t Profile::size() const {
    return (by_word.size() + elsewhere.size() + stack.size()) * sizeof total + functions.size() * sizeof(Function);
}

bool Profiler::end() {
    const Address index = (pc_ - program_.segment(SegmentKind::Text).start) / 4;
    ++(index < state.by_word.size() ? state.by_word[index] : state.elsewhere[pc_]);
    ++state.total;
    ++state.functions[state.stack.back()].own;
    while (state.stack.size() > checker_.depth() + 1) state.leave();
    if (state.stack.size() <= checker_.depth()) state.enter(checker_.frame(0).function);
    return true;
}

std::string Profiler::report() const { return state.total == 0 ? "" : by_function() + "\n" + by_line(); }

std::string Profiler::by_function() const {
    std::vector<Row> rows;
    for (const auto& [address, index] : state.indices) {
        const Profile::Function& function = state.functions[index];
        const Symbol* label = program_.function_at(address);
        const std::uint64_t with_callees =
            function.with_callees + (function.active != 0 ? state.total - function.entered_at : 0);
        rows.push_back({function.own, fmt::format("{:>12} {:>10}  {}", with_callees, function.calls,
                                                  label != nullptr ? label->name : program_.describe(address))});
    }
    return table("  instructions         with callees      calls  function\n", std::move(rows), state.total);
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
    for (std::size_t i = 0; i < state.by_word.size(); ++i) {
        if (state.by_word[i] != 0)
            count(program_.segment(SegmentKind::Text).start + 4 * static_cast<Address>(i), state.by_word[i]);
    }
    for (const auto& [address, times] : state.elsewhere) count(address, times);
    for (const auto& [place, times] : lines) {
        const SourceFile& file = program_.sources[place.first];
        std::string_view text = file.line_text(place.second);
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        rows.push_back({times, fmt::format("{}:{}  {}", file.name(), place.second, text.substr(0, 60))});
    }
    return table("  instructions         line\n", std::move(rows), state.total);
}

}  // namespace damips
