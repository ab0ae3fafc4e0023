// The page is the files of page/ and one block of data, which its script draws on demand. Students' text is only in
// that data, where each distinct line and each distinct outcome of a test is stored once. data.js gives its types.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "emulator/text/base64.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/page_parts.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/shown_items.hpp"

namespace damips::grading::reports {
namespace {

// A JSON array without repeats.
class Pool {
public:
    std::string index_of(const std::string& json) {
        const auto [entry, is_new] = indexes_.try_emplace(json, indexes_.size());
        if (is_new) elements_ += (elements_.empty() ? "" : ",") + json;
        return std::to_string(entry->second);
    }

    [[nodiscard]] const std::string& elements() const { return elements_; }

private:
    std::unordered_map<std::string, std::size_t> indexes_;
    std::string elements_;
};

std::string shown(std::string_view text) { return json_string(plain_lines(text)); }

// As the summary of `grade` has it, which a script's rounding would not always match.
std::string mean_text(const ClassResults& results) {
    double total = 0;
    for (const Marks& marks : results.submissions) {
        if (!results.absent.contains(marks.identity.name)) total += marks.score;
    }
    const std::size_t count = results.submissions.size() - results.absent.size();
    return count == 0 ? "" : fmt::format("{:.1f}", total / static_cast<double>(count));
}

std::string pair_json(const Comparison& comparison) {
    const SimilarPair& pair = comparison.pair;
    const std::string passages = json_array(comparison.passages, [](const Passage& passage) {
        return json_array(passage,
                          [](const LinePair& lines) { return fmt::format("[{},{}]", lines.first, lines.second); });
    });
    return fmt::format(R"({{"who":[{},{}],"similarity":{},"ring":{},"passages":{}}})", pair.first, pair.second,
                       score_text(pair.similarity), pair.ring, passages);
}

class PageData {
public:
    explicit PageData(const ClassResults& results) : results_(results) {}

    void append_to(std::string& page) {
        page += fmt::format(R"({{"scheme":{},"mean":"{}","leftOut":{},"pairs":{},"submissions":[)",
                            scheme_json(results_.scheme), mean_text(results_), left_out_json(results_.left_out),
                            json_array(results_.comparisons, pair_json));
        for (const Marks& marks : results_.submissions) {
            if (&marks != results_.submissions.data()) page += ',';
            page += submission(marks);
        }
        page += fmt::format(R"(],"outcomes":[{}],"shown":[{}],"texts":[{}]}})", outcomes_.elements(), shown_.elements(),
                            texts_.elements());
    }

private:
    std::string pieces(std::string_view text, char separator) {
        std::string list;
        while (!text.empty()) {
            const std::string_view piece = text.substr(0, text.find(separator));
            list += (list.empty() ? "" : ",") + texts_.index_of(shown(piece));
            text.remove_prefix(std::min(piece.size() + 1, text.size()));
        }
        return '[' + list + ']';
    }

    std::string outcome(const Item& item, const ItemMark& mark) {
        const std::string verdict = texts_.index_of(shown(mark.verdict));
        const std::string feedback = pieces(mark.feedback, '\n');
        const std::string command = pieces(mark.debug_command, ' ');
        const std::string comment = pieces(mark.comment, '\n');
        const std::string pictures = json_array(mark.pictures, [&](const Picture& picture) {
            return fmt::format("[{},{}]", shown(picture.caption), texts_.index_of(shown(picture_address(picture))));
        });
        return outcomes_.index_of(fmt::format(R"([{},{},{},"{}",{},{},{},{},{}])", mark.passed, score_text(mark.score),
                                              verdict, tone_of(item, mark), mark.unmarked, feedback, command, comment,
                                              pictures));
    }

    std::string for_student(const Shown& each) {
        return shown_.index_of(fmt::format("[{},{},{},{},{},{}]", shown(each.item.name), shown(each.item.group),
                                           score_text(each.item.points), each.item.bonus, shown(each.same_as),
                                           outcome(each.item, each.mark)));
    }

    std::string submission(const Marks& marks) {
        const Identity& who = marks.identity;
        const std::string messages = pieces(marks.messages, '\n');
        std::size_t index = 0;
        const std::string outcomes = json_array(
            marks.items, [&](const ItemMark& mark) { return outcome(results_.scheme.items.at(index++), mark); });
        const std::string visible =
            json_array(shown_items(results_.scheme, marks), [&](const Shown& each) { return for_student(each); });
        const std::string steps = json_array(
            marks.items, [](const ItemMark& mark) { return mark.steps ? std::to_string(*mark.steps) : "null"; });
        const std::string adjustments = json_array(marks.adjustments, [](const Adjustment& each) {
            return fmt::format(R"([{},"{}"])", shown(each.reason), signed_points(each));
        });
        const auto sources = results_.sources.find(who.name);
        return fmt::format(R"({{"name":{},"plainName":{},"id":{},"score":{},"late":{},"lateness":{},"absent":{},)"
                           R"("notes":{},"problem":{},"messages":{},"marks":{},"steps":{},"shown":{},)"
                           R"("adjustments":{},"sources":"{}"}})",
                           shown(who.name), shown(who.origin.name), shown(who.site_id), score_text(marks.score),
                           who.late(), json_string(lateness_text(who)), results_.absent.contains(who.name),
                           json_array(who.notes, shown), shown(marks.problem), messages, outcomes, steps, visible,
                           adjustments, sources == results_.sources.end() ? "" : to_base64(sources->second));
    }

    const ClassResults& results_;
    Pool texts_;
    Pool outcomes_;
    Pool shown_;
};

// The modules become one, so each comes after those that it imports, and no two may have a name in common.
std::string script() {
    std::string text;
    for (const char* name :
         {"data.js", "elements.js", "addresses.js", "table.js", "sources.js", "class_view.js", "tests_view.js",
          "submission_view.js", "pairs_view.js", "comparison_view.js", "report.js"}) {
        text += page_file(name);
    }
    for (std::size_t at = text.find("\nimport "); at != std::string::npos; at = text.find("\nimport ", at)) {
        text.erase(at, text.find(';', at) + 1 - at);
    }
    return text;
}

}  // namespace

std::string report_html(const ClassResults& results) {
    std::string page(page_file("report.html"));
    const auto fill = [&](std::string_view slot, std::string_view content) {
        page.replace(page.find(slot), slot.size(), content);
    };
    fill("/*style*/", page_file("report.css"));
    fill("/*script*/", script());
    // The data is most of the page, so it is written in place.
    constexpr std::string_view slot = "/*data*/";
    const std::string ending = page.substr(page.find(slot) + slot.size());
    page.resize(page.find(slot));
    PageData(results).append_to(page);
    page += ending;
    return page;
}

}  // namespace damips::grading::reports
