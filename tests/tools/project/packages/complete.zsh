# complete.zsh FOLDER LINE: the last word of the line after a Tab. zsh completes only at a terminal.

zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -uD; damips() { print -r -- \$@[-1] >completed }"
zpty -w shell "$2"$'\t'
zpty -w shell exit
while zpty -r shell ignored; do :; done
cat completed && rm completed
