#include "tools/cli/files/results_folder.hpp"

#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace damips {
namespace {

using Contents = std::map<std::string, std::string>;

void publish(const TempDir& folder, const Contents& files) {
    cli::ResultsFolder results(folder.path());
    for (const auto& [name, bytes] : files) results.write(name, bytes);
    results.commit();
}

Contents contents_of(const TempDir& folder) {
    Contents files;
    for (const std::string& path : files_in(folder.path(), ""))
        files[path.substr(folder.path().size() + 1)] = read_file(path);
    files.erase(".damips-results");
    return files;
}

TEST_CASE("stale results go and the user's files stay") {
    const TempDir folder;
    folder.write("grades.csv", "mine");
    publish(folder, {{"grades.csv", "1"}, {"sheet.csv", "1"}, {"feedback/a.txt", "1"}, {"old/a.txt", "1"}});
    for (const char* name : {"notes.txt", "feedback/b.txt", "feedback/more/c.txt"}) folder.write(name, "mine");
    publish(folder, {{"grades.csv", "2"}, {"feedback/b.txt", "2"}});
    CHECK(contents_of(folder) == Contents{{"grades.csv", "2"},
                                          {"grades.csv.bak", "mine"},
                                          {"notes.txt", "mine"},
                                          {"feedback/b.txt", "2"},
                                          {"feedback/b.txt.bak", "mine"},
                                          {"feedback/more/c.txt", "mine"}});
}

TEST_CASE("results that are not committed change nothing") {
    const TempDir folder;
    const Contents earlier{{"grades.csv", "1"}, {"feedback/a.txt", "1"}};
    publish(folder, earlier);
    cli::ResultsFolder(folder.path()).write("grades.csv", "2");
    CHECK(contents_of(folder) == earlier);
}

TEST_CASE("what a killed run left is put back or cleared") {
    const TempDir folder;
    folder.write(".damips-work/old/feedback/mine.txt", "mine");
    folder.write(".damips-work/new/half.csv", "x");
    publish(folder, {{"feedback/a.txt", "1"}});
    CHECK(contents_of(folder) == Contents{{"feedback/a.txt", "1"}, {"feedback/mine.txt", "mine"}});
}

}  // namespace
}  // namespace damips
