# Built as a user would build it: as C++17, with only the public header and the one archive that is installed.
add_executable(released_library_tests main.cpp)
target_link_libraries(released_library_tests PRIVATE $<TARGET_FILE:damips_library>)
target_include_directories(released_library_tests PRIVATE ${PROJECT_SOURCE_DIR}/tools/library/include)
add_dependencies(released_library_tests damips_library)
damips_warnings(released_library_tests)
set_target_properties(released_library_tests PROPERTIES CXX_STANDARD 17
                                                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME released_library COMMAND released_library_tests)
