// Asking about files, removing them and renaming them. Only a file's kind and size are real, so that runs repeat.
#include "emulator/machine/linux/request.hpp"

namespace damips::o32 {
namespace {

struct Status {
    Word mode = 0;
    std::uint64_t size = 0;
};

Status status_of(Request& request, const Descriptor& file) {
    constexpr Word device = 0020620, ordinary = 0100644;
    if (file.kind != Descriptor::Kind::File) return {device};
    Files& files = *request.hardware.host.files;
    const std::uint64_t position = files.seek(file.handle, 0, SeekFrom::Current).value_or(0);
    const std::uint64_t size = files.seek(file.handle, 0, SeekFrom::End).value_or(0);
    files.seek(file.handle, static_cast<std::int64_t>(position), SeekFrom::Start);
    return {ordinary, size};
}

Result with_descriptor(Request& request, auto use) {
    const Descriptor* file = request.descriptor(0);
    return file != nullptr ? use(status_of(request, *file)) : ebadf;
}

Result with_path(Request& request, Address name, auto use) {
    Descriptor file;
    if (const Result result = open_path(request, name, 0, file); result < 0) return result;
    const Status status = status_of(request, file);
    if (file.kind == Descriptor::Kind::File) request.hardware.host.files->close(file.handle);
    return use(status);
}

std::uint64_t blocks_in(const Status& status) { return (status.size + 511) / 512; }

Result store_stat64(Request& request, const Status& status) {
    Record record(104);
    record.word(24, status.mode).word(28, 1).word(32, user_id).word(36, user_id);
    record.long_word(56, status.size).word(88, page_size).long_word(96, blocks_in(status));
    return request.store(request.argument(1), record);
}

Result remove_path(Request& request, Address name) {
    const auto path = request.string_at(name);
    if (!path) return efault;
    Files* files = request.hardware.host.files;
    return files != nullptr && files->remove(*path) ? 0 : enoent;
}

Result rename_path(Request& request, Address old_name, Address new_name) {
    const auto from = request.string_at(old_name);
    const auto to = request.string_at(new_name);
    if (!from || !to) return efault;
    Files* files = request.hardware.host.files;
    return files != nullptr && files->rename(*from, *to) ? 0 : enoent;
}

}  // namespace

Result fstat64(Request& request) {
    return with_descriptor(request, [&](const Status& status) { return store_stat64(request, status); });
}

Result stat64(Request& request) {
    return with_path(request, request.argument(0), [&](const Status& status) { return store_stat64(request, status); });
}

Result statx(Request& request) {
    const auto store = [&](const Status& status) {
        constexpr Word basic_fields = 0x7ff;
        Record record(256);
        record.word(0, basic_fields).word(4, page_size).word(16, 1).word(20, user_id).word(24, user_id);
        record.word(28, status.mode).long_word(40, status.size).long_word(48, blocks_in(status));
        return request.store(request.argument(4), record);
    };
    constexpr Word at_empty_path = 0x1000;
    const Address name = request.argument(1);
    const bool unnamed = (request.argument(2) & at_empty_path) != 0 && request.string_at(name).value_or("").empty();
    return unnamed ? with_descriptor(request, store) : with_path(request, name, store);
}

Result access(Request& request) {
    return with_path(request, request.argument(0), [](const Status& /*status*/) { return Result{0}; });
}

Result unlink(Request& request) { return remove_path(request, request.argument(0)); }
Result unlinkat(Request& request) { return remove_path(request, request.argument(1)); }
Result rename(Request& request) { return rename_path(request, request.argument(0), request.argument(1)); }
Result renameat(Request& request) { return rename_path(request, request.argument(1), request.argument(3)); }
Result readlink(Request& /*request*/) { return enoent; }

// Where the folder really is must not change a run.
Result getcwd(Request& request) {
    return request.argument(1) < 2 ? erange : request.store(request.argument(0), std::string{'/', '\0'}, 2);
}

}  // namespace damips::o32
