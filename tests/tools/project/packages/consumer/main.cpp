#include <cstdio>
#include <damips/damips.hpp>

int main() {
    auto program = damips::assemble("main: li $v0, 5\n syscall\n mul $a0, $v0, $v0\n li $v0, 1\n syscall\n jr $ra");
    damips::Machine machine(program);
    machine.give_input("12\n");
    const damips::Stop stop = machine.run();
    std::printf("printed %s, $a0 is %u, status %d\n", machine.output().c_str(), machine.get("$a0"), stop.exit_status);
}
