// Random transcripts are built together with a backtracking model of what they match.
#include <functional>
#include <random>

#include "tests/tools/grader/transcript/helpers.hpp"
#include "tools/grader/transcript/check.hpp"

namespace damips {
namespace {

using Then = std::function<bool(std::size_t)>;
using Model = std::function<bool(const std::string&, std::size_t, const Then&)>;

struct Part {
    std::string source;
    Model model;
};

Model one_of(const std::string& bytes) {
    return [=](const std::string& text, std::size_t at, const Then& then) {
        return at < text.size() && bytes.find(text[at]) != std::string::npos && then(at + 1);
    };
}

Model both(const Model& first, const Model& second) {
    return [=](const std::string& text, std::size_t at, const Then& then) {
        return first(text, at, [&](std::size_t next) { return second(text, next, then); });
    };
}

Model either(const Model& first, const Model& second) {
    return [=](const std::string& text, std::size_t at, const Then& then) {
        return first(text, at, then) || second(text, at, then);
    };
}

bool nothing(const std::string& /*text*/, std::size_t at, const Then& then) { return then(at); }

Model many(const Model& each) {
    return [=](const std::string& text, std::size_t at, const Then& then) {
        const Then again = [&](std::size_t from) {
            return then(from) || each(text, from, [&](std::size_t next) { return next > from && again(next); });
        };
        return again(at);
    };
}

class Generator {
public:
    std::size_t below(std::size_t bound) { return random_() % bound; }

    Part pattern(int depth) {
        if (depth == 0) {
            const std::vector<Part> atoms = {
                {"a", one_of("a")}, {"b", one_of("b")}, {".", one_of("ab")}, {"[^a]", one_of("b\n")}};
            return atoms[below(atoms.size())];
        }
        const Part a = pattern(depth - 1);
        const Part b = pattern(depth - 1);
        const std::vector<Part> forms = {
            a,
            {a.source + b.source, both(a.model, b.model)},
            {"(" + a.source + "|" + b.source + ")", either(a.model, b.model)},
            {"(" + a.source + ")*", many(a.model)},
            {"(" + a.source + ")+", both(a.model, many(a.model))},
            {"(" + a.source + "){1,2}", both(a.model, either(a.model, nothing))},
        };
        return forms[below(forms.size())];
    }

    // With `barred`, the transcript says {{not "ab"}}.
    Part sequence(int depth, bool barred) {
        Part whole{"", nothing};
        for (std::size_t count = below(5); count > 0; --count) {
            const Part next = part(depth, barred);
            whole = {whole.source + next.source, both(whole.model, next.model)};
        }
        return whole;
    }

private:
    Part part(int depth, bool barred) {
        const std::size_t choice = below(depth > 0 ? 7 : 6);
        if (choice < 3) return {choice == 2 ? R"({{"\n"}})" : std::string(1, "ab"[choice]), one_of({"ab\n"[choice]})};
        if (choice == 6) {
            const Part inner = sequence(depth - 1, barred);
            return {"{{optional}}" + inner.source + "{{end}}", either(inner.model, nothing)};
        }
        const std::string open = below(2) == 0 ? "{{" : "{{c" + std::to_string(++captures_) + " = ";
        if (choice == 5) {
            const Part inner = pattern(2);
            return {open + "/" + inner.source + "/}}", inner.model};
        }
        const Model byte = one_of(choice == 3 ? "ab" : "ab\n");
        return {open + (choice == 3 ? "*}}" : "...}}"),
                many([=](const std::string& text, std::size_t at, const Then& then) {
                    return !(barred && at > 0 && text.substr(at - 1, 2) == "ab") && byte(text, at, then);
                })};
    }

    std::mt19937 random_{2005};
    int captures_ = 0;
};

TEST_CASE("the matcher agrees with a backtracking model") {
    Generator random;
    int passed = 0;
    for (int round = 0; round < 1500; ++round) {
        const bool barred = random.below(3) == 0;
        const Part part = random.sequence(2, barred);
        const std::string body = (barred ? "{{not \"ab\"}}" : "") + part.source + "{{no newline}}";
        const Transcript transcript = parse_body(body);
        for (int attempt = 0; attempt < 12; ++attempt) {
            std::string text(random.below(7), ' ');
            for (char& byte : text) byte = "aabb\n"[random.below(5)];
            INFO(body << " on " << text);
            const Outcome outcome = judge(transcript, {start(text)}, {.reason = StopReason::Exited});
            REQUIRE(outcome.passed() == part.model(text, 0, [&](std::size_t end) { return end == text.size(); }));
            REQUIRE(outcome.mismatch.value_or(Mismatch{}).actual_offset <= text.size());
            passed += outcome.passed() ? 1 : 0;
        }
    }
    CHECK(passed > 2000);
}

// A capture makes the matcher keep every match, which the test above checks. Without one it searches in windows.
TEST_CASE("a search in windows finds what a full one does") {
    const std::vector<std::string> parts{
        "a",     "b",       "ab",      "c",         R"({{"\n"}})",   "{{*}}",
        "{{*}}", "{{...}}", "{{...}}", "{{/b+c/}}", "{{/a[^c]*c/}}", "{{optional}}c{{end}}"};
    Generator random;
    int passed = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string body = "{{*}}";
        for (std::size_t count = 2 + random.below(8); count > 0; --count) body += parts[random.below(parts.size())];
        body += round % 2 == 0 ? "{{...}}{{no newline}}" : "{{*}}{{no newline}}";
        std::string text(random.below(150), ' ');
        for (char& byte : text) byte = random.below(12) == 0 ? "cc\n"[random.below(3)] : "ab"[random.below(2)];
        const auto outcome = [&](const std::string& written) {
            return judge(parse_body(written), {start(text)}, {.reason = StopReason::Exited});
        };
        const Outcome windowed = outcome(body);
        const Outcome full = outcome("{{all = free}}" + body);
        INFO(body << " on " << text);
        REQUIRE(windowed.passed() == full.passed());
        REQUIRE(windowed.mismatch.value_or(Mismatch{}).actual_offset ==
                full.mismatch.value_or(Mismatch{}).actual_offset);
        passed += windowed.passed() ? 1 : 0;
    }
    CHECK(passed > 200);
}

}  // namespace
}  // namespace damips
