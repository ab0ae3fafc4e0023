// libFuzzer's way in. It leaves alone the arguments that begin with two dashes:
//
//   --list             print the targets' names
//   --prepare=FOLDER   write each target's FOLDER/NAME/seeds/ and FOLDER/NAME/dictionary
//   --target=NAME      fuzz that one

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <span>

#include "tests/fuzz/input.hpp"
#include "tests/support/files.hpp"

namespace damips::fuzz {
namespace {

const Target* chosen = nullptr;

void prepare(const Target& target, const std::string& folder) {
    int count = 0;
    for (const std::string& seed : target.seeds()) write_file(fmt::format("{}/seeds/{}", folder, ++count), seed);
    std::string dictionary;
    for (const std::string& word : target.words()) {
        dictionary += '"';
        for (const char byte : word) dictionary += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(byte));
        dictionary += "\"\n";
    }
    write_file(folder + "/dictionary", dictionary);
}

void obey(std::string_view argument) {
    const std::string_view value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--target=")) {
        for (const Target* target : targets) chosen = target->name == value ? target : chosen;
    } else if (argument.starts_with("--prepare=")) {
        for (const Target* target : targets) prepare(*target, fmt::format("{}/{}", value, target->name));
        std::exit(0);
    } else if (argument == "--list") {
        for (const Target* target : targets) fmt::print("{}\n", target->name);
        std::exit(0);
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    for (const char* argument : std::span(*argv, *argc)) obey(argument);
    if (chosen != nullptr) return 0;
    fmt::print(stderr, "give --target=NAME, with a name that --list prints\n");
    std::exit(64);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

}  // namespace damips::fuzz
