#include "tests/games/race/engine.hpp"

#include <algorithm>

#include "emulator/jit/jit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips::race {
namespace {

// Calls the function at $s0 and keeps its result in $s1. It then prints, which is when the host pauses the machine.
constexpr const char* driver = "driver: jalr $s0; move $s1, $v0; li $v0, 1; syscall; j driver\n";

SourceFile game_file(const std::string& name) { return {name, read_file(source_path("asm/race/" + name))}; }

Program assemble_engine() {
    Sources sources{SourceFile("driver.s", driver)};
    for (const char* name : {"rules.s", "match.s", "computer.s", "classic.s", "rearrange.s", "strong.s"}) {
        sources.push_back(game_file(name));
    }
    AssemblyOptions options{.dialect = Dialect::Mars};
    options.load_include = [](std::string_view path, const SourceFile&, std::string&) {
        return game_file(std::string(path));
    };
    Assembly assembly = assemble(std::move(sources), options);
    REQUIRE(assembly.diagnostics.empty());
    return std::move(assembly.program);
}

const Program& program() {
    static const Program assembled = assemble_engine();
    return assembled;
}

Address address_of(std::string_view label) {
    const Symbol* symbol = program().find_symbol(label);
    REQUIRE(symbol != nullptr);
    return symbol->address;
}

std::string bytes_of(const Board& board) {
    std::string bytes(64, '\2');
    for (const Square square : board.pieces('o')) bytes[index_of(square)] = 0;
    for (const Square square : board.pieces('x')) bytes[index_of(square)] = 1;
    return bytes;
}

}  // namespace

Word index_of(Square square) { return static_cast<Word>((8 - square.row) * 8 + square.column); }

Move path_of(Word move) {
    Move path;
    for (unsigned shift = 0; move != 0 && shift < 32; shift += 8) {
        const auto index = static_cast<int>(move >> shift & 255);
        if (index != 255) path.push_back({index % 8, 8 - index / 8});
    }
    return path;
}

Engine::Engine(Level level) : machine_(program(), {.output = this}) {
    use_engine(machine_, EngineChoice::Jit);
    REQUIRE(machine_.write_bytes(address_of("level"), std::string(1, static_cast<char>(level))));
    call("new_match");
}

void Engine::write(Stream /*stream*/, std::string_view /*bytes*/) { machine_.pause(); }

Word Engine::call(std::string_view function, Word a0, Word a1) {
    constexpr std::uint64_t budget = 100'000'000;
    machine_.set(Reg::S0, address_of(function));
    machine_.set(Reg::A0, a0);
    machine_.set(Reg::A1, a1);
    const std::uint64_t before = machine_.steps();
    REQUIRE(machine_.run(budget).reason == StopReason::Paused);
    most_steps_ = std::max(most_steps_, machine_.steps() - before);
    REQUIRE(most_steps_ < budget);
    return machine_.get(Reg::S1);
}

void Engine::set_position(const Board& board, char side_to_move) {
    REQUIRE(machine_.write_bytes(address_of("board"), bytes_of(board)));
    call("give_turn", side_to_move == 'x' ? 1 : 0);
}

std::vector<Move> Engine::listed_moves() const {
    std::vector<Move> moves;
    const Address list = address_of("moves");
    const Word count = machine_.read_word(address_of("move_count")).value_or(0);
    for (Word i = 0; i < count; ++i) moves.push_back(path_of(machine_.read_word(list + 4 * i).value_or(0)));
    return moves;
}

Move Engine::choose(const Board& board, char side) {
    return side == 'x' ? choose_for_x(board) : turned_round(choose_for_x(board.with_sides_swapped()));
}

Move Engine::choose_for_x(const Board& board) {
    set_position(board, 'x');
    Move move = path_of(call("computer_move"));
    REQUIRE(machine_.read_bytes(address_of("board"), 64).value_or("") == bytes_of(board));
    if (!(move.empty() ? board.moves('x').empty() : board.allows('x', move))) FAIL(board.drawn() << spell(move));
    return move;
}

}  // namespace damips::race
