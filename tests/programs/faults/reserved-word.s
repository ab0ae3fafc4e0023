# spim: data in the text is run
main:   .word -1
