// SPIM's system calls as C functions. There is no C library, so these take the place of printf, scanf and malloc.
#pragma once

static inline long spim_call(long number, long first, long second) {
    register long v0 __asm__("$2") = number;
    register long a0 __asm__("$4") = first;
    register long a1 __asm__("$5") = second;
    __asm__ volatile("syscall" : "+r"(v0) : "r"(a0), "r"(a1) : "memory");
    return v0;
}

static inline void print_int(int value) { spim_call(1, value, 0); }
static inline void print_string(const char* text) { spim_call(4, (long)text, 0); }
static inline int read_int(void) { return spim_call(5, 0, 0); }
static inline void read_string(char* buffer, int size) { spim_call(8, (long)buffer, size); }
static inline void* sbrk(int size) { return (void*)spim_call(9, size, 0); }
static inline void print_char(char character) { spim_call(11, character, 0); }

static inline void print_double(double value) {
    register long v0 __asm__("$2") = 3;
    register double f12 __asm__("$f12") = value;
    __asm__ volatile("syscall" : : "r"(v0), "f"(f12));
}
