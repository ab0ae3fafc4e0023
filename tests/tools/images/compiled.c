// What compilers emit for ordinary C. It is built for MIPS and for the host, and both must print the same.
#ifdef __mips__
#include "asm/examples/c/spim.h"
#else
#include <stdio.h>
static void print_int(int value) { printf("%d", value); }
static void print_char(char character) { putchar(character); }
#endif

struct __attribute__((packed)) Packed {
    char tag;
    int value;
    unsigned short low : 5, high : 9;
};

static volatile int seed = 7;
static volatile double reals[4] = {1.5, -2.25, 8.0, 0.125};
static float singles[64];
static volatile struct Packed packed = {1, 0x12345678, 9, 300};

static void show(long long value) {
    print_int((int)(value / 1000000007));
    print_char(' ');
    print_int((int)(value % 1000000007));
    print_char('\n');
}

__attribute__((noinline)) static int choose(int which, int value) {
    switch (which) {
        case 0:
            return value / seed;
        case 1:
            return value % seed;
        case 2:
            return __builtin_clz(value);
        case 3:
            return __builtin_popcount(value);
        case 4:
            return (int)__builtin_bswap32(value);
        case 5:
            return (signed char)value + (short)value;
        case 6:
            return (int)((unsigned)value >> 3 | (unsigned)value << 29);
        default:
            return value > 100 ? seed : value;
    }
}

__attribute__((noinline)) static double mix(const double* values, int index, double a, float b) {
    return values[index] * a + b - (a * a - values[index + 1]) + (a < b ? a : -(a * b + values[index]));
}

int main(void) {
    for (int i = 0; i < 8; ++i) show(choose(i + seed - 7, 123456789 + i));
    const double values[4] = {reals[0], reals[1], reals[2], reals[3]};
    for (int i = 0; i < 3; ++i) show((long long)(mix(values, i + seed - 7, reals[i], (float)reals[i + 1]) * 4096));
    for (int i = 1; i < 8; ++i) singles[i * seed] = singles[(i - 1) * seed] * 0.5f + (float)i;
    show((unsigned)(singles[seed * seed] * 1024));
    show((long long)((double)(0x123456789abULL * seed) / reals[2]));
    packed.value += seed;
    packed.high = packed.high + packed.low;
    show((long long)packed.value * packed.high);
    return seed;
}
