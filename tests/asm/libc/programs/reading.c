// scanf, sscanf and the other ways to read. The input is in the test.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "dice.h"

static void try_numbers(const char* text) {
    static const char* const formats[] = {"%lld%n", "%lli%n", "%llx%n", "%llo%n", "%3lld%n", " %*c%llu%n"};
    long long number = 7;
    double real = 7;
    float single = 7;
    int used = -1;
    int count = sscanf(text, PICK(formats), &number, &used);
    printf("'%s' %d %lld %d", text, count, number, used);
    count = sscanf(text, "%lf%n", &real, &used) + sscanf(text, "%f", &single);
    printf(" %d %a %a %d", count, real, single, used);
    static const int bases[] = {0, 2, 8, 10, 16, 36};
    char* end;
    number = strtoll(text, &end, PICK(bases));
    printf(" %lld %d", number, (int)(end - text));
    real = strtod(text, &end);
    printf(" %a %d %d\n", real, (int)(end - text), atoi(text));
}

int main(void) {
    static const char* const starts[] = {"", "", " ", "\t\n", "-", "+", "0", "-0", ".", "z"};
    static const char* const ends[] = {"", " 5", ".25", "e3", ".5E-2x", "f", ",", "-1"};
    char text[64], word[32] = "", rest[32] = "";
    for (int i = 0; i < 600; ++i) {
        const char* start = PICK(starts);
        const int bits = roll(1000000);
        const int number = bits >> roll(24);
        sprintf(text, "%s%.0d%s", start, number, PICK(ends));
        try_numbers(text);
    }
    static const char* const limits[] = {"9223372036854775807",
                                         "9223372036854775808",
                                         "-9223372036854775808",
                                         "-9223372036854775809",
                                         "18446744073709551616",
                                         "-1",
                                         "0x1F",
                                         "0xg"};
    for (int i = 0; i < 8; ++i) {
        errno = 0;
        printf("%lld ", strtoll(limits[i], NULL, 0));
        printf("%d ", errno == ERANGE);
        printf("%llu\n", strtoull(limits[i], NULL, 0));
    }
    int a = 0, b = 0, c = 0, d = 0;
    short half = 0;
    char byte = 0, letter = 0;
    double real = 0;
    printf("%d ", sscanf("ab-]c1,two three% 0x1f -inf", "%[]a-c-]%*d,%[^%]%% %i%lf", word, rest, &a, &real));
    printf("%s|%s|%d|%f %ld\n", word, rest, a, real, strtol(" -2147483648", NULL, 10));

    printf("%d ", scanf("%d%d%d%d%hd%hhd %c", &a, &b, &c, &d, &half, &byte, &letter));
    printf("%d %d %d %d %d %d %c\n", a, b, c, d, half, byte, letter);
    printf("%d ", scanf("%d", &a));
    printf("%d ", scanf("%4s%s", word, rest));
    printf("%s %s %d\n", word, rest, getchar());
    while (fgets(text, 6, stdin) && text[0] != '.') fputs(text, stdout), putchar('|');
    ungetc('!', stdin);
    fwrite(text, 2, fread(text, 2, 2, stdin), stdout);
    for (int next; (next = getc(stdin)) != EOF;) printf("%d ", next);
    printf("%d ", feof(stdin) != 0);
    printf("%d ", scanf("%d", &a));
    printf("%d\n", fgets(text, 6, stdin) == NULL);
    return 0;
}
