#include "tools/grader/reports/picture_files.hpp"

#include <fmt/core.h>

#include "tools/grader/reports/names.hpp"

namespace damips::grading {

bool write_pictures(const ClassResults& results, const WriteFile& write_file) {
    using namespace reports;
    const std::vector<Item>& items = results.scheme.items;
    UniqueNames test_names(file_system_key);
    std::vector<std::string> tests;
    tests.reserve(items.size());
    for (const Item& item : items) tests.push_back(test_names.claim(portable_name(item.name)));
    bool any_visible = false;
    UniqueNames students(file_system_key);
    for (const Marks& marks : results.submissions) {
        const std::string student = students.claim(portable_name(marks.identity.name));
        for (std::size_t i = 0; i < marks.items.size(); ++i) {
            for (const Picture& picture : marks.items[i].pictures) {
                any_visible |= !items.at(i).hidden;
                write_file(fmt::format("{}pictures/{}/{}-{}.png", items.at(i).hidden ? "hidden-" : "", student,
                                       tests[i], portable_name(picture.caption)),
                           picture.png);
            }
        }
    }
    return any_visible;
}

}  // namespace damips::grading
