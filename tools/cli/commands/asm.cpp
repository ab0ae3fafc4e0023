// damips asm: write a program's memory images, or its listing.

#include <fmt/core.h>

#include "emulator/text/text.hpp"
#include "tools/cli/commands/commands.hpp"
#include "tools/cli/failure.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/cli/files/load.hpp"
#include "tools/cli/options/settings.hpp"
#include "tools/cli/print.hpp"
#include "tools/images/error.hpp"
#include "tools/images/formats.hpp"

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
        return {.details =
                    "The bin, hex and logisim formats write a file for each segment: OUT.text and OUT.data, and "
                    "OUT.ktext and OUT.kdata where the program has them. The others write the one file OUT.",
                .positionals = {source_files(files_)},
                .groups = {own_options(), dialect_options(settings_), assembly_limit_options(settings_)},
                .examples = {{"asm prog.s", "List each line with its address and machine code"},
                             {"asm prog.s --format hex -o prog", "Write prog.text and prog.data, a word a line"},
                             {"asm prog.s --format elf -o prog", "Write an executable for damips run, gdb and objdump"},
                             {"asm prog.s --format bin --segment text --text-base 0 -o rom.bin",
                              "Write only the instructions, for a memory that starts at address 0"}}};
    }

    int run() override {
        const ImageFormat& format = chosen_format();
        settings_.assembly.start_up_code = start_up_.value_or(format.runnable);
        const Program program = load_program(files_, settings_).program;
        if (format.loadable && !program.undefined.empty()) {
            throw Failure(exit_status::does_not_assemble, "an image needs every label's address, and " +
                                                              quoted_name(program.undefined[0].name) + " has none");
        }
        const std::vector<Image> images = write(program, format);

        std::vector<std::string> inputs;
        for (const SourceFile& source : program.sources) inputs.push_back(source.name());
        std::vector<OutputFile> outputs;
        for (const Image& image : images) {
            outputs.push_back({output_ + image.suffix, image.bytes});
            refuse_overwrite(outputs.back().path, inputs);
            refuse_replacing_source(outputs.back().path);
        }
        write_files(outputs);
        return exit_status::success;
    }

private:
    [[nodiscard]] std::vector<Image> write(const Program& program, const ImageFormat& format) const {
        try {
            if (segment_) return {{"", format.write_segment(program, *segment_)}};
            return make_images(program, format);
        } catch (const ImageError& error) {
            const char* how = error.diagnostic().message.id == "segments-overlap" ? " with damips asm --segment" : "";
            throw Failure(exit_status::does_not_assemble, error.what(), error.help() + how);
        }
    }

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
                 {.name = "--endian",
                  .value = "ORDER",
                  .choices = {"little", "big"},
                  .help = "The byte order of the machine that the image is for (default: little)",
                  .bind = [this](const std::string& name) { choose_order(name); }},
                 {.name = "--diagnostics",
                  .value = "FORM",
                  .choices = {"text", "json"},
                  .help = "How errors and warnings are written to standard error (default: text)",
                  .bind = [](const std::string& form) { print_diagnostics_as_json(form == "json"); }},
                 {.name = "--start-up",
                  .help = "Include the start-up code that calls main, so that addresses are as in damips run",
                  .bind = [this](const std::string&) { start_up_ = true; }},
                 {.name = "--no-start-up",
                  .help = "Leave that code out of an ELF file, which otherwise has it",
                  .bind = [this](const std::string&) { start_up_ = false; }}}};
    }

    void choose_order(std::string_view name) {
        settings_.assembly.byte_order = name == "big" ? ByteOrder::Big : ByteOrder::Little;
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
    RunSettings settings_;
    std::string output_ = "-";
    std::string format_;
    std::optional<SegmentKind> segment_;
    std::optional<bool> start_up_;
};

}  // namespace

constinit const CommandInfo asm_command{"asm", "Write a program's memory image or listing", make_command<Asm>};

}  // namespace damips::cli
