// The machine's front door. It has no I/O and no globals, so machines run side by side and a run can be replayed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "emulator/isa/program.hpp"
#include "emulator/machine/host.hpp"
#include "emulator/machine/observer.hpp"
#include "emulator/machine/options.hpp"
#include "emulator/machine/stop.hpp"

namespace damips {

class Engine;
struct Hardware;

class Machine {
public:
    // The program must outlive the machine.
    Machine(const Program& program, Host host, MachineOptions options = {});
    Machine(Program&&, Host, MachineOptions = {}) = delete;
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    // Back to the program's start, in microseconds: memory is reused, and text stays decoded.
    void reset();
    void reset(Host host, MachineOptions options);

    // Runs at most `budget` instructions. How a run is cut into budgets changes nothing that the guest can see.
    Stop run(std::uint64_t budget = unlimited);
    Stop run(Observer& observer, std::uint64_t budget = unlimited);

    // Replaces the interpreter for runs that have no observer.
    void use(std::unique_ptr<Engine> engine);

    // For a host's callback: ends the run after the current instruction.
    void pause(Stop stop = {.reason = StopReason::Paused});

    // Whether the last run ended by its budget, and not by pause() or anything that the guest did.
    [[nodiscard]] bool used_up_budget() const;

    [[nodiscard]] const Program& program() const;
    [[nodiscard]] const MachineOptions& options() const;
    [[nodiscard]] std::uint64_t steps() const;

    [[nodiscard]] Address pc() const;
    void set_pc(Address address);
    [[nodiscard]] Word get(Reg reg) const;
    void set(Reg reg, Word value);
    [[nodiscard]] Word cop0(unsigned number) const;

    [[nodiscard]] bool has_exited() const;
    [[nodiscard]] bool in_delay_slot() const;
    [[nodiscard]] std::uint64_t bytes_printed() const;

    // As it is in memory. A guest that presents its frames may be halfway through drawing one.
    [[nodiscard]] Bitmap bitmap() const;
    [[nodiscard]] bool presents_frames() const;

    // Whether an address lies in memory for code, and whether an instruction has been put there.
    [[nodiscard]] bool is_text(Address address) const;
    [[nodiscard]] bool holds_instruction(Address address) const;

    // Access from outside, which no device or observer sees. Each fails unless all the bytes exist.
    [[nodiscard]] std::optional<std::string> read_bytes(Address address, std::uint32_t size) const;
    [[nodiscard]] std::optional<Word> read_word(Address address) const;
    [[nodiscard]] std::optional<std::string_view> read_string(Address address) const;  // Until the next run.
    bool write_bytes(Address address, std::string_view bytes);

    // The insides (hardware.hpp), for engines and analyses. Front ends keep to the above.
    [[nodiscard]] Hardware& hardware() { return *hardware_; }
    [[nodiscard]] const Hardware& hardware() const { return *hardware_; }

private:
    std::unique_ptr<Hardware> hardware_;
    std::unique_ptr<Engine> engine_;
    std::uint64_t steps_to_interpret_ = unlimited;  // Before the engine's next turn.
};

}  // namespace damips
