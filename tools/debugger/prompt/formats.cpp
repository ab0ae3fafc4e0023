// Values as text.

#include <algorithm>
#include "emulator/machine/semantics/fpu.hpp"
#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::uint32_t most_items = 64;
constexpr std::uint32_t longest_text = 200;

std::string escaped(std::string_view bytes, char quote) {
    std::string text(1, quote);
    for (const char byte : bytes) {
        constexpr std::string_view special("\n\t\r\0\\", 5);
        const std::size_t index = special.find(byte);
        if (byte == quote || index != std::string_view::npos) text += '\\';
        text += index == std::string_view::npos ? byte : "ntr0\\"[index];
    }
    return printable(text + quote);
}

}  // namespace

std::string format_text(std::string_view bytes) {
    return escaped(bytes.substr(0, longest_text), '"') + (bytes.size() > longest_text ? "..." : "");
}

std::string format_bytes(std::string_view bytes, char format) {
    const std::uint64_t bits = number_in(bytes);
    const std::size_t size = std::clamp<std::size_t>(bytes.size(), 1, 8);
    const std::size_t spare = 64 - 8 * size;
    if (format == 'x') return fmt::format("0x{:0{}x}", bits, 2 * size);
    if (format == 't') return fmt::format("{:0{}b}", bits, 8 * size);
    if (format == 'o') return fmt::format("{:#o}", bits);
    if (format == 'u') return fmt::format("{}", bits);
    if (format == 'c') return fmt::format("{} {}", bits & 0xff, escaped(bytes.substr(0, 1), '\''));
    if (format == 'f' && size == 8) return fmt::format("{}", fpu::from_bits<double>(bits));
    if (format == 'f' && size == 4) return fmt::format("{}", fpu::from_bits<float>(static_cast<Word>(bits)));
    return fmt::format("{}", static_cast<std::int64_t>(bits << spare) >> spare);
}

std::string format_word(Word word, const Program& program) {
    std::string text = fmt::format("{} (0x{:08x})", static_cast<std::int32_t>(word), word);
    const Symbol* label = program.symbol_before(word);
    if (label == nullptr) return text;
    const Word offset = word - label->address;
    return fmt::format("{} <{}{}>", text, printable(label->name), offset == 0 ? "" : fmt::format("+{}", offset));
}

std::string format_briefly(Word word) {
    return format_bytes(bytes_of(word, 4), word >> 22 != 0 && word >> 22 != 0x3ff ? 'x' : 'd');
}

std::string format_register(Reg reg, Word word, const Program& program) {
    if (!is_fpr(reg)) return format_word(word, program);
    return fmt::format("{} (0x{:08x})", fpu::from_bits<float>(word), word);
}

std::string format_place(const Place& place, std::string_view bytes, const Program& program) {
    const auto word = static_cast<Word>(number_in(bytes));
    if (place.kind == Place::Kind::Register && bytes.size() == 8) return format_bytes(bytes, 'f');
    if (place.kind == Place::Kind::Register) return format_register(place.reg, word, program);
    if (bytes.size() == 4) return format_word(word, program);
    return fmt::format("{} ({})", format_bytes(bytes, 'd'), format_bytes(bytes, 'x'));
}

std::string format_object(const Symbol& label, char format, const Machine& machine) {
    const ItemType type = item_type_of(machine.program(), label);
    const std::uint32_t size = size_of_object(machine.program(), label);
    if (format == 's' || (type == ItemType::Text && format == 0)) {
        const std::string bytes = machine.read_bytes(label.address, std::min(size, longest_text + 1)).value_or("");
        return format_text(bytes.substr(0, bytes.find('\0')));
    }
    if (format == 0) format = type == ItemType::Float || type == ItemType::Double ? 'f' : 'd';
    const std::uint32_t unit = size_of(type);
    const std::uint32_t count = std::max(size / unit, 1U);
    std::string text;
    for (std::uint32_t i = 0; i < std::min(count, most_items); ++i) {
        const auto bytes = machine.read_bytes(label.address + i * unit, unit);
        text += (i == 0 ? "" : ", ") + (bytes ? format_bytes(*bytes, format) : "?");
    }
    if (count > most_items) text += fmt::format(", ... {} in all", count);
    return count == 1 ? text : "{" + text + "}";
}

std::string format_value(const Value& value, char format, const Viewpoint& view) {
    const Machine& machine = view.machine;
    if (value.label != nullptr && !holds_code(value.label->segment)) {
        return fmt::format("{} (0x{:08x}), which holds {}", static_cast<std::int32_t>(value.word), value.word,
                           format_object(*value.label, format, machine));
    }
    if (format == 's') {
        std::string text;
        for (Address address = value.word; text.size() <= longest_text; ++address) {
            const auto byte = machine.read_bytes(address, 1);
            require(byte || !text.empty(), fmt::format("there is no memory at 0x{:08x}", address));
            if (!byte || byte->front() == '\0') break;
            text += *byte;
        }
        return format_text(text);
    }
    const auto stored = value.place ? contents_of(*value.place, view) : std::nullopt;
    if (value.real && (format == 0 || format == 'f' || !stored)) {
        return stored ? format_bytes(*stored, 'f') : fmt::format("{}", *value.real);
    }
    if (format == 0 || format == 'a') return format_word(value.word, machine.program());
    if (format == 'f' && !stored) return fmt::format("{}", value.as_real());
    return format_bytes(stored.value_or(bytes_of(value.word, 4)), format);
}

}  // namespace damips::debug::prompt
