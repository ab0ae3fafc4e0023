// An analysis watches a run and changes nothing. Its state can be saved and restored, so it goes back with the
// debugger.
#pragma once

#include <memory>
#include <vector>

#include "emulator/machine/machine.hpp"
#include "emulator/machine/observer.hpp"
#include "tools/analysis/observers.hpp"

namespace damips {

class SavedAnalysis {
public:
    virtual ~SavedAnalysis() = default;

    // The bytes that saving or restoring goes through, and its part of the memory that snapshots hold.
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual std::size_t share_of_memory() const { return size(); }
};

class Analysis {
public:
    virtual ~Analysis() = default;

    [[nodiscard]] virtual Observer& observer() = 0;

    // A run under this analysis alone, which may then inline its events.
    virtual Stop run(Machine& machine, std::uint64_t budget) { return machine.run(observer(), budget); }

    // After the machine has been reset.
    virtual void reset() = 0;

    // Forgets all, and takes up a run of which it has not seen the start.
    virtual void join() { reset(); }

    // After the run has ended, in whatever way.
    virtual void conclude() {}

    // Both take what this same analysis saved. What has not changed since `earlier` may be shared with it.
    [[nodiscard]] virtual std::unique_ptr<SavedAnalysis> save(const SavedAnalysis* earlier) const = 0;
    virtual void restore(const SavedAnalysis& saved) = 0;

    // A value was set from outside the program.
    virtual void edited(Reg /*reg*/) {}
    virtual void edited(Address /*address*/, std::uint32_t /*size*/) {}
};

// An analysis whose whole state is one value, which is small enough to copy. State has a size() in bytes.
template <class State>
class CopiedAnalysis : public Analysis, public Observer {
public:
    explicit CopiedAnalysis(State start = {}) : state(start), start_(std::move(start)) {}

    Observer& observer() final { return *this; }
    void reset() final { state = start_; }

    [[nodiscard]] std::unique_ptr<SavedAnalysis> save(const SavedAnalysis* /*earlier*/) const final {
        return std::make_unique<Saved>(state);
    }

    void restore(const SavedAnalysis& saved) final { state = static_cast<const Saved&>(saved).copy; }

protected:
    State state;

private:
    struct Saved final : SavedAnalysis {
        explicit Saved(State now) : copy(std::move(now)) {}
        [[nodiscard]] std::size_t size() const override { return copy.size(); }

        State copy;
    };

    State start_;
};

// All the analyses of one run, as one. They see each event in the order added.
class Analyses final : public Analysis {
public:
    Analysis& add(std::unique_ptr<Analysis> analysis);
    void remove(const Analysis& analysis);  // What was saved before is then of no use.
    [[nodiscard]] bool empty() const { return all_.empty(); }

    Observer& observer() override { return all_.size() == 1 ? all_.front()->observer() : observers_; }
    Stop run(Machine& machine, std::uint64_t budget) override;
    void reset() override;
    void join() override;
    void conclude() override;
    [[nodiscard]] std::unique_ptr<SavedAnalysis> save(const SavedAnalysis* earlier) const override;
    void restore(const SavedAnalysis& saved) override;
    void edited(Reg reg) override;
    void edited(Address address, std::uint32_t size) override;

private:
    std::vector<std::unique_ptr<Analysis>> all_;
    Observers observers_;
};

}  // namespace damips
