#include "tools/debugger/engine/stop_conditions.hpp"

#include <algorithm>
#include <utility>

#include "emulator/machine/interpreter/careful_loop.hpp"

namespace damips::debug {

StopConditions::StopConditions(Process& process, std::vector<Breakpoint>& breakpoints, Direction direction,
                               Stride stride)
    : machine_(process.machine()),
      checker_(process.checker()),
      analyses_(process.analyses().observer()),
      breakpoints_(breakpoints),
      forward_(direction == Direction::Forward),
      stride_(stride),
      start_pc_(machine_.pc()),
      start_level_(checker_.level()),
      looked_at_(machine_.steps()) {}

bool StopConditions::has_work() const {
    return stride_ != Stride::Continue ||
           std::any_of(breakpoints_.begin(), breakpoints_.end(), [](const Breakpoint& each) { return each.enabled; });
}

// Breakpoints may be changed, and the machine moved, between two runs of one motion.
Stop StopConditions::run(std::uint64_t budget) {
    may_break_.reset();
    watched_.clear();
    reads_.clear();
    writes_.clear();
    touched_.clear();
    may_land_.clear();
    for (Breakpoint& breakpoint : breakpoints_) {
        if (!breakpoint.enabled) continue;
        for (const Address address : breakpoint.addresses) may_break_.set(address / 4 % may_break_.size());
        if (breakpoint.watch) watch(breakpoint);
    }
    reads_.sort();
    writes_.sort();
    return run_observed(machine_, *this, budget);
}

void StopConditions::watch(Breakpoint& breakpoint) {
    const auto& [place, access] = *breakpoint.watch;
    if (access == Access::Read || access == Access::ReadOrWrite) reads_.add(place, watched_.size());
    if (access != Access::Read) writes_.add(place, watched_.size());
    // A delayed load changes its register one instruction after it is reported.
    if (machine_.program().delayed_loads && access == Access::Change && place.kind == Place::Kind::Register) {
        may_land_.push_back(watched_.size());
    }
    watched_.push_back({&breakpoint, contents_of(place, machine_).value_or("")});
}

void StopConditions::look_here() {
    if (!hit_) look_at(machine_.pc());
}

bool StopConditions::begin(Address pc, const Slot& instruction) {
    pc_ = pc;
    if (stride_ != Stride::Continue || may_break_[pc / 4 % may_break_.size()]) look_at(pc);
    if (forward_ && hit_) return false;
    return analyses_.begin(pc, instruction);
}

void StopConditions::look_at(Address pc) {
    const std::uint64_t now = machine_.hardware().state.cpu.steps;
    if (forward_ && std::exchange(looked_at_, now) == now) return;
    if (has_arrived(pc)) hit_ = {now, {}};
    for (Breakpoint& breakpoint : breakpoints_) {
        if (!breakpoint.is_at(pc) || (breakpoint.trace && !forward_) || !accepts(breakpoint)) continue;
        if (breakpoint.trace) {
            breakpoint.trace(machine_);
        } else {
            hit_ = {now, {.kind = Event::Kind::Breakpoint, .breakpoint = breakpoint.id}};
        }
    }
}

bool StopConditions::has_arrived(Address pc) const {
    switch (stride_) {
        case Stride::Instruction:
            return true;
        case Stride::InstructionOver:
            return checker_.level() <= start_level_;
        case Stride::Line:
            return starts_another_line(pc);
        case Stride::LineOver:
            return checker_.level() <= start_level_ && starts_another_line(pc);
        case Stride::MacroOver:
            return checker_.level() <= start_level_ && !is_in_same_macro(pc) && starts_another_line(pc);
        case Stride::Out:
            return checker_.level() < start_level_ && !machine_.program().is_built_in(pc);
        case Stride::Continue:
            break;
    }
    return false;
}

// Coming round to the same statement again counts; going on to a later statement of the same line does not.
bool StopConditions::starts_another_line(Address pc) const {
    const Program& program = machine_.program();
    const LineEntry* from = program.line_at(start_pc_);
    const LineEntry* here = program.line_at(pc);
    if (from == nullptr || !from->span.known()) return true;
    if (here == nullptr || here->address != pc || !here->span.known() || program.is_built_in(pc)) return false;
    const SourceFile& file = program.sources[here->span.file];
    const bool same_line = here->span.file == from->span.file && here->expanded_at == from->expanded_at &&
                           file.line_at(here->span.offset) == file.line_at(from->span.offset);
    return !same_line || here <= from;
}

bool StopConditions::is_in_same_macro(Address pc) const {
    const LineEntry* from = machine_.program().line_at(start_pc_);
    const LineEntry* here = machine_.program().line_at(pc);
    return from != nullptr && here != nullptr && from->expanded_at.known() && here->expanded_at == from->expanded_at;
}

bool StopConditions::accepts(Breakpoint& breakpoint) {
    return breakpoint.applies(machine_) && (!forward_ || breakpoint.count_hit());
}

void StopConditions::read(Reg reg) {
    reads_.find(reg, touched_);
    analyses_.read(reg);
}

void StopConditions::write(Reg reg, Word value) {
    writes_.find(reg, touched_);
    analyses_.write(reg, value);
}

void StopConditions::load(Address address, std::uint32_t size) {
    reads_.find(address, size, touched_);
    analyses_.load(address, size);
}

void StopConditions::store(Address address, std::uint32_t size) {
    writes_.find(address, size, touched_);
    analyses_.store(address, size);
}

bool StopConditions::end() {
    const bool clean = analyses_.end();
    if (!touched_.empty() || !may_land_.empty()) review_touched();
    return !forward_ || (clean && !hit_);
}

// Each once, and in the order in which they were set.
void StopConditions::review_touched() {
    touched_.insert(touched_.end(), may_land_.begin(), may_land_.end());
    std::sort(touched_.begin(), touched_.end());
    touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
    for (const std::size_t index : touched_) review(watched_[index]);
    touched_.clear();
}

void StopConditions::review(Watched& watched) {
    Breakpoint& breakpoint = *watched.breakpoint;
    const std::string now = contents_of(breakpoint.watch->place, machine_).value_or("");
    const std::string before = std::exchange(watched.bytes, now);
    if ((breakpoint.watch->access == Access::Change && now == before) || !accepts(breakpoint)) return;
    hit_ = {machine_.steps() - (forward_ ? 0 : 1),
            {.kind = Event::Kind::Watchpoint,
             .breakpoint = breakpoint.id,
             .accessed_at = pc_,
             .old_bytes = before,
             .new_bytes = now}};
}

}  // namespace damips::debug
