// Every pseudo-instruction, with the words that SPIM and MARS give for it. Programs can see those words through
// label addresses and $at, so each dialect keeps its own.
//
// Operands                                           In an expansion
//   rd rs rt       a general register                  *            the mnemonic that was written
//   fd ft; dt      a float register; an even one       rd+1, -imm   the next register; arithmetic on a constant
//   cs             a coprocessor register              %hi %lo      halves that add up, for loads and stores
//   imm            any constant                        %upper %lo   halves that `ori` joins
//   simm uimm      a signed, unsigned 16-bit one       %shift       a shift count, modulo 32
//   upper          one whose low half is 0             %gp          the distance from $gp
//   sa             a shift count                       %constant    an address as a plain number
//   number         a float or an integer               %single      the bits of a float
//   label          a place in the code                 %double_lo   the low word of a double
//   address        a label or a constant               %double_hi   its high word
//   low_address    one that fits in 16 bits            name:        a place to branch to within the expansion
//   upper_address  one whose low half is 0
//   near           a label within reach of $gp
//   memory         any address, with or without a base
//   $zero, 0       just that
//
// A step may itself be a pseudo-instruction. Names that begin with `_` are steps that several rows share; programs
// cannot use them.
#include "tools/assembler/pseudo_instructions.hpp"

#include "emulator/isa/instruction.hpp"

#include <algorithm>
#include <array>

namespace damips {
namespace {

constexpr std::string_view loads = "lb lbu lh lhu lw lwl lwr ll";
constexpr std::string_view stores = "sb sh sw swl swr sc";
constexpr std::string_view transfers = "lb lbu lh lhu lw lwl lwr ll sb sh sw swl swr sc";
constexpr std::string_view comparisons = "seq sne sge sgeu sgt sgtu sle sleu";

// clang-format off
constexpr auto table = std::to_array<PseudoInstruction>({
    // Constants, addresses and moves.
    {"li", "rd, simm", "", "addiu rd, $zero, simm", ""},
    {"li", "rd, uimm", "ori rd, $zero, uimm", "=", ""},
    {"li", "rd, upper", "lui rd, %upper(upper)", "", ""},
    {"li", "rd, imm", "lui $at, %upper(imm); ori rd, $at, %lo(imm)", "=", "Load a constant"},
    {"li", "rd, address", "la rd, address", "=", ""},
    {"_set_at", "simm", "", "addi $at, $zero, simm", ""},
    {"_set_at", "imm", "li $at, imm", "lui $at, %upper(imm); ori $at, $at, %lo(imm)", ""},
    {"_set_at_wide", "imm", "li $at, imm", "lui $at, %upper(imm); ori $at, $at, %lo(imm)", ""},
    {"la", "rd, near", "addi rd, $gp, %gp(near)", "", ""},
    {"la", "rd, low_address", "li rd, %constant(low_address)", "=", ""},
    {"la", "rd, uimm", "li rd, uimm", "=", ""},
    {"la", "rd, upper_address", "lui rd, %upper(upper_address)", "", ""},
    {"la", "rd, address", "lui $at, %upper(address); ori rd, $at, %lo(address)", "=", "Load an address"},
    {"la", "rd, (rs)", "addi rd, rs, 0", "=", ""},
    {"la", "rd, simm(rs)", "addi rd, rs, simm", "", ""},
    {"la", "rd, uimm(rs)", "ori $at, $zero, uimm; add rd, rs, $at", "=", ""},
    {"la", "rd, upper_address(rs)", "lui $at, %upper(upper_address); add rd, rs, $at", "", ""},
    {"la", "rd, address(rs)", "lui $at, %upper(address); ori $at, $at, %lo(address); add rd, rs, $at", "=",
     "Load an address plus a register"},
    {"move", "rd, rs", "addu rd, $zero, rs", "=", "Copy a register"},
    {"nop", "", "sll $zero, $zero, 0", "=", "Do nothing"},
    {"ssnop", "", "sll $zero, $zero, 1", "=", "Do nothing, in a cycle of its own"},
    {"ehb", "", "sll $zero, $zero, 3", "=", "Wait for changes to coprocessor 0"},
    {"cfc0", "rt, cs", "mfc0 rt, cs", "=", "Read a coprocessor 0 register (MIPS I)"},
    {"ctc0", "rt, cs", "mtc0 rt, cs", "=", "Write a coprocessor 0 register (MIPS I)"},
    {"di ei", "", "* $zero", "=", "The same, without keeping the old Status"},
    {"lui", "rd, simm", "lui rd, %lo(simm)", "=", ""},

    // Arithmetic and logic.
    {"neg", "rd, rs", "sub rd, $zero, rs", "=", "Negate, trapping on overflow"},
    {"negu", "rd, rs", "subu rd, $zero, rs", "=", "Negate, wrapping on overflow"},
    {"not", "rd, rs", "nor rd, rs, $zero", "=", "Invert every bit"},
    {"abs", "rd, rd", "bgez rd, end; sub rd, $zero, rd; end:", "", ""},
    {"abs", "rd, rs", "move rd, rs; bgez rs, end; sub rd, $zero, rs; end:",
     "sra $at, rs, 31; xor rd, $at, rs; subu rd, rd, $at", "Absolute value"},
    {"add", "rd, rs, simm", "addi rd, rs, simm", "=", ""},
    {"addu", "rd, rs, simm", "addiu rd, rs, simm", "", ""},
    {"and", "rd, rs, uimm", "andi rd, rs, uimm", "=", ""},
    {"or", "rd, rs, uimm", "ori rd, rs, uimm", "=", ""},
    {"xor", "rd, rs, uimm", "xori rd, rs, uimm", "=", ""},
    {"slt", "rd, rs, simm", "slti rd, rs, simm", "=", ""},
    {"sltu", "rd, rs, simm", "sltiu rd, rs, simm", "=", ""},
    {"nor", "rd, rs, 0", "nor rd, rs, $zero", "", ""},
    {"add addu and or xor nor slt sltu", "rd, rs, imm", "_set_at_wide imm; * rd, rs, $at", "=",
     "The same, with a constant"},
    {"addi", "rd, rs, imm", "add rd, rs, imm", "=", "Add a 32-bit constant, trapping on overflow"},
    {"addiu", "rd, rs, imm", "addu rd, rs, imm", "=", "Add a 32-bit constant, wrapping on overflow"},
    {"andi", "rd, rs, imm", "and rd, rs, imm", "=", "And with a 32-bit constant"},
    {"ori", "rd, rs, imm", "or rd, rs, imm", "=", "Or with a 32-bit constant"},
    {"xori", "rd, rs, imm", "xor rd, rs, imm", "=", "Exclusive or with a 32-bit constant"},
    {"slti", "rd, rs, imm", "slt rd, rs, imm", "=", "Set if less than a 32-bit constant"},
    {"sltiu", "rd, rs, imm", "sltu rd, rs, imm", "=", "Set if less than a 32-bit constant, unsigned"},
    {"sub", "rd, rs, 0x80000000", "li $at, 0x80000000; sub rd, rs, $at", "", ""},
    {"sub subi", "rd, rs, imm", "add rd, rs, -imm", "_set_at imm; sub rd, rs, $at",
     "Subtract a constant, trapping on overflow"},
    {"subu subiu", "rd, rs, imm", "addu rd, rs, -imm", "_set_at_wide imm; subu rd, rs, $at",
     "Subtract a constant, wrapping on overflow"},
    {"add addu addi addiu sub subu and andi or ori xor xori nor slt slti sltu sltiu", "rd, imm", "* rd, rd, imm", "=",
     "The same, with the destination as first source"},

    // Shifts and rotations.
    {"sll", "rd, rt, rs", "sllv rd, rt, rs", "=", "Shift left by a register"},
    {"srl", "rd, rt, rs", "srlv rd, rt, rs", "=", "Shift right by a register, filling with zeros"},
    {"sra", "rd, rt, rs", "srav rd, rt, rs", "=", "Shift right by a register, keeping the sign"},
    {"sllv", "rd, rt, sa", "sll rd, rt, sa", "=", "Shift left by a constant"},
    {"srlv", "rd, rt, sa", "srl rd, rt, sa", "=", "Shift right by a constant, filling with zeros"},
    {"srav", "rd, rt, sa", "sra rd, rt, sa", "=", "Shift right by a constant, keeping the sign"},
    {"sllv srlv srav", "rd, sa", "* rd, rd, sa", "=", ""},
    {"rol", "rd, rt, rs", "negu $at, rs; srlv $at, rt, $at; sllv rd, rt, rs; or rd, rd, $at", "=",
     "Rotate left by a register"},
    {"ror", "rd, rt, rs", "negu $at, rs; sllv $at, rt, $at; srlv rd, rt, rs; or rd, rd, $at", "=",
     "Rotate right by a register"},
    {"rol", "rd, rt, sa", "srl $at, rt, %shift(-sa); sll rd, rt, sa; or rd, rd, $at", "=", "Rotate left"},
    {"ror", "rd, rt, sa", "sll $at, rt, %shift(-sa); srl rd, rt, sa; or rd, rd, $at", "=", "Rotate right"},

    // Multiplication and division.
    {"mulo mulou", "rd, rs, 0", "li rd, 0", "", ""},
    {"mulo", "$zero, rs, rt", "mult rs, rt", "", ""},
    {"mulou", "$zero, rs, rt", "multu rs, rt", "", ""},
    {"mulu", "rd, rs, rt", "multu rs, rt; mflo rd", "=", "Multiply, unsigned"},
    {"mulo", "rd, rs, rt", "mult rs, rt; mfhi $at; mflo rd; sra rd, rd, 31; beq $at, rd, ok; break; ok: mflo rd", "=",
     "Multiply, breaking on overflow"},
    {"mulou", "rd, rs, rt", "multu rs, rt; mfhi $at; beq $at, $zero, ok; break; ok: mflo rd", "=",
     "Multiply, unsigned, breaking on overflow"},
    {"mul mulu mulo mulou", "rd, rs, imm", "_set_at imm; * rd, rs, $at", "=", "The same, with a constant"},
    {"div rem", "$zero, rs, rt", "div rs, rt", "", ""},
    {"divu remu", "$zero, rs, rt", "divu rs, rt", "", ""},
    {"div divu", "rd, rs, rt", "bne rt, $zero, ok; break; ok: * rs, rt; mflo rd", "=",
     "Quotient, breaking on division by zero"},
    {"rem", "rd, rs, rt", "bne rt, $zero, ok; break; ok: div rs, rt; mfhi rd", "=",
     "Remainder, breaking on division by zero"},
    {"remu", "rd, rs, rt", "bne rt, $zero, ok; break; ok: divu rs, rt; mfhi rd", "=",
     "Unsigned remainder, breaking on division by zero"},
    {"div divu rem remu", "rd, rs, 0", "break", "", ""},
    {"div divu rem remu", "$zero, rs, imm", "_set_at imm; * $zero, rs, $at", "", ""},
    {"div divu", "rd, rs, imm", "_set_at imm; * rs, $at; mflo rd", "=", "Quotient of division by a constant"},
    {"rem", "rd, rs, imm", "_set_at imm; div rs, $at; mfhi rd", "=", "Remainder of division by a constant"},
    {"remu", "rd, rs, imm", "_set_at imm; divu rs, $at; mfhi rd", "=", "Unsigned remainder of division by a constant"},

    // Comparisons.
    {"seq", "rd, rs, rt", "beq rt, rs, same; li rd, 0; beq $zero, $zero, end; same: li rd, 1; end:",
     "subu rd, rs, rt; ori $at, $zero, 1; sltu rd, rd, $at", "Set if equal"},
    {"sne", "rd, rs, rt", "beq rt, rs, same; li rd, 1; beq $zero, $zero, end; same: li rd, 0; end:",
     "subu rd, rs, rt; sltu rd, $zero, rd", "Set if not equal"},
    {"sgt", "rd, rs, rt", "slt rd, rt, rs", "=", "Set if greater"},
    {"sgtu", "rd, rs, rt", "sltu rd, rt, rs", "=", "Set if greater, unsigned"},
    {"sge", "rd, rs, rt", "bne rt, rs, differ; li rd, 1; beq $zero, $zero, end; differ: slt rd, rt, rs; end:",
     "slt rd, rs, rt; ori $at, $zero, 1; subu rd, $at, rd", "Set if greater or equal"},
    {"sgeu", "rd, rs, rt", "bne rt, rs, differ; li rd, 1; beq $zero, $zero, end; differ: sltu rd, rt, rs; end:",
     "sltu rd, rs, rt; ori $at, $zero, 1; subu rd, $at, rd", "Set if greater or equal, unsigned"},
    {"sle", "rd, rs, rt", "bne rt, rs, differ; li rd, 1; beq $zero, $zero, end; differ: slt rd, rs, rt; end:",
     "slt rd, rt, rs; ori $at, $zero, 1; subu rd, $at, rd", "Set if less or equal"},
    {"sleu", "rd, rs, rt", "bne rt, rs, differ; li rd, 1; beq $zero, $zero, end; differ: sltu rd, rs, rt; end:",
     "sltu rd, rt, rs; ori $at, $zero, 1; subu rd, $at, rd", "Set if less or equal, unsigned"},
    {comparisons, "rd, rs, 0", "* rd, rs, $zero", "", ""},
    {comparisons, "rd, rs, imm", "_set_at imm; * rd, rs, $at", "=", "The same, with a constant"},

    // Branches and jumps.
    {"b", "label", "bgez $zero, label", "=", "Branch always"},
    {"bal", "label", "bgezal $zero, label", "=", "Branch and link"},
    {"beqz", "rs, label", "beq rs, $zero, label", "=", "Branch if zero"},
    {"bnez", "rs, label", "bne rs, $zero, label", "=", "Branch if not zero"},
    {"beqzl", "rs, label", "beql rs, $zero, label", "=", "Branch likely if zero"},
    {"bnezl", "rs, label", "bnel rs, $zero, label", "=", "Branch likely if not zero"},
    {"beq bne beql bnel", "rs, 0, label", "* $zero, rs, label", "", ""},
    {"beq bne beql bnel", "rs, imm, label", "_set_at imm; * $at, rs, label", "=", "The same, with a constant"},
    {"blt", "rs, rt, label", "slt $at, rs, rt; bnez $at, label", "=", "Branch if less"},
    {"bltu", "rs, rt, label", "sltu $at, rs, rt; bnez $at, label", "=", "Branch if less, unsigned"},
    {"bge", "rs, rt, label", "slt $at, rs, rt; beqz $at, label", "=", "Branch if greater or equal"},
    {"bgeu", "rs, rt, label", "sltu $at, rs, rt; beqz $at, label", "=", "Branch if greater or equal, unsigned"},
    {"bgt", "rs, rt, label", "blt rt, rs, label", "=", "Branch if greater"},
    {"bgtu", "rs, rt, label", "bltu rt, rs, label", "=", "Branch if greater, unsigned"},
    {"ble", "rs, rt, label", "bge rt, rs, label", "=", "Branch if less or equal"},
    {"bleu", "rs, rt, label", "bgeu rt, rs, label", "=", "Branch if less or equal, unsigned"},
    {"blt", "rs, imm, label", "slt $at, rs, imm; bnez $at, label", "=", "Branch if less than a constant"},
    {"bltu", "rs, imm, label", "sltu $at, rs, imm; bnez $at, label", "=", "Branch if less than a constant, unsigned"},
    {"bge", "rs, imm, label", "slt $at, rs, imm; beqz $at, label", "=", "Branch if at least a constant"},
    {"bgeu", "rs, imm, label", "sltu $at, rs, imm; beqz $at, label", "=", "Branch if at least a constant, unsigned"},
    // Both simulators add 1 to the constant below, which is wrong for the largest integer.
    {"bgt ble", "rs, 0x7fffffff, label", "_set_at 0x7fffffff; * rs, $at, label", "=", ""},
    {"bgt", "rs, simm, label", "", "_set_at simm; bgt rs, $at, label", ""},
    {"bgt", "rs, imm, label", "bge rs, imm+1, label", "_set_at_wide imm+1; bge rs, $at, label",
     "Branch if greater than a constant"},
    {"ble", "rs, simm, label", "", "addi $at, rs, -1; slti $at, $at, simm; bnez $at, label", ""},
    {"ble", "rs, imm, label", "blt rs, imm+1, label", "_set_at_wide imm+1; blt rs, $at, label",
     "Branch if at most a constant"},
    {"bgtu", "rs, imm, label", "_set_at imm; beq $at, rs, end; bgeu rs, $at, label; end:",
     "_set_at imm; bgtu rs, $at, label", "Branch if greater than a constant, unsigned"},
    {"bleu", "rs, imm, label", "_set_at imm; beq $at, rs, label; bltu rs, $at, label",
     "_set_at imm; bleu rs, $at, label", "Branch if at most a constant, unsigned"},
    {"j", "rs", "jr rs", "=", "Jump to the address in a register"},
    {"jr", "label", "j label", "=", ""},
    {"jal jalr", "rs", "jalr $ra, rs", "=", "Call the address in a register"},
    {"jal", "rd, rs", "jalr rd, rs", "=", "Call the address in rs, linking in rd"},
    {"jalr", "label", "jal label", "=", ""},

    // Loads and stores whose address does not fit in one instruction.
    {transfers, "rt, near", "* rt, %gp(near)($gp)", "", ""},
    {transfers, "rt, low_address", "* rt, low_address($zero)", "=", ""},
    {transfers, "rt, uimm", "", "li $at, uimm; * rt, 0($at)", ""},
    {transfers, "rt, uimm(rs)", "", "li $at, uimm; addu $at, $at, rs; * rt, 0($at)", ""},
    {loads, "rt, address", "lui $at, %hi(address); * rt, %lo(address)($at)", "=", "Load from a label"},
    {stores, "rt, address", "lui $at, %hi(address); * rt, %lo(address)($at)", "=", "Store at a label"},
    {transfers, "rt, address(rs)", "lui $at, %hi(address); addu $at, $at, rs; * rt, %lo(address)($at)", "=",
     "The same, at a label plus a register"},
    {"lwc1 swc1", "ft, near", "* ft, %gp(near)($gp)", "", ""},
    {"lwc1 swc1", "ft, low_address", "* ft, low_address($zero)", "=", ""},
    {"lwc1 swc1", "ft, address", "lui $at, %hi(address); * ft, %lo(address)($at)", "=", "The same, at a label"},
    {"lwc1 swc1", "ft, address(rs)", "lui $at, %hi(address); addu $at, $at, rs; * ft, %lo(address)($at)", "=",
     "The same, at a label plus a register"},
    {"ldc1 sdc1", "dt, near", "* dt, %gp(near)($gp)", "", ""},
    {"ldc1 sdc1", "dt, low_address", "* dt, low_address($zero)", "=", ""},
    {"ldc1 sdc1", "dt, address", "lui $at, %hi(address); * dt, %lo(address)($at)", "=", "The same, at a label"},
    {"ldc1 sdc1", "dt, address(rs)", "lui $at, %hi(address); addu $at, $at, rs; * dt, %lo(address)($at)", "=",
     "The same, at a label plus a register"},
    {"lwc2 swc2 ldc2 sdc2", "cs, near", "* cs, %gp(near)($gp)", "", ""},
    {"lwc2 swc2 ldc2 sdc2", "cs, low_address", "* cs, low_address($zero)", "=", ""},
    {"lwc2 swc2 ldc2 sdc2", "cs, address", "lui $at, %hi(address); * cs, %lo(address)($at)", "=", ""},
    {"lwc2 swc2 ldc2 sdc2", "cs, address(rs)", "lui $at, %hi(address); addu $at, $at, rs; * cs, %lo(address)($at)",
     "=", ""},

    // Pairs and unaligned data. Given an offset, however small, MARS reaches the later address through $at.
    {"ld", "rt, (rs)", "", "lw rt, 0(rs); lw rt+1, 4(rs)", ""},
    {"ld", "rt, simm(rs)", "",
     "lw rt, simm(rs); lui $at, %hi(simm+4); addu $at, $at, rs; lw rt+1, %lo(simm+4)($at)", ""},
    {"ld", "rt, memory", "lw rt, memory; lw rt+1, memory+4", "=", "Load a pair of registers"},
    {"sd", "rt, (rs)", "", "sw rt, 0(rs); sw rt+1, 4(rs)", ""},
    {"sd", "rt, simm(rs)", "",
     "sw rt, simm(rs); lui $at, %hi(simm+4); addu $at, $at, rs; sw rt+1, %lo(simm+4)($at)", ""},
    {"sd", "rt, memory", "sw rt, memory; sw rt+1, memory+4", "=", "Store a pair of registers"},
    {"ulw", "rt, (rs)", "", "lwl rt, 3(rs); lwr rt, 0(rs)", ""},
    {"ulw", "rt, simm(rs)", "",
     "lui $at, %hi(simm+3); addu $at, $at, rs; lwl rt, %lo(simm+3)($at); lwr rt, simm(rs)", ""},
    {"ulw", "rt, memory", "lwl rt, memory+3; lwr rt, memory", "=", "Load an unaligned word"},
    {"usw", "rt, (rs)", "", "swl rt, 3(rs); swr rt, 0(rs)", ""},
    {"usw", "rt, simm(rs)", "",
     "lui $at, %hi(simm+3); addu $at, $at, rs; swl rt, %lo(simm+3)($at); swr rt, simm(rs)", ""},
    {"usw", "rt, memory", "swl rt, memory+3; swr rt, memory", "=", "Store an unaligned word"},
    {"_lb_next", "rt, (rs)", "", "lb rt, 1(rs)", ""},
    {"_lb_next", "rt, simm(rs)", "", "lui $at, %hi(simm+1); addu $at, $at, rs; lb rt, %lo(simm+1)($at)", ""},
    {"_lb_next", "rt, memory", "lb rt, memory+1", "=", ""},
    {"_lbu_next", "rt, (rs)", "", "lbu rt, 1(rs)", ""},
    {"_lbu_next", "rt, simm(rs)", "", "lui $at, %hi(simm+1); addu $at, $at, rs; lbu rt, %lo(simm+1)($at)", ""},
    {"_lbu_next", "rt, memory", "lbu rt, memory+1", "=", ""},
    {"_sb_next", "rt, (rs)", "", "sb rt, 1(rs)", ""},
    {"_sb_next", "rt, simm(rs)", "", "lui $at, %hi(simm+1); addu $at, $at, rs; sb rt, %lo(simm+1)($at)", ""},
    {"_sb_next", "rt, memory", "sb rt, memory+1", "=", ""},
    {"ulh", "rt, memory", "_lb_next rt, memory; lbu $at, memory; sll rt, rt, 8; or rt, rt, $at", "=",
     "Load an unaligned halfword"},
    {"ulhu", "rt, memory", "_lbu_next rt, memory; lbu $at, memory; sll rt, rt, 8; or rt, rt, $at", "=",
     "Load an unaligned halfword, unsigned"},
    {"ush", "rt, memory", "sb rt, memory; ror rt, rt, 8; _sb_next rt, memory; rol rt, rt, 8", "=",
     "Store an unaligned halfword"},

    // What GNU `as` gives instead, in a file that was written for it.
    {"_gnu_li _gnu_la", "rd, simm", "addiu rd, $zero, simm", "", ""},
    {"_gnu_li _gnu_la", "rd, uimm", "ori rd, $zero, uimm", "", ""},
    {"_gnu_li _gnu_la", "rd, upper", "lui rd, %upper(upper)", "", ""},
    {"_gnu_li", "rd, imm", "lui rd, %upper(imm); ori rd, rd, %lo(imm)", "", ""},
    {"_gnu_la", "rd, address", "lui rd, %hi(address); addiu rd, rd, %lo(address)", "", ""},
    {"_gnu_ror", "rd, rt, sa", "rotr rd, rt, sa", "", ""},
    {"_gnu_ror", "rd, rt, rs", "rotrv rd, rt, rs", "", ""},
    {"_gnu_rol", "rd, rt, sa", "rotr rd, rt, %shift(-sa)", "", ""},
    {"_gnu_trunc.w.s", "fd, ft, rs", "trunc.w.s fd, ft", "", ""},
    {"_gnu_trunc.w.d", "fd, dt, rs", "trunc.w.d fd, dt", "", ""},

    // Floating point.
    {"l.s", "ft, (rs)", "", "lwc1 ft, 0(rs)", ""},
    {"l.s", "ft, simm(rs)", "", "lui $at, 0; addu $at, $at, rs; lwc1 ft, simm($at)", ""},
    {"l.s", "ft, memory", "lwc1 ft, memory", "=", "Load a float"},
    {"s.s", "ft, (rs)", "", "swc1 ft, 0(rs)", ""},
    {"s.s", "ft, simm(rs)", "", "lui $at, 0; addu $at, $at, rs; swc1 ft, simm($at)", ""},
    {"s.s", "ft, memory", "swc1 ft, memory", "=", "Store a float"},
    {"l.d", "dt, (rs)", "", "ldc1 dt, 0(rs)", ""},
    {"l.d", "dt, simm(rs)", "", "lui $at, 0; addu $at, $at, rs; ldc1 dt, simm($at)", ""},
    {"l.d", "dt, memory", "ldc1 dt, memory", "=", "Load a double"},
    {"s.d", "dt, (rs)", "", "sdc1 dt, 0(rs)", ""},
    {"s.d", "dt, simm(rs)", "", "lui $at, 0; addu $at, $at, rs; sdc1 dt, simm($at)", ""},
    {"s.d", "dt, memory", "sdc1 dt, memory", "=", "Store a double"},
    {"li.s", "fd, number", "li $at, %single(number); mtc1 $at, fd", "=", "Load a float constant"},
    {"li.d", "fd, number", "li $at, %double_lo(number); mtc1 $at, fd; li $at, %double_hi(number); mtc1 $at, fd+1", "=",
     "Load a double constant"},
    {"mfc1.d", "rt, cs", "mfc1 rt, cs; mfc1 rt+1, cs+1", "=", "Copy a double to a pair of registers"},
    {"mtc1.d", "rt, cs", "mtc1 rt, cs; mtc1 rt+1, cs+1", "=", "Copy a pair of registers to a double"},

    // mipsy's. It takes a constant for either source.
    {"push", "rs", "addiu $sp, $sp, -4; sw rs, 0($sp)", "=", "Put a register on the stack (mipsy)"},
    {"pop", "rd", "lw rd, 0($sp); addiu $sp, $sp, 4", "=", "Take a register off the stack (mipsy)"},
    {"begin", "", "push $fp; move $fp, $sp", "=", "Save $fp and start a stack frame (mipsy)"},
    {"end", "", "addiu $sp, $fp, 4; lw $fp, 0($fp)", "=", "Drop the frame that `begin` started (mipsy)"},
    {"copy", "rd, rs", "move rd, rs", "=", "Copy a register (mipsy)"},
    {"incr", "rd", "addiu rd, rd, 1", "=", "Add 1 (mipsy)"},
    {"decr", "rd", "addiu rd, rd, -1", "=", "Subtract 1 (mipsy)"},
    {"zeb", "rd, rs", "andi rd, rs, 0xff", "=", "Keep the low byte (mipsy)"},
    {"zeh", "rd, rs", "andi rd, rs, 0xffff", "=", "Keep the low halfword (mipsy)"},
    {"mod", "rd, rs, rt", "div rs, rt; mfhi rd", "=", "Remainder (mipsy)"},
    {"modu", "rd, rs, rt", "divu rs, rt; mfhi rd", "=", "Unsigned remainder (mipsy)"},
    {"mod modu", "rd, rs, imm", "li $at, imm; * rd, rs, $at", "=", "The same, with a constant"},
    {"add addu sub subu and or xor nor slt sltu mul div divu rem remu mod modu sll srl sra sllv srlv srav",
     "rd, imm, rt", "li $at, imm; * rd, $at, rt", "=", ""},
    {comparisons, "rd, imm, rt", "li $at, imm; * rd, $at, rt", "=", ""},
    {"beq bne blt bltu bge bgeu bgt bgtu ble bleu", "imm, rt, label", "li $at, imm; * $at, rt, label", "=", ""},
    {"mult multu tge tgeu tlt tltu teq tne", "rs, imm", "li $at, imm; * rs, $at", "=", ""},
    {"mult multu div divu tge tgeu tlt tltu teq tne", "imm, rt", "li $at, imm; * $at, rt", "=", ""},
    {"mthi mtlo", "imm", "li $at, imm; * $at", "=", ""},
});
// clang-format on

}  // namespace

std::span<const PseudoInstruction> pseudo_instructions() { return table; }

bool is_mipsy_word(std::string_view name) {
    return name == "push" || name == "pop" || name == "begin" || name == "end" || name == "copy" || name == "incr" ||
           name == "decr" || name == "zeb" || name == "zeh" || name == "mod" || name == "modu";
}

const std::set<std::string, std::less<>>& mnemonics() {
    static const auto all = [] {
        std::set<std::string, std::less<>> names;
        for (const Instruction& row : instructions()) names.emplace(row.mnemonic);
        for (const PseudoInstruction& row : pseudo_instructions()) {
            for (const std::string_view name : names_of(row)) names.emplace(name);
        }
        return names;
    }();
    return all;
}

}  // namespace damips
