// The string, memory and ctype functions on seeded text.
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "dice.h"

static int sign(int number) { return (number > 0) - (number < 0); }
static int place(const void* found, const char* text) { return found ? (int)((const char*)found - text) : -1; }

static void fill(char* text, int length) {
    for (int i = 0; i < length; ++i) text[i] = "abAB,\xe9"[roll(6)];
    text[length] = 0;
}

static void show(const char* bytes) {
    for (int i = 0; i < 40; ++i) putchar(bytes[i] ? bytes[i] : '_');
    puts("");
}

int main(void) {
    for (int i = 0; i < 300; ++i) {
        char a[16] = "", b[16] = "", out[40];
        fill(a, roll(14));
        fill(b, roll(4));
        const size_t n = roll(14);
        printf("%zu %zu %d %d %d %d %d ", strlen(a), strnlen(a, n), sign(strcmp(a, b)), sign(strncmp(a, b, n)),
               sign(strcasecmp(a, b)), sign(strncasecmp(a, b, n)), sign(memcmp(a, b, n)));
        printf("%d %d %d %d %d %zu %zu\n", place(strchr(a, *b), a), place(strrchr(a, *b), a), place(strstr(a, b), a),
               place(strpbrk(a, b), a), place(memchr(a, *b, n), a), strspn(a, b), strcspn(a, b));
        memset(out, '.', sizeof out);
        memset(out + roll(8), '#', n);
        strncpy(out + 25, b, n);
        show(out);
        strncat(strcat(strcpy(out, a), b), a, n);
        memcpy(out + 20 + roll(5), a, n);
        show(out);
        const int to = roll(9);
        memmove(out + to, out + roll(9), 2 * n);
        printf("%d ", place(stpcpy(out + 30, b), out));
        show(out);
        for (char* token = strtok(a, b); token; token = strtok(NULL, b)) printf("<%s>", token);
    }
    int (*volatile const functions[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph,
                                              islower, isprint, ispunct, isspace, isupper, isxdigit};
    int (*volatile const cases[])(int) = {toupper, tolower};
    for (int c = EOF; c < 256; ++c) {
        for (int i = 0; i < 12; ++i) putchar('0' + !!functions[i](c));
        printf(" %d%d%d%d%d%d", !isalnum(c), !isalpha(c), !isblank(c), !iscntrl(c), !isdigit(c), !isgraph(c));
        printf("%d%d%d%d%d%d", !islower(c), !isprint(c), !ispunct(c), !isspace(c), !isupper(c), !isxdigit(c));
        printf(" %d %d %d %d\n", toupper(c), tolower(c), cases[0](c), cases[1](c));
    }
    return 0;
}
