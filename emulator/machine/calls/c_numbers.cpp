// The private calls of the C library in asm/runtime/libc, which leaves floating point as text to the host's own.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "emulator/machine/calls/call.hpp"

namespace damips::calls {

// $a2 has the conversion's letter, and from bit 8 a bit for each flag. $v1 is the width and $a3 the precision.
bool format_double(Call& call) {
    constexpr std::string_view flags = "-+ #0";
    constexpr std::string_view letters = "aAeEfFgG";
    const Address buffer = call.get(Reg::A0);
    const Word size = call.get(Reg::A1);
    const Word conversion = call.get(Reg::A2);
    const std::int32_t precision = call.get_signed(Reg::A3);
    const std::int32_t width = call.get_signed(Reg::V1);
    const auto letter = static_cast<char>(conversion & 0xff);
    // The buffer bounds the work that the host is asked to do.
    const bool fits = width >= 0 && std::max(width, precision) < std::int64_t{size};
    if (!fits || letters.find(letter) == std::string_view::npos)
        return call.fail(FaultKind::BadCallAddress, buffer, size);
    if (!call.check_writable(buffer, size)) return false;

    std::string format = "%";
    for (std::size_t i = 0; i < flags.size(); ++i) {
        if ((conversion >> (8 + i) & 1) != 0) format += flags[i];
    }
    format += "*.*";
    format += letter;
    std::string text(size, '\0');
    const int length = std::snprintf(text.data(), size, format.c_str(), width, precision, call.get_double(Reg::F12));
    text.resize(std::min<std::size_t>(size - 1, static_cast<std::size_t>(std::max(length, 0))));
    return call.store(buffer, text) && call.set(Reg::V0, static_cast<Word>(text.size()));
}

// The single is converted apart, since rounding twice can give another.
bool parse_double(Call& call) {
    const auto found = call.string_at(call.get(Reg::A0));
    if (!found) return false;
    const std::string text(*found);
    char* end = nullptr;
    call.set_real(Reg::F0, std::strtod(text.c_str(), &end));
    call.set_real(fpr(2), std::strtof(text.c_str(), nullptr));
    return call.set(Reg::V0, static_cast<Word>(end - text.c_str()));
}

}  // namespace damips::calls
