#pragma once

#include <map>
#include <string>

#include "tools/grader/reports/reports.hpp"

namespace damips::grading {

// Markup, a terminal escape, a NUL, stray bytes, U+FFFF and a quote.
inline const std::string awkward = std::string("</script><!--<b>&]]>\x1b[2J") + '\0' + "\xff\xc3\xef\xbf\xbf\"\\\r";

inline ClassResults small_class() {
    const ItemMark pass{true, 4, "passed"};
    const ItemMark wrong{false, 0, "wrong output", "expected 3\nprinted 4", "damips debug a.s"};
    const ItemMark leak{false, 0, "secret verdict", "secret feedback", "secret command"};
    ClassResults results{
        .scheme = {"Dama",
                   12,
                   {{"moves", "Core", 4},
                    {"secret one", "secret group", 4, false, true},
                    {"secret two", "secret group", 4, false, true},
                    {"kings", "Extra", 4, true}}},
        .submissions = {
            {{"Anna Rossi", "11"}, 16, "", "", {pass, pass, pass, pass}},
            {{"Niccolò Verdi", "12", Lateness::Late, {"second attempt"}}, 4, "", "", {wrong, pass, leak, wrong}}}};
    for (Marks& marks : results.submissions) marks.identity.origin = {Site::Moodle, marks.identity.name};
    return results;
}

inline ClassResults awkward_class() {
    const ItemMark mark{false, 0, awkward, awkward, awkward};
    const Marks marks{{awkward, awkward, Lateness::OnTime, {awkward}}, 0, awkward, awkward, {mark}};
    return {.scheme = {awkward, 1, {{awkward, awkward, 1}}},
            .submissions = {marks, marks},
            .comparisons = {{{0, 1, 1}, {Passage{LinePair{1, 1}}}}},
            .sources = {{awkward, pack_sources({{awkward, awkward}})}}};
}

inline std::map<std::string, std::string> files_of(const ClassResults& results) {
    std::map<std::string, std::string> files;
    for (const ReportFormat& format : report_formats()) {
        format.write(results, [&](const std::string& path, std::string_view bytes) { files[path] = bytes; });
    }
    return files;
}

}  // namespace damips::grading
