damips_library(grader damips_bundled damips_checks damips_assembler damips_machine damips_isa)
target_link_libraries(damips_grader PRIVATE dtl::dtl toml::toml)

# What needs minizip, threads or the file system is a target of its own, which the browser does without.
file(GLOB native_sources CONFIGURE_DEPENDS submissions/*.cpp)
set_source_files_properties(${native_sources} PROPERTIES HEADER_FILE_ONLY ON)
add_subdirectory(submissions)
