#include "tools/grader/transcript/recorder.hpp"

#include <utility>

namespace damips {

void Recorder::write(Stream stream, std::string_view bytes) {
    console_.back().output += bytes;
    inner_.output->write(shown_on_.value_or(stream), bytes);
}

Input Recorder::read_line(std::string& input) {
    while (!ended_ && !partial_line_.ends_with('\n')) {
        const Input state = inner_.input->read_line(partial_line_);
        if (state == Input::Waiting) return state;
        ended_ = state == Input::End;
    }
    if (partial_line_.empty()) {
        if (console_.back().cue != Cue::EndOfInput) console_.push_back({.cue = Cue::EndOfInput});
        return Input::End;
    }
    input += partial_line_;
    console_.push_back({.cue = Cue::Line, .input = std::exchange(partial_line_, {})});
    return Input::Ready;
}

}  // namespace damips
