#include "tools/cli/grading/kept_results.hpp"

#include "tools/cli/files/files.hpp"
#include "tools/cli/files/results_folder.hpp"

namespace damips::cli {
namespace {

using namespace grading;

Unreadable damaged(const std::string& path) {
    return {path, "it is damaged, or a newer damips wrote it", "grade the whole class again"};
}

}  // namespace

std::optional<KeptResults> read_kept_results(const std::string& folder) {
    const auto path = [&](std::string_view name) { return folder + '/' + std::string(name); };
    const auto is_there = [&](std::string_view name) {
        return system::kind_of(path(name)) == system::FileKind::Ordinary;
    };
    if (!is_there(marks_file) && !results_in(folder).contains(std::string(marks_file))) {
        return is_there("results.json") ? std::optional(read_released_results(folder)) : std::nullopt;
    }
    std::optional<KeptResults> kept = parse_kept_bytes(read_file(path(marks_file), largest_result));
    if (!kept) throw damaged(path(marks_file));
    std::optional<ClassSources> sources = read_sources(read_file(path(sources_file), largest_result));
    if (!sources) throw damaged(path(sources_file));
    kept->results.sources = std::move(*sources);
    return kept;
}

}  // namespace damips::cli
