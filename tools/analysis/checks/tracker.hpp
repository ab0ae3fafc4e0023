// The observer behind the checks. What runs for every instruction is inline here. The rest is in values.cpp, for bad
// values and memory; pointers.cpp, for addresses; and calls.cpp, for the calling convention.
#pragma once

#include <array>
#include <map>

#include "emulator/machine/hardware.hpp"
#include "tools/analysis/checks/quick_text.hpp"
#include "tools/analysis/checks/reporter.hpp"
#include "tools/analysis/checks/roles.hpp"
#include "tools/analysis/checks/shadow.hpp"
#include "tools/analysis/flow_graph.hpp"

namespace damips::checks {

// A call or a jump through a register, which with delayed branches takes effect one instruction later.
struct Transfer {
    enum class Kind : std::uint8_t { None, Call, Jump };

    Kind kind = Kind::None;
    Reg through = Reg::Zero;
    FindingSite where{};
    Address target = 0;
    Address return_address = 0;
};

// All that is tracked, but for what grows with the guest.
struct Tracked {
    std::array<Tag, register_count> tags{};
    std::array<Address, register_count> last_write{};
    RegisterSet writes = 0;  // By the current function and, for those it need not restore, its callees.
    Frame last_return{};
    RegisterSet last_return_writes = 0;
    Transfer transfer{};
    std::uint32_t wrong_returns = 0;  // Since the last right one.
    Address edited_return = 0;        // What a debugger last put in $ra, as GDB does to call a function.
    bool calls_forgotten = false;
    bool joined = false;  // It has not seen the start of the run.
    std::int64_t unseen_returns = 0;
    bool stored_past_data = false;
    Address falling_to = 0;  // The function that comes after the present instruction, if one does.
    LoopProbe loop_probe;
    std::vector<Origin> origins;
    std::map<std::pair<Address, Reg>, Tag> origin_tags;
};

class Tracker final : public Observer {
public:
    Tracker(Machine& watched, CheckSet checks);
    void reset();
    void join();

    bool begin(Address pc, const Slot& instruction) override {
        if (cpu_.steps >= now.loop_probe.next_step() || may_precede_function(pc)) [[unlikely]]
            look_closely(instruction);
        in_ = &instruction;
        role_ = role_of(instruction.op);
        carried_.fill(tag::good);  // A load that faults may write its register without reading memory.
        return true;
    }

    void read(Reg reg) override {
        const Tag value = tag_of(reg);
        if (role_ == Role::SystemCall && reg == Reg::A0 && is_pointer(value)) check_printed_number();
        if (role_ == Role::Compute && value >= tag::variable && !is_bad(value)) [[unlikely]]
            check_address_as_number(reg);
        if (is_bad(value)) [[unlikely]] {
            // Saving a register that was never set is by far the commonest case.
            if (role_ != Role::Store || reg != in_->rt || reg == in_->rs || value < tag::first_origin) read_bad(reg);
        }
        if (role_ == Role::Copy) carried_[index_of(reg) % 2] = carried_[2] = tag_of(reg);
    }

    void write(Reg reg, Word value) override {
        const Tag result = result_tag(reg);
        if ((~now.writes & bit_of(reg)) != 0) first_write(reg);
        if (reg == Reg::Sp && value > cpu_[Reg::Sp]) shadow.pop(cpu_[Reg::Sp], value);
        if (tag_of(reg) == tag::kernel_only) [[unlikely]]
            return touch_kernel_register(reg);
        tag_of(reg) = result;
        now.last_write[index_of(reg)] = cpu_.pc;
    }

    void load(Address address, std::uint32_t size) override {
        if (role_ != Role::Load) return load_other(address, size);
        const Tag* tags = shadow.find(address, size);
        if (tags != nullptr && !is_below_stack(address) && tags[0] != tag::untouched && tags[0] == tags[size - 1])
            [[likely]] {
            carried_[0] = carried_[1] = tags[0];
        } else {
            load_unusual(address, size);
        }
        if (const Tag base = tag_of(in_->rs); is_pointer(base)) {
            if (in_->rs == Reg::At && size <= 4 && carried_[0] == tag::good) carried_.fill(objects_.loaded_at(cpu_.pc));
            if (address >= objects_.of(base).data_end) [[unlikely]]
                load_past_end(objects_.of(base), address, size);
        }
    }

    void store(Address address, std::uint32_t size) override {
        if (role_ != Role::Store || size > 4) return store_other(address, size);
        check_bounds(address, size);
        if (Tag* tags = shadow.find(address, size)) std::fill_n(tags, size, portable(tag_of(in_->rt)));
    }

    void call(Address target, Address return_address) override {
        expect({Transfer::Kind::Call, Reg::Zero, where(), target, return_address});
    }

    void jump(Reg through, Address target) override { expect({Transfer::Kind::Jump, through, where(), target}); }

    bool end() override { return !attention_ || attend(); }

    Tag& tag_of(Reg reg) { return now.tags[index_of(reg)]; }
    void resume() {
        attention_ = true;
        findings_seen_ = reporter.reported.findings.size();
    }

    // These are for the quick loop too.
    void expect(const Transfer& transfer) {
        now.transfer = transfer;
        attention_ = true;
    }
    [[nodiscard]] bool needs_attention() const { return attention_; }
    [[nodiscard]] bool is_below_stack(Address address) const {
        return address < cpu_[Reg::Sp] && address >= stack_floor_;
    }
    [[nodiscard]] const Objects& objects() const { return objects_; }
    [[nodiscard]] bool may_precede_function(Address pc) const {
        return before_function_[pc / 4 % before_function_.size()];
    }

    // fault_cause.cpp
    void explain(const Stop& stop, Diagnostic& explanation) const;

    Machine& machine;
    Tracked now;
    Shadow shadow;
    CallStack stack;
    Reporter reporter;
    QuickText quick_text;
    std::uint64_t quick_end = 0;  // The step at which the quick loop will have used all that it may.

private:
    [[nodiscard]] FindingSite where() const { return {cpu_.pc, cpu_.steps}; }
    [[nodiscard]] bool is_checked(Address pc) const { return !hardware_.kernel_text.covers(pc); }

    Tag result_tag(Reg reg) {
        switch (role_) {
            case Role::Add: {
                const Tag a = tag_of(in_->rs);
                if (const Tag sum = tag_of_sum(*in_, a, tag_of(in_->rt)); sum != tag::untouched) return sum;
                check_address_as_number(points_to_variable(a) ? in_->rs : in_->rt);
                return tag::good;
            }
            case Role::AddConstant:
                return portable(tag_of(in_->rs));
            case Role::Subtract:
                return tag_of_difference(tag_of(in_->rs), tag_of(in_->rt));
            case Role::Upper:
                return objects_.named_at(cpu_.pc);
            case Role::Copy:
                return portable(carried_[is_double_copy() ? index_of(reg) % 2 : 2]);
            case Role::Load:
                return carried_[index_of(reg) % 2];
            default:
                return role_ == Role::Merge ? tag::excused : tag::good;
        }
    }

    [[nodiscard]] bool is_double_copy() const { return info_of(in_->op).operands.front() == Operand::FdDouble; }

    void first_write(Reg reg) {
        if (!is_checked(cpu_.pc)) return;
        now.writes |= bit_of(reg);
        if ((bit_of(reg) & saved_registers) != 0)
            stack.restores.push_back({cpu_[reg], now.last_write[index_of(reg)], tag_of(reg), reg});
    }

    void check_bounds(Address address, std::uint32_t size) {
        const Tag base = tag_of(in_->rs);
        if (is_pointer(base) && address + size > objects_.of(base).end) [[unlikely]]
            overrun(objects_.of(base), address, size);
    }

    // values.cpp
    void read_bad(Reg reg);
    [[nodiscard]] bool is_used(Reg reg) const;
    void touch_kernel_register(Reg reg);
    Tag tag_for(const Origin& origin);
    Tag read_tags(Address address, std::uint32_t size);
    void load_unusual(Address address, std::uint32_t size);
    void load_other(Address address, std::uint32_t size);
    void check_printed_string(Address address, std::uint32_t size);
    void store_other(Address address, std::uint32_t size);
    void overrun(const Object& object, Address address, std::uint32_t size);
    [[nodiscard]] std::optional<Origin::Kind> needs_initialising(Address address) const;

    // pointers.cpp
    void load_past_end(const Object& object, Address address, std::uint32_t size);
    void check_address_as_number(Reg reg);
    void check_printed_number();

    // fault_cause.cpp
    void explain_address(const Fault& fault, Diagnostic& explanation) const;

    // calls.cpp

    // entries.cpp
    [[nodiscard]] Slot instruction_at(Address address) const;
    const FlowGraph& flow();
    [[nodiscard]] bool in_users_call() const;
    void find_open_entries();
    [[nodiscard]] bool jumps_over_code(Address pc) const;
    void check_jump_for_call(Address target);
    void look_closely(const Slot& instruction);
    void check_running_on(Address from);
    bool attend();
    void enter(const Transfer& transfer);
    void follow_jump(const Transfer& transfer);
    void leave(FindingSite where);
    [[nodiscard]] bool was_overwritten(Reg reg) const;
    void check_duties(FindingSite where);
    void forget_temporaries();
    bool unwind_to(Address target);
    [[nodiscard]] bool is_made_return(Address target) const;

    const Hardware& hardware_;
    const Cpu& cpu_;
    Objects objects_;
    Address c_library_start_;
    Address stack_floor_ = 0;
    Address first_stack_pointer_ = 0;
    std::vector<Address> open_entries_;  // Of functions that the instruction above could run on into, in order.
    std::array<bool, 2048> before_function_{};
    std::optional<FlowGraph> flow_;  // Made when it is first needed.

    const Slot* in_ = nullptr;
    Role role_ = Role::Compute;
    std::array<Tag, 3> carried_{};  // For an even register, an odd one, and a single copy.
    bool attention_ = false;        // end() has something to do.
    std::size_t findings_seen_ = 0;
};

}  // namespace damips::checks
