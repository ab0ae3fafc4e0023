#include "tools/cli/dispatch.hpp"

#include <fmt/core.h>

#include <new>

#include "emulator/text/text.hpp"
#include "tools/cli/advice.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/options/help.hpp"
#include "tools/cli/options/parse.hpp"
#include "tools/cli/print.hpp"
#include "tools/system/file_system.hpp"

namespace damips::cli {
namespace {

using Words = std::span<const std::string>;

const CommandInfo* find_command(std::string_view name) {
    for (const CommandInfo* command : commands) {
        if (command->name == name) return command;
    }
    return nullptr;
}

const CommandInfo* command_for_program(std::string_view path) {
    path.remove_prefix(system::folder_of(path).size());
    if (path.ends_with(".exe")) path.remove_suffix(4);
    const CommandInfo* command = find_command(path);
    return command != nullptr && command->chosen_by_program_name ? command : nullptr;
}

std::string advice_for(const std::string& word) {
    if (word.ends_with(".s") || word.ends_with(".asm") || system::kind_of(word) == system::FileKind::Ordinary) {
        const bool spaced = word.find(' ') != std::string::npos;
        return fmt::format("to run that file, type `damips run {}`", spaced ? '"' + word + '"' : word);
    }
    Speller speller(word);
    for (const CommandInfo* command : commands) speller.offer(command->name);
    for (const char* option : {"--help", "--version"}) speller.offer(option);
    if (!speller.best().empty()) return fmt::format("did you mean `damips {}`?", speller.best());
    if (word.starts_with('-')) return "options go after the command; `damips --help` lists the commands";
    return "`damips --help` lists the commands";
}

const CommandInfo& command_named(const std::string& word) {
    if (const CommandInfo* command = find_command(word)) return *command;
    throw Failure(exit_status::usage, "there is no command " + quoted_name(word), advice_for(word));
}

int show(const std::string& text) {
    print_result(text);
    return exit_status::success;
}

int execute(const CommandInfo& info, Words arguments) {
    const std::unique_ptr<Command> command = info.make();
    const Usage usage = command->usage();
    std::vector<std::string> flags;
    for (const OptionGroup& group : usage.groups) {
        for (const Option& option : group.options) flags.emplace_back(option.name);
    }
    advise_flags(std::move(flags));
    try {
        if (parse_arguments(usage, arguments) == Request::Help) return show(command_help(info, usage));
        return command->run();
    } catch (const Failure& failure) {
        if (failure.status() != exit_status::usage || !failure.help().empty() || *failure.what() == '\0') throw;
        throw Failure(failure.status(), failure.what(),
                      fmt::format("usage: {}\n`damips {} --help` says more", synopsis(info, usage), info.name));
    }
}

int choose_and_execute(Words command_line) {
    if (const CommandInfo* command = command_line.empty() ? nullptr : command_for_program(command_line[0])) {
        return execute(*command, command_line.subspan(1));
    }
    if (command_line.size() < 2) {
        print_message(program_help());
        return exit_status::usage;
    }
    const std::string& word = command_line[1];
    const Words rest = command_line.subspan(2);
    if (word == "--version") return show("damips " DAMIPS_VERSION "\n");
    if (word != "--help" && word != "-h" && word != "help") return execute(command_named(word), rest);
    if (rest.empty()) return show(program_help());
    const CommandInfo& command = command_named(rest[0]);
    return show(command_help(command, command.make()->usage()));
}

int report(const Failure& failure) {
    const Diagnostic diagnostic{.message = {"command-failed", "{}", failure.what()}, .help = failure.help()};
    if (!diagnostic.message.text.empty()) print_diagnostics({&diagnostic, 1});
    return failure.status();
}

}  // namespace

int dispatch(std::span<const std::string> command_line) {
    try {
        return choose_and_execute(command_line);
    } catch (const Failure& failure) {
        return report(failure);
    } catch (const std::bad_alloc&) {
        return report(Failure(exit_status::limit, "this computer has run out of memory"));
    } catch (const std::exception& error) {
        return report(Failure(exit_status::fault, fmt::format("a bug in damips: {}", error.what())));
    }
}

}  // namespace damips::cli
