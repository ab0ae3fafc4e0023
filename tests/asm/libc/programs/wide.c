// What compilers call by themselves for 64-bit numbers, and the mathematical functions.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "dice.h"

int main(void) {
    for (int i = 0; i < 1000; ++i) {
        const long long a = roll_number(), b = roll_number() | 1LL << roll(3);
        const unsigned long long u = a, v = b;
        const int n = roll(64);
        printf("%lld %lld %llu %llu %llx %llx %llx\n", a / b, a % b, u / v, u % v, u << n, u >> n, a >> n);
        // Just over halfway between two singles, where rounding twice goes wrong.
        const unsigned long long tie = (u >> 39 << 39) | (i & 1);
        printf("%a %a %a %a %a %a\n", (double)a, (double)u, (float)a, (float)u, (float)tie, (float)(long long)tie);
        const volatile double real = (double)a / 3;
        const volatile float single = (float)real;
        printf("%lld %lld %llu ", (long long)real, (long long)single, (unsigned long long)(fabs(real) * 5));
        printf("%a %a %d %lld ", sqrt(fabs(real)), sqrtf(fabsf(single)), abs((int)a / 2), llabs(a / 2));
        printf("%d %d %d %d %llx\n", __builtin_popcountll(u), __builtin_popcount((unsigned)u), __builtin_parityll(u),
               __builtin_ctzll(v), (unsigned long long)__builtin_bswap64(u));
    }
    return 0;
}
