#include "tests/tools/analysis/timing/model.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>
#include <utility>

namespace damips::model {
namespace {

class Cache {
public:
    explicit Cache(CacheShape shape) : shape_(shape) {}

    bool hits(std::uint32_t address, bool writes) {
        const std::uint32_t block = address / shape_.block;
        std::deque<std::uint32_t>& set = sets_[block % shape_.sets];
        const auto found = std::find(set.begin(), set.end(), block);
        const bool hit = found != set.end();
        const bool fills = !hit && (shape_.allocate || !writes);
        if (hit && !shape_.fifo) set.erase(found);
        if (fills || (hit && !shape_.fifo)) set.push_back(block);
        if (set.size() > shape_.ways) {
            memory_writes += dirty_.erase(set.front());
            set.pop_front();
        }
        const bool stays = (hit || fills) && !shape_.write_through;
        if (writes && stays) dirty_.insert(block);
        if (writes && !stays) ++memory_writes;
        return hit;
    }

    std::uint64_t memory_writes = 0;

private:
    CacheShape shape_;
    std::map<std::uint32_t, std::deque<std::uint32_t>> sets_;  // The next to go is first.
    std::set<std::uint32_t> dirty_;
};

// A cache, beside a fully associative one and an endless one.
class Classifier {
public:
    explicit Classifier(CacheShape shape)
        : real_(shape),
          associative_({1, shape.sets * shape.ways, shape.block, false, false, shape.allocate}),
          endless_({1, UINT32_MAX, shape.block, false, false, shape.allocate}) {}

    bool misses(std::uint32_t address, bool writes, Misses& counts) {
        const bool in_associative = associative_.hits(address, writes);
        const bool in_endless = endless_.hits(address, writes);
        const bool hit = real_.hits(address, writes);
        if (!hit) ++(!in_endless ? counts.compulsory : in_associative ? counts.conflict : counts.capacity);
        counts.memory_writes = real_.memory_writes;
        return !hit;
    }

private:
    Cache real_;
    Cache associative_;
    Cache endless_;
};

enum { IF, ID, EX, MEM, WB };

struct Latch {
    const Executed* instruction = nullptr;  // Null for a bubble or a wrong fetch.
    bool is_wrong = false;
    bool redirects = false;  // What is fetched after it, or after its delay slot, is wrong.
};

class Processor {
public:
    Processor(const std::vector<Executed>& run, const Shape& shape)
        : run_(run), shape_(shape), counters_(shape.counters, shape.first_count) {}

    Result simulate() {
        std::uint64_t waits = 0;
        while (stages_[WB].instruction != &run_.back()) waits += clock();
        result_.cycles = cycle_ + waits * shape_.miss_penalty;
        return result_;
    }

private:
    struct Unfinished {
        unsigned destination;
        unsigned cycles_left;  // Until it has left WB.
        bool loads;
    };

    // Returns the number of misses.
    unsigned clock() {
        const bool stalls = has_hazard();
        resolve(stalls);
        ++cycle_;
        for (Unfinished& each : unfinished_) --each.cycles_left;
        std::erase_if(unfinished_, [](const Unfinished& each) { return each.cycles_left == 0; });
        stages_[WB] = stages_[MEM];
        stages_[MEM] = stages_[EX];
        stages_[EX] = stalls ? Latch() : stages_[ID];
        if (const Executed* entering = stages_[EX].instruction) issue(*entering);
        unsigned misses = 0;
        if (const Executed* at = stages_[MEM].instruction;
            at && (at->kind == Executed::Load || at->kind == Executed::Store))
            misses += dcache_.misses(at->address, at->kind == Executed::Store, result_.dcache) ? 1 : 0;
        result_.data_stalls += stalls ? 1 : 0;
        const bool was_emptied = stages_[IF].instruction == nullptr && !stages_[IF].is_wrong;
        if (stalls) return misses + (was_emptied ? fetch() : 0);
        stages_[ID] = stages_[IF];
        return misses + fetch();
    }

    void issue(const Executed& entering) {
        result_.execute_cycles.push_back(cycle_);
        std::erase_if(unfinished_, [&](const Unfinished& each) { return each.destination == entering.destination; });
        const unsigned in_execute = entering.kind == Executed::Multiply ? shape_.multiply : 1;
        if (entering.destination != 0)
            unfinished_.push_back({entering.destination, in_execute + 2, entering.kind == Executed::Load});
    }

    // An instruction with 3 cycles left is in its last of EX, with 2 in MEM, and with 1 in WB.
    [[nodiscard]] bool has_hazard() const {
        const Executed* reader = stages_[ID].instruction;
        if (reader == nullptr) return false;
        const bool compares_now = reader->kind >= Executed::Branch && shape_.branch_stage == ID;
        return std::any_of(unfinished_.begin(), unfinished_.end(), [&](const Unfinished& writer) {
            if (std::count(reader->sources.begin(), reader->sources.end(), writer.destination) == 0) return false;
            if (!shape_.forwarding) return writer.cycles_left > 1;
            const unsigned computed_when_left = writer.loads ? 2 : 3;
            return compares_now ? writer.cycles_left >= computed_when_left : writer.cycles_left > computed_when_left;
        });
    }

    void resolve(bool stalls) {
        for (unsigned stage = ID; stage <= MEM; ++stage) {
            Latch& latch = stages_[stage];
            if (!latch.redirects || (stage == ID && stalls)) continue;
            if (stage != (latch.instruction->kind == Executed::Jump ? unsigned{ID} : shape_.branch_stage)) continue;
            latch.redirects = false;
            astray_ = slot_comes_ = false;
            for (Latch& each : stages_) result_.discarded += std::exchange(each.is_wrong, false) ? 1 : 0;
        }
    }

    unsigned fetch() {
        stages_[IF] = {.is_wrong = astray_ && !slot_comes_};
        if (stages_[IF].is_wrong || next_ == run_.size()) return 0;
        const Executed& fetched = run_[next_++];
        stages_[IF] = {&fetched, false,
                       fetched.kind > Executed::Branch || (fetched.kind == Executed::Branch && mispredicts(fetched))};
        astray_ = astray_ || stages_[IF].redirects;
        slot_comes_ = stages_[IF].redirects && shape_.delay_slots;
        return icache_.misses(fetched.pc, false, result_.icache) ? 1 : 0;
    }

    bool mispredicts(const Executed& branch) {
        unsigned& counter = counters_[branch.pc / 4 % counters_.size()];
        const bool wrong = (shape_.counter_bits == 2 ? counter >= 2 : counter == 1) != branch.taken;
        if (shape_.counter_bits == 1) counter = branch.taken ? 1 : 0;
        if (shape_.counter_bits == 2) counter = branch.taken ? std::min(counter + 1, 3U) : std::max(counter, 1U) - 1;
        result_.mispredictions += wrong ? 1 : 0;
        return wrong;
    }

    const std::vector<Executed>& run_;
    Shape shape_;
    std::vector<unsigned> counters_;
    Classifier icache_{shape_.icache};
    Classifier dcache_{shape_.dcache};
    std::array<Latch, 5> stages_{};
    std::vector<Unfinished> unfinished_;
    std::size_t next_ = 0;
    std::uint64_t cycle_ = 0;
    bool astray_ = false;
    bool slot_comes_ = false;
    Result result_;
};

}  // namespace

Result simulate(const std::vector<Executed>& run, const Shape& shape) { return Processor(run, shape).simulate(); }

}  // namespace damips::model
