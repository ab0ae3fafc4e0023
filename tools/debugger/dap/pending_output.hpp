// The guest's output under an editor, which waits to become events. An editor's console is slow, and while it lags
// its Pause and Stop buttons do nothing. So output is paced, and past a limit only its end is kept.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "emulator/machine/host.hpp"

namespace damips::dap {

using Time = std::chrono::steady_clock::time_point;

class PendingOutput final : public OutputSink {
public:
    struct Printed {
        Stream stream;
        std::string text;
        bool is_notice = false;  // Our own words, on what was left out.
    };

    // `when_full` must end the guest's slice.
    explicit PendingOutput(std::function<void()> when_full) : when_full_(std::move(when_full)) {}

    void write(Stream stream, std::string_view bytes) override;

    // What may be shown now. A character that is being printed a byte at a time is held back until it is whole, unless
    // this is the `last`.
    std::vector<Printed> take_output(bool last);

    // The guest has stopped or wants input: the end of what was left out can be taken, and the limit starts afresh.
    void catch_up();

    // Until then, the guest should not run.
    [[nodiscard]] Time held_until() const { return held_until_; }

private:
    void add(Stream stream, std::string_view bytes);

    std::function<void()> when_full_;
    std::vector<Printed> printed_;
    std::size_t pending_weight_ = 0;
    std::size_t weight_ = 0;  // Since the last catch_up().
    std::uint64_t left_out_ = 0;
    std::string tail_;
    Time held_until_;
};

}  // namespace damips::dap
