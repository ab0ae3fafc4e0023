#include "tools/analysis/checks/checker.hpp"

#include <utility>

#include "emulator/machine/memory/paged_copy.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips {
namespace {

constexpr std::uint32_t wrong_returns_when_stuck = 100000;

struct SavedChecker final : SavedAnalysis {
    std::vector<PagedCopy> buffers;  // Whatever grows with the guest's memory or its depth of calls.
    checks::Tracked tracked;
    checks::Reported reported;

    [[nodiscard]] std::size_t size() const override { return sum(&PagedCopy::size); }
    [[nodiscard]] std::size_t share_of_memory() const override { return sum(&PagedCopy::share_of_memory); }

    [[nodiscard]] std::size_t sum(std::size_t (PagedCopy::*measure)() const) const {
        std::size_t bytes = 0;
        for (const PagedCopy& buffer : buffers) bytes += (buffer.*measure)();
        return bytes;
    }
};

// Visits what grows with the guest, always in the same order.
void for_each_buffer(checks::Tracker& tracker, auto visit) {
    visit(tracker.shadow.data, 0);
    visit(tracker.shadow.stack, 1);
    visit(tracker.stack.calls, 2);
    visit(tracker.stack.restores, 3);
}

}  // namespace

Checker::Checker(Machine& machine, CheckSet checks) : tracker_(std::make_unique<checks::Tracker>(machine, checks)) {}
Checker::~Checker() = default;

void Checker::reset() { tracker_->reset(); }
void Checker::join() { tracker_->join(); }
void Checker::enable(CheckSet checks) { tracker_->reporter.enabled = checks; }
CheckSet Checker::enabled() const { return tracker_->reporter.enabled; }
Observer& Checker::observer() { return *tracker_; }
std::span<const Finding> Checker::findings() const { return tracker_->reporter.reported.findings; }
bool Checker::is_stuck() const {
    return enabled()[static_cast<std::size_t>(Check::ReturnAddress)] &&
           tracker_->now.wrong_returns >= wrong_returns_when_stuck;
}
bool Checker::loops_for_ever() const {
    const checks::Reported& reported = tracker_->reporter.reported;
    return reported.loops_for_ever && !reported.recurses_for_ever;
}
void Checker::explain(const Stop& stop, Diagnostic& explanation) const { tracker_->explain(stop, explanation); }

void Checker::conclude() {
    checks::Reported& reported = tracker_->reporter.reported;
    for (auto& [array, finding] : std::exchange(reported.doubtful, {})) reported.findings.push_back(std::move(finding));
}

std::size_t Checker::depth() const { return tracker_->stack.calls.size(); }
std::int64_t Checker::level() const { return static_cast<std::int64_t>(depth()) - tracker_->now.unseen_returns; }
Frame Checker::frame(std::size_t index) const { return tracker_->stack.calls[depth() - 1 - index].frame; }

std::map<Reg, Word> Checker::saved_by_callees(std::size_t count) const {
    const checks::CallStack& stack = tracker_->stack;
    std::map<Reg, Word> values;
    for (std::size_t i = stack.calls[depth() - count].first_restore; i < stack.restores.size(); ++i) {
        values.try_emplace(stack.restores[i].reg, stack.restores[i].value);
    }
    return values;
}

bool Checker::holds_unset_value(Reg reg) const {
    const checks::Tag tag = tracker_->tag_of(reg);
    return tag >= checks::tag::first_origin &&
           tracker_->now.origins[tag - checks::tag::first_origin].kind < checks::Origin::Kind::Call;
}

void Checker::edited(Reg reg) {
    tracker_->now.loop_probe.give_up(tracker_->machine.steps());
    if (reg == Reg::Ra) tracker_->now.edited_return = tracker_->machine.get(reg);
    if (tracker_->tag_of(reg) != checks::tag::kernel_only) tracker_->tag_of(reg) = checks::tag::excused;
}

void Checker::edited(Address address, std::uint32_t size) {
    tracker_->now.loop_probe.give_up(tracker_->machine.steps());
    if (checks::Tag* tags = tracker_->shadow.find(address, size)) std::fill_n(tags, size, checks::tag::excused);
}

std::unique_ptr<SavedAnalysis> Checker::save(const SavedAnalysis* earlier) const {
    const auto* before = static_cast<const SavedChecker*>(earlier);
    auto saved = std::make_unique<SavedChecker>();
    saved->tracked = tracker_->now;
    saved->reported = tracker_->reporter.reported;
    for_each_buffer(*tracker_, [&](const auto& buffer, std::size_t index) {
        saved->buffers.emplace_back(std::as_bytes(std::span(buffer)),
                                    before != nullptr ? &before->buffers[index] : nullptr);
    });
    return saved;
}

void Checker::restore(const SavedAnalysis& saved) {
    const auto& snapshot = static_cast<const SavedChecker&>(saved);
    tracker_->now = snapshot.tracked;
    tracker_->reporter.reported = snapshot.reported;
    for_each_buffer(*tracker_, [&](auto& buffer, std::size_t index) {
        buffer.resize(snapshot.buffers[index].size() / sizeof buffer[0]);
        snapshot.buffers[index].copy_to(std::as_writable_bytes(std::span(buffer)));
    });
    tracker_->resume();
}

}  // namespace damips
