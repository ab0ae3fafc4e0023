// fmt's formatting code, compiled once: with it in every file, a file takes four times as long to compile. The other
// files see only its declarations, and reach it through fmt::format and fmt::print, which call the functions below.

#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace {

[[gnu::used]] std::string (*const kept_format)(fmt::string_view, fmt::format_args) = fmt::vformat;
[[gnu::used]] void (*const kept_print)(fmt::string_view, fmt::format_args) = fmt::vprint;
[[gnu::used]] void (*const kept_print_to_file)(std::FILE*, fmt::string_view, fmt::format_args) = fmt::vprint;

}  // namespace
