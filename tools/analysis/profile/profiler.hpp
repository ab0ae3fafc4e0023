#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/analysis/checks/checker.hpp"

namespace damips {

// Counts instructions by function and by source line. The checker keeps the call stack, so it must see events first.
struct Profile {
    struct Function {
        std::uint64_t calls = 0;
        std::uint64_t own = 0;
        std::uint64_t with_callees = 0;  // Of its outermost calls that have returned.
        std::uint64_t active = 0;
        std::uint64_t entered_at = 0;
    };

    explicit Profile(const Program& program);

    void enter(Address function);
    void leave();
    [[nodiscard]] std::size_t size() const;

    std::uint64_t total = 0;
    std::vector<std::uint64_t> by_word;  // Of the text.
    std::map<Address, std::uint64_t> elsewhere;
    std::vector<Function> functions;
    std::map<Address, std::size_t> indices;  // In `functions`, like the next.
    std::vector<std::size_t> stack;          // The entry point, then a function for each of the checker's frames.
};

class Profiler final : public CopiedAnalysis<Profile> {
public:
    Profiler(const Program& program, const Checker& checker)
        : CopiedAnalysis(Profile(program)), program_(program), checker_(checker) {}

    bool begin(Address pc, const Slot& /*instruction*/) override {
        pc_ = pc;
        return true;
    }

    bool end() override;

    [[nodiscard]] std::string report() const;

private:
    [[nodiscard]] std::string by_function() const;
    [[nodiscard]] std::string by_line() const;

    const Program& program_;
    const Checker& checker_;
    Address pc_ = 0;
};

}  // namespace damips
