// The folder that `grade` fills. New results are written aside, and take the place of the old in a few renames. A list
// of the files that we wrote tells stale results, which go, from the user's files, which stay.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>
#include "tools/system/file_system.hpp"

namespace damips::cli {

// After Ctrl-C, throws a Failure that says that nothing was lost. Writing and committing call it too.
void stop_if_interrupted();

// The paths, within a folder, of the results that `grade` has left there.
std::set<std::string> results_in(const std::string& folder);

// Failures are thrown as Failure.
class ResultsFolder {
public:
    // Makes the folder, claims it from other processes, and proves that it can be written, so that a wrong path costs
    // no time.
    explicit ResultsFolder(std::string path);
    ResultsFolder(const ResultsFolder&) = delete;
    ResultsFolder& operator=(const ResultsFolder&) = delete;
    ~ResultsFolder();

    void write(const std::string& name, std::string_view bytes);

    // Returns the new names of the user's files that were in the way.
    std::vector<std::string> commit();

private:
    using Names = std::set<std::string>;

    void clear_work() const;
    void stage_list(const std::string& name, const Names& names) const;
    void flush_staged() const;
    void carry_over(const std::string& folder, const Names& earlier);
    [[nodiscard]] bool is_in_the_way(const std::string& name, const Names& earlier) const;
    void swap_in(const std::string& name, const Names& earlier) const;
    std::string spare_name(const std::string& name);

    std::string path_;
    system::File lock_;
    std::string work_;
    Names written_;
    Names folders_;
    std::vector<std::string> set_aside_;
};

}  // namespace damips::cli
