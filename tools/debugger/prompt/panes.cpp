// What the panes of a full-screen view show.

#include <algorithm>

#include "tools/debugger/prompt/session.hpp"

namespace damips::debug {
namespace prompt {
namespace {

PaneText instructions_around(const Session& session, Address pc, std::size_t rows, int scroll) {
    PaneText pane{"Instructions", {}};
    const std::vector<Breakpoint>& all = session.debugger->breakpoints();
    for (Address address = pc + 4 * static_cast<Address>(scroll - static_cast<int>(rows / 3)); pane.lines.size() < rows;
         address += 4) {
        const bool breaks =
            std::any_of(all.begin(), all.end(), [&](const Breakpoint& each) { return each.is_at(address); });
        pane.lines.push_back(session.paint(Style::Changed, breaks ? "*" : " ") + instruction_line(session, address));
    }
    return pane;
}

PaneText source(const Session& session, std::size_t rows, int scroll) {
    const Program& program = session.program();
    const Address pc = session.view().pc;
    const auto here = line_of(program, program.span_at(pc));
    if (!here) return instructions_around(session, pc, rows, scroll);
    std::vector<std::uint32_t> broken;
    for (const Breakpoint& each : session.debugger->breakpoints()) {
        for (const Address address : each.addresses) {
            const auto line = line_of(program, program.span_at(address));
            if (each.enabled && line && line->file == here->file) broken.push_back(line->line);
        }
    }
    const SourceFile& file = program.sources[here->file];
    const std::vector<std::string> expansion = expansion_at(session, pc);
    const auto height = static_cast<std::int64_t>(rows);
    const std::int64_t last_top =
        std::max<std::int64_t>(1, last_line(file) + static_cast<std::int64_t>(expansion.size()) - height + 1);
    auto line = static_cast<std::uint32_t>(std::clamp<std::int64_t>(
        std::min(last_top, std::max<std::int64_t>(1, here->line - height / 3)) + scroll, 1, last_top));
    PaneText pane{fmt::format("{}, step {}", printable(file.name()), session.debugger->step()), {}};
    for (; line <= last_line(file) && pane.lines.size() < rows; ++line) {
        const bool breaks = std::find(broken.begin(), broken.end(), line) != broken.end();
        pane.lines.push_back(source_line(session, {here->file, line}, line == here->line, breaks));
        if (line == here->line) pane.lines.insert(pane.lines.end(), expansion.begin(), expansion.end());
    }
    return pane;
}

// Where not all fit, those that hold zero and have not just changed give way.
PaneText registers(const Session& session, std::size_t columns, std::size_t rows) {
    constexpr std::size_t cell_width = 17;
    const Viewpoint view = session.view();
    std::vector<Reg> shown;
    for (unsigned i = 1; i < 32; ++i) shown.push_back(gpr(i));
    shown.insert(shown.end(), {Reg::Hi, Reg::Lo});
    for (unsigned i = 0; i < 32; ++i) {
        if (view.get(fpr(i)) != 0) shown.push_back(fpr(i));
    }
    const std::size_t across = std::max<std::size_t>(1, (columns + 1) / cell_width);
    const auto has_changed = [&](Reg reg) { return session.frame == 0 && session.changed_registers[index_of(reg)]; };
    const bool crowded = shown.size() > across * rows;
    if (crowded) std::erase_if(shown, [&](Reg reg) { return view.get(reg) == 0 && !has_changed(reg); });
    PaneText pane{crowded ? "Registers that are not 0" : "Registers", {}};
    pane.lines.resize((shown.size() + across - 1) / across);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const Word word = view.get(shown[i]);
        const std::string value = is_fpr(shown[i]) ? format_bytes(bytes_of(word, 4), 'f') : format_briefly(word);
        const std::string cell = fmt::format("{:<4} {:>10}", name_of(shown[i]), value);
        pane.lines[i % pane.lines.size()] +=
            (has_changed(shown[i]) ? session.paint(Style::Changed, cell) : cell) + "  ";
    }
    return pane;
}

PaneText labelled_data(const Session& session, std::size_t rows) {
    PaneText pane{"Memory; `x ADDRESS` moves it", {}};
    for (const Symbol& symbol : session.program().symbols) {
        const bool built_in = symbol.span.known() && session.program().sources[symbol.span.file].built_in();
        if (holds_code(symbol.segment) || built_in || pane.lines.size() == rows) continue;
        pane.lines.push_back(session.paint(Style::Label, printable(symbol.name) + ":") + " " +
                             format_object(symbol, 0, session.machine()));
    }
    return pane;
}

PaneText memory(const Session& session, std::size_t columns, std::size_t rows) {
    if (!session.first_examined) return labelled_data(session, rows);
    Address address = *session.first_examined & ~3U;
    PaneText pane{"Memory at " + printable(session.program().describe(address)), {}};
    const std::size_t across = columns >= 80 ? 4 : columns >= 44 ? 2 : 1;
    while (pane.lines.size() < rows) {
        std::string line = session.paint(Style::Faint, fmt::format("0x{:08x}", address));
        std::string letters;
        for (std::size_t i = 0; i < across; ++i, address += 4) {
            const auto bytes = session.machine().read_bytes(address, 4);
            line += fmt::format(" {:>11}", bytes ? format_briefly(static_cast<Word>(number_in(*bytes))) : "?");
            for (const char c : bytes.value_or("    ")) letters += c >= ' ' && c <= '~' ? c : '.';
        }
        pane.lines.push_back(line + "  " + session.paint(Style::Literal, letters));
    }
    return pane;
}

}  // namespace
}  // namespace prompt

PaneText Prompt::pane(Pane which, std::size_t columns, std::size_t rows, int scroll) const {
    switch (which) {
        case Pane::Source:
            return prompt::source(*session_, rows, scroll);
        case Pane::Registers:
            return prompt::registers(*session_, columns, rows);
        case Pane::Memory:
            return prompt::memory(*session_, columns, rows);
        case Pane::Stack:
            break;
    }
    return {"Stack", prompt::stack_lines(*session_, rows, true)};
}

}  // namespace damips::debug
