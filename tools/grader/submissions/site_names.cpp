#include "tools/grader/submissions/site_names.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/submissions/names.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Ids have no leading zero, unlike the dates and exercise numbers in ordinary names.
bool is_id(std::string_view word) {
    return !word.empty() && word[0] != '0' && std::all_of(word.begin(), word.end(), is_digit);
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find('_'));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

// moodle = name [ "_" id ] "_assignsubmission_" plugin [ "_" [ original ] ]
std::optional<SiteName> parse_moodle(std::string_view name) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = name.find(marker);
    if (at == nowhere) return std::nullopt;
    const std::string_view head = name.substr(0, at);
    std::string_view rest = name.substr(at + marker.size());
    SiteName parsed{.site = Site::Moodle, .student = std::string(head)};
    if (const std::size_t cut = head.rfind('_'); cut != nowhere && is_id(head.substr(cut + 1))) {
        parsed.student = head.substr(0, cut);
        parsed.id = head.substr(cut + 1);
    }
    parsed.online_text = take_word(rest).starts_with("onlinetext");
    parsed.original = rest;
    return parsed;
}

// blackboard = title "_" user "_attempt_" time ( "_" original | ".txt" )
std::optional<SiteName> parse_blackboard(std::string_view name) {
    constexpr std::string_view marker = "_attempt_";
    constexpr std::string_view shape = "0000-00-00-00-00-00";
    const auto fits = [](char wanted, char letter) { return wanted == '0' ? is_digit(letter) : letter == wanted; };
    for (std::size_t at = name.find(marker); at != nowhere; at = name.find(marker, at + 1)) {
        const std::string_view time = name.substr(at + marker.size(), shape.size());
        if (!std::equal(shape.begin(), shape.end(), time.begin(), time.end(), fits)) continue;
        const std::string_view rest = name.substr(at + marker.size() + time.size());
        if (!rest.empty() && rest != ".txt" && rest[0] != '_') continue;
        return SiteName{.site = Site::Blackboard,
                        .student = std::string(name.substr(0, at)),
                        .attempt = std::string(time),
                        .original = std::string(rest.starts_with('_') ? rest.substr(1) : "")};
    }
    return std::nullopt;
}

// canvas = ( name [ "_LATE" ] "_" id | [ "LATE_" ] "anon_" word ) "_" ( id "_" original | "text.html" | "link.html" )
std::optional<SiteName> parse_canvas(std::string_view rest) {
    SiteName parsed{.site = Site::Canvas};
    while (!rest.empty()) {
        const std::string_view word = take_word(rest);
        const bool anonymous = parsed.student == "anon";
        if (anonymous || (is_id(word) && !parsed.student.empty())) {
            std::string_view original = rest;
            const std::string_view attachment = take_word(original);
            parsed.online_text = rest == "text.html" || rest == "link.html";
            if (parsed.online_text || (is_id(attachment) && !original.empty())) {
                parsed.id = word;
                parsed.attempt = attachment;
                parsed.original = original;
                parsed.anonymous = anonymous;
                parsed.ambiguous_id = is_id(take_word(original)) && !original.empty();
                if (anonymous) parsed.student += '_' + parsed.id;
                return parsed;
            }
        }
        if (word == "LATE" || (word == "late" && !parsed.student.empty())) {
            parsed.late = true;
        } else {
            parsed.student.append(parsed.student.empty() ? "" : "_").append(word);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<SiteName> parse_site_name(std::string_view name) {
    for (const auto parse : {parse_moodle, parse_blackboard, parse_canvas}) {
        if (auto parsed = parse(name)) return parsed;
    }
    return std::nullopt;
}

Identity identity_of(const SiteName& site, std::string_view name, bool is_folder) {
    const std::string_view plain_name = is_folder || leaves_its_folder(name) ? name : without_extension(name);
    const std::string owner(site.site == Site::None ? plain_name : std::string_view(site.student));
    Identity identity{.name = owner,
                      .site_id = site.id,
                      .origin = {site.site, owner, std::string(name), site.anonymous, site.ambiguous_id}};
    // Only Canvas's names tell.
    if (site.site == Site::Canvas) identity.lateness = site.late ? Lateness::Late : Lateness::OnTime;
    return identity;
}

}  // namespace damips::grading
