// A checked run, on the interpreter's plan: a quick loop for the instructions in which the checks have nothing to say,
// and one careful step, with the Tracker as its observer, for each of the others.
#include "emulator/machine/interpreter/careful_loop.hpp"
#include "tools/analysis/checks/quick_core.hpp"

namespace damips {
namespace checks {
namespace {

// WebAssembly cannot jump to a function, so there the handlers pile up, and a processor predicts only so many returns.
#ifdef __wasm__
constexpr std::uint64_t quick_stretch = 24;
#else
constexpr std::uint64_t quick_stretch = longest_stretch;
#endif

constexpr bool is_call(Op op) { return op == Op::jal || op == Op::jalr || op == Op::bgezal; }

constexpr bool is_quick(Op op) {
    constexpr std::array floating = {Op::add_s,  Op::sub_s,  Op::mul_s,  Op::div_s, Op::mov_s, Op::c_lt_s,
                                     Op::c_le_s, Op::c_eq_s, Op::add_d,  Op::sub_d, Op::mul_d, Op::div_d,
                                     Op::mov_d,  Op::c_lt_d, Op::c_le_d, Op::c_eq_d};
    constexpr std::array rare = {Op::swl,  Op::swr,    Op::ll,    Op::sc,     Op::cfc1,
                                 Op::ctc1, Op::bltzal, Op::jr_hb, Op::jalr_hb};
    const auto among = [op](const auto& list) { return std::find(list.begin(), list.end(), op) != list.end(); };
    if (kind_of(op) == Kind::Float) return among(floating);
    const bool is_likely = op >= Op::beql && op <= Op::bc1tl;
    return (kind_of(op) < Kind::Trap || op == Op::teq) && role_of(op) != Role::Merge && !takes(op, Operand::Indexed) &&
           !is_likely && !among(rare);
}

// `spare` counts the steps that may still be taken. A handler returns what is left of it.
template <bool DelaySlots>
class QuickLoop {
public:
    // Stops by step `until`, before an instruction that needs care, or after one that leaves the Tracker work to do.
    static void run(Tracker& tracker, Hardware& hardware, std::uint64_t until) {
        Cpu& cpu = hardware.state.cpu;
        for (int left = 0; left == 0 && cpu.steps < until && !tracker.needs_attention();) {
            const auto spare = static_cast<int>(std::min(until - cpu.steps, quick_stretch));
            const At at = At::of(cpu, tracker.quick_text);
            tracker.quick_end = cpu.steps + static_cast<std::uint64_t>(spare);
            left = dispatch(tracker, hardware, at.current, at.next, spare);
        }
    }

private:
    using At = Position<DelaySlots>;
    using Next = decltype(At::next);
    using Handler = int (*)(Tracker&, Hardware&, Slot* current, Next next, int spare);

    static constexpr std::size_t first_handler = 2;
    static constexpr std::size_t destinations = 3;

    static int dispatch(Tracker& tracker, Hardware& hardware, Slot* current, Next next, int spare) {
        static constexpr auto handlers = make_table(std::make_index_sequence<op_count * destinations>());
        if (spare == 0) [[unlikely]]
            return leave(tracker, hardware, current, next, spare);
        return handlers[current->handler](tracker, hardware, current, next, spare);
    }

    static void publish(Tracker& tracker, Hardware& hardware, At at, int spare) {
        at.save(hardware.state.cpu, tracker.quick_text);
        hardware.state.cpu.steps = tracker.quick_end - static_cast<std::uint64_t>(spare);
    }

    [[gnu::noinline]] static int leave(Tracker& tracker, Hardware& hardware, Slot* current, Next next, int spare) {
        publish(tracker, hardware, {current, next}, spare);
        return spare;
    }

    static int choose(Tracker& tracker, Hardware& hardware, Slot* current, Next next, int spare) {
        const Address pc = tracker.quick_text.address_of(current);
        Code& code = hardware.text;
        if (!code.holds(pc)) return leave(tracker, hardware, current, next, spare);
        code.fill(code.slot_at(pc));
        Slot& in = *current = *code.slot_at(pc);
        in.handler = 1;
        const bool is_usual = in.op != invalid_op && !tracker.may_precede_function(pc) && in.dest != Reg::K0 &&
                              in.dest != Reg::K1 && (!has_target(in.op) || code.holds(in.imm));
        if (is_usual) {
            const bool is_saved = (bit_of(in.dest) & saved_registers) != 0;
            const Destination to = in.dest == Reg::Sp ? Destination::StackPointer
                                   : is_saved         ? Destination::Saved
                                                      : Destination::Plain;
            in.handler = static_cast<std::uint16_t>(first_handler + static_cast<std::size_t>(in.op) * destinations +
                                                    static_cast<std::size_t>(to));
            if (!has_target(in.op)) in.hop = static_cast<std::int32_t>(pc);
        }
        return dispatch(tracker, hardware, current, next, spare);
    }

    template <Op Which, Destination To>
    [[gnu::flatten]] static int step(Tracker& tracker, Hardware& hardware, Slot* current, Next next, int spare) {
        // A copy would be read whole at once, and its fields would not all fit in the scratch registers.
        const Slot& in = *current;
        if (in.op != Which) __builtin_unreachable();
        QuickCore<DelaySlots, Which, To> core(tracker, hardware, {current, next}, in);
        const Flow flow = Body<Which>::run(core, in);
        if (flow == Flow::Abandoned || core.has_read_doubtful()) [[unlikely]]
            return leave(tracker, hardware, current, next, spare);
        if (flow == Flow::Next) core.advance();
        return dispatch(tracker, hardware, core.position().current, core.position().next, spare - 1);
    }

    // A call, or a jump through a register. It takes effect once any delay slot has run.
    template <Op Which>
    static int transfer(Tracker& tracker, Hardware& hardware, Slot* current, Next next, int spare) {
        const Slot& in = *current;
        const bool is_conditional = Which == Op::bgezal && in.rs != Reg::Zero;
        QuickCore<DelaySlots, Which, Destination::Plain> core(tracker, hardware, {current, next}, in);
        if (is_conditional || tracker.tag_of(in.rs) >= tag::variable || Body<Which>::run(core, in) == Flow::Abandoned)
            return leave(tracker, hardware, current, next, spare);
        const Address pc = tracker.quick_text.address_of(current);
        const FindingSite where{pc, tracker.quick_end - static_cast<std::uint64_t>(spare--)};
        const At at = core.position();
        publish(tracker, hardware, at, spare);
        const Cpu& cpu = hardware.state.cpu;
        const Address target = DelaySlots ? cpu.next_pc : cpu.pc;
        if constexpr (is_call(Which)) {
            core.note_link(Which == Op::jalr ? in.dest : Reg::Ra, pc);
            tracker.expect({Transfer::Kind::Call, Reg::Zero, where, target, pc + (DelaySlots ? 8 : 4)});
        } else {
            tracker.expect({Transfer::Kind::Jump, in.rs, where, target});
        }
        if (DelaySlots && (spare == 0 || !run_delay_slot(tracker, hardware, at, spare--))) return -1;
        if (!tracker.end()) {
            stop_for_observer(hardware);
            return -1;
        }
        const At onward = DelaySlots ? At::of(cpu, tracker.quick_text) : at;
        return dispatch(tracker, hardware, onward.current, onward.next, spare);
    }

    static bool run_delay_slot(Tracker& tracker, Hardware& hardware, At at, int spare) {
        const std::uint64_t end = tracker.quick_end;
        tracker.quick_end = end - static_cast<std::uint64_t>(spare) + 1;
        const bool ran = dispatch(tracker, hardware, at.current, at.next, 1) == 0;
        tracker.quick_end = end;
        return ran;
    }

    template <std::size_t Index>
    static constexpr Handler handler_for() {
        constexpr auto op = static_cast<Op>(Index / destinations);
        constexpr auto to = static_cast<Destination>(Index % destinations);
        constexpr Kind kind = kind_of(op);
        constexpr bool may_write =
            kind != Kind::Store && kind != Kind::Branch && kind != Kind::Jump && kind != Kind::Trap;
        constexpr bool moves_stack = role_of(op) >= Role::Add && role_of(op) <= Role::Subtract;
        if constexpr (!is_quick(op) || (to != Destination::Plain && !may_write) ||
                      (to == Destination::StackPointer && !moves_stack)) {
            return leave;
        } else if constexpr (is_call(op) || op == Op::jr) {
            return transfer<op>;
        } else {
            return step<op, to>;
        }
    }

    template <std::size_t... Each>
    static constexpr std::array<Handler, first_handler + sizeof...(Each)> make_table(
        std::index_sequence<Each...> /*all*/) {
        return {choose, leave, handler_for<Each>()...};
    }
};

void run_a_stretch(Tracker& tracker, Hardware& hardware, std::uint64_t until) {
    const Cpu& cpu = hardware.state.cpu;
    const Program& program = hardware.program;
    if (!program.delayed_loads && hardware.text.covers(cpu.pc) && hardware.text.holds(cpu.next_pc)) {
        tracker.quick_text.follow(hardware.text);
        (program.delayed_branches ? QuickLoop<true>::run : QuickLoop<false>::run)(
            tracker, hardware, std::min(until, tracker.now.loop_probe.next_step()));
    }
    if (cpu.steps < until && !hardware.stop) step_carefully(hardware, tracker);
}

}  // namespace
}  // namespace checks

Stop Checker::run(Machine& machine, std::uint64_t budget) {
    Hardware& hardware = machine.hardware();
    const Stop stop = drive(hardware, *tracker_, budget,
                            [&](std::uint64_t until) { checks::run_a_stretch(*tracker_, hardware, until); });
    if (!stop.resumable()) conclude();
    return stop;
}

}  // namespace damips
