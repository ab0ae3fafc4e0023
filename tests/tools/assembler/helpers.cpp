#include "tests/tools/assembler/helpers.hpp"

#include <algorithm>

namespace damips {

AssemblyOptions plain(Dialect dialect) { return {.dialect = dialect, .start_up_code = false}; }

Assembly assemble_text(std::string text, const AssemblyOptions& options) {
    return assemble({SourceFile("test.s", std::move(text))}, options);
}

Program assemble_ok(std::string text, const AssemblyOptions& options) {
    Assembly assembly = assemble_text(std::move(text), options);
    INFO(messages_of(assembly));
    REQUIRE(assembly.ok());
    return std::move(assembly.program);
}

std::string messages_of(const Assembly& assembly) { return render(assembly.diagnostics, assembly.program.sources); }

std::string bytes_of(const Program& program, SegmentKind kind) {
    const Segment& segment = program.segment(kind);
    std::string bytes(segment.end - segment.start, '\0');
    for (const Chunk& chunk : segment.chunks) {
        std::copy(chunk.bytes.begin(), chunk.bytes.end(), bytes.begin() + (chunk.address - segment.start));
    }
    return bytes;
}

std::vector<Word> words_of(std::string_view bytes) {
    std::vector<Word> words(bytes.size() / 4);
    for (std::size_t i = 0; i < 4 * words.size(); ++i) {
        words[i / 4] |= Word{static_cast<unsigned char>(bytes[i])} << (8 * (i % 4));
    }
    return words;
}

std::vector<Word> text_of(const Program& program) { return words_of(bytes_of(program, SegmentKind::Text)); }

Address address_of(const Program& program, std::string_view label) {
    const Symbol* symbol = program.find_symbol(label);
    REQUIRE(symbol != nullptr);
    return symbol->address;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string result;
    for (; times > 0; --times) result += text;
    return result;
}

}  // namespace damips
