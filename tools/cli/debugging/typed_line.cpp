#include "tools/cli/debugging/typed_line.hpp"

#include <algorithm>
#include <utility>

#include "emulator/text/text.hpp"

namespace damips::cli {
namespace {

using Kind = system::Key::Kind;

constexpr char32_t control(char letter) { return static_cast<char32_t>(letter - 'a' + 1); }

}  // namespace

std::string TypedLine::take_before() {
    std::size_t start = before_.size();
    while (start > 0 && (before_[--start] & 0xc0) == 0x80) {
    }
    std::string taken = before_.substr(start);
    before_.resize(start);
    return taken;
}

std::string TypedLine::take_after() {
    std::string taken = after_.substr(0, after_.empty() ? 0 : first_character(after_).size);
    after_.erase(0, taken.size());
    return taken;
}

void TypedLine::recall(std::size_t index) {
    if (index > history_.size()) return;
    recalled_ = index;
    before_ = index < history_.size() ? history_[index] : "";
    after_.clear();
}

void TypedLine::press(system::Key key) {
    const char32_t typed = key.kind == Kind::Character ? key.code : 0;
    if (typed >= ' ') append_utf8(before_, typed);
    if (typed == control('u')) before_.clear();
    if (typed == control('k')) after_.clear();
    if (key.kind == Kind::Home || typed == control('a')) after_.insert(0, std::exchange(before_, {}));
    if (key.kind == Kind::End || typed == control('e')) before_ += std::exchange(after_, {});
    if (key.kind == Kind::Backspace) take_before();
    if (key.kind == Kind::Delete) take_after();
    if (key.kind == Kind::Left) after_.insert(0, take_before());
    if (key.kind == Kind::Right) before_ += take_after();
    if (key.kind == Kind::Up && recalled_ > 0) recall(recalled_ - 1);
    if (key.kind == Kind::Down) recall(recalled_ + 1);
}

std::vector<std::string> TypedLine::complete(const system::Completer& candidates) {
    const std::size_t start = before_.find_last_of(system::word_breaks) + 1;
    std::vector<std::string> words =
        candidates(std::string_view(before_).substr(0, start), std::string_view(before_).substr(start));
    if (words.empty()) return {};
    std::string common = words.front();
    for (const std::string& word : words)
        common.erase(std::mismatch(common.begin(), common.end(), word.begin(), word.end()).first, common.end());
    before_.replace(start, std::string::npos, words.size() == 1 ? common + ' ' : common);
    if (words.size() == 1) words.clear();
    return words;
}

}  // namespace damips::cli
