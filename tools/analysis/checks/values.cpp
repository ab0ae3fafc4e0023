// Bad values, from where they begin to where they are used; and the checks on memory.
#include "emulator/machine/calls/system_call.hpp"
#include "emulator/machine/library_calls.hpp"
#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {

Tracker::Tracker(Machine& watched, CheckSet checks)
    : machine(watched),
      reporter(watched, stack, now.wrong_returns, checks),
      hardware_(watched.hardware()),
      cpu_(hardware_.state.cpu),
      objects_(watched.program()),
      c_library_start_(c_library_start(watched.program())) {
    find_open_entries();
    reset();
}

void Tracker::reset() {
    now = {};
    stack.calls.clear();
    stack.restores.clear();
    reporter.reported = {};
    shadow.reset(hardware_.memory);
    stack_floor_ = static_cast<Address>(hardware_.memory[Area::Stack].range().low);
    first_stack_pointer_ = cpu_[Reg::Sp];
    resume();

    for (unsigned i = 0; i < register_count; ++i) {
        now.origins.push_back({Origin::Kind::Register, gpr(i)});
        now.tags[i] = static_cast<Tag>(tag::first_origin + i);
    }
    for (const Reg reg : {Reg::Zero, Reg::A0, Reg::A1, Reg::Gp, Reg::Sp, Reg::Ra, Reg::Fcsr}) tag_of(reg) = tag::good;
    if (hardware_.dialect != Dialect::Mars) tag_of(Reg::A2) = tag::good;
    tag_of(Reg::K0) = tag_of(Reg::K1) = tag::kernel_only;
}

void Tracker::join() {
    reset();
    now.tags.fill(tag::excused);
    tag_of(Reg::Zero) = tag::good;
    tag_of(Reg::K0) = tag_of(Reg::K1) = tag::kernel_only;
    now.joined = now.calls_forgotten = now.stored_past_data = true;
}

Tag Tracker::tag_for(const Origin& origin) {
    const std::size_t next = tag::first_origin + now.origins.size();
    if (next > tag::last_origin) return tag::excused;
    const auto [entry, added] = now.origin_tags.try_emplace({origin.pc, origin.reg}, static_cast<Tag>(next));
    if (added) now.origins.push_back(origin);
    now.origins[entry->second - tag::first_origin] = origin;
    return entry->second;
}

void Tracker::read_bad(Reg reg) {
    Tag& value = tag_of(reg);
    if (value == tag::kernel_only) return touch_kernel_register(reg);
    if (value == tag::stale) {
        const bool overwritten = was_overwritten(reg);
        const Address last_write = now.last_write[index_of(reg)];
        // The call is not to blame for a temporary that never had a value.
        const bool never_set = last_write == 0 && (bit_of(reg) & (result_registers | bits_from(Reg::A0, Reg::A2))) == 0;
        value = never_set ? static_cast<Tag>(tag::first_origin + index_of(reg))
                          : tag_for({Origin::Kind::Call, reg, now.last_return.call_site, now.last_return.function,
                                     last_write, overwritten});
    }
    if (!is_bad(value) || !is_used(reg)) return;
    const Origin& origin = now.origins[value - tag::first_origin];
    // A compiler sets a bit-field by masking whatever the memory held.
    const bool sets_bit_field = hardware_.dialect == Dialect::Mips32 &&
                                (in_->op == Op::and_ || in_->op == Op::andi || in_->op == Op::ori) &&
                                (origin.kind == Origin::Kind::Stack || origin.kind == Origin::Kind::Heap);
    if (is_checked(cpu_.pc) && !sets_bit_field) {
        if (origin.kind == Origin::Kind::PastEnd) {
            reporter.load_past_end(where(), origin, *objects_.containing(origin.last_write));
        } else {
            reporter.bad_value(where(), std::string(name_of(reg)), origin, now.last_write[index_of(reg)]);
        }
        attention_ = true;
    }
    value = tag::excused;
    if (is_fpr(reg) && number_of(reg) % 2 == 0 && is_bad(tag_of(partner_of(reg))))
        tag_of(partner_of(reg)) = tag::excused;
}

// False where the value is only moved, or cannot affect the result.
bool Tracker::is_used(Reg reg) const {
    const Slot& in = *in_;
    const bool with_zero = in.rs == Reg::Zero || in.rt == Reg::Zero;
    switch (role_) {
        case Role::Add:
            return !with_zero && (in.op != Op::or_ || in.rs != in.rt);
        case Role::AddConstant:
            return in.imm != 0;
        case Role::Subtract:
            return in.rs != in.rt;
        case Role::Copy:
            return reg == in.rt && info_of(in.op).operands.back() == Operand::Rt;
        case Role::Store:
        case Role::Merge:
            return reg == in.rs || (takes(in.op, Operand::Indexed) && reg == in.third());
        default:
            break;
    }
    if (in.op == Op::and_ || in.op == Op::mul) return !with_zero;
    if (in.op == Op::andi) return in.imm != 0;
    constexpr std::array cancelling = {Op::xor_, Op::beq, Op::bne, Op::slt, Op::sltu, Op::sub_s, Op::sub_d};
    return in.rs != in.rt || std::find(cancelling.begin(), cancelling.end(), in.op) == cancelling.end();
}

void Tracker::touch_kernel_register(Reg reg) {
    if (!is_checked(cpu_.pc)) return;
    reporter.kernel_register(where(), reg);
    attention_ = true;
}

// Static data starts as zeros by definition, and the arguments lie above the first $sp.
std::optional<Origin::Kind> Tracker::needs_initialising(Address address) const {
    if (now.joined) return std::nullopt;
    if (address >= stack_floor_ && address < first_stack_pointer_) return Origin::Kind::Stack;
    if (hardware_.state.kernel.started) return std::nullopt;  // Linux's fresh memory is zero, and calloc relies on it.
    if (address >= hardware_.memory.heap().low && address < hardware_.state.services.heap_break)
        return Origin::Kind::Heap;
    return std::nullopt;
}

// A word that is partly set is not reported: copying by words, and masking, are both legitimate.
Tag Tracker::read_tags(Address address, std::uint32_t size) {
    Tag* tags = shadow.find(address, size);
    if (tags == nullptr) return tag::good;
    if (!std::all_of(tags, tags + size, [&](Tag each) { return each == tags[0]; })) return tag::excused;
    if (tags[0] != tag::untouched) return tags[0];
    const auto kind = needs_initialising(address);
    if (kind) return tag_for({*kind, Reg::Zero, cpu_.pc, address});
    std::fill_n(tags, size, tag::good);  // So that the next load of this static data is an ordinary one.
    return tag::good;
}

void Tracker::load_unusual(Address address, std::uint32_t size) {
    const Address pointer = cpu_[Reg::Sp];
    if (address >= stack_floor_ && address < pointer && hardware_.memory[Area::Stack].range().contains(pointer)) {
        if (is_checked(cpu_.pc)) reporter.below_stack(where(), address, now.last_write[index_of(Reg::Sp)]);
        attention_ = true;
        carried_.fill(tag::excused);
        return;
    }
    carried_[0] = read_tags(address, std::min(size, 4U));
    carried_[1] = size == 8 ? read_tags(address + 4, 4) : carried_[0];
}

void Tracker::load_other(Address address, std::uint32_t size) {
    if (role_ != Role::SystemCall || !is_checked(cpu_.pc)) return;
    attention_ = true;
    if (address >= stack_floor_ && address < cpu_[Reg::Sp]) return load_unusual(address, 1);
    const SystemCall* call = find_system_call(cpu_[Reg::V0]);  // Null for one of Linux's.
    if (call != nullptr && call->name != "write") check_printed_string(address, size);
}

void Tracker::check_printed_string(Address address, std::uint32_t size) {
    const Address terminator = address + size - 1;
    const Program& program = hardware_.program;
    if (const Object* object = objects_.containing(address)) {
        // Padding happens to be zero, but is not the string's. An image has no lines for its data to tell by.
        const bool in_padding = program.line_at(address) != nullptr && program.line_at(terminator) == nullptr;
        if (size > 1 && (terminator >= object->end || in_padding)) reporter.unterminated(where(), address, object);
    }
    const Tag first = read_tags(address, 1);
    if (is_bad(first) && now.origins[first - tag::first_origin].kind != Origin::Kind::PastEnd) {
        reporter.bad_value(where(), "the string at " + program.describe(address),
                           now.origins[first - tag::first_origin]);
    } else if (needs_initialising(terminator) && is_bad(read_tags(terminator, 1))) {
        reporter.unterminated(where(), address, nullptr);
    }
}

void Tracker::store_other(Address address, std::uint32_t size) {
    if (role_ == Role::Store) {
        check_bounds(address, size);
        for (const Reg half : {in_->rt, partner_of(in_->rt)}) {
            if (Tag* tags = shadow.find(address + (half == in_->rt ? 0 : 4), 4)) std::fill_n(tags, 4, tag_of(half));
        }
        return;
    }
    if (const Object* object = objects_.containing(address); object != nullptr && address + size > object->end) {
        overrun(*object, address, size);
    }
    if (Tag* tags = shadow.find(address, size)) std::fill_n(tags, size, tag::good);
}

// Past the last object there is nothing to harm, and programs keep heaps of their own there.
void Tracker::overrun(const Object& object, Address address, std::uint32_t size) {
    now.stored_past_data |= objects_.containing(address) == nullptr;
    if (object.next == nullptr || objects_.containing(address) == nullptr || !is_checked(cpu_.pc)) return;
    reporter.overrun(where(), object, address, size, role_ == Role::SystemCall);
    attention_ = true;
}

}  // namespace damips::checks
