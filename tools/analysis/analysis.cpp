#include "tools/analysis/analysis.hpp"

namespace damips {
namespace {

struct SavedAnalyses final : SavedAnalysis {
    std::vector<std::unique_ptr<SavedAnalysis>> each;

    [[nodiscard]] std::size_t size() const override { return sum(&SavedAnalysis::size); }
    [[nodiscard]] std::size_t share_of_memory() const override { return sum(&SavedAnalysis::share_of_memory); }

    [[nodiscard]] std::size_t sum(std::size_t (SavedAnalysis::*measure)() const) const {
        std::size_t bytes = 0;
        for (const auto& saved : each) bytes += (*saved.*measure)();
        return bytes;
    }
};

}  // namespace

Analysis& Analyses::add(std::unique_ptr<Analysis> analysis) {
    observers_.add(analysis->observer());
    return *all_.emplace_back(std::move(analysis));
}

void Analyses::remove(const Analysis& analysis) {
    std::erase_if(all_, [&](const auto& each) { return each.get() == &analysis; });
    observers_ = {};
    for (const auto& each : all_) observers_.add(each->observer());
}

Stop Analyses::run(Machine& machine, std::uint64_t budget) {
    return all_.size() == 1 ? all_.front()->run(machine, budget) : machine.run(observers_, budget);
}

void Analyses::reset() {
    for (const auto& analysis : all_) analysis->reset();
}

void Analyses::join() {
    for (const auto& analysis : all_) analysis->join();
}

void Analyses::conclude() {
    for (const auto& analysis : all_) analysis->conclude();
}

std::unique_ptr<SavedAnalysis> Analyses::save(const SavedAnalysis* earlier) const {
    const auto* before = static_cast<const SavedAnalyses*>(earlier);
    auto saved = std::make_unique<SavedAnalyses>();
    for (std::size_t i = 0; i < all_.size(); ++i) {
        saved->each.push_back(all_[i]->save(before != nullptr ? before->each[i].get() : nullptr));
    }
    return saved;
}

void Analyses::restore(const SavedAnalysis& saved) {
    for (std::size_t i = 0; i < all_.size(); ++i) all_[i]->restore(*static_cast<const SavedAnalyses&>(saved).each[i]);
}

void Analyses::edited(Reg reg) {
    for (const auto& analysis : all_) analysis->edited(reg);
}

void Analyses::edited(Address address, std::uint32_t size) {
    for (const auto& analysis : all_) analysis->edited(address, size);
}

}  // namespace damips
