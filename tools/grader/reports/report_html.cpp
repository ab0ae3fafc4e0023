// The page is the files of page/ and one block of data, which its script draws on demand. Students' text is only in
// that data, where each distinct line and each distinct outcome of a test is stored once. report.js gives its types.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "asm/bundled.hpp"
#include "emulator/text/source.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/reports.hpp"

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

class PageData {
public:
    std::string json(const ClassResults& results) {
        const std::string submissions = json_array(results.submissions, [&](const Marks& m) { return submission(m); });
        const std::string pairs = json_array(results.comparisons, [&](const Comparison& c) { return pair(c); });
        return fmt::format(R"({{"scheme":{},"submissions":{},"pairs":{},"outcomes":[{}],"texts":[{}]}})",
                           scheme_json(results.scheme), submissions, pairs, outcomes_.elements(), texts_.elements());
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

    std::string outcome(const ItemMark& mark) {
        const std::string verdict = texts_.index_of(shown(mark.verdict));
        const std::string feedback = pieces(mark.feedback, '\n');
        return outcomes_.index_of(fmt::format("[{},{},{},{},{}]", mark.passed, score_text(mark.score), verdict,
                                              feedback, pieces(mark.debug_command, ' ')));
    }

    std::string submission(const Marks& marks) {
        const Identity& who = marks.identity;
        const std::string messages = pieces(marks.messages, '\n');
        return fmt::format(R"({{"name":{},"id":{},"score":{},"late":{},"lateness":{},)"
                           R"("notes":{},"problem":{},"messages":{},"marks":{}}})",
                           shown(who.name), shown(who.site_id), score_text(marks.score), who.late(),
                           json_string(lateness_text(who)), json_array(who.notes, shown), shown(marks.problem),
                           messages, json_array(marks.items, [&](const ItemMark& m) { return outcome(m); }));
    }

    std::string pair(const Comparison& comparison) {
        const std::string first = pieces(decode_text(comparison.first_source), '\n');
        const std::string second = pieces(decode_text(comparison.second_source), '\n');
        const std::string passages = json_array(comparison.passages, [](const Passage& p) {
            return fmt::format("[[{},{}],[{},{}]]", p.first_from, p.first_to, p.second_from, p.second_to);
        });
        return fmt::format(R"({{"who":[{},{}],"similarity":{},"sources":[{},{}],"passages":{}}})",
                           comparison.pair.first, comparison.pair.second, score_text(comparison.pair.similarity), first,
                           second, passages);
    }

    Pool texts_;
    Pool outcomes_;
};

std::string_view page_file(const std::string& name) {
    return bundled_file("tools/grader/reports/page/" + name).value();
}

}  // namespace

std::string report_html(const ClassResults& results) {
    std::string page(page_file("report.html"));
    const auto fill = [&](std::string_view slot, std::string_view content) {
        page.replace(page.find(slot), slot.size(), content);
    };
    fill("/*style*/", page_file("report.css"));
    fill("/*script*/", page_file("report.js"));
    fill("/*data*/", PageData().json(results));  // Last, as it may hold anything.
    return page;
}

}  // namespace damips::grading::reports
