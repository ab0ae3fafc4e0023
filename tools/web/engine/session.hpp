// Answers the page's requests, which ../src/engine/protocol.ts and module.ts list.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/web/engine/run.hpp"

namespace damips::web {

class Session {
public:
    virtual ~Session() = default;

    // Gives {answer}, {error}, or {fatal}, after which the session is not to be trusted.
    val call(const std::string& name, const val& args);

protected:
    virtual val answer(const std::string& name, const val& args);
    [[nodiscard]] virtual Launch build(const val& project) const;

    // Gives an Assembled. Unless that is ok, any run is left alone.
    val replace_run(Launch launch, bool fast);
    Run& run();

private:
    val start(const val& project, bool fast, bool go, bool with_display);
    bool obey(const std::string& name, const val& args);
    val set_stops(const val& stops);

    std::unique_ptr<Run> run_;
    std::vector<WantedStop> stops_;
    Speed speed_;
};

}  // namespace damips::web
