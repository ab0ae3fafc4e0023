#include "tools/debugger/engine/timeline.hpp"

#include <iterator>

namespace damips::debug {
namespace {

// A snapshot compares all memory, which should not take much longer than the steps between two of them.
constexpr std::size_t bytes_per_step = 64;

// The gap between snapshots may grow to this fraction of their distance from the present.
constexpr double widest_gap = 0.5;

constexpr std::uint64_t longest_advance = 500000;

// Unobserved steps cost so much less that snapshots can be this many times further apart.
constexpr std::uint64_t unobserved_spacing = 10;

}  // namespace

Timeline::Timeline(const PreparedProgram& prepared, Host host, HistoryOptions options, const Equipper& equip)
    : options_(options), journal_(std::move(host)), process_(prepared, journal_.host()), interval_(options.interval) {
    equip(process_);
    journal_.attach(machine_);
    take_snapshot();
    arrive();
}

Stop Timeline::advance(std::uint64_t until) {
    return advance(until, [this](std::uint64_t budget) { return analyses_.run(machine_, budget); });
}

Stop Timeline::advance(std::uint64_t until, const Runner& run) {
    if (!observed_since_ && !ending_) {
        analyses_.join();
        observed_since_ = now();
    }
    return run_until(until, interval_, run);
}

Stop Timeline::advance_unobserved(std::uint64_t until) {
    return run_until(until, interval_ * unobserved_spacing, [this](std::uint64_t budget) {
        const std::uint64_t start = now();
        const Stop stop = machine_.run(budget);
        if (now() != start) observed_since_.reset();
        unobserved_until_ = std::max(unobserved_until_, now());
        return stop;
    });
}

Stop Timeline::seek(std::uint64_t step) {
    const bool is_far = step - now() > options_.lead && now() < unobserved_until_;
    return is_far ? advance_unobserved(step - options_.lead) : advance(step);
}

Stop Timeline::run_until(std::uint64_t until, std::uint64_t spacing, const Runner& run) {
    if (ending_) return *ending_;
    const std::uint64_t start = now();
    until = std::min({until, std::max(snapshot_before(start) + spacing, start + 1), start + longest_advance});
    if (const auto edit = edits_.upper_bound(start); edit != edits_.end()) until = std::min(until, edit->first);
    const auto next = moments_.upper_bound(start);
    if (next != moments_.end()) until = std::min(until, next->first);

    const Stop stop = run(until - start);
    if (!stop.resumable()) ending_ = stop;
    if (ending_ && observed_since_) analyses_.conclude();
    begun_ = stop.reason == StopReason::NeedsInput || ending_;
    if (now() == start || ending_) return stop;
    if (!begun_ && next != moments_.end() && next->first == now()) {
        if (observed_since_.value_or(now()) < next->second.observed_since)
            save_analyses(next->second, &std::prev(next)->second);
    } else if (!begun_ && now() >= snapshot_before(now()) + spacing && edits_.count(now()) == 0) {
        take_snapshot();
    }
    arrive();
    return stop;
}

// Both parts may be done twice, as when a snapshot was taken after them.
void Timeline::arrive() {
    settle(machine_, analyses_.observer());
    const auto [first, last] = edits_.equal_range(now());
    for (auto edit = first; edit != last; ++edit) apply(edit->second);
}

void Timeline::reequip(const Equipper& equip) {
    observe_from_start();
    restore(moments_.at(0));
    equip(process_);
    for (auto& [step, moment] : moments_) {
        moment.analyses.reset();
        moment.observed_since = step;
    }
    save_analyses(moments_.at(0), nullptr);
}

// Half of one will do, so that going back a little needs no long replay.
bool Timeline::has_lead(std::uint64_t observed_since, std::uint64_t step) const {
    return observed_since == 0 || step - observed_since >= options_.lead / 2;
}

void Timeline::approach(std::uint64_t step) {
    auto nearest = std::prev(moments_.upper_bound(step));
    while (!has_lead(nearest->second.observed_since, step)) --nearest;
    const bool is_past = now() > step || (now() == step && begun_);
    if (is_past || now() < nearest->first || !has_lead(observed_since_.value_or(now()), step)) restore(nearest->second);
}

void Timeline::restore(const Moment& moment) {
    journal_.rewind(moment.journal_cursor);
    moment.machine.restore(machine_);
    observed_since_ = moment.analyses ? std::optional(moment.observed_since) : std::nullopt;
    if (moment.analyses) analyses_.restore(*moment.analyses);
    ending_.reset();
    begun_ = false;
    arrive();
}

std::uint64_t Timeline::snapshot_before(std::uint64_t step) const {
    return std::prev(moments_.upper_bound(step))->first;
}

std::uint64_t Timeline::snapshot_before_output(std::uint64_t bytes) const {
    std::uint64_t found = 0;
    for (const auto& [step, moment] : moments_) {
        if (moment.machine.state().services.output_bytes <= bytes) found = step;
    }
    return found;
}

bool Timeline::edit(const Place& place, std::string_view bytes) {
    if (bytes.size() != place.size || !contents_of(place, machine_)) return false;
    if (machine_.has_exited()) return false;
    // An instruction that faulted may have consumed input, which a replay of the edited run would not.
    const std::uint64_t step = now();
    journal_.repeat_output(false);
    for (approach(step); now() < step && !ending_;) seek(step);
    if (ending_) return false;

    journal_.forget_future();
    unobserved_until_ = std::min(unobserved_until_, step);
    moments_.erase(moments_.upper_bound(step), moments_.end());
    edits_.erase(edits_.upper_bound(step), edits_.end());
    apply(edits_.emplace(step, Edit{place, std::string(bytes)})->second);
    return true;
}

void Timeline::apply(const Edit& edit) {
    const Place& place = edit.place;
    const std::uint64_t value = number_in(edit.bytes);
    if (place.kind == Place::Kind::Pc) machine_.set_pc(static_cast<Address>(value));
    if (place.kind == Place::Kind::Memory) {
        machine_.write_bytes(place.address, edit.bytes);
        analyses_.edited(place.address, place.size);
    }
    for (unsigned i = 0; place.kind == Place::Kind::Register && i < place.size / 4; ++i) {
        const Reg reg = i == 0 ? place.reg : partner_of(place.reg);
        machine_.set(reg, static_cast<Word>(value >> 32 * i));
        analyses_.edited(reg);
    }
}

void Timeline::save_analyses(Moment& moment, const Moment* earlier) const {
    moment.observed_since = observed_since_.value_or(now());
    if (observed_since_) moment.analyses = analyses_.save(earlier != nullptr ? earlier->analyses.get() : nullptr);
}

void Timeline::take_snapshot() {
    const Moment* earlier = moments_.empty() ? nullptr : &moments_.at(snapshot_before(now()));
    Moment moment{Snapshot(machine_, earlier != nullptr ? &earlier->machine : nullptr), journal_.cursor()};
    save_analyses(moment, earlier);
    const std::size_t size = moment.machine.size() + (moment.analyses ? moment.analyses->size() : 0);
    interval_ = options_.interval * std::max<std::uint64_t>(1, size / bytes_per_step / HistoryOptions{}.interval);
    moments_.emplace(now(), std::move(moment));
    thin();
}

// Drops the snapshots that would leave the smallest gaps for their distance from the present.
void Timeline::thin() {
    for (;;) {
        auto cheapest = moments_.end();
        double least = 0;
        for (auto moment = std::next(moments_.begin()); moment != moments_.end(); ++moment) {
            if (moment->first == now()) continue;
            const auto next = std::next(moment);
            const std::uint64_t gap =
                (next != moments_.end() ? next->first : journal_.frontier()) - std::prev(moment)->first;
            const std::uint64_t distance = std::max(moment->first, now()) - std::min(moment->first, now());
            const double loss = static_cast<double>(gap) / static_cast<double>(distance);
            if (cheapest == moments_.end() || loss < least) {
                cheapest = moment;
                least = loss;
            }
        }
        if (cheapest == moments_.end() || (least > widest_gap && snapshot_memory() <= options_.max_memory)) return;
        moments_.erase(cheapest);
    }
}

std::size_t Timeline::snapshot_memory() const {
    std::size_t bytes = 0;
    for (const auto& [step, moment] : moments_) {
        bytes += moment.machine.share_of_memory() + (moment.analyses ? moment.analyses->share_of_memory() : 0);
    }
    return bytes;
}

std::size_t Timeline::memory() const { return snapshot_memory() + journal_.memory(); }

}  // namespace damips::debug
