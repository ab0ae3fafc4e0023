#include "tools/debugger/dap/pending_output.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips::dap {
namespace {

// Output is weighed in bytes, but a line costs a console far more than its newline.
constexpr std::size_t weight_of_line = 24;
constexpr std::size_t weight_per_event = 16U << 10;
constexpr std::size_t weight_per_millisecond = 256;
constexpr std::size_t most_weight = 4U << 20;
constexpr std::size_t tail_size = 4U << 10;
constexpr std::chrono::milliseconds head_start(500);

}  // namespace

void PendingOutput::add(Stream stream, std::string_view bytes) {
    if (printed_.empty() || printed_.back().stream != stream || printed_.back().is_notice)
        printed_.push_back({stream, {}});
    printed_.back().text += bytes;
}

void PendingOutput::write(Stream stream, std::string_view bytes) {
    if (weight_ < most_weight) {
        const std::string_view shown = bytes.substr(0, most_weight - weight_);
        const std::size_t weight = shown.size() + weight_of_line * std::count(shown.begin(), shown.end(), '\n');
        add(stream, shown);
        bytes.remove_prefix(shown.size());
        weight_ += weight;
        pending_weight_ += weight;
        if (pending_weight_ >= weight_per_event) when_full_();
        if (weight_ >= most_weight)
            printed_.push_back(
                {stream, "\n[The program prints too much to show. Its last lines will follow when it stops.]\n", true});
    }
    left_out_ += bytes.size();
    tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), tail_size));
    if (tail_.size() > 4 * tail_size) tail_.erase(0, tail_.size() - tail_size);
}

void PendingOutput::catch_up() {
    if (tail_.size() > tail_size) tail_.erase(0, tail_.size() - tail_size);
    if (left_out_ > tail_.size()) {
        if (const std::size_t end = tail_.find('\n'); end < tail_.size() - 1) tail_.erase(0, end + 1);
        printed_.push_back(
            {Stream::Output, fmt::format("[{} bytes are left out here.]\n", left_out_ - tail_.size()), true});
    }
    if (!tail_.empty()) add(Stream::Output, std::exchange(tail_, {}));
    left_out_ = weight_ = 0;
}

std::vector<PendingOutput::Printed> PendingOutput::take_output(bool last) {
    const std::chrono::microseconds cost(1000 * std::exchange(pending_weight_, 0) / weight_per_millisecond);
    held_until_ = std::max(held_until_, std::chrono::steady_clock::now() - head_start) +
                  std::min<std::chrono::microseconds>(cost, 4 * head_start);
    std::vector<Printed> taken = std::exchange(printed_, {});
    if (!taken.empty() && !last) {
        auto& [stream, text, is_notice] = taken.back();
        const std::size_t whole = text.size() - unfinished_bytes(text);
        if (whole < text.size()) add(stream, text.substr(whole));
        text.resize(whole);
    }
    std::erase_if(taken, [](const Printed& each) { return each.text.empty(); });
    return taken;
}

}  // namespace damips::dap
