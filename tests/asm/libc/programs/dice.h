// Seeded numbers that are the same on every machine.
#pragma once

static unsigned long long dice_state = 88172645463325252ULL;

static inline unsigned long long roll_bits(void) {
    dice_state ^= dice_state << 13;
    dice_state ^= dice_state >> 7;
    dice_state ^= dice_state << 17;
    return dice_state;
}

static inline int roll(unsigned sides) { return (int)((unsigned)(roll_bits() >> 20) % sides); }

// Of any size and either sign, and often zero.
static inline long long roll_number(void) {
    const long long bits = (long long)roll_bits();
    return roll(12) == 0 ? 0 : bits >> roll(64);
}

#define PICK(list) (list)[roll(sizeof(list) / sizeof((list)[0]))]
