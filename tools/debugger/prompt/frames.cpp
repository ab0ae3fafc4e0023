// The call stack: showing it, and choosing the frame that other commands look from.

#include <algorithm>
#include <set>

#include "tools/debugger/prompt/commands.hpp"

namespace damips::debug::prompt {
namespace {

constexpr std::size_t all_frames = 1'000'000;
constexpr std::size_t most_rows = 50;
constexpr std::size_t least_folded = 5;

std::string frame_line(const Session& session, std::size_t number, const StackFrame& frame) {
    return fmt::format("#{:<2} {} in {}", number, session.paint(Style::Faint, fmt::format("0x{:08x}", frame.pc)),
                       describe_frame(session.program(), frame));
}

// Recursion through any number of functions comes back to call sites that have been shown.
void show_folded(const Session& session, const std::vector<StackFrame>& frames) {
    std::set<Address> shown;
    std::size_t rows = 0;
    for (std::size_t i = 0; i < frames.size(); ++i, ++rows) {
        if (rows == most_rows) return session.say("(more calls follow; `backtrace N` shows N)");
        std::size_t end = i;
        while (end < frames.size() && shown.count(frames[end].pc) != 0) ++end;
        if (end - i >= least_folded) {
            session.say(fmt::format("#{} to #{} repeat the calls above; `backtrace N` shows N", i, end - 1));
            i = end - 1;
        } else {
            session.say(frame_line(session, i, frames[i]));
            shown.insert(frames[i].pc);
        }
    }
}

void backtrace(Session& session, std::string_view arguments) {
    if (arguments.empty()) return show_folded(session, session.debugger->backtrace(all_frames));
    const auto most = static_cast<std::size_t>(std::clamp<std::uint64_t>(parse_number(arguments), 1, all_frames));
    const std::vector<StackFrame> frames = session.debugger->backtrace(most + 1);
    show_frames(session, {frames.data(), std::min(frames.size(), most)});
    if (frames.size() > most) session.say("(more calls follow; `backtrace N` shows N)");
}

std::size_t count_in(std::string_view arguments) {
    return static_cast<std::size_t>(
        std::min<std::uint64_t>(arguments.empty() ? 1 : parse_number(arguments), all_frames));
}

// Going past the outermost frame stops at it.
void select(Session& session, std::size_t number) {
    const std::vector<StackFrame> frames = session.debugger->backtrace(number + 1);
    session.frame = frames.size() - 1;
    session.next_listed.reset();
    session.say(frame_line(session, session.frame, frames.back()));
    if (!session.options.shows_panes()) show_surroundings(session);
}

void frame(Session& session, std::string_view arguments) {
    if (arguments.empty()) return session.frame == 0 ? show_stop(session, "") : select(session, session.frame);
    const std::size_t number = count_in(arguments);
    const std::size_t last = session.debugger->backtrace(number + 1).size() - 1;
    require(number <= last, fmt::format("there is no frame {}; the outermost is {}", printable(arguments), last));
    select(session, number);
}

void up(Session& session, std::string_view arguments) {
    require(session.debugger->backtrace(session.frame + 2).size() > session.frame + 1, "this is the outermost frame");
    select(session, session.frame + count_in(arguments));
}

void down(Session& session, std::string_view arguments) {
    require(session.frame > 0, "this is the innermost frame");
    select(session, session.frame - std::min(session.frame, count_in(arguments)));
}

constexpr Command commands[] = {
    {"backtrace", "bt where", "[N]", "Show the calls that led here", backtrace},
    {"frame", "f", "[N]", "Show the present place again, or look from frame N", frame},
    {"up", "", "[N]", "Look from the caller's frame", up, Repeat::Same, true},
    {"down", "", "[N]", "Look from the callee's frame", down, Repeat::Same, true},
};

}  // namespace

std::span<const Command> frame_commands() { return commands; }

void show_frames(const Session& session, std::span<const StackFrame> frames) {
    for (std::size_t i = 0; i < frames.size(); ++i) session.say(frame_line(session, i, frames[i]));
}

// Each word from $sp up, under the name of the function whose frame it is in.
std::vector<std::string> stack_lines(const Session& session, std::uint64_t most_words, bool brief) {
    const Address top = session.view().get(Reg::Sp);
    const Checker& checker = session.debugger->checker();
    const std::vector<StackFrame> frames = session.debugger->backtrace(session.frame + 1000);
    std::vector<std::string> lines;
    Address address = top;
    for (std::size_t i = session.frame; i < frames.size(); ++i) {
        lines.push_back(
            session.paint(Style::Label, fmt::format("#{:<2} {}", i, describe_frame(session.program(), frames[i]))));
        const Address end = i < checker.depth() ? checker.frame(i).stack_pointer : session.first_stack_pointer;
        for (; address < end; address += 4, --most_words) {
            const auto word = session.machine().read_word(address);
            if (word && most_words == 0) lines.emplace_back("(more words follow; `info stack N` shows N)");
            if (!word || most_words == 0) return lines;
            const Symbol* label = session.program().symbol_before(*word);
            const std::string value = !brief ? format_word(*word, session.program())
                                      : label != nullptr
                                          ? printable(fmt::format("{}+{}", label->name, *word - label->address))
                                          : format_briefly(*word);
            lines.push_back(fmt::format("{}{:>4}($sp)  {}", brief ? "" : fmt::format("    0x{:08x} ", address),
                                        address - top, value));
        }
    }
    return lines;
}

}  // namespace damips::debug::prompt
