// The guest's output under an editor, which waits to become events.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "emulator/machine/host.hpp"

namespace damips::dap {

class PendingOutput final : public OutputSink {
public:
    struct Printed {
        Stream stream;
        std::string text;
    };

    void write(Stream stream, std::string_view bytes) override;

    // A character that is being printed a byte at a time is held back until it is whole, unless this is the `last`.
    std::vector<Printed> take_output(bool last);

private:
    std::vector<Printed> printed_;
};

}  // namespace damips::dap
