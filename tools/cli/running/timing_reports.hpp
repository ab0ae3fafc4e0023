// What `run` says of the pipeline and caches once the program has ended.
#pragma once

#include <optional>
#include <string>

#include "tools/analysis/timing/chart.hpp"
#include "tools/cli/options/command.hpp"
#include "tools/launch/process.hpp"

namespace damips::cli {

class TimingReports {
public:
    // Those of the model, and --chart and --timing-json.
    OptionGroup options(RunSettings& settings);

    // Before the run. Throws Failure if the JSON could not be written.
    void start(Process& process, std::span<const std::string> sources);

    // For a run that was timed. Writes the JSON, and returns the lines for standard error.
    [[nodiscard]] std::string finish(bool by_line) const;

private:
    std::uint64_t first_step_ = 0;
    std::uint64_t last_step_ = 0;
    std::string json_path_;
    const timing::Timing* timing_ = nullptr;
    std::optional<timing::ChartRecorder> recorder_;
};

}  // namespace damips::cli
