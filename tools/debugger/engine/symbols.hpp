// From what users call things to addresses, and back. Whatever fails throws RequestError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug {

// A label, by preference one in the file that holds `near`.
const Symbol& find_label(const Program& program, std::string_view name, Address near);

// The bytes from a data label to the next one.
std::uint32_t size_of_object(const Program& program, const Symbol& label);

// What the directive at a data label says that it holds. `.space` is taken to hold words when it could.
enum class ItemType : std::uint8_t { Byte, Text, Half, Integer, Float, Double };
ItemType item_type_of(const Program& program, const Symbol& label);
std::uint32_t size_of(ItemType type);

// By its whole name, or by the last parts of either name.
std::optional<std::uint32_t> find_source(const Program& program, std::string_view name);

struct CodeLine {
    std::uint32_t line;
    std::vector<Address> addresses;
};

// The first line from `line` on that has code, and each place where that code starts.
std::optional<CodeLine> code_at_or_after(const Program& program, std::uint32_t file, std::uint32_t line);

// "12", "sum.s:12", "loop", "sum.s:loop", "loop+8" or "*0x400024". A bare line is in the file that holds the pc.
std::vector<Address> resolve_location(std::string_view text, const Machine& machine);

// The label of the frame's function or, where nothing called it, of the program's entry.
std::string function_name(const Program& program, const StackFrame& frame);

}  // namespace damips::debug
