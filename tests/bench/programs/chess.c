// An alpha-beta search of chess with no castling, check or promotion, on a 0x88 board, with a table of positions.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { empty, pawn, knight, bishop, rook, queen, king, black = 8, off_board = 0x88, table_size = 1 << 14, won = 30000 };

typedef struct {
    uint8_t from;
    uint8_t to;
    int16_t promise;
} Move;

typedef struct {
    uint32_t key;
    Move best;
} Entry;

typedef struct {
    uint8_t board[128];
    int side;
    int score;  // For White.
    uint32_t key;
    uint32_t nodes;
} Game;

static const int values[] = {0, 100, 300, 320, 500, 900, 10000};
static const int8_t directions[][9] = {{0},
                                       {0},
                                       {14, 18, 31, 33, -14, -18, -31, -33},
                                       {15, 17, -15, -17},
                                       {1, 16, -1, -16},
                                       {1, 15, 16, 17, -1, -15, -16, -17},
                                       {1, 15, 16, 17, -1, -15, -16, -17}};
static uint32_t keys[16][128];
static Entry table[table_size];

static int worth(int piece, int square) {
    const int centre = 14 - abs(2 * (square & 7) - 7) - abs(2 * (square >> 4) - 7);
    const int value = piece == empty ? 0 : values[piece & 7] + ((piece & 7) < rook ? 2 * centre : 0);
    return piece & black ? -value : value;
}

static void put(Game* game, int square, int piece) {
    const int old = game->board[square];
    game->score += worth(piece, square) - worth(old, square);
    game->key ^= keys[old][square] ^ keys[piece][square];
    game->board[square] = (uint8_t)piece;
}

static Move* offer(const Game* game, Move* moves, int from, int to) {
    const int victim = game->board[to] & 7;
    *moves = (Move){(uint8_t)from, (uint8_t)to, (int16_t)(victim == empty ? 0 : 16 * victim - (game->board[from] & 7))};
    return moves + 1;
}

static Move* generate(const Game* game, Move* moves) {
    for (int from = 0; from < 128; from = (from + 9) & ~8) {
        const int kind = game->board[from] & 7;
        if (kind == empty || (game->board[from] & black) != game->side) continue;
        for (int across = -1; kind == pawn && across <= 1; ++across) {
            const int to = from + (game->side ? -16 : 16) + across;
            if (to & off_board) continue;
            const int there = game->board[to];
            if (across == 0 ? there == empty : there != empty && (there & black) != game->side)
                moves = offer(game, moves, from, to);
        }
        for (const int8_t* step = directions[kind]; *step != 0; ++step) {
            for (int to = from + *step; !(to & off_board); to += *step) {
                const int there = game->board[to];
                if (there == empty || (there & black) != game->side) moves = offer(game, moves, from, to);
                if (there != empty || kind == knight || kind == king) break;
            }
        }
    }
    return moves;
}

static void bring_best_forward(Move* first, const Move* end) {
    Move* best = first;
    for (Move* each = first; each != end; ++each) best = each->promise > best->promise ? each : best;
    const Move moved = *best;
    *best = *first;
    *first = moved;
}

static int search(Game* game, int depth, int alpha, int beta) {
    const int standing = game->side ? -game->score : game->score;
    ++game->nodes;
    if (depth <= 0 && standing > alpha) alpha = standing;
    if (alpha >= beta || depth < -4) return alpha;
    Move moves[256];
    const Move* end = generate(game, moves);
    Entry* entry = &table[game->key % table_size];
    for (Move* move = moves; entry->key == game->key && move != end; ++move) {
        if (move->from == entry->best.from && move->to == entry->best.to) move->promise += 1000;
    }
    for (Move* move = moves; move != end && alpha < beta; ++move) {
        bring_best_forward(move, end);
        const int piece = game->board[move->from];
        const int victim = game->board[move->to];
        if ((victim & 7) == king) return won;
        if (depth <= 0 && victim == empty) continue;
        put(game, move->to, piece);
        put(game, move->from, empty);
        game->side ^= black;
        const int value = -search(game, depth - 1, -beta, -alpha);
        game->side ^= black;
        put(game, move->from, piece);
        put(game, move->to, victim);
        if (value > alpha) alpha = value, *entry = (Entry){game->key, *move};
    }
    return alpha;
}

int main(void) {
    static const int back_rank[] = {rook, knight, bishop, queen, king, bishop, knight, rook};
    int repeats = 0;
    uint32_t checksum = 1;
    if (scanf("%d", &repeats) != 1) return 1;
    for (int i = 128; i < 16 * 128; ++i) keys[i / 128][i % 128] = (checksum = checksum * 1664525 + 1013904223) >> 7;
    for (int round = 0; round < repeats; ++round) {
        Game game = {0};
        memset(table, 0, sizeof table);
        for (int file = 0; file < 8; ++file) {
            const int advance = (round + file) % 4 == 0 ? 32 : 0;
            put(&game, file, back_rank[file]);
            put(&game, 16 + advance + file, pawn);
            put(&game, 96 - advance + file, pawn | black);
            put(&game, 112 + file, back_rank[file] | black);
        }
        for (int depth = 1; depth <= 4; ++depth)
            checksum = checksum * 31 + (uint32_t)search(&game, depth, -won, won) + game.nodes;
    }
    printf("%u", checksum);
    return 0;
}
