#include "emulator/text/accents.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

namespace damips {
namespace {

// Each of `plain` with the mark is the letter at the same place in `accented`, by Unicode's canonical decompositions.
struct Accent {
    char32_t mark;
    std::u32string_view plain;
    std::u32string_view accented;
};

// clang-format off
constexpr Accent accents[] = {  // NOLINT(modernize-avoid-c-arrays)
    {0x0300, U"AEIOUaeiouÜüNnЕИеиĒēŌōWwÂâĂăÊêÔôƠơƯưYy", U"ÀÈÌÒÙàèìòùǛǜǸǹЀЍѐѝḔḕṐṑẀẁẦầẰằỀềỒồỜờỪừỲỳ"},
    {0x0301, U"AEIOUYaeiouyCcLlNnRrSsZzÜüGgÅåÆæØø¨ΑΕΗΙΟΥΩϊα", U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźǗǘǴǵǺǻǼǽǾǿ΅ΆΈΉΊΌΎΏΐά"},
    {0x0301, U"εηιϋουωϒГКгкÇçĒēÏïKkMmÕõŌōPpŨũWwÂâĂăÊêÔôƠơƯư", U"έήίΰόύώϓЃЌѓќḈḉḖḗḮḯḰḱḾḿṌṍṒṓṔṕṸṹẂẃẤấẮắẾếỐốỚớỨứ"},
    {0x0302, U"AEIOUaeiouCcGgHhJjSsWwYyZzẠạẸẹỌọ", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷẐẑẬậỆệỘộ"},
    {0x0303, U"ANOanoIiUuVvÂâĂăEeÊêÔôƠơƯưYy", U"ÃÑÕãñõĨĩŨũṼṽẪẫẴẵẼẽỄễỖỗỠỡỮữỸỹ"},
    {0x0304, U"AaEeIiOoUuÜüÄäȦȧÆæǪǫÖöÕõȮȯYyИиУуGgḶḷṚṛ", U"ĀāĒēĪīŌōŪūǕǖǞǟǠǡǢǣǬǭȪȫȬȭȰȱȲȳӢӣӮӯḠḡḸḹṜṝ"},
    {0x0306, U"AaEeGgIiOoUuУИиуЖжАаЕеȨȩẠạ", U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйўӁӂӐӑӖӗḜḝẶặ"},
    {0x0307, U"CcEeGgIZzAaOoBbDdFfHhMmNnPpRrSsŚśŠšṢṣTtWwXxY", U"ĊċĖėĠġİŻżȦȧȮȯḂḃḊḋḞḟḢḣṀṁṄṅṖṗṘṙṠṡṤṥṦṧṨṩṪṫẆẇẊẋẎ"},
    {0x0307, U"yſ", U"ẏẛ"},
    {0x0308, U"AEIOUaeiouyYΙΥιυϒЕІеіАаӘәЖжЗзИиОоӨөЭэУуЧчЫыH", U"ÄËÏÖÜäëïöüÿŸΪΫϊϋϔЁЇёїӒӓӚӛӜӝӞӟӤӥӦӧӪӫӬӭӰӱӴӵӸӹḦ"},
    {0x0308, U"hÕõŪūWwXxt", U"ḧṎṏṺṻẄẅẌẍẗ"},
    {0x0309, U"AaÂâĂăEeÊêIiOoÔôƠơUuƯưYy", U"ẢảẨẩẲẳẺẻỂểỈỉỎỏỔổỞởỦủỬửỶỷ"},
    {0x030a, U"AaUuwy", U"ÅåŮůẘẙ"},
    {0x030b, U"OoUuУу", U"ŐőŰűӲӳ"},
    {0x030c, U"CcDdEeLlNnRrSsTtZzAaIiOoUuÜüGgKkƷʒjHh", U"ČčĎďĚěĽľŇňŘřŠšŤťŽžǍǎǏǐǑǒǓǔǙǚǦǧǨǩǮǯǰȞȟ"},
    {0x030f, U"AaEeIiOoRrUuѴѵ", U"ȀȁȄȅȈȉȌȍȐȑȔȕѶѷ"},
    {0x0311, U"AaEeIiOoRrUu", U"ȂȃȆȇȊȋȎȏȒȓȖȗ"},
    {0x031b, U"OoUu", U"ƠơƯư"},
    {0x0323, U"BbDdHhKkLlMmNnRrSsTtVvWwZzAaEeIiOoƠơUuƯưYy", U"ḄḅḌḍḤḥḲḳḶḷṂṃṆṇṚṛṢṣṬṭṾṿẈẉẒẓẠạẸẹỊịỌọỢợỤụỰựỴỵ"},
    {0x0324, U"Uu", U"Ṳṳ"},
    {0x0325, U"Aa", U"Ḁḁ"},
    {0x0326, U"SsTt", U"ȘșȚț"},
    {0x0327, U"CcGgKkLlNnRrSsTtEeDdHh", U"ÇçĢģĶķĻļŅņŖŗŞşŢţȨȩḐḑḨḩ"},
    {0x0328, U"AaEeIiUuOo", U"ĄąĘęĮįŲųǪǫ"},
    {0x032d, U"DdEeLlNnTtUu", U"ḒḓḘḙḼḽṊṋṰṱṶṷ"},
    {0x032e, U"Hh", U"Ḫḫ"},
    {0x0330, U"EeIiUu", U"ḚḛḬḭṴṵ"},
    {0x0331, U"BbDdKkLlNnRrTtZzh", U"ḆḇḎḏḴḵḺḻṈṉṞṟṮṯẔẕẖ"},
    {0x3099, U"かきくけこさしすせそたちつてとはひふへほうゝ", U"がぎぐげござじずぜぞだぢづでどばびぶべぼゔゞ"},
    {0x3099, U"カキクケコサシスセソタチツテトハヒフヘホウワ", U"ガギグゲゴザジズゼゾダヂヅデドバビブベボヴヷ"},
    {0x3099, U"ヰヱヲヽ", U"ヸヹヺヾ"},
    {0x309a, U"はひふへほハヒフヘホ", U"ぱぴぷぺぽパピプペポ"},
};
// clang-format on

// A Korean syllable is numbered by its leading consonant, its vowel and its trailing consonant, if it has one.
constexpr char32_t syllables = 0xac00, leads = 0x1100, vowels = 0x1161, trails = 0x11a7;
constexpr char32_t lead_count = 19, vowel_count = 21, trail_count = 28;

bool is_syllable(char32_t code) { return code - syllables < lead_count * vowel_count * trail_count; }

void append_decomposed(std::string& text, char32_t code) {
    if (is_syllable(code)) {
        const char32_t number = code - syllables;
        append_utf8(text, leads + number / trail_count / vowel_count);
        append_utf8(text, vowels + number / trail_count % vowel_count);
        if (number % trail_count != 0) append_utf8(text, trails + number % trail_count);
        return;
    }
    for (const Accent& accent : accents) {
        const std::size_t at = accent.accented.find(code);
        if (at == std::u32string_view::npos) continue;
        append_decomposed(text, accent.plain[at]);
        return append_utf8(text, accent.mark);
    }
    append_utf8(text, code);
}

// Zero if the two make no single character.
char32_t joined(char32_t first, char32_t second) {
    if (first - leads < lead_count && second - vowels < vowel_count) {
        return syllables + ((first - leads) * vowel_count + second - vowels) * trail_count;
    }
    if (is_syllable(first) && (first - syllables) % trail_count == 0 && second - trails - 1 < trail_count - 1) {
        return first + second - trails;
    }
    for (const Accent& accent : accents) {
        const std::size_t at = accent.mark == second ? accent.plain.find(first) : std::u32string_view::npos;
        if (at != std::u32string_view::npos) return accent.accented[at];
    }
    return 0;
}

}  // namespace

std::string decomposed(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.size == 1) {
            result += text[0];
        } else {
            append_decomposed(result, character.code);
        }
        text.remove_prefix(character.size);
    }
    return result;
}

std::string composed(std::string_view text) {
    std::string result;
    char32_t last = 0;
    std::size_t last_start = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (const char32_t both = character.size > 1 ? joined(last, character.code) : 0; both != 0) {
            result.resize(last_start);
            append_utf8(result, last = both);
        } else {
            last = character.valid ? character.code : 0;
            last_start = result.size();
            result += text.substr(0, character.size);
        }
        text.remove_prefix(character.size);
    }
    return result;
}

}  // namespace damips
