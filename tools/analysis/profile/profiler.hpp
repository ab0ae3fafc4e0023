#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/analysis/checks/checker.hpp"

namespace damips {

// Counts instructions by function and by source line. The checker keeps the call stack, so it must see events first.
class Profiler final : public Observer {
public:
    Profiler(const Machine& machine, const Checker& checker);

    bool begin(Address pc, const Slot& /*instruction*/) override {
        pc_ = pc;
        return true;
    }
    bool end() override;

    [[nodiscard]] std::string report() const;

private:
    struct Function {
        std::uint64_t calls = 0;
        std::uint64_t own = 0;
        std::uint64_t with_callees = 0;  // Of its outermost calls that have returned.
        std::uint64_t active = 0;
        std::uint64_t entered_at = 0;
    };

    void enter(Address function);
    void leave();
    [[nodiscard]] std::string by_function() const;
    [[nodiscard]] std::string by_line() const;

    const Program& program_;
    const Checker& checker_;
    Address pc_ = 0;
    std::uint64_t total_ = 0;
    std::vector<std::uint64_t> by_word_;  // Of the text.
    std::map<Address, std::uint64_t> elsewhere_;
    std::map<Address, Function> functions_;
    std::vector<Function*> stack_;  // The entry point, then a function for each of the checker's frames.
};

}  // namespace damips
