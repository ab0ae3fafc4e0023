// A student's own page. It has no script, and is given only that student's marks, of which it shows shown_items().
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/page_parts.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/shown_items.hpp"

namespace damips::grading::reports {
namespace {

// Nothing for no text.
std::string element(std::string_view tag, std::string_view style, std::string_view text) {
    return text.empty() ? "" : fmt::format(R"(<{0} class="{1}">{2}</{0}>)", tag, style, xml_text(text));
}

std::string pictures_html(const std::vector<Picture>& pictures) {
    if (pictures.empty()) return "";
    const auto figure = [](const Picture& picture) {
        return fmt::format(R"(<figure><img alt="{0}" src="{1}"><figcaption>{0}</figcaption></figure>)",
                           xml_text(picture.caption), picture_address(picture));
    };
    return R"(<div class="pictures">)" + joined(pictures, "", figure) + "</div>";
}

std::string adjustments_html(const std::vector<Adjustment>& adjustments) {
    if (adjustments.empty()) return "";
    const auto row = [](const Adjustment& each) {
        return R"(<div class="result">)" + element("span", "grow lines", each.reason) +
               element("span", "numeric points", signed_points(each)) + "</div>";
    };
    return R"(<h2>Adjustments</h2><div class="card results">)" + joined(adjustments, "\n", row) + "</div>\n";
}

class StudentPage {
public:
    explicit StudentPage(const Folder& sources) : sources_(sources) {
        for (const NamedFile& file : sources) {
            line_counts_.push_back(static_cast<std::uint64_t>(std::count(file.bytes.begin(), file.bytes.end(), '\n')));
        }
    }

    std::string body(const Scheme& scheme, const Marks& marks) {
        std::string html = element("p", "muted", scheme.title) + element("h1", "", marks.identity.name);
        html += element("p", "total", score_text(marks.score) + " / " + score_text(scheme.max_score));
        if (marks.identity.late()) html += element("p", "warn", "Handed in " + lateness_text(marks.identity) + '.');
        html += element("p", "problem bad", marks.problem);
        if (!marks.messages.empty()) html += R"(<pre class="card">)" + with_links(marks.messages) + "</pre>\n";
        html += adjustments_html(marks.adjustments);
        html += items(shown_items(scheme, marks));
        for (std::size_t file = 0; file < sources_.size(); ++file) html += listing(file);
        return html;
    }

private:
    // Feedback cites a line as FILE:LINE, at the start of a word.
    std::string with_links(std::string_view feedback) {
        const std::string plain = plain_lines(feedback);
        const std::string_view text = plain;
        std::string html;
        std::size_t done = 0;
        for (std::size_t colon = text.find(':'); colon != std::string_view::npos; colon = text.find(':', colon + 1)) {
            const std::size_t end = std::min(text.find_first_not_of("0123456789", colon + 1), text.size());
            const std::uint64_t line = parse_unsigned(text.substr(colon + 1, end - colon - 1)).value_or(0);
            for (std::size_t file = 0; line != 0 && file < sources_.size(); ++file) {
                const std::string& name = sources_[file].path;
                if (line > line_counts_[file] || !text.substr(done, colon - done).ends_with(name)) continue;
                const std::size_t start = colon - name.size();
                if (start > 0 && std::string_view(" \n(`").find(text[start - 1]) == std::string_view::npos) continue;
                html += fmt::format(R"({}<a href="#line-{}-{}">{}</a>)", xml_text(text.substr(done, start - done)),
                                    file, line, xml_text(text.substr(start, end - start)));
                cited_.emplace(file, line);
                done = end;
                break;
            }
        }
        return html + xml_text(text.substr(done));
    }

    std::string result(const Shown& shown) {
        const ItemMark& mark = shown.mark;
        const std::string verdict = mark.verdict + (shown.same_as.empty() ? "" : ", the same as in " + shown.same_as);
        std::string html = fmt::format(
            R"(<div><div class="result"><span class="grow">{}{}</span>{}{}<span class="numeric points">{} / {}</span></div>)",
            xml_text(shown.item.name), element("span", "tag", shown.item.bonus ? "bonus" : ""),
            element("span", "muted", mark.steps ? counted(*mark.steps, "step") : ""),
            element("span", fmt::format("tag {}", tone_of(shown.item, mark)), verdict), score_text(mark.score),
            score_text(shown.item.points));
        html += element("p", "comment lines", mark.comment);
        if (shown.same_as.empty()) {
            if (!mark.feedback.empty()) html += "<pre>" + with_links(mark.feedback) + "</pre>";
            html += element("pre", "command", mark.debug_command);
        }
        return html + pictures_html(mark.pictures) + "</div>\n";
    }

    std::string items(const std::vector<Shown>& shown) {
        std::string html;
        for (auto each = shown.begin(); each != shown.end();) {
            const std::string& group = each->item.group;
            html += element("h2", "", group.empty() ? "Tests" : group) + R"(<div class="card results">)";
            for (; each != shown.end() && each->item.group == group; ++each) html += result(*each);
            html += "</div>\n";
        }
        return html;
    }

    [[nodiscard]] std::string listing(std::size_t file) const {
        std::string html = element("h2", "", sources_[file].path) + R"(<div class="card listing">)";
        std::string_view rest = sources_[file].bytes;
        for (std::uint64_t line = 1; line <= line_counts_[file]; ++line) {
            const std::string_view text = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(text.size() + 1);
            const std::string anchor =
                cited_.contains({file, line}) ? fmt::format(R"( id="line-{}-{}" class="cited")", file, line) : "";
            html += fmt::format("<div data-line=\"{}\"{}>{}</div>\n", line, anchor, xml_text(text));
        }
        return html + "</div>\n";
    }

    const Folder& sources_;
    std::vector<std::uint64_t> line_counts_;
    std::set<std::pair<std::size_t, std::uint64_t>> cited_;  // Files and lines.
};

}  // namespace

std::string student_page(const Scheme& scheme, const Marks& marks, const Folder& sources) {
    const std::string_view style = page_file("report.css");
    return fmt::format(fmt::runtime(page_file("student.html")), xml_text(scheme.title + ": " + marks.identity.name),
                       style.substr(0, style.find("/* The students' pages end here.")),
                       StudentPage(sources).body(scheme, marks));
}

}  // namespace damips::grading::reports
