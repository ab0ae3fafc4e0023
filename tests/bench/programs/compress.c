// Packs made-up text with LZ77 and Huffman codes, unpacks it again, and prints a checksum of the packed bytes.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { text_size = 1 << 16, window = 1 << 12, shortest = 3, longest = 66, symbols = 256 + longest + 1 };

typedef struct {
    uint16_t symbol;  // A byte, or 256 and a length.
    uint16_t distance;
} Token;

typedef struct {
    uint32_t weight;
    int parent;
    int child[2];
} Node;

typedef struct {
    uint8_t* bytes;
    size_t bit;
} Bits;

static uint32_t next_random(uint32_t* state) { return (*state = *state * 1664525 + 1013904223) >> 16; }

static void make_text(char* text, uint32_t seed) {
    static const char* const words[] = {"the ",  "stack ",  "grows ", "down ",    "and ",     "each ",
                                        "call ", "saves ",  "its ",   "return ",  "address ", "in ",
                                        "a ",    "frame. ", "loop\n", "register "};
    for (size_t at = 0; at < text_size;) {
        const char* word = words[next_random(&seed) % 16];
        if (next_random(&seed) % 8 == 0) text[at++] = (char)('0' + next_random(&seed) % 10);
        while (*word != '\0' && at < text_size) text[at++] = *word++;
    }
}

static size_t find_matches(const uint8_t* text, Token* tokens) {
    static int head[window];
    static int earlier[window];
    memset(head, 0xff, sizeof head);
    size_t count = 0;
    for (int at = 0, covered = 0; at < text_size; ++at) {
        const int hash = at + 2 < text_size ? (text[at] * 961 + text[at + 1] * 31 + text[at + 2]) % window : 0;
        int best = 0;
        int distance = 0;
        for (int from = head[hash], tries = 8; at == covered && from >= 0 && at - from < window && tries-- > 0;
             from = earlier[from % window]) {
            int length = 0;
            while (length < longest && at + length < text_size && text[from + length] == text[at + length]) ++length;
            if (length > best) best = length, distance = at - from;
        }
        earlier[at % window] = head[hash];
        head[hash] = at;
        if (at != covered) continue;
        tokens[count++] = (Token){(uint16_t)(best >= shortest ? 256 + best : text[at]), (uint16_t)distance};
        covered += best >= shortest ? best : 1;
    }
    return count;
}

static int lightest(const Node* nodes, int count) {
    int found = -1;
    for (int i = 0; i < count; ++i) {
        if (nodes[i].parent == 0 && nodes[i].weight != 0 && (found < 0 || nodes[i].weight < nodes[found].weight))
            found = i;
    }
    return found;
}

// Returns the root.
static int build_tree(Node* nodes) {
    for (int count = symbols;; ++count) {
        const int first = lightest(nodes, count);
        nodes[first].parent = count;
        const int second = lightest(nodes, count);
        if (second < 0) {
            nodes[first].parent = 0;
            return first;
        }
        nodes[second].parent = count;
        nodes[count] = (Node){nodes[first].weight + nodes[second].weight, 0, {first, second}};
    }
}

static void put_bit(Bits* bits, int bit) {
    bits->bytes[bits->bit / 8] |= (uint8_t)(bit << bits->bit % 8);
    ++bits->bit;
}

static int get_bit(Bits* bits) {
    const size_t at = bits->bit++;
    return bits->bytes[at / 8] >> at % 8 & 1;
}

static void put_code(Bits* bits, const Node* nodes, int node) {
    const int parent = nodes[node].parent;
    if (parent == 0) return;
    put_code(bits, nodes, parent);
    put_bit(bits, nodes[parent].child[1] == node);
}

static void unpack(Bits bits, const Node* nodes, int root, char* text) {
    for (int at = 0; at < text_size;) {
        int node = root;
        while (node >= symbols) node = nodes[node].child[get_bit(&bits)];
        int distance = 0;
        for (int i = 0; node >= 256 && i < 12; ++i) distance |= get_bit(&bits) << i;
        if (node < 256) text[at++] = (char)node;
        for (int left = node - 256; left > 0; --left, ++at) text[at] = text[at - distance];
    }
}

int main(void) {
    static char text[text_size];
    static char again[text_size];
    static Token tokens[text_size];
    int repeats = 0;
    uint32_t checksum = 0;
    if (scanf("%d", &repeats) != 1) return 1;
    for (int round = 0; round < repeats; ++round) {
        Node nodes[2 * symbols] = {0};
        Bits bits = {calloc(text_size, 1), 0};
        make_text(text, (uint32_t)round);
        const size_t count = find_matches((const uint8_t*)text, tokens);
        for (size_t i = 0; i < count; ++i) ++nodes[tokens[i].symbol].weight;
        const int root = build_tree(nodes);
        for (size_t i = 0; i < count; ++i) {
            put_code(&bits, nodes, tokens[i].symbol);
            for (int bit = 0; tokens[i].symbol >= 256 && bit < 12; ++bit) put_bit(&bits, tokens[i].distance >> bit & 1);
        }
        unpack((Bits){bits.bytes, 0}, nodes, root, again);
        if (memcmp(text, again, text_size) != 0) return 1;
        for (size_t i = 0; i < bits.bit / 8; ++i) checksum = checksum * 33 + bits.bytes[i];
        free(bits.bytes);
    }
    printf("%u", checksum);
    return 0;
}
