#include "emulator/text/text.hpp"
#include "tools/grader/transcript/plan.hpp"
#include "tools/grader/transcript/transcript.hpp"

namespace damips {

Transcript transcript_of_pair(const SourceFile& input, std::string output_name, std::string output_bytes,
                              const MatchSettings& settings) {
    Transcript transcript;
    const std::string& expected = transcript.sources.emplace_back(std::move(output_name), output_bytes).text();
    transcript.about = "the input is " + quoted_name(input.name()) + '\n';
    transcript.settings = settings;
    transcript.redirection = Redirection{input.text(), std::move(output_bytes)};
    ExpectedExchange& whole = transcript.exchanges.emplace_back(ExpectedExchange{.span = {0, 0, 0}});
    if (!expected.empty()) whole.output.push_back({expected, {0, 0, static_cast<std::uint32_t>(expected.size())}});
    matching::plan_exchanges(transcript);
    return transcript;
}

}  // namespace damips
