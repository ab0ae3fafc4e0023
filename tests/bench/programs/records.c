// Sorts records with the C library's qsort, by name and by mark, and prints them with printf.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { count = 2000 };

typedef struct {
    char name[14];
    short year;
    int mark;
} Record;

static int by_name(const void* a, const void* b) { return strcmp(((const Record*)a)->name, ((const Record*)b)->name); }

static int by_mark(const void* a, const void* b) {
    const int difference = ((const Record*)b)->mark - ((const Record*)a)->mark;
    return difference != 0 ? difference : by_name(a, b);
}

int main(void) {
    static Record records[count];
    int repeats = 0;
    uint32_t state = 1;
    if (scanf("%d", &repeats) != 1) return 1;
    for (int round = 0; round < repeats; ++round) {
        for (int i = 0; i < count; ++i) {
            state = state * 1664525 + 1013904223;
            snprintf(records[i].name, sizeof records[i].name, "s%06x-%04d", state >> 8, i);
            records[i].year = (short)(1 + state % 5);
            records[i].mark = (int)(state >> 16) % 1000;
        }
        qsort(records, count, sizeof *records, by_name);
        printf("%s to %s\n", records[0].name, records[count - 1].name);
        qsort(records, count, sizeof *records, by_mark);
        for (int i = 0; i < count / 4; ++i)
            printf("%4d. %-14s year %d %6.1f%%\n", i + 1, records[i].name, records[i].year, records[i].mark / 10.0);
    }
    return 0;
}
