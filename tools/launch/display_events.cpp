#include "tools/launch/display_events.hpp"

#include <algorithm>

namespace damips::display {
namespace {

constexpr std::size_t most_events = 4096;

// Long enough that a guest which reads promptly loses nothing of a burst of typing.
constexpr std::chrono::milliseconds key_lifetime{200};

}  // namespace

void EventQueue::push(DisplayEvent event, bool presents, Time now) {
    if (event.kind == EventKind::Key) {
        const bool held = (event.detail & held_key) != 0;
        event.detail &= ~held_key;
        std::erase_if(entries_, [&](const Entry& old) {
            if (old.event.kind != EventKind::Key) return false;
            return (held && old.event.detail == event.detail) || (!presents && now - old.arrived > key_lifetime);
        });
    }
    // A slow guest needs only the last of a run of moves.
    if (event.kind == EventKind::Move && !empty() && entries_.back().event.kind == EventKind::Move) entries_.pop_back();
    if (entries_.size() < most_events) entries_.push_back({event, now});
}

std::optional<DisplayEvent> EventQueue::take() {
    if (empty()) return std::nullopt;
    const DisplayEvent event = entries_.front().event;
    entries_.pop_front();
    return event;
}

}  // namespace damips::display
