damips_library(grader damips_checks damips_assembler damips_machine damips_isa)
target_link_libraries(damips_grader PRIVATE dtl::dtl)
