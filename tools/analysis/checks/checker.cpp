#include "tools/analysis/checks/checker.hpp"

#include "tools/analysis/checks/tracker.hpp"

namespace damips {
namespace {

constexpr std::uint32_t wrong_returns_when_stuck = 100000;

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
void Checker::enable(CheckSet checks) { tracker_->reporter.enabled = checks; }
CheckSet Checker::enabled() const { return tracker_->reporter.enabled; }
Observer& Checker::observer() { return *tracker_; }
std::span<const Finding> Checker::findings() const { return tracker_->reporter.reported.findings; }
bool Checker::is_stuck() const {
    return enabled()[static_cast<std::size_t>(Check::ReturnAddress)] &&
           tracker_->now.wrong_returns >= wrong_returns_when_stuck;
}
std::size_t Checker::depth() const { return tracker_->stack.calls.size(); }
Frame Checker::frame(std::size_t index) const { return tracker_->stack.calls[depth() - 1 - index].frame; }

void Checker::edited(Reg reg) {
    if (tracker_->tag_of(reg) != checks::tag::kernel_only) tracker_->tag_of(reg) = checks::tag::excused;
}

void Checker::edited(Address address, std::uint32_t size) {
    if (checks::Tag* tags = tracker_->shadow.find(address, size)) std::fill_n(tags, size, checks::tag::excused);
}

CheckerSnapshot Checker::save(const CheckerSnapshot* earlier) const {
    CheckerSnapshot snapshot{
        {}, std::make_shared<CheckerSnapshot::Rest>(CheckerSnapshot::Rest{tracker_->now, tracker_->reporter.reported})};
    for_each_buffer(*tracker_, [&](const auto& buffer, std::size_t index) {
        snapshot.buffers.emplace_back(std::as_bytes(std::span(buffer)),
                                      earlier != nullptr ? &earlier->buffers[index] : nullptr);
    });
    return snapshot;
}

void Checker::restore(const CheckerSnapshot& snapshot) {
    tracker_->now = snapshot.rest->tracked;
    tracker_->reporter.reported = snapshot.rest->reported;
    for_each_buffer(*tracker_, [&](auto& buffer, std::size_t index) {
        buffer.resize(snapshot.buffers[index].size() / sizeof buffer[0]);
        snapshot.buffers[index].copy_to(std::as_writable_bytes(std::span(buffer)));
    });
    tracker_->resume();
}

}  // namespace damips
