// printf on seeded formats.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "dice.h"

static void show(const char* format, ...) {
    char text[24];
    va_list arguments;
    va_start(arguments, format);
    printf("%s [", format);
    printf("] %d", vprintf(format, arguments));
    va_end(arguments);
    va_start(arguments, format);
    const int length = vsnprintf(text, 1 + roll(sizeof text), format, arguments);
    va_end(arguments);
    printf(" %d <%s>\n", length, text);
}

static double roll_real(void) {
    static const double edges[] = {0.0, -0.0, 0.5, 2.5, 999999.5, 1e-5, 0.0001, 1e308, 5e-324, 1.0 / 0.0, -1.0 / 0.0};
    return roll(3) == 0 ? PICK(edges) : (double)(int)roll_number() / 1000;
}

static void try_format(void) {
    static const char* const lengths[] = {"", "", "h", "hh", "ll", "j"};
    static const char letters[] = {'d', 'i', 'u', 'o', 'x', 'X', 's', 'c', 'f', 'e', 'E', 'g', 'G', 'a'};
    char format[32] = "%";
    char* end = format + 1;
    const char letter = PICK(letters);
    for (int flags = roll(4); flags > 0; --flags) *end++ = "-+ #0"[roll(5)];
    if (roll(2)) end += sprintf(end, "%d", 1 + roll(40));
    if (roll(2)) end += sprintf(end, ".%.0d", roll(25));
    const char* length = strchr("diuoxX", letter) ? PICK(lengths) : "";
    sprintf(end, "%s%c", length, letter);
    if (letter == 's') {
        show(format, "a string of some length" + roll(24));
    } else if (letter == 'c') {
        show(format, 'A' + roll(26));
    } else if (strchr("feEgGa", letter)) {
        show(format, roll_real());
    } else if (*length == 'l' || *length == 'j') {
        show(format, roll_number());
    } else {
        show(format, (int)roll_number());
    }
}

int main(void) {
    for (int i = 0; i < 3000; ++i) try_format();
    char text[64];
    int count = 0;
    printf("%*d|%-*d|%*d|%.*f|%.*d|%%|%p|%p%n\n", 5, 1, 4, 2, -4, 3, 2, 1.005, -1, 0, NULL, (void*)0x1234, &count);
    printf("%d %f %lld %d %g %s %zu %ld\n", count, 1.5, 1LL << 40, 3, 1e100, "x", sizeof text, -7L);
    printf("%f %d\n%.400f\n", 2.25, 1, 1e-300);
    fprintf(stdout, "%d %lld %d\n", 1, -1LL, 2);
    fprintf(stderr, "%f to the error stream\n", 0.1);
    printf("%d ", snprintf(text, sizeof text, "%f %d", 0.75, 9));
    printf("%s %d\n", text, snprintf(NULL, 0, "%s %d", text, 12345));
    return 3;
}
