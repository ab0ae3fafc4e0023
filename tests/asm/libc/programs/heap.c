// malloc and its kin, qsort and rand. In all it asks for far more memory than the test allows at one time.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"

struct Item {
    char key, name[2];
};

static int by_value(const void* a, const void* b) { return *(const int*)a - *(const int*)b; }
static int by_key(const void* a, const void* b) { return ((const struct Item*)a)->key - ((const struct Item*)b)->key; }

static void churn(void) {
    static unsigned char* blocks[100];
    static int sizes[100];
    for (int round = 0; round < 6000; ++round) {
        const int i = roll(100);
        const int size = 1 + roll(1 << roll(13));
        for (int at = 0; at < sizes[i]; at += 7) assert(blocks[i][at] == i);
        if (roll(2)) {
            blocks[i] = realloc(blocks[i], size);
            for (int at = 0; at < sizes[i] && at < size; at += 7) assert(blocks[i][at] == i);
        } else {
            free(blocks[i]);
            blocks[i] = calloc(size, 1);
            for (int at = 0; at < size; at += 7) assert(blocks[i][at] == 0);
        }
        assert((size_t)blocks[i] % 8 == 0);
        memset(blocks[i], i, sizes[i] = size);
    }
    for (int i = 0; i < 100; ++i) free(blocks[i]);
    // Only blocks that are joined again can serve ever larger requests.
    for (int size = 1000; size < 600000; size += 1000) {
        char* volatile block = malloc(size);
        block[size - 1] = 1;
        free(block);
    }
}

int main(void) {
    churn();
    volatile size_t huge = (size_t)-1;
    void* volatile refused[] = {malloc(huge), calloc(huge / 2, 4)};
    printf("%d %d %s %s %d\n", !refused[0], !refused[1], strdup("copy"), strndup("shorter", 5), rand());
    for (unsigned seed = 0; seed < 12; ++seed) {
        srand(seed * 0x20000001U);
        int values[64];
        const int count = roll(64);
        for (int i = 0; i < count; ++i) values[i] = rand() % 100;
        qsort(values, count, sizeof values[0], by_value);
        for (int i = 0; i < count; ++i) printf("%d ", values[i]);
        for (int key = 0; key < 100; ++key) putchar(bsearch(&key, values, count, sizeof key, by_value) ? '+' : '-');
        printf(" %d\n", rand());
    }
    struct Item items[26];
    for (int i = 0; i < 26; ++i) items[i] = (struct Item){i * 7 % 26, {'a' + i, 0}};
    qsort(items, 26, sizeof items[0], by_key);
    for (int i = 0; i < 26; ++i) fputs(items[i].name, stdout);
    exit(5);
}
