#include "tools/cli/files/package.hpp"

#include <fmt/core.h>

#include "emulator/text/paths.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/system/own_program.hpp"

namespace damips::cli {
namespace {

constexpr std::size_t largest_binary = 1U << 30;

// A program needs a C library as new as the one it was built with, and the image's may be older.
constexpr std::string_view launcher = R"sh(#!/bin/bash
# Starts damips on the C library that was packed with it, if there is one, and not on the image's.
here=$(dirname "$0")
if [ -f "$here/lib/loader" ]; then
    exec "$here/lib/loader" --library-path "$here/lib" "$here/bin/damips" "$@"
fi
exec "$here/bin/damips" "$@"
)sh";

bool is_for_x86_64_linux(std::string_view bytes) {
    constexpr std::size_t machine_offset = 18;
    constexpr char x86_64 = 62;
    return bytes.starts_with("\177ELF\2\1") && bytes.size() > machine_offset && bytes[machine_offset] == x86_64;
}

}  // namespace

void Package::add(std::string path, std::string_view bytes, bool executable) {
    files_.push_back({std::move(path), bytes, executable});
}

std::string_view Package::add_program(std::string path, const std::string& from) {
    add(std::move(path), held_.emplace_back(read_file(from, largest_binary)), true);
    return held_.back();
}

void Package::add_damips(const std::string& folder, const std::string& binary, std::string_view service) {
    add(folder + "damips", launcher, true);
    if (!binary.empty()) {
        if (is_for_x86_64_linux(add_program(folder + "bin/damips", binary))) return;
        throw Failure(exit_status::usage,
                      fmt::format("`{}` is not a program for x86-64 Linux, which {} runs", binary, service));
    }
    const auto own = system::own_linux_program();
    if (!own || !is_for_x86_64_linux(add_program(folder + "bin/damips", own->executable))) {
        throw Failure(exit_status::usage,
                      fmt::format("{} runs x86-64 Linux, and this damips is for another system", service),
                      "give --binary FILE, where FILE is damips for x86-64 Linux; or run this command there, as in "
                      "WSL or a container");
    }
    if (own->loader.empty()) return;
    add_program(folder + "lib/loader", own->loader);
    for (const std::string& library : own->libraries)
        add_program(fmt::format("{}lib/{}", folder, base_name(library)), library);
}

}  // namespace damips::cli
