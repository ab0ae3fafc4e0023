// The man page, in roff's man macros.

#include <fmt/core.h>

#include "tools/cli/failure.hpp"
#include "tools/cli/options/help.hpp"
#include "tools/project/packages/manual/manual.hpp"

namespace damips::manual {
namespace {

constexpr std::string_view opening = R"(.nh
.ad l
.SH NAME
damips \- assemble, run, debug and grade MIPS32 programs
.SH SYNOPSIS
.B damips
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
.B damips
runs MIPS32 assembly written for SPIM or MARS, and says where and why a program goes wrong.
It also tests programs against transcripts, grades a class, and plays two games that are written in MIPS assembly.
.PP
.B \-\-help
after a command shows its options, and
.B damips \-\-version
shows the version.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
When set and not empty, messages have no colour.
.SH FILES
These are under the prefix that damips is installed in, such as
.IR /usr .
.TP
.I libexec/damips
Links named
.B spim
and
.BR mars .
Put this folder first in
.B PATH
to have damips stand in for those programs.
.TP
.I share/doc/damips
The full manual, and example programs.
)";

// One line of text, in which `code` is bold. The leading \& keeps a first dot or quote from being a request.
std::string line(std::string_view text) {
    std::string roff = "\\&";
    bool bold = false;
    for (const char letter : text) {
        switch (letter) {
            case '`':
                roff += (bold = !bold) ? "\\fB" : "\\fR";
                break;
            case '\\':
                roff += "\\e";
                break;
            case '-':
                roff += "\\-";
                break;
            case '\'':
                roff += "\\(aq";
                break;
            case '\n':
                roff += ' ';
                break;
            default:
                roff += letter;
        }
    }
    return roff + '\n';
}

std::string entry(std::string_view label, std::string_view text) { return ".TP\n" + line(label) + line(text); }

// For an Option or a Positional.
std::string meaning_of(const auto& item) {
    return item.choices.empty() ? item.help : fmt::format("{}. {}", cli::list_choices(item.choices), item.help);
}

std::string section(const Topic& topic) {
    const cli::Usage& usage = topic.usage;
    std::string text = ".SS " + line(cli::synopsis(*topic.info, usage));
    text += line(fmt::format("{}. {}", topic.info->summary, usage.details));
    for (const cli::Positional& positional : usage.positionals) text += entry(positional.name, meaning_of(positional));
    for (const cli::OptionGroup& group : usage.groups) {
        text += ".PP\n" + line(fmt::format("{}:", group.title));
        for (const cli::Option& option : group.options) {
            const std::string first = option.short_name.empty() ? "" : fmt::format("`{}`, ", option.short_name);
            text += entry(fmt::format("{}`{}` {}", first, option.name, option.value), meaning_of(option));
        }
    }
    if (!usage.examples.empty()) text += ".PP\nExamples:\n";
    for (const cli::Example& example : usage.examples) {
        text += entry(fmt::format("`damips {}`", example.command), example.purpose);
    }
    return text;
}

std::string exit_statuses() {
    using namespace cli::exit_status;
    std::string text = ".SH EXIT STATUS\n" + line("`run` and `play` give the program's own status. Otherwise:");
    for (const auto& [status, meaning] : {std::pair<int, std::string_view>{tests_failed, "A test failed"},
                                          {usage, "The command line is wrong"},
                                          {does_not_assemble, "The source does not assemble"},
                                          {cannot_read, "A file cannot be read"},
                                          {no_window, "A window cannot be opened"},
                                          {fault, "The program stopped at a fault"},
                                          {cannot_write, "Output cannot be written"},
                                          {limit, "The run reached a limit"},
                                          {interrupted, "The run was interrupted"}}) {
        text += entry(std::to_string(status), meaning);
    }
    return text;
}

}  // namespace

std::string man_page(const Topics& topics, std::string_view version) {
    std::string text = fmt::format(".TH DAMIPS 1 \"\" \"damips {}\" \"User Commands\"\n{}", version, opening);
    for (const Topic& topic : topics) text += section(topic);
    return text + exit_statuses() + std::string(closing);
}

}  // namespace damips::manual
