// Stands before a host and remembers what it answered, so that a replay gets the same answers and repeats no effect.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include <functional>
#include "emulator/machine/machine.hpp"

namespace damips {

// In bytes. Answers past their limit are passed on, but not kept.
struct JournalLimits {
    std::size_t output = 16U << 20;
    std::size_t answers = SIZE_MAX;
};

class Journal final : private InputSource, private OutputSink, private Clock, private Files, private Speaker {
public:
    explicit Journal(Host outside, JournalLimits limits = {}) : outside_(std::move(outside)), limits_(limits) {}

    // The host for the machine.
    [[nodiscard]] Host host();
    void attach(const Machine& machine) { machine_ = &machine; }

    // The place in the journal, which a snapshot keeps.
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    void rewind(std::size_t cursor);

    // The furthest step reached. Everything before it is a replay.
    [[nodiscard]] std::uint64_t frontier() const { return std::max(frontier_, machine_->steps()); }

    // A replay is true to the first run up to this step.
    [[nodiscard]] std::uint64_t recorded_until() const { return recorded_until_; }

    // From now on every step is a replay, so nothing more reaches the outside.
    void seal() { frontier_ = unlimited; }

    // Forgets what lies after the present. Console input that was read there will be read again.
    void forget_future();

    // Whether a replay shows its output again.
    void repeat_output(bool repeat) { repeat_output_ = repeat; }

    // Tells of each line of input when it enters the journal, which it does again after forget_future().
    void on_line(std::function<void(const std::string&)> tell) { tell_line_ = std::move(tell); }

    // The start of all that has been printed, up to the frontier.
    [[nodiscard]] const std::string& output() const { return output_; }

    [[nodiscard]] std::size_t memory() const { return output_.size() + recorded_bytes_; }

private:
    enum class Question : std::uint8_t {
        Line,
        Keys,
        InputReady,
        Time,
        Seed,
        Open,
        Read,
        Write,
        Seek,
        Change,
        Event,
        Rest,
        Close
    };

    struct Answer {
        std::uint64_t number = 0;
        std::string bytes{};
    };

    struct Entry {
        std::uint64_t step;
        Question question;
        Answer answer;
    };

    class RecordedScreen final : public Screen {
    public:
        explicit RecordedScreen(Journal& journal) : journal_(journal) {}

        std::optional<DisplayEvent> next_event() override;
        void show(const Bitmap& bitmap, bool presented) override;
        std::uint32_t wait(std::uint32_t milliseconds) override;
        void sleep(std::uint32_t milliseconds) override;
        void tick() override;
        unsigned close_requests() override;
        bool has_keyboard() override { return outside().has_keyboard(); }

    private:
        [[nodiscard]] Screen& outside() const { return *journal_.outside_.screen; }

        Journal& journal_;
    };

    void write(Stream stream, std::string_view bytes) override;
    Input read_line(std::string& input) override;
    Input poll_keys(std::string& input) override;
    bool has_input_ready() override;
    std::optional<std::uint64_t> real_time() override;
    void sleep(std::uint32_t milliseconds) override;
    std::uint64_t random_seed() override;
    std::optional<int> open(std::string_view path, OpenMode mode) override;
    std::optional<std::string> read(int handle, std::size_t most) override;
    bool write(int handle, std::string_view bytes) override;
    void close(int handle) override;
    std::optional<std::uint64_t> seek(int handle, std::int64_t offset, SeekFrom from) override;
    bool remove(std::string_view path) override;
    bool rename(std::string_view from, std::string_view to) override;
    void play(const MidiNote& note) override;

    [[nodiscard]] bool replaying() const { return machine_->steps() < frontier_; }
    std::optional<Answer> answer(Question question, auto ask);
    Input take_input(Question question, std::string& input);

    Host outside_;
    JournalLimits limits_;
    std::uint64_t recorded_until_ = unlimited;
    RecordedScreen screen_{*this};
    const Machine* machine_ = nullptr;
    std::vector<Entry> entries_;
    std::size_t cursor_ = 0;
    std::size_t recorded_bytes_ = 0;
    std::uint64_t frontier_ = 0;
    std::optional<std::uint64_t> input_ended_at_;
    std::deque<std::string> unread_;
    std::function<void(const std::string&)> tell_line_;
    std::string output_;
    bool repeat_output_ = false;
};

}  // namespace damips
