// What the checks can add to the explanation of a fault or a limit.
#include <fmt/format.h>

#include <algorithm>

#include "emulator/text/advice.hpp"
#include "emulator/text/text.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {
namespace {

constexpr Word small_number = 0x10000;

bool is_bad_address(FaultKind kind) {
    using enum FaultKind;
    return kind == UnalignedLoad || kind == UnalignedStore || kind == BadLoad || kind == BadStore ||
           kind == BadCallAddress;
}

bool does_harm(const Finding& finding) { return finding.harm == Harm::Likely; }

void cite(const Finding& finding, std::string_view opening, Diagnostic& explanation) {
    const Diagnostic& cause = finding.diagnostic;
    explanation.notes.push_back({cause.span, fmt::format("{}: {}", opening, cause.message.text)});
    const auto placed = [](const Note& note) { return note.span.known(); };
    std::copy_if(cause.notes.begin(), cause.notes.end(), std::back_inserter(explanation.notes), placed);
}

}  // namespace

void Tracker::explain(const Stop& stop, Diagnostic& explanation) const {
    const Reported& reported = reporter.reported;
    const std::vector<Finding>& findings = reported.findings;
    const bool faulted = stop.reason == StopReason::Fault;
    const bool astray = now.wrong_returns != 0 || reported.ran_out_of_main || reported.loops_for_ever;
    const Finding* cause = astray && reported.derailment ? &findings[*reported.derailment] : nullptr;
    const auto at_fault = std::find_if(findings.rbegin(), findings.rend(), [&](const Finding& each) {
        return faulted && each.pc == stop.fault.pc && (each.step == cpu_.steps || each.check == Check::Temporaries);
    });
    if (cause == nullptr && at_fault != findings.rend()) cause = &*at_fault;

    const auto harmful = std::find_if(findings.rbegin(), findings.rend(), does_harm);
    if (cause != nullptr) {
        cite(*cause, "the cause", explanation);
        // An endless loop's own warning has its help, and what it ran into keeps the usual advice.
        if (cause->check != Check::EndlessLoop) {
            explanation.help = cause->diagnostic.help;
            explanation.limit.reset();  // No limit would be enough.
        }
    } else if (faulted && is_bad_address(stop.fault.kind)) {
        explain_address(stop.fault, explanation);
    }
    if (harmful != findings.rend() && &*harmful != cause && !reported.ran_out_of_main)
        cite(*harmful, "earlier", explanation);
}

void Tracker::explain_address(const Fault& fault, Diagnostic& explanation) const {
    const Program& program = hardware_.program;
    if (fault.pc >= c_library_start_ && is_checked(fault.pc)) return;
    const auto slot_at = [&](Address pc) { return decode(machine.read_word(pc).value_or(0), pc); };
    Reg reg = slot_at(fault.pc).rs;
    if (fault.kind == FaultKind::BadCallAddress) reg = cpu_[Reg::A1] == fault.address ? Reg::A1 : Reg::A0;
    // In `lw $t0, items($t1)`, the assembler has added the index to $at.
    const bool indexed = reg == Reg::At;
    if (const Slot sum = slot_at(fault.pc - 4); indexed)
        reg = sum.op != Op::addu ? Reg::Zero : sum.rs == Reg::At ? sum.rt : sum.rs;
    const Address write = now.last_write[index_of(reg)];
    if (reg == Reg::Zero || write == 0 || program.is_built_in(write)) return;

    const Tag tag = now.tags[index_of(reg)];
    const Address load = is_traced(tag) && !is_pointer(tag) && !indexed ? objects_.load_of(tag) : 0;
    const Object* source = load != 0 ? &objects_.of(objects_.read_statement(load)) : nullptr;
    const Word loaded = source != nullptr ? machine.read_word(source->label->address).value_or(0) : 0;
    // A variable that holds a true address is meant to be loaded.
    const bool confused = source != nullptr && !hardware_.memory.area_of(loaded) &&
                          (cpu_[reg] - loaded < small_number || cpu_[reg] < small_number);
    if (write != load || !confused)
        explanation.notes.push_back(reporter.note_at(write, fmt::format("{} was last set here", name_of(reg))));
    if (confused) {
        const std::string name = quoted_name(source->label->name);
        const Span span = program.span_at(load);
        const std::string_view mnemonic = info_of(slot_at(load).op).mnemonic;
        explanation.notes.push_back(
            reporter.note_at(load, fmt::format("this loaded what is stored at {}, and not its address", name)));
        explanation.help = fmt::format("for the address of {}, use `la` in place of `{}`", name, mnemonic);
        explanation.edits = diagnose(span, text_at(program.sources, span), {}, {"", mnemonic, "la"}).edits;
    } else if (is_pointer(tag) && indexed) {
        explanation.help = fmt::format("{} already holds an address in {}, so write ({}) with no label before it",
                                       name_of(reg), quoted_name(objects_.of(tag).label->name), name_of(reg));
    } else if (is_pointer(tag)) {
        const Object& object = objects_.of(tag);
        explanation.notes.push_back(
            {object.label->span, fmt::format("the address is at offset {} from {}, which has {} bytes",
                                             static_cast<std::int32_t>(fault.address - object.label->address),
                                             quoted_name(object.label->name), object.size())});
    }
}

}  // namespace damips::checks
