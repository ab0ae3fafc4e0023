#include "tools/web/grader/zips.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/debugger/engine/expression.hpp"
#include "tools/grader/submissions/listing.hpp"
#include "tools/grader/submissions/names.hpp"

namespace damips::web {

using namespace grading;
using debug::RequestError;

val unzip(const val& bytes, const val& limits, bool names_only) {
    const std::uint64_t most_files = whole_number(limits["files"]);
    std::uint64_t room = whole_number(limits["bytes"]);
    val files = val::array();
    val too_large = val::array();
    try {
        ZipReader zip(bytes_in(bytes));
        const std::vector<Entry> entries = entries_of(zip, most_files);
        if (entries.size() > most_files && !names_only)
            throw RequestError(fmt::format("it has over {} files", most_files));
        for (const Entry& entry : entries) {
            if (entry.kind != Entry::Kind::File || is_litter(entry.path) || leaves_its_folder(entry.path)) continue;
            if (names_only) {
                push(files, binary_file({entry.path, ""}));
            } else if (entry.stored.size > std::min(room, whole_number(limits["fileBytes"]))) {
                push(too_large, text(entry.path));
            } else {
                room -= entry.stored.size;
                push(files, binary_file({entry.path, zip.read(entry.stored)}));
            }
        }
    } catch (const ZipError& error) {
        throw RequestError(error.what());
    }
    return object({{"files", files}, {"tooLarge", too_large}});
}

val zip(const val& files) {
    Folder folder;
    for (const val& file : items_in(files)) folder.push_back({bytes_in(file["name"]), bytes_of_file(file)});
    std::vector<ZipFile> entries;
    for (const NamedFile& file : folder) entries.push_back({file.path, file.bytes});
    return byte_array(write_zip(entries));
}

}  // namespace damips::web
