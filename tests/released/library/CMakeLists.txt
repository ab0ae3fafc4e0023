# Built as a user would build it: as C++17, with only the public header.
add_executable(released_library_tests main.cpp)
target_link_libraries(released_library_tests PRIVATE damips::damips)
damips_warnings(released_library_tests)
set_target_properties(released_library_tests PROPERTIES CXX_STANDARD 17
                                                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME released_library COMMAND released_library_tests)
