#include "tools/grader/submissions/other_archives.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <streambuf>

#include "emulator/text/paths.hpp"
#include "tools/grader/submissions/names.hpp"
#include "tools/system/shared_library.hpp"
#include "tools/system/utf8_locale.hpp"

namespace damips::grading {
namespace {

// From libarchive 3's archive.h and archive_entry.h. They are declared here so that no build needs the headers.
constexpr int status_end = 1, status_warning = -20;
constexpr unsigned type_mask = 0170000, file_type = 0100000, link_type = 0120000, folder_type = 0040000;
using Read = std::ptrdiff_t(void* archive, void* input, const void** bytes);
using Seek = std::int64_t(void* archive, void* input, std::int64_t offset, int origin);

constexpr const char* damaged = "it is damaged or cut short, or is packed in a way that libarchive cannot read";
constexpr const char* encrypted = "it is encrypted with a password";
constexpr const char* too_large = "it unpacks to too much (--max-size raises the limit)";
constexpr std::uint64_t header_bytes = 512;

#ifdef __EMSCRIPTEN__
constexpr const char* no_library = "the page reads only zips; `damips grade` also reads this kind of archive";
#else
constexpr const char* no_library =
    "this kind of archive needs libarchive 3.4 or later, which is not installed or which a static damips cannot load; "
    "a zip needs nothing";
#endif

void* library() {
    static void* const loaded = []() -> void* {
        for (const char* name : {"libarchive.so.13", "libarchive.13.dylib", "libarchive.2.dylib", "archive.dll",
                                 "libarchive-13.dll", "archiveint.dll"}) {
            if (void* found = system::open_library(name)) return found;
        }
        return nullptr;
    }();
    return loaded;
}

template <class Result, class... Arguments>
Result call(const char* name, Arguments... arguments) {
    void* function = library() != nullptr ? system::find_function(library(), name) : nullptr;
    if (function == nullptr) {
        throw ZipError(no_library);
    }
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

struct Input {
    std::streambuf& archive;
    std::array<char, 16384> piece{};
};

std::ptrdiff_t read_input(void* /*archive*/, void* data, const void** bytes) {
    Input& input = *static_cast<Input*>(data);
    *bytes = input.piece.data();
    try {
        return input.archive.sgetn(input.piece.data(), static_cast<std::streamsize>(input.piece.size()));
    } catch (const std::ios::failure&) {
        return -1;
    }
}

std::int64_t seek_input(void* /*archive*/, void* data, std::int64_t offset, int origin) {
    const auto from = origin == SEEK_SET ? std::ios::beg : origin == SEEK_CUR ? std::ios::cur : std::ios::end;
    return static_cast<Input*>(data)->archive.pubseekoff(offset, from, std::ios::in);
}

class Unpacker {
public:
    Unpacker(std::streambuf& archive, std::string_view name, const UnpackLimits& limits, std::uint64_t& bytes_to_pass)
        : input_{archive},
          lone_name_(without_extension(base_name(name))),
          limits_(limits),
          bytes_to_pass_(bytes_to_pass),
          handle_(call<void*>("archive_read_new"), [](void* handle) { call<int>("archive_read_free", handle); }) {}

    std::vector<Entry> run() {
        open();
        EntryList entries;
        while (entries.size() <= limits_.entries) {
            void* header = nullptr;
            const int status = call<int>("archive_read_next_header", handle_.get(), &header);
            if (status == status_end) break;
            if (status < status_warning) fail();
            pass(header_bytes);
            entries.add(read_entry(header));
        }
        return entries.take();
    }

private:
    void open() {
        for (const char* kind : {"filter_gzip", "filter_bzip2", "filter_xz", "filter_zstd", "format_tar", "format_7zip",
                                 "format_rar", "format_rar5"}) {
            call<int>((std::string("archive_read_support_") + kind).c_str(), handle_.get());
        }
        // Such as main.s.gz, which holds one file with no name.
        if (type_of(lone_name_) == FileType::Source) call<int>("archive_read_support_format_raw", handle_.get());
        call<int, void*, Read*>("archive_read_set_read_callback", handle_.get(), read_input);
        call<int, void*, Seek*>("archive_read_set_seek_callback", handle_.get(), seek_input);
        call<int, void*, void*>("archive_read_set_callback_data", handle_.get(), &input_);
        // Not fail(): libarchive 3.6 crashes if it is asked about encryption when it has found no format.
        if (call<int>("archive_read_open1", handle_.get()) < status_warning) throw ZipError(damaged);
    }

    [[noreturn]] void fail() const {
        throw ZipError(call<int>("archive_read_has_encrypted_entries", handle_.get()) > 0 ? encrypted : damaged);
    }

    void pass(std::uint64_t bytes) {
        const bool fits = bytes <= bytes_to_pass_;
        bytes_to_pass_ -= std::min(bytes, bytes_to_pass_);
        if (!fits) throw ZipError(too_large);
    }

    Entry read_entry(void* header) {
        constexpr int raw_format = 0x90000;
        const char* name = call<const char*>("archive_entry_pathname", header);
        if (name == nullptr) name = call<const char*>("archive_entry_pathname_utf8", header);
        std::string path = name_in_utf8(name != nullptr ? name : "?");
        if (call<int>("archive_format", handle_.get()) == raw_format) path = lone_name_;
        std::replace(path.begin(), path.end(), '\\', '/');

        const unsigned type = call<std::uint16_t>("archive_entry_filetype", header) & type_mask;
        Entry entry{.path = entry_path(path)};
        if (type == link_type || call<const char*>("archive_entry_hardlink", header) != nullptr) {
            entry.kind = Entry::Kind::Link;
        } else if (type != file_type) {
            entry.kind = type == folder_type ? Entry::Kind::Directory : Entry::Kind::Special;
        }
        read_contents(entry);
        return entry;
    }

    void read_contents(Entry& entry) {
        const FileType type = type_of(entry.path);
        std::uint64_t& kept = type == FileType::Source ? kept_sources_ : kept_others_;
        const bool is_wanted = entry.kind == Entry::Kind::File && type != FileType::Document && !is_litter(entry.path);
        const std::uint64_t room = is_wanted ? std::min(limits_.largest_file, limits_.kept_bytes - kept) : 0;
        std::string bytes;
        while (entry.kind != Entry::Kind::Directory) {
            const auto size =
                call<std::ptrdiff_t, void*, void*>("archive_read_data", handle_.get(), piece_.data(), piece_.size());
            if (size < 0) fail();
            if (size == 0) break;
            pass(size);
            entry.stored.size += size;
            if (entry.stored.size <= room) bytes.append(piece_.data(), size);
        }
        entry.is_unpacked = true;
        if (entry.stored.size > room) return;
        kept += bytes.size();
        entry.contents = std::make_shared<const std::string>(std::move(bytes));
    }

    Input input_;
    std::string lone_name_;
    UnpackLimits limits_;
    std::uint64_t& bytes_to_pass_;
    std::uint64_t kept_sources_ = 0;
    std::uint64_t kept_others_ = 0;
    std::array<char, 16384> piece_{};
    std::unique_ptr<void, void (*)(void*)> handle_;
};

}  // namespace

std::vector<Entry> unpack_archive(std::streambuf& archive, std::string_view name, const UnpackLimits& limits,
                                  std::uint64_t& bytes_to_pass) {
    std::vector<Entry> entries;
    system::with_utf8_locale([&] { entries = Unpacker(archive, name, limits, bytes_to_pass).run(); });
    return entries;
}

bool starts_like_other_archive(std::string_view bytes) {
    return bytes.starts_with("Rar!\x1a") || bytes.starts_with("7z\xbc\xaf") || bytes.starts_with("\x1f\x8b\x08");
}

}  // namespace damips::grading
