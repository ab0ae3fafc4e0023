// Asks the real simulators about thousands of statements in a few runs.
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <sstream>

#include "tests/peers/spim.hpp"
#include "tests/peers/statements.hpp"
#include "tests/peers/sweep.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips::sweep {
namespace {

std::vector<Word> numbers_in(const std::string& text, bool hex) {
    std::vector<Word> words;
    std::istringstream stream(text);
    for (std::int64_t number = 0; stream >> (hex ? std::hex : std::dec) >> number;)
        words.push_back(static_cast<Word>(number));
    return words;
}

// The number after `before` on each line that has both it and `wanted`, and does not have `unwanted`.
std::set<std::size_t> numbers_after(const std::string& text, std::string_view before, std::string_view wanted,
                                    std::string_view unwanted) {
    std::set<std::size_t> numbers;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t at = line.find(before);
        if (at != std::string::npos && line.find(wanted) != std::string::npos &&
            line.find(unwanted) == std::string::npos) {
            numbers.insert(std::stoul(line.substr(at + before.size())));
        }
    }
    return numbers;
}

// After `load`, SPIM 8.0 forgets the rest of the block of commands that it has read.
std::string load_command(std::string_view file) { return fmt::format("{:8191}\n", fmt::format("load \"{}\"", file)); }

// A syntax error ends its file, so each statement has its own. A constant that is out of range draws only a warning.
Statements spim_accepts(const Statements& statements, std::string_view segment) {
    constexpr std::size_t batch = 2000;
    const TempDir folder;
    Statements accepted;
    for (std::size_t start = 0; start < statements.size(); start += batch) {
        const std::size_t count = std::min(batch, statements.size() - start);
        std::string commands;
        for (std::size_t i = 0; i < count; ++i) {
            std::string statement = statements[start + i];
            if (const std::size_t at = statement.find('@'); at != std::string::npos)
                statement.replace(at, 1, fmt::format("L{}", i));
            const bool crashes =
                among("cache pref teqi tnei tgei tgeiu tlti tltiu", statement.substr(0, statement.find(' ')));
            folder.write(std::to_string(i), fmt::format("{}\n{}\n", segment, crashes ? "5 crashes" : statement));
            commands += load_command(std::to_string(i));
        }
        const ProcessResult result =
            run_process({"spim", "-noexception", "-stext", "400000"}, commands, {.cwd = folder.path()});
        REQUIRE(result.status == 0);
        const auto refused = numbers_after(result.err, " of file ", "(parser)", "immediate value");
        for (std::size_t i = 0; i < count; ++i) {
            if (!refused.contains(i)) accepted.push_back(statements[start + i]);
        }
    }
    return accepted;
}

class Mars {
public:
    // MARS gives up after 200 errors, unless the first of its settings files on the class path says otherwise.
    explicit Mars(const std::string& jar) : class_path_(folder_.path() + ":" + jar) {
        folder_.write("Config.properties", "ErrorLimit = 1000000\nAsciiTable = null\nAsciiNonPrint = .\n");
    }

    // Each of its passes finds errors only when the one before has found none.
    Statements accepts(Statements statements, std::string (*program)(const Statements&)) const {
        for (;;) {
            std::set<std::size_t> refused;
            for (const std::size_t line :
                 numbers_after(run(program(statements), {"a"}), " line ", "Error in", "Warning"))
                refused.insert(statement_on(line));
            if (refused.empty()) return statements;
            REQUIRE(*refused.rbegin() < statements.size());
            Statements kept;
            for (std::size_t i = 0; i < statements.size(); ++i) {
                if (!refused.contains(i)) kept.push_back(statements[i]);
            }
            statements = std::move(kept);
        }
    }

    [[nodiscard]] std::vector<Word> text_of(const std::string& source) const {
        run(source, {"a", "dump", ".text", "HexText", folder_.path("dump")});
        return numbers_in(read_file(folder_.path("dump")), true);
    }

    [[nodiscard]] std::vector<Word> printed_by(const std::string& source) const {
        return numbers_in(run(source, {"me"}), false);
    }

private:
    std::string run(const std::string& source, const std::vector<std::string>& options) const {
        std::vector<std::string> command = {"java", "-XX:TieredStopAtLevel=1", "-cp", class_path_, "Mars", "nc"};
        command.insert(command.end(), options.begin(), options.end());
        command.push_back(folder_.write("all.s", source));
        const ProcessResult result = run_process(command, {}, {.timeout = 600});
        INFO(result.err);
        REQUIRE(result.status == 0);
        return result.out;
    }

    TempDir folder_;
    std::string class_path_;
};

}  // namespace

Answers ask_spim_about_instructions() {
    const Statements accepted = accepted_instructions([](const Statements& all) { return spim_accepts(all, ".text"); });
    const TempDir folder;
    folder.write("all.s", text_program(accepted));
    run_process({"spim", "-noexception", "-stext", "4000000"}, load_command("all.s") + "dumpnative \"dump\"\n",
                {.cwd = folder.path()});
    const std::string bytes = read_file(folder.path("dump"));
    std::vector<Word> text(bytes.size() / 4);
    std::memcpy(text.data(), bytes.data(), 4 * text.size());
    Answers answers = text_answers(accepted, text);
    REQUIRE(answers.size() == accepted.size());
    return answers;
}

Answers ask_spim_about_directives() {
    const Statements accepted = spim_accepts(directives(), ".data");
    const TempDir folder;
    const ProcessResult result = run_spim({"-file", folder.write("all.s", data_program(accepted))});
    // A list of undefined names may come first, and ends with an empty line.
    const std::size_t gap = result.out.find("\n\n");
    return data_answers(accepted, numbers_in(result.out.substr(gap == std::string::npos ? 0 : gap), false));
}

Answers ask_mars_about_instructions(const std::string& jar) {
    const Mars mars(jar);
    const Statements accepted =
        accepted_instructions([&](const Statements& all) { return mars.accepts(all, text_program); });
    return text_answers(accepted, mars.text_of(text_program(accepted)));
}

Answers ask_mars_about_directives(const std::string& jar) {
    const Mars mars(jar);
    const Statements accepted = mars.accepts(directives(), data_program);
    return data_answers(accepted, mars.printed_by(data_program(accepted)));
}

}  // namespace damips::sweep
