#include "tools/grader/marking/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/assignment/read_state.hpp"
#include "tools/grader/marking/case_runner.hpp"
#include "tools/grader/marking/file_feedback.hpp"
#include "tools/grader/marking/picture_comparison.hpp"
#include "tools/grader/marking/value_edits.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::grading {
namespace {

const Case& case_of(const Assignment& assignment, const CaseInfo& test) {
    const std::vector<Case>& cases = assignment.details->cases;
    return *std::find_if(cases.begin(), cases.end(),
                         [&](const Case& each) { return each.item == test.item && each.name == test.name; });
}

bool expects_nothing(const Case& test) {
    for (std::size_t i = 0; i < test.call->count(); ++i) {
        if (test.call->number(i).place.table.known()) return false;
    }
    return test.transcript_path.empty();
}

class Recorder {
public:
    Recorder(const Case& test, const OpenedTest& opened, const SourceFile& toml)
        : test_(test),
          opened_(opened),
          runner_(opened.prepared),
          inspector_(machine_, test.call ? &*test.call : nullptr),
          edits_(inspector_, toml) {}

    Recording run() && {
        if (Process& process = runner_.process(); test_.call) {
            watch_ = &process.add<CallWatch>(process.machine(), process.checker(), *test_.call,
                                             [this](const Call& call) { return returned(call); });
            if (expects_nothing(test_)) look_at_blocks();
        }
        MemoryFiles files = opened_.fresh_files();
        runner_.show_on(screen_.restart(test_.screen));
        runner_.type_as(opened_.typing);
        const Outcome outcome = runner_.run(*test_.transcript, opened_.prepared.settings.machine, &files);
        if (std::string obstacle = obstacle_in(outcome); !obstacle.empty()) return {.obstacle = std::move(obstacle)};
        if (test_.memory) edits_.correct(test_.memory->after);
        if (test_.call && test_.transcript_path.empty()) correct_output(outcome.console.front().output);
        if (!edits_.obstacle().empty()) return {.obstacle = edits_.obstacle()};
        Recording recording{edits_.take()};
        if (std::optional<NamedFile> drawn = picture()) recording.files.push_back(std::move(*drawn));
        for (const ExpectedFile& expected : *test_.expected_files) {
            const std::string* written = files.contents(expected.name);
            if (written != nullptr && *written == expected.bytes) continue;
            if (written == nullptr || expected.path.empty()) {
                return {.obstacle = wrong_files({&expected, 1}, files) +
                                    failed_open(*test_.files, files, opened_.prepared.program.dialect)};
            }
            recording.files.push_back({expected.path, *written});
        }
        return recording;
    }

private:
    std::string returned(const Call& call) {
        printed_.push_back(static_cast<std::size_t>(machine_.bytes_printed()));
        edits_.correct(call.after);
        if (expects_nothing(test_)) propose(call);
        return "";
    }

    // A test with no `expect` gets the result in $v0, and each block that a call changes.
    void propose(const Call& call) {
        if (watch_->has_set(Reg::V0) && call.keep.empty()) edits_.add(call, {Reg::V0, {}, {}});
        for (Block& block : blocks_) {
            if (inspector_.wrong_results({.memory = {block}}).empty()) continue;
            block = inspector_.read(block).found;
            place_as_given(block);
            edits_.add(call, block);
        }
    }

    void look_at_blocks() {
        constexpr std::uint32_t most_bytes_proposed = 4096;
        for (Block block : test_.call->before.memory) {
            if (block.space > most_bytes_proposed) continue;
            if (block.space != 0) block.type.size = block.space % 4 == 0 ? 4 : 1;
            block.values.resize(block.values.size() + std::exchange(block.space, 0) / block.type.size);
            blocks_.push_back(std::move(block));
        }
    }

    void place_as_given(Block& block) const {
        for (const Block& given : test_.call->before.memory) {
            if (given.name != block.name) continue;
            block.own = given.own;
            block.at = given.at;
        }
    }

    [[nodiscard]] std::string obstacle_in(const Outcome& outcome) const {
        const Sources& sources = opened_.prepared.program.sources;
        if (watch_ != nullptr && watch_->failure()) return render(watch_->failure()->misconduct, sources);
        if (outcome.explanation) return render(*outcome.explanation, sources);
        if (outcome.stop.reason != StopReason::Exited && !ends_well(test_, outcome))
            return "the program wants more input\n";
        if (watch_ == nullptr || watch_->returned() == test_.call->count()) return "";
        return quoted_name(test_.call->number(watch_->returned()).function) + " does not return\n";
    }

    void correct_output(const std::string& output) {
        if (output == output_of(*test_.call)) return;
        for (std::size_t i = 0; i < printed_.size(); ++i) {
            const std::size_t from = i == 0 ? 0 : printed_[i - 1];
            edits_.correct_output(test_.call->number(i), output.substr(from, printed_[i] - from));
        }
    }

    [[nodiscard]] std::optional<NamedFile> picture() const {
        const ScreenTest* screen = test_.screen.get();
        if (screen == nullptr || screen->picture_path.empty()) return std::nullopt;
        const Bitmap frame = screen_.last_frame(machine_);
        if (screen->picture && PictureComparison(*screen->picture, frame, screen->tolerance).passed())
            return std::nullopt;
        return NamedFile{screen->picture_path, display::encode_png(frame)};
    }

    const Case& test_;
    const OpenedTest& opened_;
    TranscriptRunner runner_;
    const Machine& machine_ = runner_.process().machine();
    Inspector inspector_;
    ValueEdits edits_;
    TestScreen screen_;
    const CallWatch* watch_ = nullptr;
    std::vector<std::size_t> printed_;  // By the end of each call.
    std::vector<Block> blocks_;         // The given ones, as they were after the last call.
};

}  // namespace

bool has_values(const Assignment& assignment, const CaseInfo& test) {
    const Case& found = case_of(assignment, test);
    return found.call || !found.expected_files->empty() || (found.memory && !found.memory->after.memory.empty()) ||
           (found.screen && !found.screen->picture_path.empty());
}

Recording record_values(const Assignment& assignment, const SourceFile& toml, const Submission& solution,
                        const CaseInfo& test) {
    const OpenedTest opened = open_test(assignment, solution, test);
    const PreparedProgram& prepared = opened.prepared;
    if (!prepared.ok()) return {.obstacle = first_error(prepared.diagnostics, prepared.program.sources) + '\n'};
    return Recorder(case_of(assignment, test), opened, toml).run();
}

}  // namespace damips::grading
