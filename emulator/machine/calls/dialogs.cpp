// MARS's dialogs, held on the console. The end of input is the Cancel button.
#include "emulator/machine/calls/call.hpp"
#include "emulator/machine/calls/numbers.hpp"

namespace damips::calls {
namespace {

enum class Answer : std::int32_t { Given = 0, Unparsable = -1, Cancelled = -2, Empty = -3, Cut = -4 };

Line ask(Call& call, std::string_view choices = "") {
    const auto question = call.string_at(call.get(Reg::A0));
    if (!question) return {};
    if (!call.services().dialog_shown) {
        const bool spaced = question->empty() || question->ends_with(' ') || question->ends_with('\n');
        call.print(std::string(*question) + (spaced ? "" : " ") + std::string(choices));
    }
    const Line line = call.read_whole_line();
    call.services().dialog_shown = !line.completed;
    return line;
}

bool answer(Call& call, const Line& line, Answer given) {
    if (line.text.value_or("").empty()) given = line.text ? Answer::Empty : Answer::Cancelled;
    return call.set(Reg::A1, static_cast<Word>(given));
}

template <class Real>
bool ask_real(Call& call) {
    const Line line = ask(call);
    if (!line.completed) return false;
    const auto value = parse_real<Real>(line.text.value_or(""), Dialect::Mars);
    call.set_real(Reg::F0, value.value_or(0));
    return answer(call, line, value ? Answer::Given : Answer::Unparsable);
}

bool show(Call& call, std::string_view value) {
    const auto message = call.string_at(call.get(Reg::A0));
    if (!message) return false;
    const std::string text = std::string(*message) + std::string(value);
    return call.print(text.ends_with('\n') ? text : text + '\n');
}

}  // namespace

bool confirm_dialog(Call& call) {
    const Line line = ask(call, "[y/n/c] ");
    if (!line.completed) return false;
    const std::string_view text = line.text.value_or("");
    const std::string_view first = text.substr(std::min(text.find_first_not_of(" \t"), text.size()), 1);
    if (first.find_first_of("yY0") == 0) return call.set(Reg::A0, 0);
    return call.set(Reg::A0, first.find_first_of("nN1") == 0 ? 1 : 2);
}

bool input_dialog_int(Call& call) {
    const Line line = ask(call);
    if (!line.completed) return false;
    const auto value = parse_int(line.text.value_or(""), Dialect::Mars);
    call.set(Reg::A0, static_cast<Word>(value.value_or(0)));
    return answer(call, line, value ? Answer::Given : Answer::Unparsable);
}

bool input_dialog_float(Call& call) { return ask_real<float>(call); }
bool input_dialog_double(Call& call) { return ask_real<double>(call); }

bool input_dialog_string(Call& call) {
    const Address buffer = call.get(Reg::A1);
    const std::int32_t size = call.get_signed(Reg::A2);
    const Line line = ask(call);
    if (!line.completed) return false;
    const std::string_view text = line.text.value_or("");
    if (!text.empty() && !call.store(buffer, mars_buffer_contents(text, size))) return false;
    return answer(call, line, static_cast<std::int64_t>(text.size()) >= size ? Answer::Cut : Answer::Given);
}

bool message_dialog(Call& call) { return show(call, ""); }
bool message_dialog_int(Call& call) { return show(call, std::to_string(call.get_signed(Reg::A1))); }
bool message_dialog_float(Call& call) { return show(call, format_real(call.get_float(Reg::F12), Dialect::Mars)); }
bool message_dialog_double(Call& call) { return show(call, format_real(call.get_double(Reg::F12), Dialect::Mars)); }

bool message_dialog_string(Call& call) {
    const auto second = call.string_at(call.get(Reg::A1));
    return second && show(call, *second);
}

}  // namespace damips::calls
