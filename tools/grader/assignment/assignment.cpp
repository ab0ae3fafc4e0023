#include "tools/grader/assignment/assignment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/c_library.hpp"
#include "tools/grader/assignment/read_state.hpp"

namespace damips::grading {
namespace {

constexpr std::int64_t format_version = 1;
constexpr std::size_t largest_file = 4U << 20;
constexpr std::uint64_t megabyte = 1U << 20;

// False if the rest should not be read, since its keys may mean something else.
bool read_format(Reader& reader, Table& root) {
    const Node* format = root.require("format", "start the file with `format = 1`");
    if (format == nullptr || reader.integer(*format, 1, most_bytes) <= format_version) return true;
    reader.error(format->span, {"assignment-version", "format {} is newer than this damips reads", format->integer},
                 "install a newer damips");
    return false;
}

void read_limits(Reader& reader, Table& root, Assignment::Details& details) {
    Table limits(reader, root.find("limits"));
    const auto bytes = [&](std::string_view key, std::uint64_t otherwise) {
        return static_cast<std::uint32_t>(limits.count(key, otherwise, most_bytes));
    };
    details.settings.machine.max_steps = limits.count("steps", 10'000'000, most_steps);
    details.settings.machine.max_output = bytes("output", megabyte / 4);
    details.settings.machine.memory_limits = {bytes("text", megabyte), bytes("data", 4 * megabyte),
                                              bytes("stack", megabyte)};

    details.settings.assembly.max_source = bytes("source", megabyte);
    details.file_bytes = bytes("files", megabyte);
    limits.report_unknown_keys();
}

// c_library = true | false | [ name, ... ]
void read_c_library(Reader& reader, const Node* node, AssemblyOptions& options) {
    options.c_library = CLibrary::ForCompilerOutput;
    if (node != nullptr && node->kind == Node::Kind::Boolean) {
        options.c_library = node->integer != 0 ? CLibrary::Always : CLibrary::Never;
        return;
    }
    for (const Node* element : elements_of(node)) {
        const std::string& name = options.c_functions.emplace_back(reader.text(*element));
        if (element->kind != Node::Kind::Text || assembler::is_in_c_library(name)) continue;
        reader.error(element->span, {"not-in-c-library", "the C library has no {}", Quoted{name}});
    }
}

void read_assembly(Reader& reader, Table& root, Assignment::Details& details) {
    if (const Node* dialect = root.find("dialect")) {
        details.settings.assembly.dialect =
            parse_dialect(reader.choice(*dialect, {"auto", "spim", "mars", "mips32"}, "a dialect"));
    }
    details.settings.assembly.delayed_branches = root.flag("delayed_branches");
    details.settings.assembly.delayed_loads = root.flag("delayed_loads");
    read_c_library(reader, root.find("c_library"), details.settings.assembly);
    details.source_globs = read_source_globs(reader, root.find("sources"));
    details.entry = read_entry(reader, root.find("entry"));
}

std::string folder_name(std::string_view location) {
    const std::string name(base_name(tidy_path(location)));
    return name.empty() ? "Assignment" : name;
}

void read_root(Reader& reader, const Node& node, Assignment& assignment, Assignment::Details& details) {
    Table root(reader, &node);
    if (!read_format(reader, root)) return;
    assignment.scheme.title = root.text("title");
    if (assignment.scheme.title.empty()) assignment.scheme.title = folder_name(assignment.location);
    read_limits(reader, root, details);
    read_assembly(reader, root, details);
    details.settings.display = read_display(reader, root.find("display"), {});
    details.settings.timing = read_timing(reader, root.find("timing"));
    details.matching = read_matching(reader, root.find("matching"), {});
    details.given = reader.code(root.find("given"));
    details.includes = reader.code(root.find("include"));
    details.starters = reader.code(root.find("starter"));
    for (const Node* test : elements_of(root.find("test"))) read_test(reader, *test, details);
    read_rules(reader, root, details);
    read_course(reader, root, details);
    details.settings.checks = default_checks() | (details.checks ? details.checks->checks : 0);
    root.report_unknown_keys();
    if (details.cases.empty() && reader.error_count() == 0) {
        reader.error(node.span, {"no-tests", "the assignment has no tests"},
                     "add [[test]], and then `each = \"*.transcript\"`");
    }
    assignment.scheme.max_score = rounded_points(assignment.scheme.max_score);
}

}  // namespace

double rounded_points(double points) { return std::round(points * 1e6) / 1e6; }

ParsedAssignment parse_assignment(const Folder& folder, std::string location, bool for_recording) {
    ParsedAssignment parsed;
    parsed.for_recording = for_recording;
    parsed.assignment.location = std::move(location);
    Reader reader(folder, parsed);
    const auto file =
        std::find_if(folder.begin(), folder.end(), [](const NamedFile& each) { return each.path == assignment_file; });
    if (file == folder.end()) {
        reader.error({}, {"no-assignment-file", "the folder has no assignment.toml"},
                     "`damips new FOLDER` starts an assignment");
        return parsed;
    }
    if (file->bytes.size() > largest_file) {
        reader.error({}, {"assignment-too-large", "assignment.toml is larger than 4 MB"},
                     "large inputs belong in transcripts or `files`");
        return parsed;
    }
    parsed.sources.emplace_back(file->path, file->bytes);
    const auto details = std::make_shared<Assignment::Details>();
    if (const auto root = parse_toml(parsed.sources.front(), parsed.diagnostics)) {
        read_root(reader, *root, parsed.assignment, *details);
    }
    std::stable_sort(parsed.diagnostics.begin(), parsed.diagnostics.end(), [](const auto& a, const auto& b) {
        return std::pair(a.span.file, a.span.offset) < std::pair(b.span.file, b.span.offset);
    });
    parsed.assignment.details = details;
    return parsed;
}

}  // namespace damips::grading
