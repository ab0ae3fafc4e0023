        .globl graphics_main; graphics_main: j text_main
