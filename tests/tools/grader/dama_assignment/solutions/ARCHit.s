#########################################################################
# Dama, by the damips project: a correct solution unlike the model one.
#
# Choices: the board is the very text that is printed, and a square is an
# address in it. A move is read into a buffer of six bytes, so there are no
# multiple captures. Men are crowned, and may not take kings. Capturing is
# optional. An error asks again in its own words, on the same line. The winner
# is named before the last board, and is also the exit status.
#
# Functions: casella finds a square, muovi judges and plays, stampa prints.
#########################################################################

        .data
rimasti: .word  12, 12                  # pieces of White and Black
mossa:  .space  6
tavola: .ascii  "\n\n      -----------------\n"
        .ascii  "    8 |x| |x| |x| |x| |\n"
        .ascii  "    7 | |x| |x| |x| |x|\n"
        .ascii  "    6 |x| |x| |x| |x| |\n"
        .ascii  "    5 | | | | | | | | |\n"
        .ascii  "    4 | | | | | | | | |\n"
        .ascii  "    3 | |o| |o| |o| |o|\n"
        .ascii  "    2 |o| |o| |o| |o| |\n"
        .ascii  "    1 | |o| |o| |o| |o|\n"
        .ascii  "      -----------------\n"
        .asciiz "       A B C D E F G H\n"
saluto: .asciiz "Benvenuti al gioco della dama!"
bianco: .asciiz "\nMossa bianco:"
nero:   .asciiz "\nTocca al nero:"
errore: .asciiz "Errore, riprova: "
presa:  .asciiz "Pedina mangiata!"
vince1: .asciiz "HA VINTO IL GIOCATORE 1"
vince2: .asciiz "HA VINTO IL GIOCATORE 2"
        .align  2
inviti: .word   bianco, nero
vittorie: .word vince1, vince2

        .text
        .globl  main
main:   la      $a0, saluto
        jal     stampa
        li      $s0, 0                  # 0 for White, 4 for Black
turno:  la      $a0, tavola
        jal     stampa
        lw      $a0, inviti($s0)
chiedi: jal     stampa
        la      $a0, mossa
        li      $a1, 6
        li      $v0, 8
        syscall
        move    $a0, $s0
        jal     muovi
        la      $a0, errore
        bltz    $v0, chiedi
        xori    $s0, $s0, 4
        beqz    $v0, turno
        la      $a0, presa
        jal     stampa
        lw      $t0, rimasti($s0)
        addi    $t0, $t0, -1
        sw      $t0, rimasti($s0)
        bnez    $t0, turno
        xori    $s0, $s0, 4
        lw      $a0, vittorie($s0)
        jal     stampa
        la      $a0, tavola
        jal     stampa
        srl     $a0, $s0, 2
        addi    $a0, $a0, 1
        li      $v0, 17
        syscall

stampa: li      $v0, 4
        syscall
        jr      $ra

# casella(two characters): the address of that square, or 0
casella:
        li      $v0, 0
        lb      $t0, 0($a0)
        lb      $t1, 1($a0)
        blt     $t0, 'A', fuori
        bgt     $t0, 'H', fuori
        blt     $t1, '1', fuori
        bgt     $t1, '8', fuori
        li      $t2, '8'
        sub     $t1, $t2, $t1
        mul     $t1, $t1, 24
        addi    $t0, $t0, -65
        sll     $t0, $t0, 1
        la      $v0, tavola
        addi    $v0, $v0, 33            # A8
        add     $v0, $v0, $t1
        add     $v0, $v0, $t0
fuori:  jr      $ra

# muovi(side): the number of pieces taken, or -1 for an invalid move
muovi:  addi    $sp, $sp, -32
        sw      $ra, 28($sp)
        sw      $fp, 24($sp)
        addi    $fp, $sp, 32
        sw      $a0, -12($fp)
        la      $a0, mossa
        jal     casella
        sw      $v0, -16($fp)
        la      $a0, mossa
        addi    $a0, $a0, 2
        jal     casella
        move    $t1, $v0                # to
        lw      $t0, -16($fp)           # from
        li      $v0, -1
        beqz    $t0, fine
        beqz    $t1, fine
        la      $t9, mossa
        lb      $t2, 4($t9)
        bne     $t2, 10, fine
        lb      $t2, 1($t9)
        lb      $t8, 3($t9)
        sub     $t2, $t8, $t2           # rows forward
        li      $t3, 'o'                # own man
        li      $t4, 'x'                # enemy man
        li      $t5, '8'                # far row
        lw      $t6, -12($fp)
        beqz    $t6, pezzo
        neg     $t2, $t2
        li      $t3, 'x'
        li      $t4, 'o'
        li      $t5, '1'
pezzo:  lb      $t6, 0($t0)
        beq     $t6, $t3, arrivo
        addi    $t7, $t3, -32
        bne     $t6, $t7, fine
        abs     $t2, $t2                # a king goes either way
arrivo: lb      $t7, 0($t1)
        bne     $t7, ' ', fine
        lb      $t7, 0($t9)
        lb      $t9, 2($t9)
        sub     $t7, $t7, $t9
        abs     $t7, $t7
        bne     $t7, $t2, fine
        li      $t9, ' '
        beq     $t2, 1, sposta
        bne     $t2, 2, fine
        addu    $t7, $t0, $t1
        srl     $t7, $t7, 1
        lb      $v1, 0($t7)
        beq     $v1, $t4, mangia
        beq     $t6, $t3, fine          # a man takes only men
        addi    $t4, $t4, -32
        bne     $v1, $t4, fine
mangia: sb      $t9, 0($t7)
sposta: sb      $t9, 0($t0)
        bne     $t8, $t5, posa
        addi    $t6, $t3, -32
posa:   sb      $t6, 0($t1)
        addi    $v0, $t2, -1
fine:   lw      $ra, 28($sp)
        lw      $fp, 24($sp)
        addi    $sp, $sp, 32
        jr      $ra
