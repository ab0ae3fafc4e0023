// Uses what makes a compiler write unusual assembly, and folds the results into the exit status.
struct __attribute__((packed)) Packed {
    char tag;
    int value;
    short half;
    long long wide;
};

struct Packed packed = {1, 77, -3, -5000000000LL};
static int table[20000];
int small = 3;
volatile double ratio = 1.5;
volatile float scale = -2.25F;
static const char* const words[] = {"one", "t\two", "thr\200e"};
static unsigned sum;

extern int shared;
int twice(int x);

static void fold(unsigned value) { sum = (sum << 5 | sum >> 27) * 31 + value; }

__attribute__((constructor)) static void before_main(void) { small += 4; }
__attribute__((weak, noinline)) int chosen(void) { return 1; }

__attribute__((noinline)) static int pick(int which, int x) {
    static int calls;
    switch (which) {
        case 0:
            return x / small;
        case 1:
            return x % (small + ++calls);
        case 2:
            return (int)(ratio * x);
        case 3:
            return scale < x ? -1 : 0x12345678;
        case 4:
            return packed.value + packed.half + (int)(packed.wide >> 20);
        case 5:
            return (unsigned char)words[x % 3][x % 4];
        case 6:
            return (int)(unsigned)(ratio * 2e9);
        default:
            return twice(x);
    }
}

struct Bits {
    unsigned low : 3;
    unsigned high : 9;
};

static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

int main(int argc, char** argv) {
    int (*volatile function)(int) = fibonacci;
    for (int i = 0; i < 40; ++i) table[i * 499] = pick(i % 8, i * 37 + argc);
    for (int i = 0; i < 40; ++i) fold(table[i * 499]);
    fold(function(10) + shared + chosen() + (argv[argc] == 0));
    struct Bits bits;
    bits.low = 1;
    bits.high = argc;
    fold(bits.low + bits.high);
    return 1 + sum % 59;
}
