#include "emulator/jit/register_map.hpp"

#include <algorithm>

#include "emulator/jit/blocks.hpp"

namespace damips::jit {

void Usage::add(Code& text, Address start, std::uint32_t length, double weight) {
    for (std::uint32_t i = 0; i < length; ++i) {
        const Slot in = instruction_at(text, start + 4 * i);
        const Reg dest = in.op == Op::jal ? Reg::Ra : in.dest;
        for (const Reg reg : {dest, in.rs, in.rt != dest ? in.rt : Reg::Zero}) {
            if (reg != Reg::Zero && reg != Reg::Discard) weights_[index_of(is_fpr(reg) ? pair_of(reg) : reg)] += weight;
        }
    }
}

void Usage::fade() {
    for (double& weight : weights_) weight *= 0.75;
}

RegisterMap Usage::best_map() const {
    std::vector<Reg> used;
    for (unsigned i = 0; i < register_count; ++i) {
        if (weights_[i] > 0) used.push_back(static_cast<Reg>(i));
    }
    std::stable_sort(used.begin(), used.end(),
                     [&](Reg a, Reg b) { return weights_[index_of(a)] > weights_[index_of(b)]; });
    RegisterMap map;
    for (const Reg reg : used) {
        if (is_fpr(reg) && map.pairs.size() < host_pair_registers) map.pairs.push_back(reg);
        if (!is_fpr(reg) && map.words.size() < host_word_registers) map.words.push_back(reg);
    }
    return map;
}

double Usage::covered_by(const RegisterMap& map) const {
    double total = 0;
    for (const Reg reg : map.words) total += weights_[index_of(reg)];
    for (const Reg reg : map.pairs) total += weights_[index_of(reg)];
    return total;
}

}  // namespace damips::jit
