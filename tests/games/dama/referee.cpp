#include "tests/games/dama/referee.hpp"

#include <algorithm>
#include <cctype>

namespace damips::dama {
namespace {

constexpr std::size_t longest_line = 80;
constexpr std::string_view white_prompt = "Mossa bianco: ";
constexpr std::string_view black_prompt = "Mossa nero: ";
constexpr std::string_view refusal = "Mossa non valida: ";

// The line spelt as Move::text is. A separator inside a square stays, so that the result is no move.
std::string plain_spelling(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.size() > longest_line) return {};
    std::string text;
    for (const char c : line) {
        const bool between_squares = text.size() % 2 == 0;
        if (between_squares && (c == ' ' || c == '-' || c == '\r')) continue;
        text += static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    }
    return text;
}

std::string without_reason(std::string reply) {
    const std::size_t end = reply.find('\n');
    if (reply.starts_with(refusal) && end != std::string::npos && end > refusal.size()) {
        reply.replace(refusal.size(), end - refusal.size(), "...");
    }
    return reply;
}

}  // namespace

Referee::Referee() { begin_turn(); }

void Referee::type(std::string_view line) {
    const std::string text = plain_spelling(line);
    const auto move = std::find_if(moves_.begin(), moves_.end(), [&](const Move& legal) { return legal.text == text; });
    if (move == moves_.end()) {
        note(to_move_, "refused");
        const auto starts_the_line = [&](const Move& legal) { return text.starts_with(legal.text); };
        if (std::any_of(moves_.begin(), moves_.end(), starts_the_line)) note(to_move_, "refused after a good leg");
        replies_.push_back(std::string(refusal) + "...\n" + prompt());
        return;
    }
    note_move(*move);
    board_ = move->after;
    to_move_ = opponent(to_move_);
    begin_turn();
}

void Referee::type_lines(std::string_view input) {
    while (!input.empty() && !is_over()) {
        const std::string_view line = input.substr(0, input.find('\n'));
        type(line);
        input.remove_prefix(std::min(line.size() + 1, input.size()));
    }
}

void Referee::begin_turn() {
    moves_ = legal_moves(board_, to_move_);
    if (!is_over()) {
        replies_.push_back(board_.picture() + prompt());
        return;
    }
    replies_.push_back(board_.picture() + (to_move_ == Side::White ? "Vince il nero!\n" : "Vince il bianco!\n"));
    note(opponent(to_move_), board_.squares_of(to_move_).empty() ? "takes the last piece" : "wins by blocking");
}

void Referee::note(Side side, const std::string& event) {
    ++events_[(side == Side::White ? "white " : "black ") + event];
}

void Referee::note_move(const Move& move) {
    const auto any_capture = [](const Move& legal) { return !legal.captured.empty(); };
    const auto goes_further = [&](const Move& legal) {
        return legal.text != move.text && legal.text.starts_with(move.text);
    };
    const auto note_if = [&](bool happened, const char* event) {
        if (happened) note(to_move_, event);
    };
    const bool is_chain = move.captured.size() > 1;
    note_if(is_chain, "chain");
    note_if(move.changes_direction(), "chain turns");
    note_if(move.by_king(), "king moves");
    note_if(move.by_king() && is_chain, "king's chain");
    note_if(move.ends_where_it_began(), "king comes full circle");
    note_if(move.crowns, "crowned");
    note_if(move.crowns && is_chain, "crowned by a chain");
    note_if(!move.by_king() && move.captured.find_first_of("OX") != std::string::npos, "man takes king");
    note_if(move.captured.empty() && std::any_of(moves_.begin(), moves_.end(), any_capture), "declines a capture");
    note_if(std::any_of(moves_.begin(), moves_.end(), goes_further), "leaves a chain unfinished");
}

std::string Referee::prompt() const { return std::string(to_move_ == Side::White ? white_prompt : black_prompt); }

std::vector<std::string> replies_in(std::string_view output) {
    std::vector<std::string> replies;
    std::size_t start = 0;
    for (std::size_t end = 1; end <= output.size(); ++end) {
        if (output[end - 1] != ' ' && end < output.size()) continue;
        const std::string_view reply = output.substr(start, end - start);
        if (reply.ends_with(white_prompt) || reply.ends_with(black_prompt) || end == output.size()) {
            replies.push_back(without_reason(std::string(reply)));
            start = end;
        }
    }
    return replies;
}

}  // namespace damips::dama
