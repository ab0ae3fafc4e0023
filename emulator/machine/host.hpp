// Everything that a guest can reach outside its machine, in parts that a front end puts together.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "emulator/machine/devices/screen.hpp"
#include "emulator/machine/stop.hpp"

namespace damips {

struct Diagnostic;

enum class Stream { Output, Error };

enum class Input {
    Ready,
    Waiting,  // Nothing yet. A read stops the run with NeedsInput, and is tried again by the next run.
    End,
};

struct OpenMode {
    bool read = false;
    bool write = false;
    bool create = false;
    bool truncate = false;
    bool append = false;
    bool exclusive = false;
};

enum class SeekFrom { Start, Current, End };

// Handles are the host's own; the machine maps the guest's descriptors to them. Failure is nullopt or false.
class Files {
public:
    virtual ~Files() = default;
    virtual std::optional<int> open(std::string_view path, OpenMode mode) = 0;
    virtual std::optional<std::string> read(int handle, std::size_t most) = 0;
    virtual bool write(int handle, std::string_view bytes) = 0;
    virtual void close(int handle) = 0;

    // Only Linux programs ask for these. A seek gives the new position.
    virtual std::optional<std::uint64_t> seek(int /*handle*/, std::int64_t /*offset*/, SeekFrom /*from*/) {
        return std::nullopt;
    }
    virtual bool remove(std::string_view /*path*/) { return false; }
    virtual bool rename(std::string_view /*from*/, std::string_view /*to*/) { return false; }
};

// Each base class is also the part that a host has unless it is given another. This one drops what is printed.
class OutputSink {
public:
    virtual ~OutputSink() = default;

    // Called for every print, so a sink should buffer.
    virtual void write(Stream /*stream*/, std::string_view /*bytes*/) {}
};

// This one has no input.
class InputSource {
public:
    virtual ~InputSource() = default;

    // Appends the next line, with its newline, to `input`; a last or very long line may come in parts without one.
    // The machine asks only when the guest needs a byte that it does not hold, so a source sees where each line is
    // read.
    virtual Input read_line(std::string& /*input*/) { return Input::End; }

    // The same for the memory-mapped keyboard, which the guest polls: a terminal should give single keys, and answer
    // Waiting rather than wait.
    virtual Input poll_keys(std::string& input) { return read_line(input); }

    // Whether read_line would return at once. A read of descriptor 0 takes further lines only while this holds.
    virtual bool has_input_ready() { return false; }
};

// Time and chance. This one gives the same on every run.
class Clock {
public:
    virtual ~Clock() = default;

    // Milliseconds since 1970. Without it, time is made from the step count and the sleeps.
    virtual std::optional<std::uint64_t> real_time() { return std::nullopt; }
    virtual void sleep(std::uint32_t /*milliseconds*/) {}

    // For a generator that the guest did not seed.
    virtual std::uint64_t random_seed() { return 0; }
};

// Pitch, instrument and volume are General MIDI's, from 0 to 127.
struct MidiNote {
    std::uint8_t pitch = 60;
    std::uint32_t milliseconds = 1000;
    std::uint8_t instrument = 0;
    std::uint8_t volume = 100;

    bool operator==(const MidiNote&) const = default;
};

// This one is silent.
class Speaker {
public:
    virtual ~Speaker() = default;

    // Starts the note, over any that still sound, and returns at once.
    virtual void play(const MidiNote& /*note*/) {}
};

// The base classes have no state, so one of each serves every machine.
template <class Part>
Part* default_part() {
    static Part part;  // NOLINT(bugprone-dynamic-static-initializers): it has nothing to initialise.
    return &part;
}

// The parts must outlive the machine.
struct Host {
    InputSource* input = default_part<InputSource>();
    OutputSink* output = default_part<OutputSink>();
    Clock* clock = default_part<Clock>();
    Files* files = nullptr;
    Screen* screen = nullptr;                          // MachineOptions::display says where its bitmap is.
    std::function<void(const Fault&)> on_exception{};  // A fault is being passed to the guest's handler.
    Speaker* speaker = default_part<Speaker>();
    std::function<void(const Diagnostic&)> on_note{};  // Something that the user should know, though the run goes on.
};

}  // namespace damips
