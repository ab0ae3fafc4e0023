// Turns blocks into x86-64, and runs it. Like the fast loop, translated code has only the common case of each
// instruction: at anything else it leaves, before changing a thing, and the interpreter takes that one step.
//
//   r15  the guest's registers        rax, rcx, xmm0, xmm1  scratch
//   r14  steps left, less one         rdx                   the stack's origin
//   rsp  a frame for each guest call, so that the processor predicts returns
#pragma once

#include <xbyak/xbyak.h>

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "emulator/jit/frames.hpp"
#include "emulator/jit/register_map.hpp"
#include "emulator/machine/engine.hpp"

namespace damips::jit {

enum class Exit : std::uint32_t {
    Untranslated,  // At the start of a block that has no code yet.
    Interpret,
    OutOfSteps,  // The block at the pc is longer than what is left.
};

class Translator : private Xbyak::CodeGenerator {
public:
    Translator(Hardware& hardware, std::size_t cache_size);

    // Discards all code. What is translated next uses this map.
    void clear(const RegisterMap& map);
    [[nodiscard]] bool is_full() const;

    // Gives up sharing the checks of a register that has failed over `most` since the last call, as one that points
    // outside the stack would. True if that outdates the code.
    bool drop_stray_bases(std::uint32_t most);

    [[nodiscard]] bool has_entry(Address address) const { return entry_for(address) != nullptr; }
    void translate(const std::vector<Block>& blocks);

    // Before the interpreter runs the instruction at the pc: notes which memory it reaches, to try that first.
    void watch_access();

    // How often the code has called the interpreter's bodies since this was last asked.
    std::uint64_t take_calls_in_place() { return std::exchange(shared_.calls_in_place, 0); }

    // The pc must have an entry, and not be in a delay slot.
    Exit run(std::uint64_t budget);

private:
    using Label = Xbyak::Label;
    using Reg32 = Xbyak::Reg32;
    using Xmm = Xbyak::Xmm;

    // A window of guest memory, with its size in each unit of access.
    struct View {
        std::uintptr_t origin;  // Where guest address 0 would be in the host.
        std::uint64_t low;
        std::uint64_t high;
        std::array<std::uint64_t, 4> units;
    };

    // What the code shares with C++. It has the cache's first page, which is never executable.
    struct Shared {
        View data;
        View stack;
        View text;
        std::array<std::uint32_t, frame_bases.size()> failed_checks;
        std::uint64_t host_stack;
        std::uint64_t host_stack_limit;
        std::int64_t steps_left;
        std::uint64_t calls_in_place;
        const void* jump_code;  // Where a jump through a register is going, while its delay slot runs.
        Address jump_target;
        Word float_op;  // The last to run that sets the cause in Fcsr.
        std::array<std::uint64_t, 2> float_operands;
    };

    // In x86's numbering, where flipping the low bit negates.
    enum Condition : std::uint8_t {
        Below = 2,
        AboveOrEqual,
        Equal,
        NotEqual,
        BelowOrEqual,
        Above,
        Less = 12,
        GreaterOrEqual,
        LessOrEqual,
        Greater
    };

    // The instruction being translated.
    struct Site {
        Slot in{};
        Address pc = 0;
        std::optional<Address> next_pc{};  // Unknown in the delay slot of a jump through a register.
        std::uint32_t steps_ahead = 0;     // Charged for, but not taken if the code leaves here.
        Label* bail = nullptr;
    };

    // Flags that still say whether the last instruction set `reg` to 1.
    struct Flags {
        Reg reg;
        Condition condition;
    };

    // The ways into a block that is being translated.
    struct BlockEntries {
        Frames assumed{};
        Label checking{};
        Label trusting{};  // For code that has checked all that is assumed.
    };

    // translator.cpp
    void write_code(const std::function<void()>& write);
    void emit_gateways();
    void emit_block(const Block& block, std::optional<Address> following);
    void emit_doors(const Block& block);
    bool emit_straight();
    bool emit_system();
    bool emit_in_place();
    void store_mapped();
    void load_mapped();
    [[gnu::sysv_abi]] static bool run_in_place(Translator* self, const Slot* in, LoneBody body);
    [[nodiscard]] const void* entry_for(Address address) const {
        return text_.covers(address) ? entries_[(address - text_.base()) / 4] : nullptr;
    }
    Label& out_of_line(std::function<void()> emit);
    Label& bail();
    void leave(Exit exit, Address pc, std::optional<Address> next_pc, std::uint32_t refund);
    Xbyak::Address shared(const void* field, unsigned bits);
    Xbyak::Address in_memory(Reg reg, unsigned bits = 32);
    [[nodiscard]] std::optional<Reg32> host_of(Reg reg) const;
    const Xbyak::Operand& word_of(Reg reg);
    Reg32 get(Reg reg, Reg32 scratch);
    void get_into(Reg32 host, Reg reg);
    void set(Reg reg, Reg32 value);
    void set(Reg reg, Word value);

    // emit_control.cpp
    void emit_transfer();
    void emit_branch(std::optional<Flags> flags);
    void emit_likely_branch();
    Condition emit_condition(std::optional<Flags> flags, Reg codes = Reg::Fcsr);
    void jump_if(Condition condition, const Label& label);
    Label& label_for(Address target);
    void go_to(Address target);
    void emit_delay_slot(std::optional<Address> target);
    void emit_call(Address return_address, const std::function<void()>& call_target);
    void emit_register_jump();
    bool emit_trap();

    // emit_integer.cpp
    bool emit_integer();
    bool emit_bits();
    bool emit_multiply();
    void emit_binary(bool commutes, const std::function<void(Reg32, const Xbyak::Operand&)>& operate);
    void emit_unary(Reg source, const std::function<void(Reg32)>& operate);
    void emit_add(bool constant);
    void emit_compare(Condition condition, bool constant);
    void emit_product(bool is_signed);
    void emit_divide(bool is_signed);
    void emit_move_if(Condition condition);

    // emit_memory.cpp
    bool emit_memory();
    bool emit_partial_word();
    [[nodiscard]] Area likely_area() const;
    Xbyak::RegExp emit_address(unsigned size, bool storing);
    std::optional<Xbyak::RegExp> emit_frame_address();
    [[nodiscard]] bool shares_checks(std::size_t frame) const;
    [[nodiscard]] bool has_checked(const Frames& frames) const;
    void emit_frame_check(std::size_t frame, Reach reach, const Label& failed);
    void emit_window_check(const Site& site, const View& view, unsigned size, const Label& outside);
    [[nodiscard]] unsigned unit_shift(unsigned size) const;

    // emit_float.cpp
    bool emit_float();
    bool emit_conversion(bool from_double);
    void emit_float_move_if(bool is_double);
    void emit_float_compare(bool is_double, unsigned relations);
    [[nodiscard]] std::optional<Xmm> host_pair_of(Reg reg) const;
    Xmm get_real(Reg reg, bool is_double, Xmm scratch);
    void set_real(Reg reg, bool is_double, Xmm value);
    void bail_if_nan(bool is_double);
    void note_float_operation(Xmm a, Xmm b);
    void clear_float_flags();
    void collect_float_flags();

    Hardware& hardware_;
    Code& text_;
    bool delay_slots_;
    std::size_t cache_size_;
    Shared& shared_;
    std::vector<const void*> entries_;  // For each word of text.
    const std::uint8_t* enter_ = nullptr;
    const std::uint8_t* leave_ = nullptr;
    const std::uint8_t* in_place_ = nullptr;
    std::vector<std::optional<Area>> areas_;  // For each word of text, as `entries_`.

    RegisterMap map_;
    std::vector<Xbyak::Address> homes_;  // Of each register, in the machine's state.

    std::array<bool, frame_bases.size()> stray_{};

    std::map<Address, BlockEntries> block_entries_;
    std::deque<std::pair<Label, std::function<void()>>> out_of_line_;
    std::deque<const std::uint8_t*> resume_points_;  // Where code that is out of line comes back to.
    std::optional<Address> following_;               // The block that will be emitted next.
    Site site_;
    std::optional<Flags> flags_;
    Frames checked_{};
    bool falls_in_checked_ = false;  // The last block runs on into the next one's trusting door.
};

}  // namespace damips::jit
