#include "tools/debugger/dap/console.hpp"

#include <algorithm>

namespace damips::dap {
namespace {

// How many bytes at the end are the start of a UTF-8 character.
std::size_t unfinished_in(std::string_view text) {
    for (std::size_t size = 1; size <= std::min<std::size_t>(3, text.size()); ++size) {
        const auto byte = static_cast<unsigned char>(text[text.size() - size]);
        if ((byte & 0xc0) == 0x80) continue;
        const std::size_t needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : byte >= 0xc0 ? 2 : 1;
        return size < needed ? size : 0;
    }
    return 0;
}

}  // namespace

void Console::write(Stream stream, std::string_view bytes) {
    if (printed_.empty() || printed_.back().stream != stream) printed_.push_back({stream, {}});
    printed_.back().text += bytes;
}

Input Console::read_line(std::string& input) {
    if (consumed_ == input_.size()) return input_ended_ ? Input::End : Input::Waiting;
    const std::size_t end = std::min(input_.find('\n', consumed_), input_.size() - 1) + 1;
    input.append(input_, consumed_, end - consumed_);
    consumed_ = end;
    return Input::Ready;
}

std::vector<Console::Printed> Console::take_output(bool last) {
    std::vector<Printed> taken = std::exchange(printed_, {});
    if (!taken.empty() && !last) {
        auto& [stream, text] = taken.back();
        const std::size_t whole = text.size() - unfinished_in(text);
        if (whole < text.size()) write(stream, text.substr(whole));
        text.resize(whole);
    }
    std::erase_if(taken, [](const Printed& each) { return each.text.empty(); });
    return taken;
}

}  // namespace damips::dap
