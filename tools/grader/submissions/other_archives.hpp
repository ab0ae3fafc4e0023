// tar, 7z and rar archives, read in memory by libarchive. It is loaded only when one is met, so that other runs neither
// need it nor wait for it.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "tools/grader/submissions/listing.hpp"

namespace damips::grading {

// These archives can only be read from start to end, so the files that may be wanted are kept on the way.
struct UnpackLimits {
    std::uint64_t entries;       // Reading stops after one more than this.
    std::uint64_t largest_file;  // A larger one is listed but not kept.
    std::uint64_t kept_bytes;    // Of sources, and as much again of other files.
};

// `bytes_to_pass` is how much may be unpacked, whether kept or not, and is reduced by that. Throws ZipError.
std::vector<Entry> unpack_archive(std::streambuf& archive, std::string_view name, const UnpackLimits& limits,
                                  std::uint64_t& bytes_to_pass);

bool starts_like_other_archive(std::string_view bytes);

}  // namespace damips::grading
