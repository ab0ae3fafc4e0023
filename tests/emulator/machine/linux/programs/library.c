/* Ordinary uses of the C library, whose output is the same on any MIPS Linux. */
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static __thread int per_thread = 5;
static sigjmp_buf escape;
static volatile int zero;

static int ascending(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }
static void count(int number) { per_thread += number; }
static void leave(int number) { siglongjmp(escape, number); }

static void files(void) {
    char line[32] = "";
    struct stat status;
    FILE* file = fopen("a.txt", "w+");
    fputs("first\nsecond\n", file);
    fseek(file, -7, SEEK_END);
    printf("%ld ", ftell(file));
    printf("%s", fgets(line, sizeof line, file));
    fclose(file);
    file = fopen("a.txt", "a");
    fputs("42\n", file);
    fclose(file);
    printf("%d ", rename("a.txt", "b.txt"));
    printf("%d ", stat("b.txt", &status));
    printf("%ld %d\n", (long)status.st_size, S_ISREG(status.st_mode));
    printf("%.5s\n", (char*)mmap(NULL, 16, PROT_READ, MAP_PRIVATE, open("b.txt", O_RDONLY), 0));
    if (open("b.txt", O_WRONLY | O_CREAT | O_EXCL, 0600) < 0) puts(strerror(errno));
    if (fopen("a.txt", "r") == NULL) puts(strerror(errno));
    if (write(1, (void*)(long)(zero + 8), 4) < 0) puts(strerror(errno));
    if (close(99) < 0) puts(strerror(errno));
    freopen("b.txt", "r", stdin);
    printf("%d ", remove("b.txt"));
    printf("%s", fgets(line, sizeof line, stdin));
}

static void memory(void) {
    int* numbers = NULL;
    for (int size = 1; size <= 1 << 18; size *= 2) {
        numbers = realloc(numbers, size * sizeof *numbers);
        numbers[size - 1] = size;
    }
    printf("%d %d\n", numbers[1023], numbers[(1 << 17) - 1]);
    for (int i = 0; i < 500; ++i) numbers[i] = rand() % 1000;
    qsort(numbers, 500, sizeof *numbers, ascending);
    printf("%d %d\n", numbers[0], numbers[250]);
    free(numbers);
    for (int round = 0; round < 40; ++round) { /* More than the limit, unless it is given back. */
        char* block = calloc(40 << 20, 1);
        if (block[5000]++ != 0) puts("not cleared");
        free(block);
    }
}

static void signals(void) {
    signal(SIGUSR1, count);
    raise(SIGUSR1);
    raise(SIGUSR1);
    signal(SIGSEGV, leave);
    signal(SIGFPE, leave);
    signal(SIGTRAP, leave); /* QEMU's signal for a division by zero. */
    const int caught = sigsetjmp(escape, 1);
    printf("%d %d\n", per_thread, caught == SIGTRAP ? SIGFPE : caught);
    if (caught == 0) *(volatile int*)(long)zero = 1;
    if (caught == SIGSEGV) printf("%d\n", caught / zero);
}

static void floats(void) {
    static volatile double pairs[][2] = {{1, 4}, {1, 3}, {1, 0}, {0, 0}, {1e300, 1e-300}, {1e-300, 1e300}};
    for (int i = 0; i < 6; ++i) {
        feclearexcept(FE_ALL_EXCEPT);
        volatile double quotient = pairs[i][0] / pairs[i][1];
        const int flags = fetestexcept(FE_ALL_EXCEPT);
        printf("%g %x\n", quotient, flags);
    }
    printf("%.15g %.15g %ld\n", sin(pairs[1][1]), pow(pairs[1][1], 0.3), lrint(strtod("2.5", NULL)));
}

int main(int argc, char** argv) {
    int number = 0;
    const time_t moment = 1000000000;
    printf("Number: ");
    scanf("%d", &number);
    printf("%d %s %s", 2 * number, argv[argc - 1], asctime(gmtime(&moment)));
    files();
    memory();
    signals();
    floats();
    return 3;
}
