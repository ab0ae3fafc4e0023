// From a launch configuration to a guest.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/debugger/dap/session.hpp"

namespace damips::dap {
namespace {

// A list of strings, or one alone.
std::vector<std::string> strings_of(const Json& object, const char* name) {
    std::vector<std::string> strings;
    for (const Json& item : field(object, name)) {
        if (!item.is_string()) throw debug::RequestError(fmt::format("`{}` must be a list of strings", name));
        strings.push_back(item.get<std::string>());
    }
    return strings;
}

CheckSet checks_of(const Json& arguments) {
    const Json& choice = field(arguments, "checks");
    if (choice.is_null()) return flag_of(arguments, "noDebug") ? CheckSet{} : default_checks();
    if (choice.is_boolean()) return choice == true ? default_checks() : CheckSet{};
    CheckSet checks;
    for (const std::string& name : strings_of(arguments, "checks")) {
        const CheckInfo* info = find_check(name);
        if (info == nullptr) {
            std::string names;
            for (const CheckInfo& each : all_checks()) names += (names.empty() ? "" : ", ") + std::string(each.name);
            throw debug::RequestError("there is no check " + quoted_name(name) + "; the checks are " + names);
        }
        checks.set(static_cast<std::size_t>(info->check));
    }
    return checks;
}

RunSettings settings_of(const Json& arguments) {
    RunSettings settings{.machine = {.arguments = strings_of(arguments, "args")}, .checks = checks_of(arguments)};
    AssemblyOptions& options = settings.assembly;
    const std::string dialect = text_of(arguments, "dialect");
    options.dialect = parse_dialect(dialect);
    if (!options.dialect && !dialect.empty() && dialect != "auto") {
        throw debug::RequestError("`dialect` must be auto, spim, mars or mips32");
    }
    options.entry = text_of(arguments, "entry");
    options.delayed_branches = flag_of(arguments, "delayedBranches");
    options.delayed_loads = flag_of(arguments, "delayedLoads");
    settings.has_screen = field(arguments, "display") == true;
    settings.display.size = text_of(arguments, "displaySize");
    settings.display.cell = text_of(arguments, "displayCell");
    settings.display.base = text_of(arguments, "displayBase");
    return settings;
}

std::string read_input(const SourceTree& tree, const std::string& path) {
    constexpr std::size_t largest_input = 64U << 20;
    FileContents file = tree.read(path, largest_input, SourceTree::Role::Named);
    if (!file.bytes) throw debug::RequestError(fmt::format("cannot read `{}`: {}", path, file.cause));
    return decode_text(std::move(*file.bytes));
}

}  // namespace

std::unique_ptr<Guest> Session::load(const Json& arguments) {
    const std::string folder = workspace_.absolute(text_of(arguments, "cwd"), {});
    std::vector<std::string> paths = strings_of(arguments, "program");
    if (paths.empty()) throw debug::RequestError("the launch configuration needs `program`: a file, or a list of them");
    for (std::string& path : paths) path = workspace_.absolute(path, folder);

    PreparedProgram prepared = prepare(workspace_.tree(), paths, settings_of(arguments));
    const std::vector<Diagnostic>& diagnostics = prepared.diagnostics;
    const std::string error = first_error(diagnostics, prepared.program.sources);
    if (prepared.obstacle != Obstacle::Source) throw debug::RequestError(error);
    const std::size_t shown = std::min<std::size_t>(diagnostics.size(), 100);
    for (std::size_t i = 0; i < shown; ++i) report(diagnostics[i], prepared.program.sources);
    if (shown < diagnostics.size()) say(fmt::format("and {} more\n", diagnostics.size() - shown));
    if (!prepared.ok()) throw debug::RequestError("the program does not assemble: " + error);

    const bool no_debug = flag_of(arguments, "noDebug");
    const Json& display = field(arguments, "display");
    const bool with_screen = prepared.settings.machine.display && (display == true || display == "auto");
    auto loaded = std::make_unique<Guest>(std::move(prepared), workspace_.guest_files(folder),
                                          debug::DebuggerOptions{.stop_at_findings = !no_debug}, with_screen);
    loaded->no_debug = no_debug;
    loaded->stop_on_entry = flag_of(arguments, "stopOnEntry") && !no_debug;
    loaded->stop_on_exit = flag_of(arguments, "stopOnExit") && !no_debug;

    const std::string input_file = text_of(arguments, "inputFile");
    loaded->input.type(text_of(arguments, "input"));
    if (!input_file.empty()) loaded->input.type(read_input(workspace_.tree(), workspace_.absolute(input_file, folder)));
    if (!input_file.empty() || !field(arguments, "input").is_null()) loaded->input.end();
    return loaded;
}

// Breakpoints need the program, so only now is the client asked for them.
Json Session::launch(const Json& arguments) {
    if (guest_) throw debug::RequestError("a program has already been launched");
    guest_ = load(arguments);
    launch_arguments_ = arguments;
    notify("initialized", Json::object());
    return {};
}

// Reads the sources again. If they no longer assemble, the old run stays as it was.
Json Session::restart(const Json& arguments) {
    guest();
    const Json& given = field(arguments, "arguments");
    guest_ = load(given.is_object() ? given : launch_arguments_);
    if (given.is_object()) launch_arguments_ = given;
    for (Wanted& wanted : wanted_) notify("breakpoint", {{"reason", "changed"}, {"breakpoint", place(wanted)}});
    notify("continued", {{"threadId", 1}, {"allThreadsContinued", true}});
    begin();
    return {};
}

}  // namespace damips::dap
