# Kinds of character, in the "C" locale. glibc's <ctype.h> turns these functions into look-ups in three tables, which
# run from -128 to 255; the bits are those of that header on a little-endian machine.
BLANK = 0x1
CONTROL = 0x2
PUNCTUATION = 0x4
ALPHANUMERIC = 0x8
UPPER = 0x100
LOWER = 0x200
ALPHABETIC = 0x400
DIGIT = 0x800
HEX = 0x1000
SPACE = 0x2000
PRINTABLE = 0x4000
GRAPHIC = 0x8000

MARK = PRINTABLE + GRAPHIC + PUNCTUATION
NUMERAL = PRINTABLE + GRAPHIC + ALPHANUMERIC + DIGIT + HEX
CAPITAL = PRINTABLE + GRAPHIC + ALPHANUMERIC + ALPHABETIC + UPPER
SMALL = PRINTABLE + GRAPHIC + ALPHANUMERIC + ALPHABETIC + LOWER
HEX_CAPITAL = CAPITAL + HEX
HEX_SMALL = SMALL + HEX
TAB = CONTROL + SPACE + BLANK
LINE_CONTROL = CONTROL + SPACE
GAP = PRINTABLE + SPACE + BLANK

                .data
kinds_pointer:  .word   kinds
upper_pointer:  .word   0                       # Each is followed by its table, which is filled on first use.
                .space  1536
lower_pointer:  .word   0
                .space  1536
                .half   0:128
kinds:          .half   CONTROL:9, TAB, LINE_CONTROL:4, CONTROL:18
                .half   GAP, MARK:15, NUMERAL:10, MARK:7
                .half   HEX_CAPITAL:6, CAPITAL:20, MARK:6
                .half   HEX_SMALL:6, SMALL:20, MARK:4, CONTROL
                .half   0:128

                .text
isalnum:
                li      $v0, ALPHANUMERIC
                b       test
isalpha:
                li      $v0, ALPHABETIC
                b       test
isblank:
                li      $v0, BLANK
                b       test
iscntrl:
                li      $v0, CONTROL
                b       test
isdigit:
                li      $v0, DIGIT
                b       test
isgraph:
                li      $v0, GRAPHIC
                b       test
islower:
                li      $v0, LOWER
                b       test
isprint:
                li      $v0, PRINTABLE
                b       test
ispunct:
                li      $v0, PUNCTUATION
                b       test
isspace:
                li      $v0, SPACE
                b       test
isupper:
                li      $v0, UPPER
                b       test
isxdigit:
                li      $v0, HEX
test:           andi    $a0, $a0, 0xff
                sll     $a0, $a0, 1
                lhu     $t0, kinds($a0)
                and     $v0, $v0, $t0
                jr      $ra

toupper:
                addiu   $t0, $a0, -97           # From a.
                b       change_case
tolower:
                addiu   $t0, $a0, -65           # From A.
change_case:    sltiu   $t0, $t0, 26
                sll     $t0, $t0, 5
                xor     $v0, $a0, $t0
return:         jr      $ra

__ctype_b_loc:
                la      $v0, kinds_pointer
                jr      $ra

__ctype_toupper_loc:
                la      $v0, upper_pointer
                li      $t3, 'a'
                b       case_table
__ctype_tolower_loc:
                la      $v0, lower_pointer
                li      $t3, 'A'
case_table:     lw      $t0, 0($v0)
                bnez    $t0, return
                addiu   $t2, $v0, 516           # The entry for 0.
                sw      $t2, 0($v0)
                li      $t1, 255
fill:           subu    $t0, $t1, $t3
                sltiu   $t0, $t0, 26
                sll     $t0, $t0, 5
                xor     $t0, $t1, $t0
                andi    $t0, $t0, 0xff
                sll     $t4, $t1, 2
                addu    $t4, $t2, $t4
                sw      $t0, 0($t4)
                addiu   $t1, $t1, -1
                bne     $t1, -129, fill
                li      $t0, -1                 # EOF stays as it is.
                sw      $t0, -4($t2)
                jr      $ra
