# spim: a label with nothing after it
main:   j     done
        nop
done:
