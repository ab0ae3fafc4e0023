// An exchange's expected output, compiled once into steps over the tidied text.
#pragma once

#include "tools/grader/transcript/tidy.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips::matching {

struct Step {
    enum class Kind {
        Text,
        Space,    // White space beside a marker, which tidying may have removed from the output.
        Newline,  // The same for a newline, where blank lines are ignored.
        Number,
        AnyInLine,
        AnyText,
        Pattern,
        Optional,
        End,
    };

    Kind kind = Kind::Text;
    std::size_t offset = 0;  // In output_text().
    std::string text{};
    Origins origins{};  // Of `text`, in output_text().
    double number = 0;
    std::shared_ptr<const Pattern> pattern{};
    std::size_t opening = 0;  // For an End: the index of its Optional.
    bool captured = false;

    [[nodiscard]] bool wild() const { return kind == Kind::AnyInLine || kind == Kind::AnyText; }
};

struct Capture {
    std::string name;
    bool must_differ = false;
    std::size_t offset = 0;
    std::optional<std::size_t> step{};  // None for the free text.
};

struct Plan {
    MatchSettings settings;
    std::shared_ptr<const Pattern> skip{};
    std::vector<Step> steps{};
    std::vector<Step> forbidden{};  // Each a Text or a Pattern.
    std::vector<Capture> captures{};
    std::size_t size = 0;  // Of output_text().
};

// Gives a plan to each exchange that cannot be compared byte for byte. The transcript must be free of errors.
void plan_exchanges(Transcript& transcript);

}  // namespace damips::matching
