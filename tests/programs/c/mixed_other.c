// The second file of mixed.c, with names of its own that are spelled alike.
static int table[4];
static unsigned sum = 9;
int shared = 11;

int chosen(void) { return 20; }

int twice(int x) {
    table[x & 3] += x;
    return 2 * x + table[1] + (int)sum++;
}
