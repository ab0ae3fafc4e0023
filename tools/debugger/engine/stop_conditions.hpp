// The observer that looks for the steps at which a motion should stop. Going forward it stops the run at the first.
// Going backward it is run over a stretch of the past, and keeps the last.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "tools/debugger/engine/events.hpp"
#include "tools/debugger/engine/watch_index.hpp"
#include "tools/launch/process.hpp"

namespace damips::debug {

struct Hit {
    std::uint64_t step;
    Event event;
};

class StopConditions final : public Observer {
public:
    // The motion starts from where the machine is now.
    StopConditions(Process& process, std::vector<Breakpoint>& breakpoints, Direction direction, Stride stride);

    // Whether anything but the end of the run, or a finding, could stop this motion.
    [[nodiscard]] bool has_work() const;

    Stop run(std::uint64_t budget);

    // Going forward, looks at the present step without running its instruction.
    void look_here();

    [[nodiscard]] const std::optional<Hit>& hit() const { return hit_; }

    bool begin(Address pc, const Slot& instruction) override;
    void read(Reg reg) override;
    void write(Reg reg, Word value) override;
    void load(Address address, std::uint32_t size) override;
    void store(Address address, std::uint32_t size) override;
    void taken() override { analyses_.taken(); }
    void call(Address target, Address return_address) override { analyses_.call(target, return_address); }
    void jump(Reg through, Address target) override { analyses_.jump(through, target); }
    bool end() override;
    void exception() override { analyses_.exception(); }

private:
    struct Watched {
        Breakpoint* breakpoint;
        std::string bytes{};
    };

    void look_at(Address pc);
    [[nodiscard]] bool has_arrived(Address pc) const;
    [[nodiscard]] bool starts_another_line(Address pc) const;
    [[nodiscard]] bool is_in_same_macro(Address pc) const;
    bool accepts(Breakpoint& breakpoint);
    void watch(Breakpoint& breakpoint);
    void review_touched();
    void review(Watched& watched);

    Machine& machine_;
    Checker& checker_;
    Observer& analyses_;
    std::vector<Breakpoint>& breakpoints_;
    bool forward_;
    Stride stride_;
    Address start_pc_;
    std::int64_t start_level_;
    std::uint64_t looked_at_;
    Address pc_ = 0;
    std::bitset<4096> may_break_;  // By address, so that most instructions need no search.
    std::vector<Watched> watched_;
    WatchIndex reads_;  // These four refer to `watched_` by position.
    WatchIndex writes_;
    std::vector<std::size_t> touched_;
    std::vector<std::size_t> may_land_;
    std::optional<Hit> hit_;
};

}  // namespace damips::debug
