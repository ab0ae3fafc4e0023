# common.s: brings in the code that the games share.

        .include "../common/common.inc"
