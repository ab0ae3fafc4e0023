#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "emulator/text/advice.hpp"

namespace damips {

// Why a program cannot be written in a format, or an image cannot be loaded.
class ImageError : public std::runtime_error {
public:
    explicit ImageError(Message message, Advice advice = {})
        : std::runtime_error(message.text), diagnostic_(diagnose({}, {}, std::move(message), std::move(advice))) {}

    [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }
    [[nodiscard]] const std::string& help() const { return diagnostic_.help; }

private:
    Diagnostic diagnostic_;
};

}  // namespace damips
