// An X server of the test's own, with damips in its top left corner, and a user who looks, points and types.
#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips {

// Whether the condition comes true within several seconds.
bool eventually(const std::function<bool()>& condition);

class Desktop : public TempDir {
public:
    static bool available() { return have_peer("Xvfb") && have_peer("xdotool"); }

    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    // Runs a shell command in the folder, in which "$0" is damips, and waits for its window.
    void start(const std::string& command);
    ProcessResult finish() { return run_.get(); }

    void resize(int width, int height) const;
    void xdotool(const std::string& commands) const;
    void press_close_button() const;

    [[nodiscard]] std::uint32_t colour_at(int x, int y) const;
    [[nodiscard]] bool comes_to_show(int x, int y, std::uint32_t colour) const;
    [[nodiscard]] bool title_comes_to_hold(const std::string& part) const;

private:
    struct Server;

    [[nodiscard]] ProcessResult shell(const std::string& command) const;

    std::unique_ptr<Server> server_;
    std::string window_;
    std::future<ProcessResult> run_;
};

}  // namespace damips
