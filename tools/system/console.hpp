// The operating system's side of the standard streams, the terminal and Ctrl-C. Failures throw std::system_error.
#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "emulator/machine/host.hpp"

namespace damips::system {

// Makes a closed pipe an error rather than a signal, and gives the arguments in UTF-8, the program's name first.
std::vector<std::string> start_process(int argc, char** argv);

// Empty when it is not set.
std::string environment(const char* name);

bool input_is_terminal();
bool is_terminal(Stream stream);

// Whether standard output and standard error go to the same terminal, pipe or file.
bool streams_are_joined();

void write_stream(Stream stream, std::string_view bytes);

// Whether read_input would return at once. Both give up on an interruption.
bool wait_for_input();
bool wait_for_input(std::chrono::milliseconds most);

// Zero at the end of input.
std::size_t read_input(std::span<char> buffer);

// Whether the terminal gives each key as it is pressed, without echo. Its own mode comes back whenever a signal ends
// or suspends the process.
void set_single_keys(bool wanted);

// Cut short by an interruption.
void sleep(std::chrono::milliseconds time);

// From now on Ctrl-C, or a request to terminate, only sets interrupted(), so that the caller can save its work.
// A process that is still there a few seconds later ends anyway.
void catch_interruptions();
bool interrupted();

// Ctrl-C, or a request to terminate, waits until `work` has returned or thrown.
void without_interruption(const std::function<void()>& work);

// For a prompt: from now on Ctrl-C sets interrupted(), and never ends the process.
void catch_ctrl_c();

// Clears interrupted(), and returns what it was.
bool forget_ctrl_c();

// Ends the process as the interruption would have, so that a calling script stops too.
void end_if_interrupted();

}  // namespace damips::system
