// Moodle joins the parts of a status with " - " (col_status in mod/assign/gradingtable.php). In every language the
// state comes first, and only a delay or a date has digits.
#include "tools/grader/reports/lateness.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/names.hpp"

namespace damips::grading::reports {
namespace {

struct Unit {
    std::string_view name;
    std::uint64_t seconds;
    std::string_view words;  // Folded, in English, Italian, German, French, Spanish, Portuguese and Dutch.
};

constexpr std::array<Unit, 5> units = {{
    {"year", 31'536'000, " year years anno anni jahr jahre an ans annee annees ano anos jaar jaren "},
    {"day", 86'400, " day days giorno giorni tag tage tagen jour jours dia dias dag dagen "},
    {"hour", 3'600, " hour hours ora ore stunde stunden heure heures h hora horas uur uren "},
    {"minute", 60, " min mins minute minutes minuto minuti minuten minutos minuut "},
    {"second", 1,
     " s sec secs second seconds secondo secondi sek sekunde sekunden seconde secondes seg segs segundo segundos"
     " seconden "},
}};

std::optional<std::uint64_t> seconds_in(const std::vector<std::string>& words) {
    std::optional<std::uint64_t> total;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::optional<std::uint64_t> count = parse_unsigned(words[at], 10, 999);
        if (!count) continue;
        const std::string next = at + 1 < words.size() ? ' ' + words[at + 1] + ' ' : "?";
        const auto unit = std::find_if(units.begin(), units.end(), [&](const Unit& each) {
            return each.words.find(next) != std::string_view::npos;
        });
        if (unit == units.end()) return std::nullopt;
        total = total.value_or(0) + *count * unit->seconds;
    }
    return total;
}

// The end of an extension is a date, which has a year.
bool has_year(std::string_view text) {
    constexpr std::string_view year = "0000";
    const auto both_digits = [](char one, char other) { return is_digit(one) && is_digit(other); };
    return std::search(text.begin(), text.end(), year.begin(), year.end(), both_digits) != text.end();
}

// Old versions of Moodle give each part a line.
std::vector<std::string_view> parts_of(std::string_view cell) {
    std::vector<std::string_view> parts;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= cell.size(); ++at) {
        if (at < cell.size() && cell[at] != '\n' && !cell.substr(at).starts_with(" - ")) continue;
        parts.push_back(trim(cell.substr(begin, at - begin), " -\r"));
        begin = at + 1;
    }
    return parts;
}

}  // namespace

MoodleStatus parse_moodle_status(std::string_view cell) {
    const std::vector<std::string_view> parts = parts_of(cell);
    MoodleStatus status{.state = parts[0]};
    for (std::size_t at = 1; at < parts.size() && !status.has_delay; ++at) {
        const std::string_view part = parts[at];
        const std::vector<std::string> words = folded_words(part);
        if (words.empty() || words.back() == "early" || has_year(part)) continue;
        status.has_delay = words.back() == "late" || std::any_of(part.begin(), part.end(), is_digit);
        status.seconds = seconds_in(words);
    }
    return status;
}

std::string duration_text(std::uint64_t seconds) {
    std::string text;
    for (const Unit& unit : units) {
        if (seconds >= unit.seconds) text += (text.empty() ? "" : " ") + counted(seconds / unit.seconds, unit.name);
        seconds %= unit.seconds;
    }
    return text;
}

std::string lateness_text(const Identity& who) {
    if (!who.late()) return who.lateness == Lateness::OnTime ? "on time" : "not known";
    return who.seconds_late.value_or(0) == 0 ? "late" : duration_text(who.seconds_late.value_or(0)) + " late";
}

}  // namespace damips::grading::reports
