#include "tools/debugger/dap/pending_output.hpp"

#include "emulator/text/text.hpp"

namespace damips::dap {

void PendingOutput::write(Stream stream, std::string_view bytes) {
    if (printed_.empty() || printed_.back().stream != stream) printed_.push_back({stream, {}});
    printed_.back().text += bytes;
}

std::vector<PendingOutput::Printed> PendingOutput::take_output(bool last) {
    std::vector<Printed> taken = std::exchange(printed_, {});
    if (!taken.empty() && !last) {
        auto& [stream, text] = taken.back();
        const std::size_t whole = text.size() - unfinished_bytes(text);
        if (whole < text.size()) write(stream, text.substr(whole));
        text.resize(whole);
    }
    std::erase_if(taken, [](const Printed& each) { return each.text.empty(); });
    return taken;
}

}  // namespace damips::dap
