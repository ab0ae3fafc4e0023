/* Compiler output: quicksort through a comparison function, a hash table, and an edit distance. */
#include <stdint.h>

enum { item_count = 500, slot_count = 1024, text_length = 40 };

static uint32_t items[item_count];

static int ascending(uint32_t a, uint32_t b) { return a < b; }
static int (*volatile order)(uint32_t, uint32_t) = ascending;

static void quicksort(int low, int high) {
    if (low >= high) return;
    const uint32_t pivot = items[(low + high) / 2];
    int i = low, j = high;
    while (i <= j) {
        while (order(items[i], pivot)) i++;
        while (order(pivot, items[j])) j--;
        if (i > j) break;
        const uint32_t item = items[i];
        items[i++] = items[j];
        items[j--] = item;
    }
    quicksort(low, j);
    quicksort(i, high);
}

/* A slot is taken if it holds this round's number, so the table needs no clearing. */
static uint32_t count_collisions(int round) {
    static int slots[slot_count];
    uint32_t collisions = 0;
    for (int i = 0; i < item_count; i++) {
        uint32_t slot = items[i] * 2654435761u >> 22;
        for (; slots[slot] == round; slot = (slot + 1) % slot_count) collisions++;
        slots[slot] = round;
    }
    return collisions;
}

static int least(int a, int b) { return a < b ? a : b; }

static uint32_t edit_distance(const uint32_t* a, const uint32_t* b) {
    short row[text_length + 1];
    for (int j = 0; j <= text_length; j++) row[j] = (short)j;
    for (int i = 0; i < text_length; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < text_length; j++) {
            const int replace = diagonal + (a[i] % 5 != b[j] % 5);
            diagonal = row[j + 1];
            row[j + 1] = (short)least(replace, least(diagonal, row[j]) + 1);
        }
    }
    return (uint32_t)row[text_length];
}

uint32_t kernel(int count) {
    uint32_t sum = 0, seed = 12345;
    for (; count > 0; count--) {
        for (int i = 0; i < item_count; i++) items[i] = (seed = seed * 1103515245u + 12345) >> 8;
        quicksort(0, item_count - 1);
        sum += items[item_count / 2] + count_collisions(count) + edit_distance(items, items + text_length);
    }
    return sum;
}
