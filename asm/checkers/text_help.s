# text_help.s: text mode's `help` and `rules`.

        .include "text.inc"

        .globl  print_help, print_rules

        .data
help_phrase:    .word   help_en, help_it
moving_phrase:  .word   moving_en, moving_it
ending_phrase:  .word   ending_en, ending_it
capture_phrases:                        # by `rules`
                .word   english_en, english_it
                .word   italian_en, italian_it
                .word   dama_en, dama_it

help_en:        .ascii  "Type a move as the squares that the piece visits: B3A4, or B3D5F7 for two jumps.\n"
                .ascii  "White is o and Black is x. Their kings are O and X.\n"
                .ascii  "  moves    list your legal moves\n"
                .ascii  "  hint     suggest one\n"
                .ascii  "  undo     take back your last move\n"
                .ascii  "  history  list the moves played\n"
                .ascii  "  board    show the board again\n"
                .ascii  "  rules    explain the rules\n"
                .ascii  "  perft N  count the positions N moves ahead\n"
                .asciiz "  quit     leave the game\n"
help_it:        .ascii  "Scrivi le caselle che il pezzo tocca: B3A4, oppure B3D5F7 per due prese.\n"
                .ascii  "Il Bianco è o, il Nero è x. Le loro dame sono O e X.\n"
                .ascii  "  mosse     elenca le mosse possibili\n"
                .ascii  "  consiglio ne suggerisce una\n"
                .ascii  "  annulla   ritira la tua ultima mossa\n"
                .ascii  "  partita   elenca le mosse giocate\n"
                .ascii  "  damiera   mostra di nuovo la damiera\n"
                .ascii  "  regole    spiega le regole\n"
                .ascii  "  perft N   conta le posizioni dopo N mosse\n"
                .asciiz "  esci      lascia la partita\n"

moving_en:      .ascii  ".\n- A man steps forward along a diagonal. A king also steps backwards.\n"
                .ascii  "- A piece captures by jumping an enemy onto the empty square behind it, in the\n"
                .ascii  "  same directions. It may jump again in the same move.\n"
                .asciiz "- A man that reaches the far row becomes a king, and its move ends there.\n"
moving_it:      .ascii  ".\n- La pedina avanza di una casella in diagonale. La dama può anche arretrare.\n"
                .ascii  "- Si prende saltando un pezzo avversario fino alla casella libera dietro di\n"
                .ascii  "  esso, nelle stesse direzioni. Si può saltare ancora nella stessa mossa.\n"
                .asciiz "- La pedina che arriva in fondo diventa dama, e la sua mossa finisce lì.\n"

english_en:     .asciiz "- You must capture if you can, and jump on while you can. Any capture will do.\n"
english_it:     .asciiz "- La presa è obbligatoria e va completata. Tra più prese la scelta è libera.\n"
italian_en:     .ascii  "- A man cannot take a king.\n"
                .ascii  "- You must capture if you can. Take the most pieces; if that is equal, take with\n"
                .asciiz "  a king; then take the most kings; then take a king soonest.\n"
italian_it:     .ascii  "- La pedina non può prendere la dama.\n"
                .ascii  "- La presa è obbligatoria. Si prende il maggior numero di pezzi; a parità, con\n"
                .asciiz "  la dama; poi il maggior numero di dame; poi dove si incontra prima una dama.\n"
dama_en:        .asciiz "- You need not capture, and may stop after any jump.\n"
dama_it:        .asciiz "- La presa non è obbligatoria, e ci si può fermare dopo ogni salto.\n"

ending_en:      .ascii  "- A side with no move loses.\n"
                .ascii  "- Nobody wins if a position occurs three times, or after 40 moves by each side\n"
                .asciiz "  with no capture and no man moved.\n"
ending_it:      .ascii  "- Chi non ha mosse perde.\n"
                .ascii  "- Nessuno vince se una posizione si presenta tre volte, o dopo 40 mosse per\n"
                .asciiz "  parte senza prese e senza mosse di pedina.\n"

        .text

# print_help: says how to type a move, and lists the commands.
#   No arguments and no result.
print_help:
        la      $a0, help_phrase
        j       print_phrase

# print_rules: explains the rules in force.
#   No arguments and no result.
print_rules:
        enter
        jal     print_rules_name
        say(moving_phrase)
        lw      $t0, rules
        sll     $t0, $t0, 3
        la      $a0, capture_phrases($t0)
        jal     print_phrase
        say(ending_phrase)
        leave
