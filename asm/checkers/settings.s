# settings.s: what the player has chosen. The program's arguments give the first
# values, as in `--rules italian --level 3`, and the menus may change them.

        .include "../common/frames.inc"

        .globl  rules, level, level_given, person_side, language, seed, text_only
        .globl  read_arguments

        .eqv    OPTION_NAME     0       # the fields of a row of `options`
        .eqv    OPTION_SETTING  4
        .eqv    OPTION_VALUES   8
        .eqv    OPTION_BYTES    12
        .eqv    NOT_GIVEN       -1
        .eqv    DEFAULT_LEVEL   2
        .eqv    USAGE_STATUS    64

        .data
rules:          .word   0               # 0 English, 1 Italian, 2 those of ARCHxx.s
level:          .word   NOT_GIVEN       # the computer's, 1 to 5, or 0 for two people
level_given:    .word   0               # 1 if the arguments chose the level
person_side:    .word   0               # against the computer: 0 White (o), 1 Black (x)
language:       .word   0               # 0 English, 1 Italian
seed:           .word   NOT_GIVEN       # 0 to 2^31 - 1; it varies the computer's play
text_only:      .word   0               # 1 to leave the display alone

# A setting gets the place of its value in the list, from 0. With no list, the
# value is a number. The table ends with 0.
options:        .word   rules_name, rules, rules_values
                .word   level_name, level, level_values
                .word   side_name, person_side, side_values
                .word   language_name, language, language_values
                .word   seed_name, seed, 0
                .word   0

rules_name:     .asciiz "--rules"
level_name:     .asciiz "--level"
side_name:      .asciiz "--side"
language_name:  .asciiz "--language"
seed_name:      .asciiz "--seed"
text_name:      .asciiz "--text"
rules_values:   .asciiz "english italian dama"
level_values:   .asciiz "0 1 2 3 4 5"
side_values:    .asciiz "white black"
language_values: .asciiz "english italian"

usage_text:     .ascii  "Checkers takes these arguments:\n"
                .ascii  "  --text  --rules english|italian|dama  --level 0-5  --side white|black\n"
                .ascii  "  --language english|italian  --seed 0-2147483647\n"
usage_end:      .byte   0

        .text

# read_arguments: fills in the settings. A wrong argument ends the program.
#   Arguments: $a0 = argc, $a1 = argv, which in MARS has no program name first.
#   No result.
read_arguments:
        enter
        move    $s0, $a1                # $s0 = place in argv
        sll     $t0, $a0, 2
        addu    $s1, $a1, $t0           # $s1 = its end
read_arguments_next:
        beq     $s0, $s1, read_arguments_done
        lw      $s2, 0($s0)             # $s2 = this argument
        addiu   $s0, $s0, 4
        move    $a0, $s2
        la      $a1, text_name
        jal     find_word
        bltz    $v0, read_arguments_option
        li      $t0, 1
        sw      $t0, text_only
        j       read_arguments_next
read_arguments_option:
        beq     $s0, $s1, refuse_arguments
        move    $a0, $s2
        lw      $a1, 0($s0)
        addiu   $s0, $s0, 4
        jal     set_option
        bltz    $v0, refuse_arguments
        j       read_arguments_next
read_arguments_done:
        jal     fill_defaults
        leave

refuse_arguments:
        li      $a0, 2                  # standard error
        la      $a1, usage_text
        la      $a2, usage_end
        subu    $a2, $a2, $a1
        li      $v0, 15                 # write
        syscall
        li      $a0, USAGE_STATUS
        li      $v0, 17                 # exit2
        syscall

# fill_defaults: chooses the level and the seed, where the arguments did not.
#   No arguments and no result.
fill_defaults:
        lw      $t0, level
        sne     $t1, $t0, NOT_GIVEN
        sw      $t1, level_given
        bnez    $t1, fill_defaults_seed
        li      $t0, DEFAULT_LEVEL
        sw      $t0, level
fill_defaults_seed:
        lw      $t0, seed
        bne     $t0, NOT_GIVEN, fill_defaults_return
        li      $a0, 0
        li      $v0, 41                 # random_int: it repeats unless a person is playing
        syscall
        srl     $a0, $a0, 1
        sw      $a0, seed
fill_defaults_return:
        jr      $ra

# set_option: stores the value of one option.
#   Arguments: $a0 = its name, $a1 = its value, as typed.
#   Result:    $v0 is negative if either is wrong.
set_option:
        enter
        move    $s0, $a0
        move    $s1, $a1
        la      $s2, options            # $s2 = row
set_option_row:
        li      $v0, -1
        lw      $a1, OPTION_NAME($s2)
        beqz    $a1, set_option_return
        move    $a0, $s0
        jal     find_word
        beqz    $v0, set_option_found
        addiu   $s2, $s2, OPTION_BYTES
        j       set_option_row
set_option_found:
        move    $a0, $s1
        lw      $a1, OPTION_VALUES($s2)
        beqz    $a1, set_option_number
        jal     find_word
        j       set_option_store
set_option_number:
        jal     parse_number
set_option_store:
        lw      $t0, OPTION_SETTING($s2)
        sw      $v0, 0($t0)
set_option_return:
        leave
