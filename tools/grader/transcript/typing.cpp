#include "tools/grader/transcript/typing.hpp"

namespace damips {

std::string Typing::keys(const Transcript& transcript, std::size_t exchange) const {
    const std::string& line = transcript.exchanges[exchange].input;
    const std::optional<std::size_t> every = without_enter.contains(exchange) ? 0 : enter_every;
    // An empty line is nothing but its Enter.
    if (!every || line.size() < 2 || !line.ends_with('\n')) return line;
    if (*every == 0) return line.substr(0, line.size() - 1);
    std::string typed;
    for (std::string_view rest(line.data(), line.size() - 1); !rest.empty();) {
        const std::string_view part = rest.substr(0, *every);
        typed.append(part) += '\n';
        rest.remove_prefix(part.size());
    }
    return typed;
}

std::string Typing::input(const Transcript& transcript) const {
    if (transcript.redirection) return transcript.input();
    std::string text = before;
    for (std::size_t i = 0; i < transcript.exchanges.size(); ++i) text += keys(transcript, i);
    return text + after;
}

}  // namespace damips
