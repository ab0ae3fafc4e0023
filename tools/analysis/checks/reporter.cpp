#include "tools/analysis/checks/reporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "emulator/machine/library_calls.hpp"
#include "emulator/machine/memory/slot.hpp"
#include "emulator/text/text.hpp"

namespace damips::checks {
namespace {

constexpr std::size_t most_findings = 1000;
constexpr std::size_t most_calls_shown = 6;

Harm usual_harm(Check check, std::string_view id) {
    if (check == Check::KernelRegisters || check == Check::Frames) return Harm::None;
    const bool likely = check == Check::Overrun || check == Check::Addresses || check == Check::ReturnAddress ||
                        id == "stack-unbalanced" || id == "result-not-set";
    return likely ? Harm::Likely : Harm::Possible;
}

}  // namespace

std::string shown(Word value) {
    const auto number = static_cast<std::int32_t>(value);
    return std::llabs(number) < 0x400000 ? std::to_string(number) : fmt::format("0x{:08x}", value);
}

bool Reporter::is_new(Check check, Address cause, unsigned detail) {
    // Code that runs again after a wrong return, or that `main` has run on into, misbehaves only because of that.
    if (wrong_returns_ != 0 || reported.ran_out_of_main) return false;
    return enabled[static_cast<std::size_t>(check)] && reported.findings.size() < most_findings &&
           reported.causes.emplace(check, cause, detail).second;
}

bool Reporter::add(Check check, FindingSite where, Message message, std::vector<Note> notes, std::string help) {
    if (in_c_library(program_, where.pc)) return false;
    const LineEntry* line = program_.line_at(where.pc);
    // The C library breaks these rules knowingly, and is told from the user's code by having no source.
    if (line == nullptr && program_.linux_image && program_.linux_image->has_glibc) return false;
    if (line == nullptr) notes.insert(notes.begin(), {{}, "at " + program_.describe(where.pc)});
    if (line != nullptr && line->expanded_at.known())
        notes.insert(notes.begin(), {line->expanded_at, "in the macro called here"});
    add_call_stack(notes);
    message.text += fmt::format(" [{}]", all_checks()[static_cast<std::size_t>(check)].name);
    const Harm harm = usual_harm(check, message.id);
    reported.findings.push_back(
        {check,
         where.pc,
         where.step,
         {Severity::Warning, program_.span_at(where.pc), std::move(message), std::move(notes), std::move(help)},
         harm});
    return true;
}

void Reporter::add_call_stack(std::vector<Note>& notes) const {
    std::string text;
    auto call = stack_.calls.rbegin();
    for (std::size_t shown = 0; call != stack_.calls.rend() && shown < most_calls_shown; ++shown) {
        const Frame& frame = call->frame;
        const auto first = call;
        while (call != stack_.calls.rend() && call->frame.call_site == frame.call_site) ++call;
        const bool from_library = in_c_library(program_, frame.call_site);
        if (from_library && in_c_library(program_, frame.function)) continue;
        text += (text.empty() ? "" : ", in ") + name_at(frame.function);
        if (from_library) continue;
        if (program_.is_built_in(frame.call_site)) break;
        const Span site = program_.span_at(frame.call_site);
        text +=
            " called at " + (site.known() ? file_and_line(program_.sources, site) : program_.describe(frame.call_site));
        if (call - first > 1) text += fmt::format(" ({} times)", call - first);
    }
    if (call != stack_.calls.rend()) text += fmt::format(", and {} more", stack_.calls.rend() - call);
    if (!text.empty()) notes.push_back({{}, "call stack: " + text});
}

Note Reporter::note_at(Address pc, std::string text) const {
    const Span span = program_.span_at(pc);
    return {span, span.known() ? std::move(text) : text + ", at " + program_.describe(pc)};
}

std::string Reporter::name_at(Address function) const {
    const Symbol* label = program_.function_at(function);
    return label != nullptr ? quoted_name(label->name) : program_.describe(function);
}

Address Reporter::current_function() const {
    return stack_.calls.empty() ? program_.entry : stack_.calls.back().frame.function;
}

void Reporter::bad_value(FindingSite where, const std::string& subject, const Origin& origin, Address last_write) {
    if (origin.kind == Origin::Kind::Call) return lost_in_call(where, subject, origin);
    if (!is_new(Check::Uninitialised, origin.pc, index_of(origin.reg))) return;
    const Message message{"uninitialised", "{} is used here, but is uninitialised", subject};
    if (origin.kind == Origin::Kind::Register) {
        const std::string_view source = name_of(origin.reg);
        std::vector<Note> notes;
        if (subject != source && last_write != 0) notes.push_back(note_at(last_write, "it was copied here"));
        add(Check::Uninitialised, where,
            subject == source ? message
                              : Message{"uninitialised-copy",
                                        "{} is used here, but is uninitialised: it is a copy of {}", subject, source},
            std::move(notes),
            fmt::format("nothing has set {}; give it a value first, since only a simulator starts it at zero", source));
        return;
    }
    const bool stack = origin.kind == Origin::Kind::Stack;
    add(Check::Uninitialised, where, message,
        {note_at(origin.pc,
                 fmt::format("its value was read here from the {} at 0x{:08x}, where nothing had been stored",
                             stack ? "stack slot" : "heap", origin.address))},
        stack ? "store to the slot first, and check its offset from $sp"
              : "store to memory from sbrk before reading it");
}

void Reporter::lost_in_call(FindingSite where, const std::string& subject, const Origin& origin) {
    // One value kept across many calls is one mistake, so sharing the call, the use or the last write makes a repeat.
    const unsigned reg = index_of(is_fpr(origin.reg) ? fpr(number_of(origin.reg) & ~1U) : origin.reg);
    bool fresh = is_new(Check::Temporaries, origin.pc, reg);
    fresh = is_new(Check::Temporaries, where.pc, reg) && fresh;
    if (origin.last_write != 0 && origin.last_write != where.pc)
        fresh = is_new(Check::Temporaries, origin.last_write, reg) && fresh;
    if (!fresh) return;

    const std::string_view source = name_of(origin.reg);
    const std::string callee = name_at(origin.address);
    if ((bit_of(origin.reg) & result_registers) != 0) {
        add(Check::Temporaries, where,
            subject == source
                ? Message{"result-not-set", "{} is used here, but {} did not set it", subject, callee}
                : Message{"copy-of-result-not-set", "{} is used here as a copy of {}, but {} did not set it", subject,
                          source, callee},
            {note_at(origin.pc, fmt::format("this call returned without setting {}", source))},
            fmt::format("set {} on every path through the function, or else set it again after the call", source));
        return;
    }
    std::vector<Note> notes = {
        note_at(origin.pc, fmt::format("this call to {} was free to overwrite {}", callee, source))};
    if (origin.overwritten) notes.push_back(note_at(origin.last_write, "and it did so here"));
    const bool added =
        add(Check::Temporaries, where,
            subject == source
                ? Message{"lost-in-call", "{} is used here, but a call need not preserve it", subject}
                : Message{"copy-lost-in-call", "{0} is used here as a copy of {1}, but a call need not preserve {1}",
                          subject, source},
            std::move(notes),
            origin.overwritten
                ? "keep the value in an $s register, or save it on the stack; a function gives its result in $v0"
                : "keep the value in an $s register, or save it on the stack around the call");
    if (added && !origin.overwritten) reported.findings.back().harm = Harm::None;
}

void Reporter::kernel_register(FindingSite where, Reg reg) {
    if (!is_new(Check::KernelRegisters, 0, index_of(reg))) return;
    add(Check::KernelRegisters, where, {"kernel-register", "{} belongs to the kernel", name_of(reg)}, {},
        "an exception handler may overwrite it at any moment; use a $t or $s register");
}

void Reporter::not_restored(FindingSite where, std::span<const Clobber> clobbers) {
    std::string names;
    std::vector<Note> notes;
    Address previous_write = 0;
    for (const Clobber& clobber : clobbers) {
        // The two halves of a double are one mistake.
        if (std::exchange(previous_write, clobber.last_write) == clobber.last_write) continue;
        if (!is_new(Check::SavedRegisters, current_function(), index_of(clobber.reg))) continue;
        const std::string_view name = name_of(clobber.reg);
        const Word now = machine_.get(clobber.reg);
        names.append(names.empty() ? "" : ", ").append(name);
        notes.push_back(
            note_at(clobber.last_write,
                    now == clobber.expected
                        ? fmt::format("{} was last set here; it matches the caller's value only by chance", name)
                        : fmt::format("{} was last set here, to {}; the caller had {}", name, shown(now),
                                      shown(clobber.expected))));
    }
    if (notes.empty()) return;
    const std::string help =
        fmt::format("save {} on the stack on entry, and load it back from the same slot before returning",
                    notes.size() == 1 ? names : "each");
    const bool added =
        add(Check::SavedRegisters, where, {"not-restored", "{} returns without restoring {}", this_function(), names},
            std::move(notes), help);
    const auto was_in_use = [](const Clobber& each) { return each.caller_had_set; };
    if (added && std::none_of(clobbers.begin(), clobbers.end(), was_in_use)) reported.findings.back().harm = Harm::None;
}

void Reporter::stack_unbalanced(FindingSite where, std::int32_t slip, Address last_write) {
    if (!is_new(Check::SavedRegisters, current_function(), index_of(Reg::Sp))) return;
    add(Check::SavedRegisters, where,
        {"stack-unbalanced", "{} returns with $sp {} bytes {} where it was on entry", this_function(), std::llabs(slip),
         slip < 0 ? "below" : "above"},
        {note_at(last_write, "$sp was last changed here")}, "on every path, add back to $sp just what was subtracted");
}

void Reporter::wrong_return(FindingSite where, Address target, Address last_write) {
    if (!is_new(Check::ReturnAddress, where.pc)) return;
    const Op writer = decode(machine_.read_word(last_write).value_or(0), last_write).op;
    const bool by_call =
        writer != invalid_op && (info_of(writer).kind == Kind::Jump || info_of(writer).kind == Kind::Branch);
    const bool called = !stack_.calls.empty();
    const std::string place = program_.describe(target);
    const bool added =
        add(Check::ReturnAddress, where,
            called ? Message{"lost-return-address", "{} has lost $ra: it returns to {}, and not to its caller",
                             this_function(), place}
                   : Message{"return-without-call",
                             "this returns to {}, but no call is in progress: $ra is left from an earlier one", place},
            {note_at(last_write, by_call ? "this call overwrote $ra" : "$ra was last set here")},
            called ? "a function that calls another must save $ra on the stack, and load it back from the same slot"
                   : "enter a function with `jal`, and end the program with `li $v0, 10` and `syscall`");
    if (added) reported.derailment = reported.findings.size() - 1;
}

void Reporter::ran_on(FindingSite where, Address function, bool in_users_call) {
    if (!is_new(Check::ReturnAddress, function, 1)) return;
    const Symbol* label = program_.function_at(current_function());
    const bool from_main = !in_users_call || (label != nullptr && label->name == "main");
    const bool added =
        add(Check::ReturnAddress, where,
            {"runs-into-function", "after this, {} runs on into the function {}",
             label != nullptr ? this_function() : "the program", name_at(function)},
            {{program_.function_at(function)->span,
              "a label does not stop the program; this one is meant to be reached by `jal`"}},
            from_main ? "end the program here with `li $v0, 10` and `syscall`" : "return here with `jr $ra`");
    if (!added || !from_main) return;
    reported.derailment = reported.findings.size() - 1;
    reported.ran_out_of_main = true;
}

void Reporter::jumped_for_call(FindingSite where, Address function) {
    if (!is_new(Check::ReturnAddress, where.pc, 2)) return;
    add(Check::ReturnAddress, where,
        {"jump-for-call", "`j` does not set $ra, so the function {} will not return to the next line",
         name_at(function)},
        {note_at(where.pc + 4, "nothing leads to this line")}, "to call a function, use `jal`");
}

void Reporter::below_stack(FindingSite where, Address address, Address last_write) {
    if (!is_new(Check::BelowStack, current_function())) return;
    std::vector<Note> notes;
    if (last_write != 0) notes.push_back(note_at(last_write, "$sp was last changed here"));
    add(Check::BelowStack, where,
        {"below-stack", "this reads data {} bytes below $sp", machine_.get(Reg::Sp) - address}, std::move(notes),
        "a call or an interrupt may overwrite what is there: lower $sp before storing, and raise it after loading");
}

void Reporter::overrun(FindingSite where, const Object& object, Address address, std::uint32_t size,
                       bool by_system_call) {
    const Address start = object.label->address;
    reported.overrun_objects.insert(start);
    reported.doubtful.erase(start);
    if (!is_new(Check::Overrun, start)) return;
    const std::string name = quoted_name(object.label->name);
    const Symbol* victim = program_.symbol_before(std::max(address, object.end));
    add(Check::Overrun, where,
        {"overrun", "this {} overruns {} into {}: it reaches offset {}", by_system_call ? "input" : "store", name,
         Quoted{(victim != nullptr ? victim : object.next)->name}, address + size - 1 - start},
        {{object.label->span, fmt::format("{} has {} bytes", name, object.end - start)}},
        by_system_call ? "tell the call the buffer's true size, or reserve more with .space"
                       : "check the index or the loop's end; .space counts bytes, and a word takes 4");
}

void Reporter::load_past_end(FindingSite used, const Origin& origin, const Object& array) {
    const Address start = array.label->address;
    const bool doubtful = origin.address < array.table_end;
    if (reported.overrun_objects.contains(start) || (doubtful && reported.tables.contains(start))) return;
    if (!is_new(Check::Overrun, start, doubtful ? 1 : 2)) return;
    const std::string name = quoted_name(array.label->name);
    const std::string size = array.item_size > 1 ? counted(array.size() / array.item_size, "item") + ", in " : "";
    const bool added = add(
        Check::Overrun, {origin.pc, used.step},
        {"load-past-end", "this load reads past the end of {}, at offset {}", name, origin.address - start},
        {{array.label->span, fmt::format("{} has {}{} bytes", name, size, array.size())},
         note_at(used.pc, "the value is used here")},
        "the last index is one less than the count: check the loop's end, as with `ble` for `blt`, or `bgt` for `bge`");
    if (!added || !doubtful) return;
    reported.doubtful.emplace(start, std::move(reported.findings.back()));
    reported.findings.pop_back();
}

void Reporter::address_as_number(FindingSite where, Reg reg, const Object& object, Address last_write, bool printed) {
    if (!is_new(Check::Addresses, object.label->address)) return;
    const Quoted name{object.label->name};
    add(Check::Addresses, where,
        printed ? Message{"printed-address", "print_int is given the address of {}, and prints that number", name}
                : Message{"address-as-number", "{} is used here as a number, but holds the address of {}", name_of(reg),
                          name},
        {note_at(last_write, fmt::format("{} was last set here", name_of(reg)))},
        object.is_text ? "to print a string, put 4 in $v0; call 1 prints a number"
                       : "`la` gives a label's address; `lw` gives the word that is stored there");
}

void Reporter::unterminated(FindingSite where, Address address, const Object* object) {
    const Address cause = object != nullptr ? object->label->address : where.pc;
    if (reported.overrun_objects.contains(cause) || !is_new(Check::Unterminated, cause)) return;
    std::vector<Note> notes;
    if (object != nullptr)
        notes.push_back({object->label->span, "there is no zero byte within " + quoted_name(object->label->name)});
    add(Check::Unterminated, where,
        {"unterminated-string", "the string printed from {} has no terminator", program_.describe(address)},
        std::move(notes),
        "a string must end with a zero byte: use .asciiz and not .ascii, or store one after the last character");
}

void Reporter::bad_frame(FindingSite where, std::int32_t size) {
    if (!is_new(Check::Frames, current_function())) return;
    add(Check::Frames, where, {"bad-frame", "{} makes this call with a frame of {} bytes", this_function(), size}, {},
        "a frame is a multiple of 8 bytes, and at least 24 in a function that calls: four argument slots, $ra and "
        "padding");
}

}  // namespace damips::checks
