// Zip files, read and written in memory. Nothing here makes a file from an entry's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace damips::grading {

// Its text says what is wrong with "it", such as "it is encrypted".
struct ZipError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr const char* damaged_zip = "it is damaged or cut short";

struct ZipEntry {
    std::string path;        // UTF-8 with "/", and otherwise unchecked. A folder's ends in "/".
    std::uint64_t size = 0;  // As the archive claims.
    bool is_link = false;
    bool is_zip64 = false;
    std::uint64_t offset = 0;  // These two find the entry again, in any reader of the same archive.
    std::uint64_t index = 0;
};

// For one thread at a time.
class ZipReader {
public:
    explicit ZipReader(std::unique_ptr<std::streambuf> archive);
    explicit ZipReader(std::string bytes);
    ~ZipReader();

    // Stops when `visit` returns false.
    void for_each(const std::function<bool(ZipEntry)>& visit);

    // The first `most` entries.
    std::vector<ZipEntry> entries(std::size_t most);

    // Unpacks no more than the entry's claimed size, so check that first.
    std::string read(const ZipEntry& entry);

private:
    struct Close {
        void operator()(void* handle) const;
    };

    std::unique_ptr<std::streambuf> archive_;
    std::unique_ptr<void, Close> handle_;  // Null for an archive with no entries.
};

bool starts_like_zip(std::string_view bytes);

struct ZipFile {
    std::string path;  // UTF-8 with "/".
    std::string_view bytes;
    bool executable = false;
};

// The bytes of an archive, which are the same for the same files.
std::string write_zip(std::span<const ZipFile> files);

// The same, for files that are made one at a time, so that only the packed bytes are ever held together.
using AddToZip = std::function<void(const ZipFile&)>;
std::string write_zip_of(const std::function<void(const AddToZip&)>& add_files);

}  // namespace damips::grading
