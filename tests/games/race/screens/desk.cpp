#include "tests/games/race/screens/desk.hpp"

#include <filesystem>
#include <functional>
#include <utility>

#include "emulator/jit/jit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sanitizers.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::race_screens {
namespace {

// Far more than any action needs, so a guest that spins fails instead of hanging.
constexpr std::uint64_t steps_per_action = 200'000'000;

Program assemble_race() {
    Sources files;
    for (const std::string& path : files_in(source_path("asm/race"), ".s")) files.emplace_back(path, read_file(path));
    const auto load = [](std::string_view name, const SourceFile& from, std::string&) {
        const std::string path = std::filesystem::path(from.name()).replace_filename(name).string();
        return std::optional(SourceFile(path, read_file(path)));
    };
    Assembly assembly = assemble(std::move(files), {.load_include = load});
    INFO(render(assembly.diagnostics, assembly.program.sources));
    REQUIRE(assembly.diagnostics.empty());
    return std::move(assembly.program);
}

const Program& race() {
    static const Program program = assemble_race();
    return program;
}

Address address_of(std::string_view label) {
    const Symbol* symbol = race().find_symbol(label);
    REQUIRE(symbol != nullptr);
    return symbol->address;
}

MachineOptions with_display(DisplaySettings settings) {
    settings.base = address_of("screen");
    return {.display = settings};
}

}  // namespace

Desk::Desk(DisplayEvent first)
    : machine_(race(), {.output = this, .screen = this}, with_display(display)), checker_(machine_, CheckSet().set()) {
    use_engine(machine_, EngineChoice::Jit);
    if (first.kind != EventKind::None) events_.push_back(first);
    run();
}

void Desk::run() {
    waits_ = false;
    // Checking every pixel would take minutes under sanitizers, and the other builds do it.
    stop_ = is_sanitized() ? machine_.run(steps_per_action) : checker_.run(machine_, steps_per_action);
    for (const Finding& finding : checker_.findings()) FAIL(render(finding.diagnostic, race().sources));
    REQUIRE((waits_ || exited()));
    REQUIRE(printed_.empty());
}

void Desk::send(DisplayEvent event) {
    if (exited()) return;
    events_.push_back(event);
    run();
}

void Desk::click(Point at, Word which) {
    send({EventKind::Press, which, at.x, at.y});
    send({EventKind::Release, which, at.x, at.y});
}

void Desk::type(std::string_view text) {
    for (const char character : text) press(static_cast<unsigned char>(character));
}

void Desk::rest(std::uint32_t milliseconds) {
    resting_ = milliseconds;
    run();
}

void Desk::click_twice_at_once(Point at) {
    for (const EventKind kind : {EventKind::Press, EventKind::Release, EventKind::Press, EventKind::Release}) {
        events_.push_back({kind, button::left, at.x, at.y});
    }
    run();
}

void Desk::start(Point mode) {
    click(new_game);
    click(mode);
    type(mode.y == two_players.y ? "\n\n" : "\n");
}

void Desk::play(Word from, Word to) {
    click(centre_of(from));
    click(centre_of(to));
}

std::size_t Desk::count(Word colour, Point corner, Point size) const {
    std::size_t found = 0;
    for (Word y = corner.y; y < corner.y + size.y; ++y) {
        for (Word x = corner.x; x < corner.x + size.x; ++x) found += pixel({x, y}) == colour ? 1U : 0U;
    }
    return found;
}

std::size_t Desk::picture() const {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(frame_.data()), frame_.size() * sizeof(Word)});
}

Word Desk::word(std::string_view label, Word index) const {
    return machine_.read_word(address_of(label) + 4 * index).value_or(0xdeadbeef);
}

std::string Desk::bytes(std::string_view label, Word size) const {
    return machine_.read_bytes(address_of(label), size).value_or("");
}

std::string Desk::name(Word side) const {
    constexpr std::size_t name_bytes = 64;
    const std::string field = bytes("names", 2 * name_bytes).substr(side * name_bytes);
    return field.substr(0, field.find('\0'));
}

void Desk::set_board(std::string_view squares) { REQUIRE(machine_.write_bytes(address_of("board"), squares)); }

void Desk::write(Stream /*stream*/, std::string_view bytes) { printed_ += bytes; }

std::optional<DisplayEvent> Desk::next_event() {
    if (events_.empty()) return std::nullopt;
    const DisplayEvent event = events_.front();
    events_.pop_front();
    return event;
}

void Desk::show(const Bitmap& bitmap, bool presented) {
    if (!presented) return;
    frame_.assign(bitmap.cells.begin(), bitmap.cells.end());
    ++frames_;
}

std::uint32_t Desk::wait(std::uint32_t milliseconds) {
    if (events_.empty() && milliseconds == forever) {
        waits_ = true;
        machine_.pause();
    }
    return std::exchange(resting_, 0);
}

}  // namespace damips::race_screens
