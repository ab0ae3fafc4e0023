#include "emulator/isa/dialect.hpp"

#include <array>

namespace damips {

std::string_view name_of(Dialect dialect) {
    constexpr std::array<std::string_view, 3> names = {"spim", "mars", "mips32"};
    return names[static_cast<std::size_t>(dialect)];
}

std::optional<Dialect> parse_dialect(std::string_view name) {
    for (const Dialect dialect : {Dialect::Spim, Dialect::Mars, Dialect::Mips32}) {
        if (name == name_of(dialect)) return dialect;
    }
    return std::nullopt;
}

MemoryMap default_memory_map(Dialect dialect) {
    MemoryMap map;
    if (dialect == Dialect::Mars) map.heap = 0x10040000;
    return map;
}

}  // namespace damips
