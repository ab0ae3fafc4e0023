#include <random>

#include "emulator/isa/instruction.hpp"
#include "tests/support/catch.hpp"

namespace damips {

TEST_CASE("no word belongs to two rows") {
    for (const Instruction& a : instructions()) {
        REQUIRE((a.match & ~a.mask) == 0);
        for (const Instruction& b : instructions()) {
            if (a.op != b.op && ((a.match ^ b.match) & a.mask & b.mask) == 0) FAIL(a.mnemonic << " and " << b.mnemonic);
        }
    }
}

TEST_CASE("a row is found whatever its operands are") {
    std::mt19937 random(1);
    for (const Instruction& row : instructions()) {
        for (int i = 0; i < 20; ++i) REQUIRE(identify(row.match | (static_cast<Word>(random()) & ~row.mask)) == &row);
    }
}

TEST_CASE("a branch reaches 128 KB either way, and a jump its own 256 MB") {
    CHECK(reaches(Operand::Branch, 0x400000, 0x420000));
    CHECK_FALSE(reaches(Operand::Branch, 0x400000, 0x420004));
    CHECK(reaches(Operand::Branch, 0x400000, 0x3e0004));
    CHECK_FALSE(reaches(Operand::Branch, 0x400000, 0x3e0000));
    CHECK(reaches(Operand::Jump, 0x400000, 0x0ffffffc));
    CHECK_FALSE(reaches(Operand::Jump, 0x400000, 0x10000000));
}

TEST_CASE("registers are read by name and by number") {
    for (unsigned i = 0; i < 64; ++i) CHECK(parse_register(name_of(gpr(i))) == gpr(i));
    CHECK(parse_register("$29") == Reg::Sp);
    CHECK(parse_register("$S8") == Reg::Fp);
    for (const char* wrong : {"$", "$32", "$t10", "$f32", "$v2", "$-1", "$f"}) CHECK_FALSE(parse_register(wrong));
}

}  // namespace damips
