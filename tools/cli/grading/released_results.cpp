// Version 0.1.0 left the marks in results.json, the sources of similar pairs in report.html, and which failures have
// one cause only in the feedback.
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "emulator/text/text.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/results_folder.hpp"
#include "tools/cli/grading/kept_results.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/submissions/batch.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips::cli {
namespace {

using namespace grading;
using nlohmann::json;

std::string contents_if_any(const std::string& path) {
    return system::kind_of(path) == system::FileKind::Ordinary ? read_file(path, largest_result) : "";
}

// Namesakes had their ids added.
Identity identity_in(const json& row, Site site) {
    Identity who{.name = row.at("name"),
                 .site_id = row.at("site_id"),
                 .lateness = row.at("late").get<bool>() ? Lateness::Late : Lateness::NotKnown,
                 .notes = row.at("notes")};
    const std::string ending = fmt::format(" ({})", who.site_id);
    who.origin.name = who.name.substr(0, who.name.size() - (who.name.ends_with(ending) ? ending.size() : 0));
    if (!who.site_id.empty()) who.origin.site = site;
    return who;
}

Marks marks_in(const json& row, const Scheme& scheme, Site site) {
    Marks marks{.identity = identity_in(row, site),
                .score = row.at("score"),
                .problem = row.at("problem"),
                .messages = row.at("messages")};
    for (std::size_t i = 0; i < scheme.items.size(); ++i) {
        const json& item = row.at("items").at(i);
        marks.items.push_back({.passed = item.at("passed"),
                               .score = item.at("score"),
                               .verdict = item.at("verdict"),
                               .feedback = item.value("feedback", ""),
                               .debug_command = item.value("debug_command", "")});
    }
    return marks;
}

void recover_mistakes(Marks& marks, const Scheme& scheme, std::string_view feedback) {
    constexpr std::string_view reference = ", the same as in ";
    while (!feedback.empty()) {
        const std::string_view line = trim(notation::take_line(feedback), "\n");
        const std::size_t at = line.find(reference);
        if (at == std::string_view::npos) continue;
        const auto first = std::find_if(scheme.items.begin(), scheme.items.end(), [&](const Item& item) {
            return printable(item.name) == line.substr(at + reference.size());
        });
        for (std::size_t i = 0; first != scheme.items.end() && i < marks.items.size(); ++i) {
            const Item& item = scheme.items[i];
            const std::string words =
                fmt::format(" {}{}: {}", item.name, item.bonus ? " (bonus)" : "", marks.items[i].verdict);
            if (!line.substr(0, at).ends_with(printable(words))) continue;
            const auto place = static_cast<std::uint32_t>(first - scheme.items.begin());
            marks.items[i].mistake = marks.items[place].mistake = place + 1;
        }
    }
}

void recover_sources(ClassResults& results, std::string_view page) {
    constexpr std::string_view opening = R"(<script type="application/json" id="data">)";
    const std::size_t at = page.find(opening);
    if (at == std::string_view::npos) return;
    page.remove_prefix(at + opening.size());
    const json data = json::parse(page.substr(0, page.find('<')));
    for (const json& pair : data.at("pairs")) {
        for (const std::size_t side : {0U, 1U}) {
            std::string text;
            for (const json& line : pair.at("sources").at(side)) {
                text += data.at("texts").at(line.get<std::size_t>()).get<std::string>() + '\n';
            }
            const auto who = pair.at("who").at(side).get<std::size_t>();
            if (who >= results.submissions.size()) continue;
            results.sources[results.submissions[who].identity.name] = pack_sources({{"source", text}});
        }
    }
}

// Their rows are made afresh from the sheet.
void drop_absent(KeptResults& kept) {
    std::erase_if(kept.results.submissions, [&](const Marks& marks) {
        return !kept.sheet.empty() && marks.identity.site_id.empty() && marks.problem == "nothing was handed in";
    });
}

}  // namespace

KeptResults read_released_results(const std::string& folder) {
    const std::string path = folder + "/results.json";
    KeptResults kept{.results = {}, .most_pairs = BatchOptions().pairs, .inherited_pairs = std::vector<NamedPair>()};
    if (results_in(folder).contains(std::string(worksheet_file))) {
        kept.sheet = contents_if_any(folder + '/' + std::string(worksheet_file));
    }
    const Site site = site_of_worksheet(kept.sheet);
    Scheme& scheme = kept.results.scheme;
    try {
        const json root = json::parse(read_file(path, largest_result));
        scheme.title = root.at("assignment").at("title");
        for (const json& item : root.at("assignment").at("items")) {
            scheme.items.push_back({.name = item.at("name"), .points = item.at("points"), .bonus = item.at("bonus")});
        }
        reports::UniqueNames files(reports::file_system_key);
        for (const json& row : root.at("submissions")) {
            if (row.contains("late_known")) {
                throw Unreadable(folder, fmt::format("{} is missing", marks_file), "grade the whole class again");
            }
            Marks& marks = kept.results.submissions.emplace_back(marks_in(row, scheme, site));
            const std::string name = files.claim(reports::portable_name(marks.identity.name));
            recover_mistakes(marks, scheme, contents_if_any(fmt::format("{}/feedback/{}.txt", folder, name)));
        }
        for (const json& pair : root.at("similar")) {
            kept.inherited_pairs->push_back({pair.at("first"), pair.at("second"), pair.at("similarity")});
        }
        recover_sources(kept.results, contents_if_any(folder + "/report.html"));
    } catch (const json::exception&) {
        throw Unreadable(folder, "its results.json or report.html is damaged", "grade the whole class again");
    }
    kept.most_pairs = std::max(kept.most_pairs, kept.inherited_pairs->size());
    drop_absent(kept);
    return kept;
}

}  // namespace damips::cli
