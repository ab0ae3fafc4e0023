#include "tools/analysis/checks/loop_probe.hpp"

#include <algorithm>
#include <utility>

namespace damips::checks {
namespace {

constexpr std::uint64_t longest_interval = 1'000'000;
constexpr std::uint64_t steps_for_each_followed = 32;
constexpr int most_rounds = 8;
constexpr std::size_t most_words = 256;
constexpr Address first_device = 0xffff0000;

Word word_in(const Hardware& hardware, Address address) {
    Word word = 0;
    hardware.access<Word>(address, [&](const std::uint8_t* bytes) { word = read_as<Word>(bytes); });
    return word;
}

bool only_prints(Word call) { return (call >= 1 && call <= 4) || call == 11 || (call >= 34 && call <= 36); }

// An interrupt can end any loop, and a program with a display may idle so that its picture stays up.
bool may_idle(const Hardware& hardware) {
    return hardware.holds_instruction(hardware.program.map.handler) || hardware.options.display ||
           hardware.program.delayed_loads;
}

}  // namespace

// The interval is odd and grows, so that the tries start at different places in a loop.
void LoopProbe::give_up(std::uint64_t step) {
    interval_ = (interval_ < longest_interval ? interval_ + interval_ / 2 : interval_ + 2) | 1;
    next_step_ = step + interval_;
    phase_ = Phase::Waiting;
    words_.clear();
    round_.clear();
}

void LoopProbe::start(const Hardware& hardware) {
    const Cpu& cpu = hardware.state.cpu;
    phase_ = Phase::Proving;
    exact_ = !exact_;
    rounds_ = 0;
    round_start_ = cpu.steps;
    pc_ = cpu.pc;
    next_pc_ = cpu.next_pc;
    registers_ = cpu.registers;
    assumed_ = changing_ = {};
    any_changing_ = stores_anywhere_ = loads_steadily_ = false;
}

bool LoopProbe::ends_round(const Cpu& cpu) const {
    if (cpu.pc != pc_ || cpu.next_pc != next_pc_ || cpu.steps == round_start_) return false;
    return !exact_ || cpu.registers == registers_;
}

bool LoopProbe::finds_more_changing(const Hardware& hardware) {
    const Cpu& cpu = hardware.state.cpu;
    for (unsigned i = 0; i < index_of(Reg::Discard); ++i)
        changing_[i] = changing_[i] || cpu.registers[i] != registers_[i];
    bool more = (changing_ & ~assumed_).any();
    changing_ = assumed_ |= changing_;
    registers_ = cpu.registers;
    for (auto& [address, word] : words_) {
        const Word value = word_in(hardware, address);
        const bool changing = word.assumed || word.changing || value != word.at_start;
        more |= changing && !word.assumed;
        word = {value, changing, changing};
    }
    any_changing_ |= more;
    return more;
}

std::optional<std::vector<LoopStep>> LoopProbe::look(const Hardware& hardware, const Slot& in, std::size_t depth) {
    const Cpu& cpu = hardware.state.cpu;
    if (phase_ == Phase::Waiting) start(hardware);
    if (ends_round(cpu)) {
        round_start_ = cpu.steps;
        if (phase_ == Phase::Recording) {
            std::vector<LoopStep> round = std::move(round_);
            give_up(cpu.steps);
            return round;
        }
        if (!finds_more_changing(hardware)) phase_ = Phase::Recording;
        ++rounds_;
    }
    if (phase_ == Phase::Recording) round_.push_back({cpu.pc, in, depth, cpu[in.rs], cpu[in.rt]});
    const bool in_time = rounds_ <= most_rounds && cpu.steps - round_start_ <= interval_ / steps_for_each_followed;
    if (!in_time || (cpu.pc == pc_ && may_idle(hardware)) || !follow(hardware, in)) give_up(cpu.steps);
    return std::nullopt;
}

// False if the instruction could make a later round differ from this one.
bool LoopProbe::follow(const Hardware& hardware, const Slot& in) {
    const Cpu& cpu = hardware.state.cpu;
    if (in.op == invalid_op) return false;
    if (in.op == Op::syscall) return !changing_[index_of(Reg::V0)] && only_prints(cpu[Reg::V0]);
    const Kind kind = kind_of(in.op);
    if (kind == Kind::System || kind == Kind::Absent || in.op == Op::mfc0 || in.op == Op::rdhwr) return false;

    const RegisterUse use = any_changing_ ? register_use(hardware.program.word_at(cpu.pc).value_or(0)) : RegisterUse{};
    bool changing = (use.reads & changing_).any();
    if ((kind == Kind::Branch || kind == Kind::Jump) && changing) return false;
    if ((kind == Kind::Load || kind == Kind::Store) && !follow_access(hardware, in, changing)) return false;
    if (changing) changing_ |= use.writes;
    // A comparison sets only one of the flags in Fcsr.
    if (!changing && !use.writes_conditionally && !use.writes[index_of(Reg::Fcsr)]) changing_ &= ~use.writes;
    return true;
}

bool LoopProbe::follow_access(const Hardware& hardware, const Slot& in, bool& changing) {
    const Address address = hardware.state.cpu[in.rs] + in.imm;
    if (takes(in.op, Operand::Indexed) || address >= first_device || hardware.text.covers(address)) return false;
    const bool stores = kind_of(in.op) == Kind::Store;
    const bool moves = changing_[index_of(in.rs)];
    stores_anywhere_ |= stores && moves;
    loads_steadily_ |= !stores && !moves;
    const Address end = address + (in.op == Op::ldc1 || in.op == Op::sdc1 ? 8 : 1);
    for (Address at = address & ~3U; at < end && !moves; at += 4) {
        if (stores) {
            StoredWord& word = words_.try_emplace(at, StoredWord{word_in(hardware, at)}).first->second;
            word.changing = changing || (word.changing && in.op != Op::sw);
        } else if (const auto word = words_.find(at); word != words_.end()) {
            changing |= word->second.changing;
        }
    }
    return words_.size() <= most_words && !(stores_anywhere_ && loads_steadily_);
}

}  // namespace damips::checks
