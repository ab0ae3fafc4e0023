#include "tools/analysis/timing/timing.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "emulator/isa/register_use.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips::timing {
namespace {

using Role = Demands::Role;

constexpr Address first_device = 0xffff0000;
constexpr std::uint64_t cycles_to_fill = 4;

Role role_of(Op op) {
    if (op == Op::eret) return Role::Jump;
    if (kind_of(op) == Kind::Jump) return has_target(op) ? Role::Jump : Role::RegisterJump;
    if (kind_of(op) == Kind::Branch) return Role::Branch;
    return kind_of(op) == Kind::Load ? Role::Load : kind_of(op) == Kind::Store ? Role::Store : Role::Plain;
}

std::uint32_t latency_of(const Instruction& row, const Settings& settings) {
    const auto has = [&](std::string_view part) { return row.mnemonic.find(part) != std::string_view::npos; };
    if (has("div") || has("sqrt") || has("recip")) return settings.divide;
    if (row.kind == Kind::Multiply) return settings.multiply;
    return row.kind == Kind::Float && !has("mov") && !has("abs") && !has("neg") ? settings.floating : 1;
}

void list(const RegisterSet& set, std::span<Reg> registers) {
    for (unsigned index = 0; index < register_count && !registers.empty(); ++index) {
        if (!set[index]) continue;
        registers.front() = static_cast<Reg>(index);
        registers = registers.subspan(1);
    }
}

}  // namespace

Costs& Costs::operator+=(const Costs& more) {
    data_stalls += more.data_stalls;
    control_stalls += more.control_stalls;
    mispredictions += more.mispredictions;
    icache_misses += more.icache_misses;
    dcache_misses += more.dcache_misses;
    return *this;
}

// The first instruction follows one that was never there, and so is fetched in cycle 1.
Pipeline::Pipeline(const Settings& settings) : predictor(settings.predictor) {
    passages[0] = {.decode = 1, .execute = 2};
    if (settings.icache) icache.emplace(*settings.icache);
    if (settings.dcache) dcache.emplace(*settings.dcache);
}

std::size_t Pipeline::size() const {
    return sizeof *this + by_address.size() * 2 * sizeof(Costs) + (icache ? icache->size() : 0) +
           (dcache ? dcache->size() : 0) + predictor.entries().size_bytes();
}

Timing::Timing(const Machine& machine, const Settings& settings)
    : CopiedAnalysis(Pipeline(settings)),
      machine_(machine),
      settings_(settings),
      delay_slots_(machine.program().delayed_branches) {}

// A system call is handled outside the pipeline, so it waits for no register.
void Timing::learn(std::uint64_t key) {
    const Word word = machine_.read_word(pc_).value_or(0);
    const Instruction* row = identify(word);
    *known_ = {key, {}};
    if (row == nullptr || row->op == Op::syscall || decode(word, pc_).op == invalid_op) return;
    Demands& demands = known_->demands;
    const RegisterUse use = register_use(word);
    list(use.reads, demands.reads);
    list(use.writes, demands.writes);
    demands.role = role_of(row->op);
    demands.reads_in_decode = demands.role >= Role::Branch && settings_.branch_stage == Stage::Decode;
    demands.latency = static_cast<std::uint8_t>(latency_of(*row, settings_));
}

bool Timing::end() {
    const Passage& before = state.passages[state.instructions % Pipeline::remembered];
    Passage& passage = state.passages[++state.instructions % Pipeline::remembered];
    const std::uint64_t decoded = before.execute + before.bubbles;
    const std::uint64_t fetched = before.bubbles != 0 ? decoded - 1 : before.decode;
    // Filled in place: copying a temporary here stalls the host's processor for longer than all the rest takes.
    std::construct_at(&passage);
    passage.step = machine_.hardware().state.cpu.steps;
    passage.fetch = fetched;
    passage.decode = decoded;
    passage.execute = decoded + 1;
    passage.pc = pc_;
    passage.demands = known_->demands;
    wait_for_operands(passage);
    publish_results(passage);
    if (passage.demands.role >= Role::Branch || state.owed.bubbles != 0) steer(passage);
    use_caches(passage);
    if (tell_) tell_(passage);
    return true;
}

void Timing::wait_for_operands(Passage& passage) {
    for (const Reg reg : known_->demands.reads) {
        if (reg == Reg::Zero) break;
        const Pipeline::Written& written = state.written[index_of(reg)];
        const std::uint64_t ready = known_->demands.reads_in_decode ? written.for_decode : written.for_execute;
        if (ready <= passage.execute) continue;
        passage.execute = ready;
        passage.awaited = reg;
        passage.awaited_pc = written.by;
    }
    if (passage.stalls() != 0) charge(pc_, &Costs::data_stalls, passage.stalls());
}

// The registers are written in the first half of WB, and read in the second half of ID.
void Timing::publish_results(const Passage& passage) {
    const std::uint64_t in_registers = passage.memory() + 2;
    const std::uint64_t forwarded = passage.memory() + (passage.demands.accesses_memory() ? 1 : 0);
    for (const Reg reg : known_->demands.writes) {
        if (reg == Reg::Zero) break;
        state.written[index_of(reg)] = settings_.forwarding ? Pipeline::Written{forwarded, forwarded + 1, pc_}
                                                            : Pipeline::Written{in_registers, in_registers, pc_};
    }
}

void Timing::steer(Passage& passage) {
    const Role role = passage.demands.role;
    const auto late_cost = static_cast<std::uint8_t>(settings_.branch_stage);
    // While a delay slot stalls, its branch goes on and is decided.
    if (const std::uint8_t owed = std::exchange(state.owed.bubbles, 0); owed > passage.stalls()) {
        passage.bubbles = static_cast<std::uint8_t>(owed - passage.stalls());
        passage.wrong_path = state.owed.wrong_path;
        passage.cause_of_bubbles = state.owed.cause_of_bubbles;
        charge(passage.cause_of_bubbles, &Costs::control_stalls, passage.bubbles);
    }
    if (role < Role::Branch) return;
    passage.taken = taken_ || role != Role::Branch;
    if (role == Role::Branch) {
        ++state.branches;
        passage.mispredicted = !state.predictor.learn(pc_, taken_);
        if (!passage.mispredicted) return;
        charge(pc_, &Costs::mispredictions, 1);
    }
    const auto lost = static_cast<std::uint8_t>((role == Role::Jump ? 1 : late_cost) - (delay_slots_ ? 1 : 0));
    if (lost == 0) return;
    Passage& last_before = delay_slots_ ? state.owed : passage;
    last_before.bubbles = lost;
    last_before.wrong_path = passage.taken ? pc_ + (delay_slots_ ? 8 : 4) : target_;
    last_before.cause_of_bubbles = pc_;
    if (!delay_slots_) charge(pc_, &Costs::control_stalls, lost);
}

void Timing::use_caches(Passage& passage) {
    if (state.icache) passage.icache = state.icache->access(pc_, false);
    if (is_miss(passage.icache)) charge(pc_, &Costs::icache_misses, 1);
    if (accessed_size_ == 0 || !state.dcache || !passage.demands.accesses_memory() || accessed_ >= first_device) return;
    const Address block = state.dcache->settings().block;
    for (Address at = accessed_; at - accessed_ < accessed_size_; at = (at | (block - 1)) + 1) {
        const Lookup lookup = state.dcache->access(at, passage.demands.role == Role::Store);
        passage.dcache = std::max(passage.dcache, lookup);
        if (is_miss(lookup)) ++passage.data_misses;
    }
    if (passage.data_misses != 0) charge(pc_, &Costs::dcache_misses, passage.data_misses);
}

void Timing::charge(Address pc, std::uint64_t Costs::*cost, std::uint64_t amount) {
    state.costs.*cost += amount;
    state.by_address[pc].*cost += amount;
}

Totals Timing::totals() const {
    Totals totals{state.costs, state.instructions, state.branches};
    totals.memory_stalls = (totals.icache_misses + totals.dcache_misses) * settings_.miss_penalty;
    const std::uint64_t stalls = totals.data_stalls + totals.control_stalls + totals.memory_stalls;
    totals.cycles = totals.instructions == 0 ? 0 : totals.instructions + stalls + cycles_to_fill;
    return totals;
}

std::vector<Passage> Timing::latest() const {
    std::vector<Passage> passages;
    const std::uint64_t count = std::min<std::uint64_t>(state.instructions, Pipeline::remembered);
    for (std::uint64_t number = state.instructions - count + 1; number <= state.instructions; ++number)
        passages.push_back(state.passages[number % Pipeline::remembered]);
    return passages;
}

}  // namespace damips::timing
