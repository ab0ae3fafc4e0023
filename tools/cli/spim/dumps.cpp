#include "tools/cli/spim/dumps.hpp"

#include <fmt/core.h>

#include <array>

#include "emulator/isa/disassemble.hpp"
#include "emulator/machine/machine.hpp"
#include "tools/cli/files/files.hpp"

namespace damips::cli::spim {
namespace {

// A program's memory before it runs.
class Image {
public:
    Image(const Program& program, const Flags& flags)
        : program_(program), machine_(program, {}, flags.settings.machine) {}

    [[nodiscard]] std::string word_list(std::string_view directive, const Segment& segment) const {
        if (segment.empty()) return "";
        const Address start = segment.start & ~3U;
        const Address end = (segment.end + 3) & ~3U;
        std::string text = fmt::format("{} # {:#x} .. {:#x}\n.word ", directive, start, end);
        for (Address at = start; at != end; at += 4) text += fmt::format("{}{:#x}", at == start ? "" : ", ", word(at));
        return text + "\n";
    }

    [[nodiscard]] std::string instructions(const Segment& segment) const {
        std::string text;
        for (Address at = segment.start; at < segment.end; at += 4) {
            if (program_.line_at(at) == nullptr) continue;
            text += fmt::format("[0x{:08x}]\t0x{:08x}  {}\n", at, word(at), disassemble(word(at), at, &program_));
        }
        return text;
    }

    // Four words a line; lines of zeros are left out.
    [[nodiscard]] std::string data(const Segment& segment) const {
        std::string text;
        for (std::uint64_t row = segment.start & ~15U; row < segment.end; row += 16) {
            const auto at = static_cast<Address>(row);
            const std::array words = {word(at), word(at + 4), word(at + 8), word(at + 12)};
            if (words == decltype(words){}) continue;
            text += fmt::format("[0x{:08x}]\t\t0x{:08x}  0x{:08x}  0x{:08x}  0x{:08x}\n", at, words[0], words[1],
                                words[2], words[3]);
        }
        return text;
    }

private:
    [[nodiscard]] Word word(Address address) const { return machine_.read_word(address).value_or(0); }

    const Program& program_;

    Machine machine_;
};

}  // namespace

Segment user_text(const Program& program) {
    const Segment& text = program.segment(SegmentKind::Text);
    Address start = text.start;
    while (start < text.end && program.is_built_in(start)) start += 4;
    return {start, text.end};
}

void write_words(const Program& program, const Flags& flags) {
    const Image image(program, flags);
    write_file(flags.file + ".out", image.word_list(".text", user_text(program)) +
                                        image.word_list(".data", program.segment(SegmentKind::Data)));
}

void write_dumps(const Program& program, const Flags& flags) {
    const Image image(program, flags);
    const bool full = flags.action == Action::FullDump;
    std::string text = image.instructions(full ? program.segment(SegmentKind::Text) : user_text(program));
    std::string data = image.data(program.segment(SegmentKind::Data));
    if (full) {
        text += image.instructions(program.segment(SegmentKind::KernelText));
        data += image.data(program.segment(SegmentKind::KernelData));
    }
    const std::array<OutputFile, 2> files = {{{"text.asm", text}, {"data.asm", data}}};
    for (const OutputFile& file : files) refuse_overwrite(file.path, std::array{flags.file, flags.handler_file});
    write_files(files);
}

}  // namespace damips::cli::spim
