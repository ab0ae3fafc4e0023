damips_library(images FOLDERS elf USES damips_assembler)
