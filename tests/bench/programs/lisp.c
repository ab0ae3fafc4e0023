// Reads a small Lisp program into a tree on the heap, and evaluates that through a table of functions.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node Node;
typedef int (*Evaluator)(const Node* node, const int* arguments);

struct Node {
    Evaluator evaluate;
    int number;  // A constant, an argument's place, or a function's.
    int count;
    Node* parts[3];
};

typedef struct {
    char name[16];
    Node* body;
} Function;

static const char source[] =
    "(define gcd (if (= b 0) a (gcd b (% a b))))"
    "(define fib (if (< a 2) a (+ (fib (- a 1)) (fib (- a 2)))))"
    "(define divides (if (< a (* b b)) 0 (if (= (% a b) 0) 1 (divides a (+ b 1)))))"
    "(define primes (if (< a 2) 0 (+ (- 1 (divides a 2)) (primes (- a 1)))))"
    "(define ackermann (if (= a 0) (+ b 1) (ackermann (- a 1) (if (= b 0) 1 (ackermann a (- b 1))))))"
    "(define totient (if (= b 0) 0 (+ (= (gcd a b) 1) (totient a (- b 1)))))"
    "(define main (+ (+ (fib 15) (primes (+ 400 a))) (+ (ackermann 2 20) (totient 300 300))))";

static Function functions[16];
static int function_count;

static int part(const Node* node, int index, const int* arguments) {
    return node->parts[index]->evaluate(node->parts[index], arguments);
}

static int constant(const Node* node, const int* arguments) { return (void)arguments, node->number; }
static int argument(const Node* node, const int* arguments) { return arguments[node->number]; }
static int add(const Node* node, const int* arguments) { return part(node, 0, arguments) + part(node, 1, arguments); }
static int subtract(const Node* node, const int* arguments) {
    return part(node, 0, arguments) - part(node, 1, arguments);
}
static int multiply(const Node* node, const int* arguments) {
    return part(node, 0, arguments) * part(node, 1, arguments);
}
static int modulo(const Node* node, const int* arguments) {
    return part(node, 0, arguments) % part(node, 1, arguments);
}
static int less(const Node* node, const int* arguments) { return part(node, 0, arguments) < part(node, 1, arguments); }
static int equal(const Node* node, const int* arguments) {
    return part(node, 0, arguments) == part(node, 1, arguments);
}
static int choose(const Node* node, const int* arguments) {
    return part(node, part(node, 0, arguments) ? 1 : 2, arguments);
}

static int call(const Node* node, const int* arguments) {
    int given[3] = {0};
    for (int i = 0; i < node->count; ++i) given[i] = part(node, i, arguments);
    const Node* body = functions[node->number].body;
    return body->evaluate(body, given);
}

static void read_word(const char** at, char* word) {
    while (isspace((unsigned char)**at)) ++*at;
    while (**at != '\0' && strchr(" ()", **at) == NULL) *word++ = *(*at)++;
    *word = '\0';
}

// expression = number | letter | "(" word { expression } ")"
static Node* read_expression(const char** at) {
    static const struct {
        const char* name;
        Evaluator evaluate;
    } built_in[] = {{"+", add},  {"-", subtract}, {"*", multiply}, {"%", modulo},
                    {"<", less}, {"=", equal},    {"if", choose}};
    Node* node = calloc(1, sizeof *node);
    char word[16];
    read_word(at, word);
    if (word[0] != '\0') {
        node->evaluate = isdigit((unsigned char)word[0]) ? constant : argument;
        node->number = node->evaluate == constant ? (int)strtol(word, NULL, 10) : word[0] - 'a';
        return node;
    }
    ++*at;
    read_word(at, word);
    node->evaluate = call;
    for (size_t i = 0; i < sizeof built_in / sizeof *built_in; ++i) {
        if (strcmp(word, built_in[i].name) == 0) node->evaluate = built_in[i].evaluate;
    }
    while (node->evaluate == call && strcmp(word, functions[node->number].name) != 0) ++node->number;
    while (**at != ')') node->parts[node->count++] = read_expression(at);
    ++*at;
    return node;
}

static void release(Node* node) {
    for (int i = 0; i < node->count; ++i) release(node->parts[i]);
    free(node);
}

int main(void) {
    int repeats = 0;
    unsigned checksum = 0;
    if (scanf("%d", &repeats) != 1) return 1;
    for (int round = 0; round < repeats; ++round) {
        for (const char* at = source; *at != '\0'; ++at) {
            Function* function = &functions[function_count++];
            at += strlen("(define");
            read_word(&at, function->name);
            function->body = read_expression(&at);
        }
        const Node* body = functions[function_count - 1].body;
        const int arguments[] = {round % 16};
        checksum = checksum * 31 + (unsigned)body->evaluate(body, arguments);
        while (function_count > 0) release(functions[--function_count].body);
    }
    printf("%u", checksum);
    return 0;
}
