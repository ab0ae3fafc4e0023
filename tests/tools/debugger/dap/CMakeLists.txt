damips_script_tests(dap ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:damips> ${CMAKE_CURRENT_BINARY_DIR}/out)
add_dependencies(dap_tests damips)
