#include "tools/images/elf/note.hpp"

#include <fmt/core.h>

namespace damips::images::elf {
namespace {

constexpr Word version = 1;
constexpr Word delayed_branches = 1;
constexpr Word delayed_loads = 2;

constexpr std::array dialects = {Dialect::Spim, Dialect::Mars, Dialect::Mips32};
constexpr std::array map_fields = {&MemoryMap::text,        &MemoryMap::extern_data, &MemoryMap::global_pointer,
                                   &MemoryMap::data,        &MemoryMap::heap,        &MemoryMap::stack_pointer,
                                   &MemoryMap::stack_end,   &MemoryMap::kernel_text, &MemoryMap::handler,
                                   &MemoryMap::kernel_data, &MemoryMap::devices};
static_assert(sizeof(MemoryMap) == map_fields.size() * sizeof(Address), "a new field needs a new version of the note");

}  // namespace

std::string write_note(const Program& program) {
    Writer body(program.byte_order);
    body.word(version).word(static_cast<Word>(program.dialect));
    body.word((program.delayed_branches ? delayed_branches : 0) | (program.delayed_loads ? delayed_loads : 0));
    for (const auto field : map_fields) body.word(program.map.*field);
    for (const Segment& segment : program.segments) body.word(segment.start).word(segment.end);

    Writer note(program.byte_order);
    return note.word(note_owner.size())
        .word(body.size())
        .word(note_type)
        .raw(note_owner)
        .align()
        .raw(body.bytes())
        .bytes();
}

void read_note(Reader description, Program& program) {
    if (const Word found = description.word(); found != version) {
        throw ImageError(
            {"elf-note-version", "its damips note has version {}, and this damips reads version {}", found, version},
            "assemble the source again with this damips");
    }
    const Word dialect = description.word();
    if (dialect >= dialects.size()) throw damaged("its note names no dialect");
    program.dialect = dialects[dialect];
    const Word options = description.word();
    program.delayed_branches = (options & delayed_branches) != 0;
    program.delayed_loads = (options & delayed_loads) != 0;
    for (const auto field : map_fields) {
        program.map.*field = description.word();
        if (program.map.*field % 4 != 0) throw damaged("its memory map is not aligned");
    }
    for (Segment& segment : program.segments) {
        segment.start = description.word();
        segment.end = description.word();
        if (segment.end < segment.start) throw damaged("a segment ends before it starts");
    }
}

}  // namespace damips::images::elf
