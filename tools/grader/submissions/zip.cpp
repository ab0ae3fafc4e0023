// minizip does its I/O through a stream buffer, so files, nested archives and output all take one path.

#include "tools/grader/submissions/zip.hpp"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <sstream>

#include "tools/grader/submissions/names.hpp"
#include "tools/grader/submissions/zip64.hpp"

namespace damips::grading {
namespace {

constexpr unsigned encrypted_flag = 1;
constexpr unsigned utf8_flag = 1U << 11;
constexpr unsigned made_on_unix = 3U << 8 | 20;
constexpr unsigned type_mask = 0170000, link_type = 0120000, file_type = 0100000;
constexpr std::size_t piece_size = 1U << 20;
constexpr std::size_t largest_field = 0xffff;

std::streambuf& buffer_of(voidpf stream) { return *static_cast<std::streambuf*>(stream); }

template <std::ios::openmode side>
zlib_filefunc64_def functions_for(std::streambuf& buffer) {
    zlib_filefunc64_def functions{};
    functions.opaque = &buffer;
    functions.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    functions.zread_file = [](voidpf, voidpf stream, void* bytes, uLong size) -> uLong {
        try {
            return static_cast<uLong>(buffer_of(stream).sgetn(static_cast<char*>(bytes), size));
        } catch (const std::ios::failure&) {
            return 0;
        }
    };
    functions.zwrite_file = [](voidpf, voidpf stream, const void* bytes, uLong size) -> uLong {
        return static_cast<uLong>(buffer_of(stream).sputn(static_cast<const char*>(bytes), size));
    };
    functions.ztell64_file = [](voidpf, voidpf stream) -> ZPOS64_T {
        return buffer_of(stream).pubseekoff(0, std::ios::cur, side);
    };
    functions.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                             : std::ios::end;
        if (buffer_of(stream).pubseekoff(static_cast<std::streamoff>(offset), from, side) >= 0) return 0;
        // A minizip that misreads a Zip64 field may skip past the end, which a file allows and memory does not.
        return from == std::ios::cur && buffer_of(stream).pubseekoff(0, std::ios::end, side) >= 0 ? 0 : -1;
    };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    functions.zerror_file = [](voidpf, voidpf) { return 0; };
    return functions;
}

// Archivers that write names in a local code page add the true one in Info-ZIP's extra field 0x7075.
std::string_view unicode_path(std::string_view extra) {
    constexpr std::size_t version_and_crc = 5;
    const std::string_view field = extra_field(extra, "up");
    return field.substr(std::min(field.size(), version_and_crc));
}

ZipEntry current_entry(unzFile handle, std::streambuf& archive, std::string& name, std::string& extra) {
    unz_file_info64 info{};
    unz64_file_pos position{};
    if (unzGetCurrentFileInfo64(handle, &info, name.data(), largest_field, extra.data(), largest_field, nullptr, 0) !=
            UNZ_OK ||
        unzGetFilePos64(handle, &position) != UNZ_OK) {
        throw ZipError(damaged_zip);
    }
    const std::string_view fields(extra.data(), info.size_file_extra);
    const std::string_view unicode = unicode_path(fields);
    const bool is_zip64 = !extra_field(fields, zip64_field_id).empty();
    std::string path = name_in_utf8(unicode.empty() ? std::string_view(name.data(), info.size_filename) : unicode);
    std::replace(path.begin(), path.end(), '\\', '/');
    return {.path = std::move(path),
            .size = is_zip64 ? read_zip64_record(archive, position.pos_in_zip_directory).size : info.uncompressed_size,
            .is_link = (info.external_fa >> 16 & type_mask) == link_type,
            .is_zip64 = is_zip64,
            .offset = position.pos_in_zip_directory,
            .index = position.num_of_file};
}

bool add_file(zipFile handle, const ZipFile& file) {
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    info.tmz_date.tm_year = 2000;
    info.external_fa = static_cast<uLong>(file_type | (file.executable ? 0755 : 0644)) << 16;
    // A class's feedback is packed on one thread, so speed counts for more than size.
    constexpr int memory_level = 8;
    if (file.path.size() > largest_field ||
        zipOpenNewFileInZip4(handle, file.path.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                             Z_BEST_SPEED, 0, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY, nullptr, 0, made_on_unix,
                             utf8_flag) != ZIP_OK) {
        return false;
    }
    for (std::size_t at = 0; at < file.bytes.size(); at += piece_size) {
        const std::string_view piece = file.bytes.substr(at, piece_size);
        if (zipWriteInFileInZip(handle, piece.data(), static_cast<unsigned>(piece.size())) != ZIP_OK) return false;
    }
    return zipCloseFileInZip(handle) == ZIP_OK;
}

bool has_no_entries(std::streambuf& archive) {
    std::string start(4, '\0');
    archive.sgetn(start.data(), 4);
    return start == "PK\5\6";
}

}  // namespace

void ZipReader::Close::operator()(void* handle) const { unzClose(handle); }

ZipReader::ZipReader(std::unique_ptr<std::streambuf> archive) : archive_(std::move(archive)) {
    if (has_no_entries(*archive_)) return;
    zlib_filefunc64_def functions = functions_for<std::ios::in>(*archive_);
    handle_.reset(unzOpen2_64("", &functions));
    if (!handle_) throw ZipError("it is not a zip file, or is damaged or cut short");
}

ZipReader::ZipReader(std::string bytes) : ZipReader(std::make_unique<std::stringbuf>(std::move(bytes), std::ios::in)) {}

ZipReader::~ZipReader() = default;

void ZipReader::for_each(const std::function<bool(ZipEntry)>& visit) {
    if (!handle_) return;
    std::string name(largest_field, '\0');
    std::string extra(largest_field, '\0');
    int status = unzGoToFirstFile(handle_.get());
    while (status == UNZ_OK && visit(current_entry(handle_.get(), *archive_, name, extra))) {
        status = unzGoToNextFile(handle_.get());
    }
    if (status != UNZ_OK && status != UNZ_END_OF_LIST_OF_FILE) throw ZipError(damaged_zip);
}

std::vector<ZipEntry> ZipReader::entries(std::size_t most) {
    std::vector<ZipEntry> entries;
    for_each([&](ZipEntry entry) {
        if (entries.size() < most) entries.push_back(std::move(entry));
        return entries.size() < most;
    });
    return entries;
}

std::string ZipReader::read(const ZipEntry& entry) {
    const unz64_file_pos position{entry.offset, entry.index};
    unz_file_info64 info{};
    if (unzGoToFilePos64(handle_.get(), &position) != UNZ_OK ||
        unzGetCurrentFileInfo64(handle_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
        throw ZipError(damaged_zip);
    }
    if ((info.flag & encrypted_flag) != 0) throw ZipError("it is encrypted with a password");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
        throw ZipError("it is compressed with a method other than Deflate");
    }
    if (entry.is_zip64) return unpack_zip64(*archive_, read_zip64_record(*archive_, entry.offset));
    if (unzOpenCurrentFile(handle_.get()) != UNZ_OK) throw ZipError(damaged_zip);
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    for (std::size_t filled = 0; filled < bytes.size();) {
        const auto wanted = static_cast<unsigned>(std::min(piece_size, bytes.size() - filled));
        const int size = unzReadCurrentFile(handle_.get(), bytes.data() + filled, wanted);
        if (size <= 0) throw ZipError(damaged_zip);
        filled += size;
    }
    if (unzCloseCurrentFile(handle_.get()) != UNZ_OK) throw ZipError(damaged_zip);
    return bytes;
}

bool starts_like_zip(std::string_view bytes) { return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"); }

std::string write_zip_of(const std::function<void(const AddToZip&)>& add_files) {
    std::stringbuf archive;
    zlib_filefunc64_def functions = functions_for<std::ios::out>(archive);
    const auto close = [](zipFile handle) { return zipClose(handle, nullptr); };
    std::unique_ptr<void, decltype(close)> handle(zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions), close);
    bool added = true;
    add_files([&](const ZipFile& file) { added = added && add_file(handle.get(), file); });
    if (close(handle.release()) != ZIP_OK || !added) throw ZipError("it could not be packed");
    return std::move(archive).str();
}

std::string write_zip(std::span<const ZipFile> files) {
    return write_zip_of([&](const AddToZip& add) { std::for_each(files.begin(), files.end(), add); });
}

}  // namespace damips::grading
