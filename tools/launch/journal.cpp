#include "tools/launch/journal.hpp"

#include "emulator/machine/memory/region.hpp"

namespace damips {

Host Journal::host() {
    const auto pass_on = [this](const Fault& fault) {
        if (outside_.on_exception && (!replaying() || repeat_output_)) outside_.on_exception(fault);
    };
    const auto note = [this](const Diagnostic& said) {
        if (outside_.on_note && (!replaying() || repeat_output_)) outside_.on_note(said);
    };
    return {.input = this,
            .output = this,
            .clock = this,
            .files = outside_.files != nullptr ? this : static_cast<Files*>(nullptr),
            .screen = outside_.screen != nullptr ? &screen_ : nullptr,
            .on_exception = pass_on,
            .speaker = this,
            .on_note = note};
}

void Journal::rewind(std::size_t cursor) {
    frontier_ = frontier();
    cursor_ = cursor;
}

void Journal::forget_future() {
    for (; entries_.size() > cursor_; entries_.pop_back()) {
        Entry& last = entries_.back();
        recorded_bytes_ -= sizeof last + last.answer.bytes.size();
        if (last.question == Question::Line) unread_.push_front(std::move(last.answer.bytes));
    }
    frontier_ = machine_->steps();
    if (input_ended_at_ >= frontier_) input_ended_at_.reset();
    const std::uint64_t printed = machine_->bytes_printed();
    if (printed < output_.size()) output_.resize(static_cast<std::size_t>(printed));
}

// Only answers that say something are recorded, so a guest that polls for a key costs nothing while there is none.
std::optional<Journal::Answer> Journal::answer(Question question, auto ask) {
    const std::uint64_t now = machine_->steps();
    if (cursor_ < entries_.size()) {
        const Entry& next = entries_[cursor_];
        if (next.step != now || next.question != question) return std::nullopt;
        ++cursor_;
        return next.answer;
    }
    std::optional<Answer> given = replaying() ? std::nullopt : ask();
    if (given && recorded_bytes_ + given->bytes.size() > limits_.answers)
        recorded_until_ = std::min(recorded_until_, now);
    if (given && now < recorded_until_) {
        entries_.push_back({now, question, *given});
        recorded_bytes_ += sizeof(Entry) + given->bytes.size();
        ++cursor_;
    }
    return given;
}

Input Journal::take_input(Question question, std::string& input) {
    const auto given = answer(question, [&]() -> std::optional<Answer> {
        Answer line;
        if (!unread_.empty()) {
            line.bytes = std::move(unread_.front());
            unread_.pop_front();
        } else {
            if (input_ended_at_) return std::nullopt;
            const Input result = question == Question::Line ? outside_.input->read_line(line.bytes)
                                                            : outside_.input->poll_keys(line.bytes);
            if (result == Input::End) input_ended_at_ = machine_->steps();
            if (result != Input::Ready) return std::nullopt;
        }
        if (tell_line_ && question == Question::Line) tell_line_(line.bytes);
        return line;
    });
    if (!given) return input_ended_at_ && *input_ended_at_ <= machine_->steps() ? Input::End : Input::Waiting;
    input += given->bytes;
    return Input::Ready;
}

Input Journal::read_line(std::string& input) { return take_input(Question::Line, input); }
Input Journal::poll_keys(std::string& input) { return take_input(Question::Keys, input); }

bool Journal::has_input_ready() {
    const auto ask = [&] { return outside_.input->has_input_ready() ? std::optional(Answer{}) : std::nullopt; };
    return answer(Question::InputReady, ask).has_value();
}

std::optional<std::uint64_t> Journal::real_time() {
    const auto given = answer(Question::Time, [&] {
        const auto time = outside_.clock->real_time();
        return time ? std::optional(Answer{*time}) : std::nullopt;
    });
    return given ? std::optional(given->number) : std::nullopt;
}

std::uint64_t Journal::random_seed() {
    return answer(Question::Seed, [&] { return std::optional(Answer{outside_.clock->random_seed()}); })
        .value_or(Answer{})
        .number;
}

void Journal::write(Stream stream, std::string_view bytes) {
    if (!replaying()) output_ += bytes.substr(0, limits_.output - output_.size());
    if (!replaying() || repeat_output_) outside_.output->write(stream, bytes);
}

void Journal::sleep(std::uint32_t milliseconds) {
    if (!replaying()) outside_.clock->sleep(milliseconds);
}

void Journal::play(const MidiNote& note) {
    if (!replaying()) outside_.speaker->play(note);
}

std::optional<int> Journal::open(std::string_view path, OpenMode mode) {
    const auto given = answer(Question::Open, [&] {
        const auto handle = outside_.files->open(path, mode);
        return handle ? std::optional(Answer{static_cast<std::uint64_t>(*handle)}) : std::nullopt;
    });
    return given ? std::optional(static_cast<int>(given->number)) : std::nullopt;
}

std::optional<std::string> Journal::read(int handle, std::size_t most) {
    auto given = answer(Question::Read, [&] {
        auto bytes = outside_.files->read(handle, most);
        return bytes ? std::optional(Answer{0, std::move(*bytes)}) : std::nullopt;
    });
    return given ? std::optional(std::move(given->bytes)) : std::nullopt;
}

// Writes nearly always succeed, so it is the failures that are recorded.
bool Journal::write(int handle, std::string_view bytes) {
    return !answer(Question::Write,
                   [&] { return outside_.files->write(handle, bytes) ? std::nullopt : std::optional(Answer{}); });
}

void Journal::close(int handle) {
    if (!replaying()) outside_.files->close(handle);
}

// One call may seek several times, so a failure has an entry too, to keep the answers in their order.
std::optional<std::uint64_t> Journal::seek(int handle, std::int64_t offset, SeekFrom from) {
    constexpr std::uint64_t failed = UINT64_MAX;
    const auto ask = [&] { return std::optional(Answer{outside_.files->seek(handle, offset, from).value_or(failed)}); };
    const std::uint64_t position = answer(Question::Seek, ask).value_or(Answer{failed}).number;
    return position != failed ? std::optional(position) : std::nullopt;
}

bool Journal::remove(std::string_view path) {
    const auto ask = [&] { return outside_.files->remove(path) ? std::optional(Answer{}) : std::nullopt; };
    return answer(Question::Change, ask).has_value();
}

bool Journal::rename(std::string_view from, std::string_view to) {
    const auto ask = [&] { return outside_.files->rename(from, to) ? std::optional(Answer{}) : std::nullopt; };
    return answer(Question::Change, ask).has_value();
}

std::optional<DisplayEvent> Journal::RecordedScreen::next_event() {
    const auto given = journal_.answer(Question::Event, [&]() -> std::optional<Answer> {
        const std::optional<DisplayEvent> event = outside().next_event();
        if (!event) return std::nullopt;
        return Answer{0, {reinterpret_cast<const char*>(&*event), sizeof(DisplayEvent)}};
    });
    return given ? std::optional(read_as<DisplayEvent>(given->bytes.data())) : std::nullopt;
}

void Journal::RecordedScreen::show(const Bitmap& bitmap, bool presented) {
    if (!journal_.replaying()) outside().show(bitmap, presented);
}

std::uint32_t Journal::RecordedScreen::wait(std::uint32_t milliseconds) {
    const auto ask = [&] { return std::optional(Answer{outside().wait(milliseconds)}); };
    return static_cast<std::uint32_t>(journal_.answer(Question::Rest, ask).value_or(Answer{}).number);
}

// The entry keeps a close that came during the sleep from being replayed before it, at a tick in the same step.
void Journal::RecordedScreen::sleep(std::uint32_t milliseconds) {
    journal_.answer(Question::Rest, [&] {
        outside().sleep(milliseconds);
        return std::optional(Answer{});
    });
}

void Journal::RecordedScreen::tick() {
    if (!journal_.replaying()) outside().tick();
}

unsigned Journal::RecordedScreen::close_requests() {
    const auto given = journal_.answer(Question::Close, [&] {
        const unsigned requests = outside().close_requests();
        return requests != 0 ? std::optional(Answer{requests}) : std::nullopt;
    });
    return static_cast<unsigned>(given.value_or(Answer{}).number);
}

}  // namespace damips
