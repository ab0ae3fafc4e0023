// The damips library: assemble a MIPS32 program, run it, and look inside. This is its only header, and needs C++17.
// Nothing here touches a file or the terminal, and separate machines may run on separate threads.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damips {
namespace v1 {

using Word = std::uint32_t;
using Address = std::uint32_t;

inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

// Lines and columns count from 1. Line 0 is nowhere.
struct Place {
    std::string file{};
    unsigned line = 0;
    unsigned column = 0;
};

enum class Severity { Error, Warning };

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place{};
    std::string message{};
    std::string help{};
    std::string text{};  // All of it as the command prints it, with the source line and any notes.
};

struct Source {
    std::string name;
    std::string text;  // The file's bytes, as they were saved.
};

enum class Dialect { Auto, Spim, Mars, Mips32 };

struct AssemblyOptions {
    Dialect dialect = Dialect::Auto;
    std::string entry{};  // A label to start at, in place of the dialect's rule.
    bool delayed_branches = false;
    std::vector<Source> includes{};  // What `.include "NAME"` can find.
};

struct Label {
    std::string name;
    Address address = 0;
};

// The result of assembling. It never changes, and copies are cheap.
class Program {
public:
    [[nodiscard]] bool ok() const;  // Whether it has no errors, and so can run.
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;
    [[nodiscard]] std::string messages() const;  // The diagnostics as the command prints them.

    [[nodiscard]] std::vector<Label> labels() const;  // By address, without those of the start-up code.
    [[nodiscard]] std::optional<Address> address_of(std::string_view label) const;
    [[nodiscard]] Place place_of(Address address) const;  // The statement that made an instruction or a datum.

private:
    struct Parts;
    explicit Program(std::shared_ptr<const Parts> parts);
    friend Program assemble_sources(std::vector<Source> sources, const AssemblyOptions& options);
    friend class Machine;

    std::shared_ptr<const Parts> parts_;
};

// A mistake in the source is a diagnostic, never an exception. A lone text is named "program.s".
Program assemble(std::string text, const AssemblyOptions& options = {});
Program assemble_sources(std::vector<Source> sources, const AssemblyOptions& options = {});

struct RunOptions {
    std::string input{};
    bool wait_for_input = false;  // A read past the input stops with NeedsInput, and does not see the end of input.
    std::vector<std::string> arguments{};
    std::uint64_t random_seed = 0;

    std::uint64_t max_steps = unlimited;
    std::uint64_t max_output = 64U << 20;  // Bytes, like the next two.
    std::uint32_t max_data = 256U << 20;   // With the heap.
    std::uint32_t max_stack = 16U << 20;
    std::uint64_t max_eof_reads = 1000;
};

enum class StopReason {
    Exited,
    Fault,
    StepLimit,
    OutputLimit,
    ReadsPastEnd,
    NeedsInput,  // After this and the next, another run carries on.
    Paused,      // The steps that were asked for are done.
};

enum class FaultKind {
    Overflow,
    Unaligned,
    BadAddress,
    StackOverflow,
    HeapLimit,
    BadJump,  // Also running past the last instruction, or reaching an undefined label.
    BadInstruction,
    Trap,  // A trap instruction, or `break`.
    SystemCall,
};

struct Fault {
    FaultKind kind = FaultKind::Trap;
    Address pc = 0;       // The instruction to blame.
    Address address = 0;  // Of a bad access or jump.
};

struct Stop {
    StopReason reason = StopReason::Paused;
    int exit_status = 0;  // When Exited.
    std::optional<Fault> fault{};
    std::optional<Diagnostic> diagnostic{};  // For a fault or a limit: where, and the likely cause.
};

class Machine {
public:
    // Throws std::invalid_argument, with the program's messages, unless it is ok().
    explicit Machine(const Program& program, RunOptions options = {});
    Machine(Machine&& other) noexcept;
    Machine& operator=(Machine&& other) noexcept;
    ~Machine();

    // Runs at most `steps` machine instructions. How a run is cut up changes nothing that the program can see.
    Stop run(std::uint64_t steps = unlimited);
    Stop step() { return run(1); }

    // Back to the program's start, with no output. It is much quicker than making a new machine.
    void reset(RunOptions options = {});

    void give_input(std::string_view text);
    void end_input();
    [[nodiscard]] const std::string& output() const;
    [[nodiscard]] const std::string& error_output() const;  // What the program wrote to descriptor 2.

    [[nodiscard]] std::uint64_t steps() const;

    // A name is such as "$t0", "$8", "$f12", "$hi", "$lo" or "$pc", and may leave out the "$". Any other throws
    // std::invalid_argument. A floating-point register gives its bits.
    [[nodiscard]] Word get(std::string_view name) const;
    void set(std::string_view name, Word value);

    // Each fails unless all the bytes exist. A string ends before its NUL.
    [[nodiscard]] std::optional<Word> read_word(Address address) const;
    [[nodiscard]] std::optional<std::string> read_bytes(Address address, std::uint32_t size) const;
    [[nodiscard]] std::optional<std::string> read_string(Address address) const;
    [[nodiscard]] bool write_word(Address address, Word value);
    [[nodiscard]] bool write_bytes(Address address, std::string_view bytes);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace v1

// Not an inline namespace, since the library's insides have types of the same names, which must win there.
using namespace v1;

}  // namespace damips
