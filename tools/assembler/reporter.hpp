// Collects diagnostics: each at most once, with the macro calls that led to it, and not without end.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "emulator/text/diagnostic.hpp"
#include "tools/assembler/files.hpp"

namespace damips::assembler {

class Reporter {
public:
    explicit Reporter(const Files& files) : files_(files) {}

    void error(Place place, Message message, Advice advice = {}, std::vector<Note> notes = {});
    void warning(Place place, Message message, Advice advice = {});

    // An error after which anything more would be noise.
    void fatal(Place place, Message message, Advice advice = {});

    [[nodiscard]] bool failed() const { return errors_ > 0; }
    [[nodiscard]] bool stopped() const { return stopped_; }

    // Registers a macro call, and returns the value for Place::expansion.
    std::uint32_t add_expansion(std::string_view macro, Place call);
    [[nodiscard]] Span outermost_call(Place place) const;

    // Everything reported, in the order of the source.
    std::vector<Diagnostic> take();

private:
    struct Expansion {
        std::string_view macro;
        Place call;
        Span outermost;
    };

    bool add(Severity severity, Place place, Message message, Advice advice, std::vector<Note> notes = {});

    const Files& files_;
    std::vector<Diagnostic> diagnostics_;
    std::unordered_set<std::string> seen_;
    std::vector<Expansion> expansions_;
    std::size_t errors_ = 0;
    std::size_t repeats_ = 0;
    std::size_t warnings_ = 0;
    bool stopped_ = false;
};

}  // namespace damips::assembler
