#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace damips {

// Why a program cannot be written in a format, or an image cannot be loaded.
class ImageError : public std::runtime_error {
public:
    explicit ImageError(const std::string& message, std::string help = {})
        : std::runtime_error(message), help_(std::move(help)) {}

    [[nodiscard]] const std::string& help() const { return help_; }

private:
    std::string help_;
};

}  // namespace damips
