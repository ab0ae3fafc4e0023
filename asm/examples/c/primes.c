// Reads a limit, finds the primes below it, and prints their count, the largest and their mean.
//
//     mipsel-linux-gnu-gcc -O2 -g -static -nostdlib -ffreestanding start.S primes.c -lgcc -o primes
//     damips run primes
#include "spim.h"

int main(void) {
    print_string("Primes below:\n");
    const int limit = read_int();
    if (limit < 3) {
        print_string("There are none.\n");
        return 1;
    }

    char* composite = sbrk(limit);
    for (int number = 0; number < limit; ++number) composite[number] = 0;
    int count = 0;
    int largest = 0;
    long long sum = 0;
    for (int number = 2; number < limit; ++number) {
        if (composite[number]) continue;
        for (int multiple = 2 * number; multiple < limit; multiple += number) composite[multiple] = 1;
        ++count;
        largest = number;
        sum += number;
    }

    print_string("count ");
    print_int(count);
    print_string("\nlargest ");
    print_int(largest);
    print_string("\nmean ");
    print_double((double)sum / count);  // Converting 64 bits calls a helper in libgcc.
    print_char('\n');
    return 0;
}
