// Puts findings into words, each once.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tools/analysis/checks/call_stack.hpp"
#include "tools/analysis/checks/loop_probe.hpp"
#include "tools/analysis/checks/objects.hpp"

namespace damips::checks {

struct Reported {
    std::vector<Finding> findings;
    std::set<std::tuple<Check, Address, unsigned>> causes;
    std::set<Address> overrun_objects;  // Even with that check off, since the overrun explains a missing terminator.

    // By their arrays: loads that reached the next array, which are mistakes unless the walk goes on through it.
    std::map<Address, Finding> doubtful;
    std::set<Address> tables;

    std::optional<std::size_t> derailment;  // The finding after which the program has not been where it meant to be.
    bool ran_out_of_main = false;
    bool loops_for_ever = false;
    bool recurses_for_ever = false;
};

// The instruction at which a mistake mattered.
struct FindingSite {
    Address pc;
    std::uint64_t step;
};

// A saved register that a function returns without restoring.
struct Clobber {
    Reg reg;
    Word expected;
    Address last_write;
    bool caller_had_set;
};

// A large value is most likely an address, or a float's bits, and is shown in hexadecimal.
std::string shown(Word value);

class Reporter {
public:
    Reporter(const Machine& machine, const CallStack& stack, const std::uint32_t& wrong_returns, CheckSet checks)
        : enabled(checks),
          machine_(machine),
          program_(machine.program()),
          stack_(stack),
          wrong_returns_(wrong_returns) {}

    void bad_value(FindingSite where, const std::string& subject, const Origin& origin, Address last_write = 0);
    void kernel_register(FindingSite where, Reg reg);
    void not_restored(FindingSite where, std::span<const Clobber> clobbers);
    void stack_unbalanced(FindingSite where, std::int32_t slip, Address last_write);
    void wrong_return(FindingSite where, Address target, Address last_write);
    void below_stack(FindingSite where, Address address, Address last_write);
    void overrun(FindingSite where, const Object& object, Address address, std::uint32_t size, bool by_system_call);
    void unterminated(FindingSite where, Address address, const Object* object);
    void bad_frame(FindingSite where, std::int32_t size);
    void ran_on(FindingSite where, Address function, bool in_users_call);
    void jumped_for_call(FindingSite where, Address function);
    void load_past_end(FindingSite used, const Origin& origin, const Object& array);
    void address_as_number(FindingSite where, Reg reg, const Object& object, Address last_write, bool printed);
    void endless_loop(std::uint64_t step, std::span<const LoopStep> round, std::span<const Address> last_writes);

    [[nodiscard]] Note note_at(Address pc, std::string text) const;

    CheckSet enabled;
    Reported reported;

private:
    void lost_in_call(FindingSite where, const std::string& subject, const Origin& origin);
    bool is_new(Check check, Address cause, unsigned detail = 0);
    bool add(Check check, FindingSite where, Message message, std::vector<Note> notes, std::string help);
    void add_call_stack(std::vector<Note>& notes) const;
    [[nodiscard]] std::string name_at(Address function) const;
    [[nodiscard]] Address current_function() const;
    [[nodiscard]] std::string this_function() const { return name_at(current_function()); }

    const Machine& machine_;
    const Program& program_;
    const CallStack& stack_;
    const std::uint32_t& wrong_returns_;
};

}  // namespace damips::checks
