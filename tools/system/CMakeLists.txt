# Of the machine it needs only two plain types, Stream and OpenMode.
damips_library(system USES damips_text PRIVATE ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(damips_system PRIVATE ws2_32)
endif()
