damips_library(machine damips_isa damips_devices)

# Where the processor can, compilers would fuse a guest's multiply and add, which MIPS rounds apart.
target_compile_options(damips_machine PUBLIC -ffp-contract=off)
