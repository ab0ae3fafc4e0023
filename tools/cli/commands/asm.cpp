// damips asm: write a program's memory images, or its listing.

#include <fmt/core.h>

#include "emulator/isa/text.hpp"
#include "tools/assembler/images/formats.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files.hpp"
#include "tools/cli/load.hpp"
#include "tools/cli/settings.hpp"

namespace damips::cli {
namespace {

Binding bind_base(std::optional<Address>& base) {
    return [&base](const std::string& text) {
        const Address address = parse_address(text);
        if (address % 4 != 0) throw BadValue{"a multiple of 4"};
        base = address;
    };
}

class Asm : public Command {
public:
    Usage usage() override {
        settings_.assembly.start_up_code = false;
        return {.details =
                    "An image is a file for each segment: OUT.text and OUT.data, and OUT.ktext and OUT.kdata where "
                    "the program has them. A listing is the one file OUT, or goes to standard output.",
                .positionals = {source_files(files_)},
                .groups = {own_options(), dialect_options(settings_), assembly_limit_options(settings_)},
                .examples = {{"asm prog.s", "List each line with its address and machine code"},
                             {"asm prog.s --format hex -o prog", "Write prog.text and prog.data, a word a line"},
                             {"asm prog.s --format bin --segment text --text-base 0 -o rom.bin",
                              "Write only the instructions, for a memory that starts at address 0"}}};
    }

    int run() override {
        const ImageFormat& format = chosen_format();
        const Program program = load_program(files_, settings_.assembly);
        if (format.loadable && !program.undefined.empty()) {
            throw Failure(exit_status::does_not_assemble, "an image needs every label's address, and " +
                                                              quoted_name(program.undefined[0].name) + " has none");
        }
        const std::vector<Image> images = segment_ ? std::vector<Image>{{"", format.write_segment(program, *segment_)}}
                                                   : make_images(program, format);

        std::vector<std::string> inputs;
        for (const SourceFile& source : program.sources) inputs.push_back(source.name());
        std::vector<OutputFile> outputs;
        for (const Image& image : images) {
            outputs.push_back({output_ + image.suffix, image.bytes});
            refuse_overwrite(outputs.back().path, inputs);
        }
        write_files(outputs);
        return exit_status::success;
    }

private:
    OptionGroup own_options() {
        std::vector<std::string_view> formats;
        for (const ImageFormat& format : image_formats()) formats.push_back(format.name);
        std::vector<std::string_view> segments(segment_kinds.size());
        for (const SegmentKind kind : segment_kinds) segments[static_cast<std::size_t>(kind)] = name_of(kind);
        return {"Options",
                {{.name = "--output",
                  .short_name = "-o",
                  .value = "OUT",
                  .help = "Where to write; - is standard output",
                  .bind = bind_text(output_)},
                 {.name = "--format",
                  .value = "NAME",
                  .choices = formats,
                  .help = "Needed with -o; otherwise the default is listing",
                  .bind = bind_text(format_)},
                 {.name = "--segment",
                  .value = "NAME",
                  .choices = segments,
                  .help = "Write only this segment's image, to OUT itself",
                  .bind = [this](const std::string& name) { choose_segment(name); }},
                 {.name = "--text-base",
                  .value = "ADDRESS",
                  .help = "Where .text begins",
                  .bind = bind_base(settings_.assembly.text_base)},
                 {.name = "--data-base",
                  .value = "ADDRESS",
                  .help = "Where .data begins",
                  .bind = bind_base(settings_.assembly.data_base)},
                 {.name = "--start-up",
                  .help = "Include the start-up code that calls main, so that addresses are as in damips run",
                  .bind = bind_flag(settings_.assembly.start_up_code)}}};
    }

    void choose_segment(std::string_view name) {
        for (const SegmentKind kind : segment_kinds) {
            if (name_of(kind) == name) segment_ = kind;
        }
    }

    [[nodiscard]] const ImageFormat& chosen_format() const {
        if (format_.empty() && output_ != "-") throw Failure(exit_status::usage, "-o needs a --format");
        const ImageFormat& format = *find_image_format(format_.empty() ? "listing" : format_);
        if (segment_ && format.write_segment == nullptr) {
            throw Failure(exit_status::usage, fmt::format("--segment does not go with the {} format", format.name));
        }
        if (!segment_ && format.per_segment() && is_stream(output_)) {
            throw Failure(exit_status::usage, fmt::format("the {} format is a file for each segment", format.name),
                          "name the files with -o OUT, or choose one with --segment text");
        }
        return format;
    }

    std::vector<std::string> files_;
    Settings settings_;
    std::string output_ = "-";
    std::string format_;
    std::optional<SegmentKind> segment_;
};

}  // namespace

constinit const CommandInfo asm_command{"asm", "Write a program's memory image or listing", make_command<Asm>};

}  // namespace damips::cli
