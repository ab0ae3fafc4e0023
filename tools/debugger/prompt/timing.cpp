// The pipeline, the caches and the predictor at the present step.

#include "tools/analysis/timing/report.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::uint64_t usual_rows = 8;

void say_lines(const Session& session, const std::string& lines) { session.options.write(Stream::Output, lines); }

void retime(Session& session, const std::optional<timing::Settings>& settings) {
    session.debugger->start_retiming(settings);
    if (session.debugger->resume(session.options.interrupted).kind == Event::Kind::Interrupted)
        show_stop(session, "Interrupted");
}

const timing::Timing& model(Session& session) {
    if (session.debugger->timing() == nullptr) retime(session, timing::Settings());
    return *session.debugger->timing();
}

void set_or_show(Session& session, std::string_view arguments) {
    if (arguments == "off") return retime(session, std::nullopt);
    if (arguments == "lines") return say_lines(session, timing::costliest_lines_text(model(session)));
    if (!arguments.empty()) {
        const timing::Timing* now = session.debugger->timing();
        timing::Settings settings = now != nullptr ? now->settings() : timing::Settings();
        try {
            const std::string_view name = take_word(arguments);
            timing::apply(settings, name, arguments);
        } catch (const timing::SettingError& error) {
            throw RequestError(error.what());
        }
        retime(session, settings);
    }
    say_lines(session, timing::totals_text(model(session)));
}

void show_pipeline(Session& session, std::string_view arguments) {
    const std::uint64_t count = arguments.empty() ? usual_rows : parse_number(arguments);
    require(count >= 1 && count <= timing::Pipeline::remembered,
            fmt::format("the chart can show from 1 to {} instructions", timing::Pipeline::remembered));
    const timing::Timing& timed = model(session);
    const timing::Chart chart = timing::latest_chart(timed, static_cast<std::size_t>(count));
    require(!chart.rows.empty(), "no instruction has run yet; `stepi` runs one");
    say_lines(session, timing::chart_text(chart) + timing::stages_text(timing::latest_chart(timed, usual_rows)));
}

template <bool Data>
void show_cache(Session& session, std::string_view /*arguments*/) {
    const timing::Timing* timed = session.debugger->timing();
    const auto* cache = timed == nullptr ? nullptr : Data ? &timed->pipeline().dcache : &timed->pipeline().icache;
    require(cache != nullptr && cache->has_value(),
            fmt::format("there is no such cache; add one with `timing {}cache size=128,block=16,ways=2`",
                        Data ? 'd' : 'i'));
    say_lines(session, timing::cache_text(**cache));
}

void show_predictor(Session& session, std::string_view /*arguments*/) {
    say_lines(session, timing::predictor_text(model(session)));
}

constexpr Command commands[] = {
    {"timing", "", "[lines|off|SETTING VALUE]", "Count cycles, or change the model, as in `timing forwarding off`",
     set_or_show, Repeat::Nothing, true},
    {"pipeline", "", "[N]", "Chart the last instructions against cycles", show_pipeline, Repeat::Nothing, true},
    {"dcache", "", "", "Show the data cache and its last access", show_cache<true>, Repeat::Nothing, true},
    {"icache", "", "", "Show the instruction cache", show_cache<false>, Repeat::Nothing, true},
    {"predictor", "", "", "Show the branch predictor's table", show_predictor, Repeat::Nothing, true},
};

}  // namespace

std::span<const Command> timing_commands() { return commands; }

std::string cost_of_line(const Session& session, SourceLine line) {
    const timing::Timing* timed = session.debugger->timing();
    if (timed == nullptr) return "";
    timing::Costs costs;
    for (const auto& [address, each] : timed->pipeline().by_address) {
        const auto at = line_of(session.program(), session.program().span_at(address));
        if (at && at->file == line.file && at->line == line.line) costs += each;
    }
    return timing::summary_of(costs);
}

}  // namespace damips::debug::prompt
