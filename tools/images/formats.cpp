#include "tools/images/formats.hpp"

#include <array>

#include "tools/images/elf/writer.hpp"
#include "tools/images/ihex.hpp"
#include "tools/images/listing.hpp"
#include "tools/images/raw.hpp"

namespace damips {
namespace {

constexpr std::array formats = {
    ImageFormat{.name = "bin", .write_segment = images::write_bin},
    ImageFormat{.name = "hex", .write_segment = images::write_hex},
    ImageFormat{.name = "ihex", .write_segment = images::write_ihex_segment, .write_program = images::write_ihex},
    ImageFormat{.name = "logisim", .write_segment = images::write_logisim},
    ImageFormat{.name = "elf", .write_program = images::write_elf, .runnable = true},
    ImageFormat{.name = "listing", .write_program = images::write_listing, .loadable = false},
};

}  // namespace

std::span<const ImageFormat> image_formats() { return formats; }

const ImageFormat* find_image_format(std::string_view name) {
    for (const ImageFormat& format : formats) {
        if (format.name == name) return &format;
    }
    return nullptr;
}

std::vector<Image> make_images(const Program& program, const ImageFormat& format) {
    std::vector<Image> images;
    if (!format.per_segment()) {
        images.push_back({"", format.write_program(program)});
        return images;
    }
    for (const SegmentKind kind : segment_kinds) {
        const bool kernel = kind == SegmentKind::KernelText || kind == SegmentKind::KernelData;
        if (kernel && program.segment(kind).empty()) continue;
        images.push_back({"." + std::string(name_of(kind)), format.write_segment(program, kind)});
    }
    return images;
}

}  // namespace damips
