#include "tools/launch/program_files.hpp"

#include <set>

#include "tools/assembler/outline.hpp"
#include "tools/launch/source_tree.hpp"

namespace damips {

ProgramFiles choose_program_files(Sources candidates) {
    if (candidates.size() <= 1) return {std::move(candidates)};
    std::vector<Outline> outlines;
    std::set<std::string> included;
    for (const SourceFile& file : candidates) {
        for (const std::string& path : outlines.emplace_back(outline_of(file)).includes) {
            if (name_key(path) != name_key(file.name())) included.insert(name_key(path));
        }
    }

    ProgramFiles chosen;
    std::set<std::string_view> texts;
    bool has_main = false;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const SourceFile& file = candidates[i];
        const std::string key = name_key(file.name());
        if (key.ends_with(".inc") || included.count(key) != 0 || !texts.insert(file.text()).second) continue;
        if (!outlines[i].has_main) {
            chosen.files.push_back(file);
        } else if (has_main) {
            chosen.other_mains.push_back(file.name());
        } else {
            chosen.files.insert(chosen.files.begin(), file);
            has_main = true;
        }
    }
    if (chosen.files.empty()) chosen.files.push_back(candidates.front());  // They include each other.
    return chosen;
}

}  // namespace damips
