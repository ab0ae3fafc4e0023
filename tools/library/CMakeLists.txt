# damips::damips: one archive with the objects of every component behind the public header, so that it stands alone
# once installed. Users see none of the components' headers, fmt's or our warnings.
set(parts damips_launch damips_checks damips_timing damips_analysis damips_images damips_assembler damips_syntax
          damips_jit damips_machine damips_isa damips_text damips_bundled damips_fmt)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(damips_library STATIC ${sources})
add_library(damips::damips ALIAS damips_library)
foreach(part IN LISTS parts)
  target_link_libraries(damips_library PRIVATE $<BUILD_INTERFACE:${part}>)
  if(PROJECT_IS_TOP_LEVEL AND (NOT part STREQUAL "damips_fmt" OR fmt_is_9))
    target_sources(damips_library PRIVATE $<TARGET_OBJECTS:${part}>)
  endif()
endforeach()
damips_warnings(damips_library)
target_include_directories(damips_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(damips_library INTERFACE cxx_std_17)
set_target_properties(damips_library PROPERTIES OUTPUT_NAME damips EXPORT_NAME damips)

if(PROJECT_IS_TOP_LEVEL)
  include(CMakePackageConfigHelpers)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/damips)
  # The header only grows, so every later version serves a project that asks for an earlier one.
  write_basic_package_version_file(damipsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  # Optional, so that a build of the program alone can be installed.
  install(TARGETS damips_library EXPORT damips OPTIONAL INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT damips NAMESPACE damips:: FILE damipsConfig.cmake DESTINATION ${package})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/damipsConfigVersion.cmake DESTINATION ${package})
  install(DIRECTORY include/ TYPE INCLUDE)
endif()
