#include "tools/grader/transcript/refresh.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tools/grader/transcript/check.hpp"
#include "tools/grader/transcript/notation.hpp"

namespace damips {
namespace {

using notation::take_line;

// Whether a console line has a marker that no recording would write.
bool has_pattern(std::string_view line) {
    for (std::size_t at = line.find(notation::open_marker); at != std::string_view::npos;
         at = line.find(notation::open_marker, at)) {
        at = line.find_first_not_of(notation::blanks, at + notation::open_marker.size());
        if (at == std::string_view::npos) break;
        if (line[at] == '"') {
            at = notation::unquote(line, at).end;
        } else if (notation::trim_end(line.substr(at, line.find(notation::close_marker, at) - at)) !=
                   notation::no_newline) {
            return true;
        }
    }
    return false;
}

// The notation for some output. Before a read it ends with the prompt, and otherwise with a newline.
std::string spell(const std::string& output, bool before_read) {
    Console console{{.output = output}};
    if (before_read) console.push_back({.cue = Cue::Line, .input = "\n"});
    std::string text = write_transcript(console, {});
    if (before_read) text.resize(text.rfind(notation::open_input));
    return text.substr(text.find('\n') + 1);
}

class Refresher {
public:
    Refresher(const Transcript& transcript, std::optional<int> exit_status)
        : transcript_(transcript), file_(transcript.sources.front()), alone_(transcript) {
        alone_.facts.exit_status.reset();
        if (exit_status && transcript.facts.exit_status && exit_status != transcript.facts.exit_status) {
            exit_line_ = file_.line_at(transcript.exit_span.offset);
            new_exit_ = fmt::format("{} exit {}\n", notation::directive, *exit_status);
        }
    }

    // An exchange is written from its cue to the next. The cue ends its line, and the output is all the rest.
    void add(std::size_t index, const std::string& output) {
        const bool last = index + 1 == transcript_.exchanges.size();
        const std::string_view text = file_.text();
        const std::size_t start = index == 0 ? 0 : transcript_.exchanges[index].span.offset;
        const std::size_t end = last ? text.size() : transcript_.exchanges[index + 1].span.offset;
        const std::uint32_t cue_line = file_.line_at(transcript_.exchanges[index].span.offset);
        const std::size_t body = std::min(text.find('\n', transcript_.exchanges[index].span.offset), end - 1) + 1;
        result_.text += text.substr(start, body - start);
        if (!result_.text.ends_with('\n')) result_.text += '\n';
        const std::string_view old = text.substr(body, end - body);
        if (matches(index, output)) {
            keep(old, cue_line + 1);
        } else {
            rewrite(old, cue_line + 1, spell(output, !last));
        }
    }

    Refreshed finish() { return std::move(result_); }

private:
    bool matches(std::size_t index, const std::string& output) {
        alone_.exchanges.assign(1, transcript_.exchanges[index]);
        alone_.exchanges[0].cue = Cue::Start;
        alone_.facts.unfinished = transcript_.facts.unfinished && index + 1 == transcript_.exchanges.size();
        return judge(alone_, {{.output = output}}, {.reason = StopReason::Exited}).passed();
    }

    void keep(std::string_view lines, std::uint32_t number) {
        for (; !lines.empty(); ++number) {
            const std::string_view line = take_line(lines);
            if (number == exit_line_) result_.replaced.push_back({number, std::string(file_.line_text(number))});
            result_.text += number == exit_line_ ? new_exit_ : line;
        }
    }

    // New lines take the places of old ones in turn, so a directive stays among the same lines.
    void rewrite(std::string_view old, std::uint32_t number, std::string_view fresh) {
        ++result_.exchanges;
        std::set<std::string_view> fresh_lines;
        for (std::string_view rest = fresh; !rest.empty();) fresh_lines.insert(content_of(take_line(rest)));
        const std::size_t prompt_start = fresh.rfind('\n') + 1;
        const std::string_view prompt = fresh.substr(prompt_start);
        fresh = fresh.substr(0, prompt_start);

        for (; !old.empty(); ++number) {
            const std::string_view line = take_line(old);
            if (line.starts_with(notation::directive)) {
                keep(line, number);
                if (!result_.text.ends_with('\n')) result_.text += '\n';
                continue;
            }
            if (!fresh_lines.contains(content_of(line))) note_loss(content_of(line), number);
            result_.text += take_line(fresh);
        }
        result_.text.append(fresh).append(prompt);
    }

    static std::string_view content_of(std::string_view line) { return line.substr(0, line.find('\n')); }

    void note_loss(std::string_view line, std::uint32_t number) {
        if (notation::trim_end(line).empty()) return;
        result_.replaced.push_back({number, std::string(line)});
        if (!has_pattern(line)) return;
        result_.patterns.push_back(result_.replaced.back());
        result_.text += fmt::format("{} # was: {}\n", notation::directive, line);
    }

    const Transcript& transcript_;
    const SourceFile& file_;
    Transcript alone_;  // One exchange at a time, with the transcript's settings.
    std::uint32_t exit_line_ = 0;
    std::string new_exit_;
    Refreshed result_;
};

}  // namespace

Refreshed refresh(const Transcript& transcript, const Console& console, std::optional<int> exit_status) {
    Refresher refresher(transcript, exit_status);
    for (std::size_t i = 0; i < transcript.exchanges.size(); ++i) refresher.add(i, console.at(i).output);
    Refreshed refreshed = refresher.finish();
    // A kept line may now be the last, where its Ctrl-Z would be read as the end of a DOS file.
    const std::size_t last = refreshed.text.find_last_not_of('\n');
    if (last != std::string::npos && refreshed.text[last] == '\x1a') refreshed.text += '\x1a';
    return refreshed;
}

}  // namespace damips
