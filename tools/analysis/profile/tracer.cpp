#include "tools/analysis/profile/tracer.hpp"

#include <fmt/format.h>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/state.hpp"
#include "emulator/text/text.hpp"

namespace damips {
namespace {

// Small numbers read best in decimal, and addresses and bit patterns in hexadecimal.
std::string shown(Word value) {
    const auto number = static_cast<std::int32_t>(value);
    return number > -0x100000 && number < 0x100000 ? std::to_string(number) : fmt::format("0x{:08x}", value);
}

}  // namespace

bool Tracer::begin(Address pc, const Slot& /*instruction*/) {
    const Program& program = machine_.program();
    const Span span = program.span_at(pc);
    instruction_ = fmt::format("{:>8}  0x{:08x}  {:<24}  {}", machine_.steps(), pc,
                               span.known() ? file_and_line(program.sources, span) : "",
                               disassemble(machine_.read_word(pc).value_or(0), pc, &program));
    effects_.clear();
    return true;
}

void Tracer::write(Reg reg, Word value) {
    if (reg != Reg::Discard) effects_ += fmt::format("  {} = {}", name_of(reg), shown(value));
}

void Tracer::store(Address address, std::uint32_t size) {
    std::string bytes = machine_.read_bytes(address, std::min(size, 4U)).value_or("");
    Word value = 0;
    for (; !bytes.empty(); bytes.pop_back()) value = value << 8 | static_cast<std::uint8_t>(bytes.back());
    effects_ += fmt::format("  [{}] = {}", machine_.program().describe(address),
                            size <= 4 ? shown(value) : fmt::format("{} bytes", size));
}

bool Tracer::end() {
    sink_(printable(effects_.empty() ? instruction_ : fmt::format("{:<76}{}", instruction_, effects_)) + "\n");
    instruction_.clear();
    return true;
}

void Tracer::exception() {
    effects_ = fmt::format("  exception {}", machine_.cop0(cop0::cause) >> 2 & 31);
    end();
}

}  // namespace damips
