damips_library(machine RUNS_GUESTS FOLDERS calls devices interpreter linux memory semantics USES damips_isa)

# Where the processor can, compilers would fuse a guest's multiply and add, which MIPS rounds apart.
target_compile_options(damips_machine PUBLIC -ffp-contract=off)
