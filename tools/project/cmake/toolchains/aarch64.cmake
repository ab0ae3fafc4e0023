# 64-bit Arm Linux, with GCC. The build is for testing, so it is optimised lightly, to finish sooner.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
add_compile_options(-O1)
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
