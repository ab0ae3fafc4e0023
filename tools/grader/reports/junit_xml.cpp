// A suite for each submission and a case for each item. GitLab keeps only the first of the cases that share a name, so
// a case's name includes its submission's.
#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading::reports {
namespace {

// A missed bonus is no failure, nor is what nobody has marked yet.
bool is_skipped(const Item& item, const ItemMark& mark) { return item.bonus || mark.unmarked; }

struct Counts {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t skipped = 0;

    void add(const Scheme& scheme, const Marks& marks) {
        tests += marks.items.size();
        for (std::size_t i = 0; i < marks.items.size(); ++i) {
            if (!marks.items[i].passed) ++(is_skipped(scheme.items.at(i), marks.items[i]) ? skipped : failures);
        }
    }

    [[nodiscard]] std::string attributes() const {
        return fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")", tests, failures, skipped);
    }
};

std::string ending_of_case(const Item& item, const ItemMark& mark, std::string_view problem) {
    if (mark.passed) return "/>\n";
    return fmt::format("><{0} message=\"{1}\">{2}</{0}></testcase>\n", is_skipped(item, mark) ? "skipped" : "failure",
                       xml_text(mark.verdict), xml_text(mark.feedback.empty() ? problem : mark.feedback));
}

std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<property name="{}" value="{}"/>)", xml_text(name), xml_text(value));
}

std::string reasons(const Scheme& scheme, const Marks& marks) {
    std::string xml;
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const ItemMark& mark = marks.items[i];
        const std::string& name = scheme.items.at(i).name;
        if (mark.by_hand) xml += property("hand_mark", fmt::format("{}: {}", name, score_text(mark.score)));
        if (!mark.comment.empty()) xml += property("comment", fmt::format("{}: {}", name, mark.comment));
    }
    for (const Adjustment& each : marks.adjustments) {
        xml += property("adjustment", fmt::format("{} {}", signed_text(each.points), each.reason));
    }
    return xml;
}

std::string suite(const Scheme& scheme, const Marks& marks, std::string_view name) {
    Counts counts;
    counts.add(scheme, marks);
    std::string xml = fmt::format(
        R"(  <testsuite name="{}" {}>)"
        "\n"
        R"(    <properties><property name="score" value="{}"/><property name="max_score" value="{}"/>)"
        "{}</properties>\n",
        name, counts.attributes(), score_text(marks.score), score_text(scheme.max_score), reasons(scheme, marks));
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        xml += fmt::format(R"(    <testcase classname="{0}" name="{1} [{0}]"{2})", name, xml_text(scheme.items[i].name),
                           ending_of_case(scheme.items[i], marks.items[i], marks.problem));
    }
    if (!marks.messages.empty()) xml += "    <system-err>" + xml_text(marks.messages) + "</system-err>\n";
    return xml + "  </testsuite>\n";
}

}  // namespace

std::string junit_xml(const ClassResults& results) {
    Counts counts;
    for (const Marks& marks : results.submissions) counts.add(results.scheme, marks);
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\" {}>\n",
                                  xml_text(results.scheme.title), counts.attributes());
    UniqueNames names(printable);
    for (const Marks& marks : results.submissions) {
        xml += suite(results.scheme, marks, names.claim(xml_text(printable(marks.identity.name))));
    }
    xml += "</testsuites>\n";
    return xml;
}

}  // namespace damips::grading::reports
