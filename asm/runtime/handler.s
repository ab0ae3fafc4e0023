# The default exception handler of `damips spim`: prints a notice, and goes on after the instruction that failed.
#
# It keeps every register but $k0 and $k1, and runs the same with delayed branches and loads as without them. Its
# labels start with __ because a program can see the labels of other files.
        .kdata
__saved:        .word   0, 0            # $v0 and $a0
__names:        .word   __interrupt, __tlb, __tlb, __tlb, __load, __store, __fetch, __data
                .word   __call, __break, __reserved, __unnamed, __overflow, __trap, __unnamed, __float
__opening:      .asciiz "  Exception "
__closing:      .asciiz " occurred and ignored\n"
__interrupt:    .asciiz "  [Interrupt] "
__tlb:          .asciiz "  [TLB]"
__load:         .asciiz "  [Address error in inst/data fetch] "
__store:        .asciiz "  [Address error in store] "
__fetch:        .asciiz "  [Bad instruction address] "
__data:         .asciiz "  [Bad data address] "
__call:         .asciiz "  [Error in syscall] "
__break:        .asciiz "  [Breakpoint] "
__reserved:     .asciiz "  [Reserved instruction] "
__overflow:     .asciiz "  [Arithmetic overflow] "
__trap:         .asciiz "  [Trap] "
__float:        .asciiz "  [Floating point] "
__unnamed:      .asciiz ""

        .ktext  0x80000180
        .set    noat
        move    $k1, $at
        .set    at
        sw      $v0, __saved
        sw      $a0, __saved + 4
        mfc0    $k0, $13                # Cause
        li      $v0, 4                  # print_string
        la      $a0, __opening
        syscall
        andi    $k0, $k0, 0x3c          # Four times the exception's code.
        srl     $a0, $k0, 2
        li      $v0, 1                  # print_int
        syscall
        lw      $a0, __names($k0)
        li      $v0, 4
        syscall
        la      $a0, __closing
        syscall

        sltu    $k0, $zero, $k0         # An interrupt comes before its instruction, so that is not skipped.
        mfc0    $a0, $14                # EPC
        sll     $k0, $k0, 2
        addu    $a0, $a0, $k0
        mtc0    $a0, $14
        mfc0    $k0, $12                # Status
        mtc0    $zero, $13
        ori     $k0, $k0, 1             # As in SPIM, interrupts are on from now.
        mtc0    $k0, $12

        lw      $v0, __saved
        lw      $a0, __saved + 4
        .set    noat
        move    $at, $k1
        .set    at
        eret

# A program's own kernel code and data start where they do in SPIM.
        .ktext  0x80000250
        .kdata  0x90000208
        .text
__eoth:                                 # SPIM's name for the end of the start-up code.
