# text_menu.s: text mode's start: the menu of settings, unless a level was given.

        .include "text.inc"

        .globl  text_main, ask, print_phrase, print_rules_name

        .eqv    ITEM_TITLE      0       # the fields of a row of `items`
        .eqv    ITEM_SETTING    4
        .eqv    ITEM_NAMES      8       # a phrase for each value of the setting
        .eqv    ITEM_VALUES     12      # how many there are
        .eqv    ITEM_BYTES      16
        .eqv    ITEMS           4
        .eqv    MENU_RULES      4       # the places of the words in `menu_words`
        .eqv    MENU_QUIT       5

        .data
items:          .word   opponent_title, level, opponent_names, 6
                .word   side_title, person_side, side_names, 2
                .word   rules_title, rules, rules_names, 3
                .word   language_title, language, language_names, LANGUAGES

opponent_names: .word   two_people, level_1, level_2, level_3, level_4, level_5
side_names:     .word   white_side, black_side
rules_names:    .word   english_rules, italian_rules, dama_rules
language_names: .word   in_english, in_italian

menu_title:     phrase("C H E C K E R S\n\n", "D A M A\n\n")
opponent_title: phrase("Opponent:  ", "Avversario:  ")
side_title:     phrase("Your side: ", "Il tuo lato: ")
rules_title:    phrase("Rules:     ", "Regole:      ")
language_title: phrase("Language:  ", "Lingua:      ")
other_items:    phrase("5. Read the rules\n6. Quit\n\n", "5. Leggi le regole\n6. Esci\n\n")
menu_prompt:    phrase("Press Enter to play, or type a number: ", "Premi Invio per giocare, o scrivi un numero: ")
bad_item:       phrase("The numbers are 1 to 6.\n\n", "I numeri vanno da 1 a 6.\n\n")
value_prompt:   phrase("Type a number, or press Enter for no change: ", "Scrivi un numero, o premi Invio per non cambiare: ")

two_people:     phrase("Another person", "Un'altra persona")
level_1:        phrase("Computer, level 1 (easiest)", "Computer, livello 1 (il più facile)")
level_2:        phrase("Computer, level 2", "Computer, livello 2")
level_3:        phrase("Computer, level 3", "Computer, livello 3")
level_4:        phrase("Computer, level 4", "Computer, livello 4")
level_5:        phrase("Computer, level 5 (hardest)", "Computer, livello 5 (il più difficile)")
white_side:     phrase("White (o), who moves first", "Bianco (o), che muove per primo")
black_side:     phrase("Black (x)", "Nero (x)")
english_rules:  phrase("English draughts", "Dama inglese")
italian_rules:  phrase("Italian draughts", "Dama italiana")
dama_rules:     phrase("Dama, where capturing is optional", "Dama libera, senza obbligo di presa")
in_english:     phrase("English", "English")
in_italian:     phrase("Italiano", "Italiano")

full_stop:      .asciiz ". "
menu_words:     .asciiz "1 2 3 4 5 6 quit exit esci"

        .text

# text_main: plays one game on the console.
#   No arguments and no result.
text_main:
        enter
        lw      $t0, level_given
        bnez    $t0, text_main_play
        jal     show_menu
        beqz    $v0, text_main_return
text_main_play:
        jal     play_in_text
text_main_return:
        leave

# show_menu: lets the player change the settings.
#   Result: $v0 = 1 to play, or 0 to quit.
show_menu:
        enter
show_menu_again:
        say(menu_title)
        jal     print_items
        say(other_items)
        la      $a0, menu_prompt
        jal     ask
        lbu     $t0, line
        or      $t0, $t0, $v0
        seq     $v0, $t0, 0
        bnez    $v0, show_menu_return
        la      $a0, line
        la      $a1, menu_words
        jal     find_word
        bltz    $v0, show_menu_refuse
        beq     $v0, MENU_RULES, show_menu_rules
        bge     $v0, MENU_QUIT, show_menu_quit
        mul     $t0, $v0, ITEM_BYTES
        la      $a0, items($t0)
        jal     change_setting
        j       show_menu_again
show_menu_refuse:
        say(bad_item)
        j       show_menu_again
show_menu_rules:
        jal     print_rules
        print_character('\n')
        j       show_menu_again
show_menu_quit:
        li      $v0, 0
show_menu_return:
        leave

# print_items: lists the settings, each with its number and its present value.
#   No arguments and no result.
print_items:
        enter
        la      $s0, items              # $s0 = row
        li      $s1, 1                  # $s1 = its number
print_items_next:
        move    $a0, $s1
        lw      $a1, ITEM_TITLE($s0)
        jal     print_numbered
        lw      $t0, ITEM_SETTING($s0)
        lw      $t0, 0($t0)
        sll     $t0, $t0, 2
        lw      $t1, ITEM_NAMES($s0)
        addu    $t0, $t0, $t1
        lw      $a0, 0($t0)
        jal     print_phrase
        print_character('\n')
        addiu   $s0, $s0, ITEM_BYTES
        addiu   $s1, $s1, 1
        ble     $s1, ITEMS, print_items_next
        leave

# change_setting: lists a setting's values, and asks for one.
#   Arguments: $a0 = its row of `items`. No result.
change_setting:
        enter
        move    $s0, $a0
        lw      $t0, ITEM_SETTING($s0)
        la      $t1, level
        sne     $s1, $t0, $t1           # $s1 = the first number: a level's is the level itself
        lw      $s2, ITEM_VALUES($s0)
        lw      $s3, ITEM_NAMES($s0)
        li      $s4, 0                  # $s4 = value
change_setting_list:
        addu    $a0, $s4, $s1
        lw      $a1, 0($s3)
        jal     print_numbered
        print_character('\n')
        addiu   $s3, $s3, 4
        addiu   $s4, $s4, 1
        bne     $s4, $s2, change_setting_list
        print_character('\n')
change_setting_ask:
        la      $a0, value_prompt
        jal     ask
        bnez    $v0, change_setting_ask
        lbu     $t0, line
        beqz    $t0, change_setting_return
        la      $a0, line
        jal     parse_number
        subu    $v0, $v0, $s1
        bgeu    $v0, $s2, change_setting_ask
        lw      $t0, ITEM_SETTING($s0)
        sw      $v0, 0($t0)
change_setting_return:
        leave

# print_numbered: prints a number, a full stop and a phrase.
#   Arguments: $a0 = number, $a1 = phrase. No result.
print_numbered:
        enter
        move    $s0, $a1
        la      $a1, full_stop
        jal     print_number
        move    $a0, $s0
        jal     print_phrase
        leave

# print_rules_name: names the rules in force.
#   No arguments and no result.
print_rules_name:
        lw      $t0, rules
        sll     $t0, $t0, 2
        lw      $a0, rules_names($t0)
        j       print_phrase

# print_phrase: prints a phrase in the player's language.
#   Arguments: $a0 = phrase. No result.
print_phrase:
        enter
        jal     translate
        move    $a0, $v0
        jal     print_text
        leave

# ask: prints a prompt and reads `line`. Piped input is not echoed, so a newline
# follows: whatever is printed next starts a line, where a script can find it.
#   Arguments: $a0 = the prompt's phrase.
#   Result:    $v0 = 1 if the line was too long, otherwise 0.
ask:
        enter
        jal     print_phrase
        jal     read_line
        move    $s0, $v0
        print_character('\n')
        move    $v0, $s0
        leave
