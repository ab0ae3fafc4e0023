damips_library(machine damips_isa damips_devices)

# Left to itself, GCC merges the handlers' indirect jumps into a few, which the processor then mispredicts.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(fast_loop.cpp PROPERTIES COMPILE_OPTIONS "-fno-crossjumping;-fno-gcse;-fno-tree-vectorize")
endif()
