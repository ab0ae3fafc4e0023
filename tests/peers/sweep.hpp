// Every mnemonic and directive with every shape of operand, and what the real simulators make of them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "emulator/isa/registers.hpp"

namespace damips::sweep {

using Statements = std::vector<std::string>;

// The words that each statement placed. In a statement, `@` is a label of its own.
using Answers = std::map<std::string, std::vector<Word>>;

// Keeps the statements that a simulator accepts.
using Filter = std::function<Statements(const Statements&)>;

// Tries each shape with plain operands, and then each shape that is accepted with every edge value.
Statements accepted_instructions(const Filter& accepted);

// Each is followed by a byte that shows where it ended.
Statements directives();

// One program of all the statements, for a simulator to assemble.
std::string text_program(const Statements& statements);
std::string data_program(const Statements& statements);

// Which statement is on a line of either program.
std::size_t statement_on(std::size_t line);

// From the text of a text_program(). A jump's target is given as if its statement came first.
Answers text_answers(const Statements& statements, const std::vector<Word>& text);

// From the data of a data_program(), or from what it prints.
Answers data_answers(const Statements& statements, const std::vector<Word>& data);

Answers ask_spim_about_instructions();
Answers ask_spim_about_directives();
Answers ask_mars_about_instructions(const std::string& jar);
Answers ask_mars_about_directives(const std::string& jar);

}  // namespace damips::sweep
