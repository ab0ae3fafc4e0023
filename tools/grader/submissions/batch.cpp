#include "tools/grader/submissions/batch.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <thread>

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/marking/mark.hpp"

namespace damips::grading {
namespace {

Marks unmarked(const Scheme& scheme, Identity identity, std::string problem) {
    return {.identity = std::move(identity), .problem = std::move(problem), .items = marks_before_running(scheme)};
}

void run_on_threads(std::size_t count, const std::function<void()>& work) {
    std::vector<std::thread> threads;
    threads.reserve(count);
    try {
        while (threads.size() + 1 < count) threads.emplace_back(work);
    } catch (const std::system_error&) {
        // The system allows no more threads, and those that started will do.
    }
    work();
    for (std::thread& thread : threads) thread.join();
}

class Batch {
public:
    Batch(const Marker& marker, const Listing& listing, const BatchOptions& options)
        : marker_(marker),
          listing_(listing),
          options_(options),
          size_(listing.submissions.size()),
          results_{marker.scheme, std::vector<Marks>(size_)},
          sources_(size_),
          graded_(size_) {}

    ClassResults run() {
        const std::size_t jobs = options_.jobs != 0 ? options_.jobs : std::thread::hardware_concurrency();
        run_on_threads(std::min(jobs, size_), [this] { work(); });
        for (std::size_t index = 0; index < size_; ++index) {
            options_.checkpoint();
            if (graded_[index] == 0) grade_alone(index);
        }
        for (std::size_t index = 0; index < size_; ++index) {
            if (sources_[index].empty()) continue;
            results_.sources[results_.submissions[index].identity.name] = std::move(sources_[index]);
        }
        compare_class(results_, marker_.given_code, options_.pairs);
        return std::move(results_);
    }

private:
    void work() {
        for (std::size_t index = next_++; index < size_; index = next_++) {
            try {
                options_.checkpoint();
                grade(index);
            } catch (const std::exception&) {
                // Another worker may have had the memory, so this one is tried again when they have all finished.
                continue;
            }
            const std::lock_guard lock(progress_mutex_);
            if (options_.progress) options_.progress(++done_);
        }
    }

    void grade(std::size_t index) {
        const Submission submission = read_submission(listing_, index, options_.limits);
        results_.submissions[index] = marker_.mark(submission);
        if (!submission.files.empty()) sources_[index] = pack_sources(marker_.source_files(submission));
        graded_[index] = 1;
    }

    void grade_alone(std::size_t index) {
        std::string cause;
        try {
            return grade(index);
        } catch (const std::bad_alloc&) {
            cause = "this computer ran out of memory";
        } catch (const std::exception& error) {
            cause = error.what();
        }
        results_.submissions[index] =
            unmarked(marker_.scheme, listing_.submissions[index].identity, "it could not be marked: " + cause);
    }

    const Marker& marker_;
    const Listing& listing_;
    const BatchOptions& options_;
    std::size_t size_;

    // Workers write to these, each at its own index.
    ClassResults results_;
    std::vector<PackedSources> sources_;
    std::vector<char> graded_;

    std::atomic<std::size_t> next_ = 0;
    std::mutex progress_mutex_;
    std::size_t done_ = 0;
};

}  // namespace

Marker marker_for(const Assignment& assignment) {
    return {assignment.scheme, assignment.given_code,
            [&assignment](const Submission& submission) { return mark(assignment, submission); },
            [&assignment](const Submission& submission) { return source_files(assignment, submission); }};
}

ClassResults grade_class(const Marker& marker, const Listing& listing, const BatchOptions& options) {
    return Batch(marker, listing, options).run();
}

void compare_class(ClassResults& results, std::string_view given_code, std::size_t most) {
    const auto text_of = [&](std::size_t index) {
        return joined_text(sources_of(results.sources, results.submissions[index].identity.name));
    };
    std::vector<Fingerprint> own(results.submissions.size());
    for (std::size_t index = 0; index < own.size(); ++index) own[index] = fingerprint_of(text_of(index));
    keep_own_code(own, fingerprint_of(given_code));
    const SimilarPairs found = most_similar(own, most);
    results.left_out = found.left_out;
    results.comparisons.clear();
    for (const SimilarPair& pair : found.pairs) {
        const Fingerprint counted = shared_code(own[pair.first], own[pair.second]);
        results.comparisons.push_back({pair, shared_passages(text_of(pair.first), text_of(pair.second), counted)});
    }
}

void add_absent(ClassResults& results, std::span<const Identity> students, bool all_matched) {
    const std::string problem = all_matched
                                    ? "nothing was handed in"
                                    : "nothing was handed in, unless it is among those not entered in the worksheet";
    std::vector<Marks>& rows = results.submissions;
    std::vector<std::string> old_order;
    old_order.reserve(rows.size());
    for (const Marks& marks : rows) old_order.push_back(marks.identity.name);
    std::set<std::string> taken(old_order.begin(), old_order.end());
    for (const Identity& who : students) {
        // There is nothing for a person to mark either.
        rows.push_back({.identity = who,
                        .problem = problem,
                        .items = std::vector<ItemMark>(results.scheme.items.size(), {.verdict = "not run"})});
        taken.insert(who.name);
        results.absent.insert(who.name);
    }
    std::sort(rows.begin(), rows.end(),
              [](const Marks& one, const Marks& other) { return one.identity.name < other.identity.name; });
    for (Comparison& comparison : results.comparisons) {
        for (std::size_t* index : {&comparison.pair.first, &comparison.pair.second}) {
            *index = std::distance(taken.begin(), taken.find(old_order[*index]));
        }
    }
}

}  // namespace damips::grading
