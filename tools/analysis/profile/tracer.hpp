#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "emulator/machine/machine.hpp"
#include "tools/analysis/analysis.hpp"

namespace damips {

// Describes each instruction that completes in one line: its step, address, source line and text, and what it changed.
struct NoState {
    [[nodiscard]] static std::size_t size() { return 0; }
};

class Tracer final : public CopiedAnalysis<NoState> {
public:
    using Sink = std::function<void(std::string_view line)>;

    Tracer(const Machine& machine, Sink sink) : machine_(machine), sink_(std::move(sink)) {}

    bool begin(Address pc, const Slot& instruction) override;
    void write(Reg reg, Word value) override;
    void store(Address address, std::uint32_t size) override;
    bool end() override;
    void exception() override;

private:
    const Machine& machine_;
    Sink sink_;
    std::string instruction_;
    std::string effects_;
};

}  // namespace damips
